import { type Identity, WaystateError } from "../base/index.js";
import type { ThreadKey, ThreadStatus } from "../contracts/index.js";
import type { Services } from "../dispatch/index.js";
import {
  type AuditEntry,
  type CommitLog,
  fromStored,
  readEntry,
  readEntryAsOwner,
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
}

/** One entry of the audit trail. `action` is `answer`, `retry`, `terminate`, `fork`, `delete` or `free-claim`. */
export type AuditItem = AuditEntry & { at: string };

export async function readHistory(
  services: Services,
  key: ThreadKey,
  options: PageOptions & { identity: Identity },
): Promise<Page<HistoryItem>> {
  await readThread(services, key, options.identity, "read");
  const page = await readPage(
    options,
    (query) => services.store.history(key, query),
    ({ cursor, at, json }) => {
      const { runId, status, transitions = [] } = fromStored<CommitLog>(json);
      return { revision: cursor, at: isoTime(at), runId, status, transitions };
    },
  );
  if (page.items.length > 0 || options.cursor !== undefined) return page;
  throw new WaystateError("NOT_FOUND", `There is no thread ${JSON.stringify(key.threadId)}.`);
}

export async function readAudit(
  services: Services,
  key: ThreadKey,
  options: PageOptions & { identity: Identity },
): Promise<Page<AuditItem>> {
  const { thread, permit } = await readThread(services, key, options.identity, "audit");
  const whole = await permit.may("inspect");
  const { items, next } = await readPage(
    options,
    (query) => services.store.audit(key, query),
    ({ at, json }): AuditItem => ({
      ...(whole ? readEntry(json) : readEntryAsOwner(json, thread.facts)),
      at: isoTime(at),
    }),
  );
  const entries = items.some(({ position }) => position !== undefined) ? await thread.transcript.read() : [];
  const shown = entries.filter(({ hidden }) => !hidden);
  const placed = items.map(({ position, ...item }) => {
    const last =
      typeof position === "number" ? shown.findLast((entry) => entry.position < position) : undefined;
    return { ...item, ...(last && { afterMessageId: last.message.id }) } as AuditItem;
  });
  return { items: placed, ...(next !== undefined && { next }) };
}
