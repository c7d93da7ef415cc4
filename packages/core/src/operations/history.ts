import { type Identity, WaystateError } from "../base/index.js";
import type { ThreadKey, ThreadStatus } from "../contracts/index.js";
import type { Services } from "../dispatch/index.js";
import {
  type AuditEntry,
  type CommitLog,
  fromStored,
  lastEntry,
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
  /** The child threads that it started. */
  children?: Relative[];
  /** For a rewind: the revision that it went back to, or 0 for the start. The commits between the two are undone. */
  rewoundTo?: number;
}

/** One entry of the audit trail. `action` is `answer`, `delegate`, `retry`, `terminate`, `fork`, `delete` or `free-claim`. */
export type AuditItem = AuditEntry & { at: string };

export async function readHistory(
  services: Services,
  key: ThreadKey,
  options: PageOptions & { identity: Identity },
): Promise<Page<HistoryItem>> {
  const { thread } = await readThread(services, key, options.identity, "read");
  if (!thread.checkpoint)
    throw new WaystateError("NOT_FOUND", `There is no thread ${JSON.stringify(key.threadId)}.`);
  return readPage(
    services,
    options,
    (query) => services.store.history(key, query),
    ({ cursor, at, json }) => {
      const { runId, status, transitions = [], children, rewoundTo } = fromStored<CommitLog>(json);
      return {
        revision: cursor,
        at: isoTime(at),
        runId,
        status,
        transitions,
        ...(children && { children }),
        ...(rewoundTo !== undefined && { rewoundTo }),
      };
    },
  );
}

export async function readAudit(
  services: Services,
  key: ThreadKey,
  options: PageOptions & { identity: Identity },
): Promise<Page<AuditItem>> {
  const { thread, permit } = await readThread(services, key, options.identity, "audit");
  const whole = await permit.may("inspect");
  const { items, next } = await readPage(
    services,
    options,
    (query) => services.store.audit(key, query),
    ({ at, json }): AuditItem => ({
      ...(whole ? readEntry(json) : readEntryAsOwner(json, thread.facts)),
      at: isoTime(at),
    }),
  );
  const placed: AuditItem[] = [];
  const ids = new Map<unknown, string | undefined>();
  for (const { position, ...item } of items) {
    if (typeof position === "number" && !ids.has(position))
      ids.set(position, (await lastEntry(thread.transcript, position, ({ hidden }) => !hidden))?.message.id);
    const afterMessageId = ids.get(position);
    placed.push({ ...item, ...(afterMessageId !== undefined && { afterMessageId }) } as AuditItem);
  }
  return { items: placed, ...(next !== undefined && { next }) };
}
