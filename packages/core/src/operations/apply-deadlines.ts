import { hash } from "node:crypto";
import { WaystateError } from "../base/index.js";
import { type Dispatcher, isMisplaced } from "../dispatch/index.js";
import { deadlinesOf } from "../statechart/index.js";
import { allRows } from "../thread/index.js";
import { versionOf, type Workflow } from "../workflow/index.js";

/**
 * Gives waiting threads the deadlines that a deploy has added. Any run would, but nothing else might ever wake them.
 * It looks through a workflow's threads only if its deadlines differ from those of the last look that was finished.
 * That goes on in the background, until `done`.
 */
export async function applyDeadlines(
  dispatcher: Dispatcher,
  workflow: Workflow,
): Promise<{ done?: Promise<void> }> {
  const { store, logger } = dispatcher.services;
  const { name, machine } = workflow;
  const deadlines = deadlinesOf(machine);
  const marker = `deadlines ${name}`;
  const digest = deadlines.length > 0 ? hash("sha256", JSON.stringify([versionOf(workflow), deadlines])) : "";
  function report(err: unknown): void {
    if (!dispatcher.closed)
      logger.error(
        { workflow: name, err },
        "Some threads were not given new deadlines. The next start tries again",
      );
  }
  try {
    if (store.readonly || ((await store.marker(marker)) ?? "") === digest) return {};
    if (digest && (await store.threads({ workflow: name, limit: 1 })).length > 0)
      return {
        done: lookThrough(dispatcher, name)
          .then(() => store.setMarker(marker, digest))
          .catch(report),
      };
    await store.setMarker(marker, digest);
  } catch (error) {
    report(error);
  }
  return {};
}

/** Rejects if it has missed a thread. */
async function lookThrough(dispatcher: Dispatcher, workflow: string): Promise<void> {
  const { store, clock } = dispatcher.services;
  let missed: { error: unknown } | undefined;
  for (const status of ["waiting", "parked", "failed"] as const) {
    for await (const { key } of allRows((query) => store.threads({ ...query, workflow, status }), 100)) {
      try {
        await dispatcher.submit(key, async ({ thread, live, open }) =>
          !live && thread.checkpoint && open().isDue(clock.now()) ? { delivery: { inputs: [] } } : undefined,
        );
      } catch (error) {
        if (dispatcher.closed) throw error;
        // Another engine's run gives the deadline too, and a misfit needs a new version, which brings a new look.
        if (!isMisplaced(error) && !WaystateError.is(error, "THREAD_INCOMPATIBLE")) missed ??= { error };
      }
    }
  }
  if (missed) throw missed.error;
}
