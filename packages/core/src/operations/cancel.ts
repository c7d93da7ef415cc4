import type { ThreadKey } from "../contracts/index.js";
import type { Dispatcher } from "../dispatch/index.js";

/** Parks the thread if `runId` is its run, and resolves with whether it was. A later run is left alone. */
export async function cancel(dispatcher: Dispatcher, key: ThreadKey, runId: string): Promise<boolean> {
  const delivered = await dispatcher.submit(
    key,
    async ({ thread: { checkpoint }, live }) => {
      // With no live run, it may have died and be waiting for its recovery.
      const isItsRun = live
        ? live.run.accepting && live.run.goesBy(runId)
        : checkpoint?.life.status === "running" && checkpoint.runId === runId;
      return isItsRun ? { delivery: { inputs: [{ type: "cancel" }] } } : undefined;
    },
    { whileClosing: true },
  );
  return delivered !== undefined;
}
