import { type Identity, WaystateError } from "../base/index.js";
import type { ThreadKey, ThreadStatus } from "../contracts/index.js";
import type { Services } from "../dispatch/index.js";
import {
  type AuditEntry,
  type CommitLog,
  fromStored,
  lastEntry,
  type ModelCallRecord,
  readEntry,
  readEntryAsOwner,
  type Relative,
  type Transition,
} from "../thread/index.js";
import { isoTime, type Page, type PageOptions, readPage } from "./paging.js";
import { readThread } from "./read-thread.js";

/** One commit of a thread. */
export interface HistoryItem {
  /** Read the thread as it was then, or fork from there, by this. */
  revision: number;
  at: string;
  runId: string;
  status: ThreadStatus;
  transitions: Transition[];
  /** The requests to models that had ended since the commit before. Version 0.1.0 stored none. */
  modelCalls?: ModelCallRecord[];
  /** How many entries it added to the audit trail, which places them among commits of the same time. Version 0.1.0 did not say. */
  audited?: number;
  /** The child threads that it started. */
  children?: Relative[];
  /** For a rewind: the revision that it went back to, or 0 for the start. The commits between the two are undone. */
  rewoundTo?: number;
}

/** One entry of the audit trail. `action` is `answer`, `delegate`, `retry`, `terminate`, `fork`, `delete` or `free-claim`. */
export type AuditItem = AuditEntry & { at: string };

/** One page of the audit trail. */
export interface AuditPage extends Page<AuditItem> {
  /** The cursor that gives only later entries, also on the last page. Absent while the trail is empty. */
  last?: string;
}

export async function readHistory(
  services: Services,
  key: ThreadKey,
  options: PageOptions & { identity: Identity },
): Promise<Page<HistoryItem>> {
  const { thread, permit } = await readThread(services, key, options.identity, "read");
  if (!thread.checkpoint)
    throw new WaystateError("NOT_FOUND", `There is no thread ${JSON.stringify(key.threadId)}.`);
  let inspects: boolean | undefined;
  return readPage(
    services,
    options,
    (query) => services.store.history(key, query),
    async ({ cursor, at, json }) => {
      const { runId, status, transitions = [], children, rewoundTo, ...log } = fromStored<CommitLog>(json);
      let { modelCalls = [] } = log;
      if (!modelCalls.every(isPublic) && !(inspects ??= await permit.may("inspect")))
        modelCalls = modelCalls.filter(isPublic);
      return {
        revision: cursor,
        at: isoTime(at),
        runId,
        status,
        transitions,
        ...(modelCalls.length > 0 && { modelCalls }),
        ...(log.audited && { audited: log.audited }),
        ...(children && { children }),
        ...(rewoundTo !== undefined && { rewoundTo }),
      };
    },
  );
}

const isPublic = ({ agent }: ModelCallRecord): boolean => agent !== undefined;

export async function readAudit(
  services: Services,
  key: ThreadKey,
  options: PageOptions & { identity: Identity },
): Promise<AuditPage> {
  const { thread, permit } = await readThread(services, key, options.identity, "audit");
  const whole = await permit.may("inspect");
  let seen = options.cursor;
  const { items, next } = await readPage(
    services,
    options,
    (query) => services.store.audit(key, query),
    ({ cursor, at, json }): AuditItem => {
      seen = String(cursor);
      return { ...(whole ? readEntry(json) : readEntryAsOwner(json, thread.facts)), at: isoTime(at) };
    },
  );
  const placed: AuditItem[] = [];
  const ids = new Map<unknown, string | undefined>();
  for (const { position, ...item } of items) {
    if (typeof position === "number" && !ids.has(position))
      ids.set(position, (await lastEntry(thread.transcript, position, ({ hidden }) => !hidden))?.message.id);
    const afterMessageId = ids.get(position);
    placed.push({ ...item, ...(afterMessageId !== undefined && { afterMessageId }) } as AuditItem);
  }
  const last = next ?? seen;
  return { items: placed, ...(next !== undefined && { next }), ...(last !== undefined && { last }) };
}
