import { setTimeout as sleep } from "node:timers/promises";
import { WaystateError } from "../base/index.js";
import type { Commit } from "../contracts/index.js";
import type { ThreadServices } from "./thread-services.js";

/** A run's commit may hold an effect's outcome, which is unknown for good if the commit is given up. */
const RUN_RETRIES_FOR_MS = 60_000;
/** A first commit has a caller waiting for it, who can send the request again. */
const FIRST_RETRIES_FOR_MS = 2000;
const RETRY_MS = 250;

/**
 * Writes a commit, on any store. One that fails is tried once more, and for a while longer if the store says that
 * the failure will pass. It may have been written all the same, and then the fence refuses the next try: the log of
 * that revision tells whether it was this commit.
 */
export async function writeCommit(
  { store, logger }: Pick<ThreadServices, "store" | "logger">,
  commit: Commit,
  { first }: { first: boolean },
): Promise<void> {
  const { key, revision, log } = commit;
  let deadline: number | undefined;
  async function attempt(): Promise<void> {
    try {
      await store.commit(commit);
    } catch (error) {
      if (deadline === undefined || !WaystateError.is(error, "THREAD_LOST")) throw error;
      const [written] = await store.history(key, { after: revision - 1, limit: 1 });
      if (written?.json !== log) throw error;
    }
  }

  for (;;) {
    try {
      return await attempt();
    } catch (err) {
      if (WaystateError.is(err, "THREAD_LOST")) throw err;
      if (deadline === undefined) {
        logger.warn({ workflow: key.workflow, threadId: key.threadId, err }, "A commit failed");
        deadline = performance.now() + (first ? FIRST_RETRIES_FOR_MS : RUN_RETRIES_FOR_MS);
      } else if (store.isTransient?.(err) && performance.now() < deadline) await sleep(RETRY_MS);
      else throw err;
    }
  }
}
