import type { Store, ThreadKey } from "../contracts/index.js";
import { allRows } from "./all-rows.js";
import type { CommitLog, Mark } from "./journal.js";
import { fromStored } from "./stored-json.js";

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
