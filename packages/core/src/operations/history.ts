import { WaystateError } from "../base/index.js";
import type { Store, ThreadKey, ThreadStatus } from "../contracts/index.js";
import { type AuditEntry, type CommitLog, fromStored, type Transition } from "../thread/index.js";
import { isoTime, type Page, type PageOptions, readPage } from "./paging.js";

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
