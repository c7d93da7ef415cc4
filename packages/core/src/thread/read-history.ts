import type { Store, ThreadKey } from "../contracts/index.js";
import { allRows } from "./all-rows.js";
import type { CommitLog, Mark } from "./journal.js";
import { fromStored } from "./stored-json.js";

/** The logs of the commits past revision `after`, in order. One stands in for those that have been dropped in a row. */
async function* logsOf(
  store: Store,
  key: ThreadKey,
  after: number,
): AsyncGenerator<Pick<CommitLog, "status" | "marks"> & { revision: number }> {
  let next = after + 1;
  for await (const { cursor, json } of allRows((query) => store.history(key, query), { after })) {
    const { status, marks, skipped = {} } = fromStored<CommitLog>(json);
    if (cursor > next)
      yield {
        revision: next,
        status: skipped.rest ? "waiting" : "running",
        marks: skipped.effect && ["effect"],
      };
    yield { revision: cursor, status, marks };
    next = cursor + 1;
  }
}

/** The first revision, from `from` on, that left the thread with nothing more to do by itself. */
export async function restAfter(store: Store, key: ThreadKey, from: number): Promise<number> {
  for await (const { revision, status } of logsOf(store, key, from - 1))
    if (status === "waiting" || status === "finished") return revision;
  return Infinity;
}

/** The revision whose state the commit `revision` went on from. It is 0 for one that started the machine anew. */
export async function revisionBefore(store: Store, key: ThreadKey, revision: number): Promise<number> {
  const [row] = await store.history(key, { after: revision - 1, limit: 1 });
  return (row && fromStored<CommitLog>(row.json).rewoundTo) ?? revision - 1;
}

/** The marks of the commits past revision `after`, in order. */
export async function* marksOf(
  store: Store,
  key: ThreadKey,
  after: number,
): AsyncGenerator<{ revision: number; mark: Mark }, undefined> {
  for await (const { revision, marks = [] } of logsOf(store, key, after))
    for (const mark of marks) yield { revision, mark };
}
