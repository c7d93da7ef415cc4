import type { AuditEntry, CommitLog, Mark, Transition } from "../engine/journal.js";
import { fromStored } from "../engine/stored-json.js";
import { WaystateError } from "../errors/waystate-error.js";
import type { Store, ThreadKey, ThreadStatus } from "../store/store.js";
import { allRows, isoTime, type Page, type PageOptions, readPage } from "./paging.js";

/** One commit of a thread. */
export interface HistoryItem {
  /** Read the thread as it was then, or fork from there, by this. */
  revision: number;
  at: string;
  runId: string;
  status: ThreadStatus;
  transitions: Transition[];
}

/** One entry of the audit trail. `action` is `answer`, `retry`, `fork` or `delete`. */
export type AuditItem = AuditEntry & { at: string };

export async function readHistory(
  store: Store,
  key: ThreadKey,
  options: PageOptions,
): Promise<Page<HistoryItem>> {
  const page = await readPage(
    options,
    (query) => store.history(key, query),
    ({ cursor, at, json }) => {
      const { runId, status, transitions = [] } = fromStored<CommitLog>(json);
      return { revision: cursor, at: isoTime(at), runId, status, transitions };
    },
  );
  if (page.items.length > 0 || options.cursor !== undefined) return page;
  throw new WaystateError("NOT_FOUND", `There is no thread ${JSON.stringify(key.threadId)}.`);
}

export function readAudit(store: Store, key: ThreadKey, options: PageOptions): Promise<Page<AuditItem>> {
  return readPage(
    options,
    (query) => store.audit(key, query),
    ({ at, json }) => ({ ...fromStored<AuditEntry>(json), at: isoTime(at) }),
  );
}

/** The first revision, from `from` on, that left the thread with nothing more to do by itself. */
export async function restAfter(store: Store, key: ThreadKey, from: number): Promise<number> {
  for await (const { cursor, json } of allRows((query) => store.history(key, query), undefined, from - 1)) {
    const { status } = fromStored<CommitLog>(json);
    if (status === "waiting" || status === "finished") return cursor;
  }
  return Infinity;
}

/** The revision whose state the commit `revision` went on from. It is 0 for one that started the machine anew. */
export async function revisionBefore(store: Store, key: ThreadKey, revision: number): Promise<number> {
  const [row] = await store.history(key, { after: revision - 1, limit: 1 });
  return (row && fromStored<CommitLog>(row.json).rewoundTo) ?? revision - 1;
}

/** The marks of the commits past revision `after`, in order. */
export async function marksOf(
  store: Store,
  key: ThreadKey,
  after: number,
): Promise<{ revision: number; mark: Mark }[]> {
  const found: { revision: number; mark: Mark }[] = [];
  for await (const { cursor, json } of allRows((query) => store.history(key, query), undefined, after)) {
    for (const mark of fromStored<CommitLog>(json).marks ?? []) found.push({ revision: cursor, mark });
  }
  return found;
}
