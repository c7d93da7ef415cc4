import type { Services } from "../dispatch/index.js";

const BATCH = 100;
const LONGEST_INTERVAL_MS = 3_600_000;

/** Deletes finished threads that are older than `retentionMs`, now and then. Returns the function that stops it. */
export function startRetention(
  { store, clock, logger }: Services,
  workflows: string[],
  retentionMs: number,
): () => Promise<void> {
  let stopped = false;
  let sweeping = Promise.resolve();
  let cancel = clock.at(clock.now(), () => (sweeping = sweep()));

  async function sweep(): Promise<void> {
    try {
      for (const workflow of workflows) {
        for (let deleted = BATCH; deleted === BATCH && !stopped; await new Promise(setImmediate)) {
          deleted = await store.purge({ workflow, before: clock.now() - retentionMs, limit: BATCH });
          if (deleted > 0) logger.info({ workflow, deleted }, "Old threads were deleted");
        }
      }
    } catch (err) {
      logger.error({ err }, "Old threads could not be deleted");
    }
    const interval = Math.min(Math.max(retentionMs / 2, 1000), LONGEST_INTERVAL_MS);
    if (!stopped) cancel = clock.at(clock.now() + interval, () => (sweeping = sweep()));
  }

  return () => {
    stopped = true;
    cancel();
    return sweeping;
  };
}
