import { setImmediate } from "node:timers";
import { WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import { type Dispatcher, isMisplaced } from "../dispatch/index.js";
import { remove } from "./delete-thread.js";

const BATCH = 100;
const LONGEST_INTERVAL_MS = 3_600_000;

/** Deletes finished threads that are older than `retentionMs`, now and then. Returns the function that stops it. */
export function startRetention(
  dispatcher: Dispatcher,
  workflows: string[],
  retentionMs: number,
): () => Promise<void> {
  const { store, clock, logger } = dispatcher.services;
  let stopped = false;
  let sweeping = Promise.resolve();
  let cancel = clock.at(clock.now(), () => (sweeping = sweep()));

  async function sweepThrough(workflow: string): Promise<void> {
    const before = clock.now() - retentionMs;
    let [deleted, kept] = [0, 0];
    for (let more = true; more;) {
      const keys = await store.expired({ workflow, before, skip: kept, limit: BATCH });
      for (const key of keys) {
        if (stopped) return;
        if (await expire(dispatcher, key, before)) deleted++;
        else kept++;
        await new Promise(setImmediate);
      }
      more = keys.length === BATCH;
    }
    if (deleted > 0) logger.info({ workflow, deleted, kept }, "Old threads were deleted");
  }

  async function sweep(): Promise<void> {
    try {
      for (const workflow of workflows) await sweepThrough(workflow);
    } catch (err) {
      if (!stopped) logger.error({ err }, "Old threads could not be deleted");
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

/** Deletes a thread as an operator with no name would, so that a hold by `authorize` keeps it. Resolves with whether it did. */
async function expire(dispatcher: Dispatcher, key: ThreadKey, before: number): Promise<boolean> {
  const identity = {
    user: "",
    ...(key.tenant !== "" && { tenant: key.tenant }),
    privilege: "operator" as const,
  };
  try {
    return await dispatcher.exclusively({ key, identity, action: "delete" }, async ({ thread, live }) => {
      if (live || thread.checkpoint?.life.status !== "finished" || thread.at >= before) return false;
      await remove(dispatcher.services, thread, identity);
      return true;
    });
  } catch (error) {
    if (
      isMisplaced(error) ||
      WaystateError.is(error, "FORBIDDEN") ||
      WaystateError.is(error, "THREAD_BUSY") ||
      WaystateError.is(error, "FORMAT_TOO_NEW")
    )
      return false;
    throw error;
  }
}
