import { hash } from "node:crypto";
import { WaystateError } from "../base/index.js";
import { type Dispatcher, isMisplaced } from "../dispatch/index.js";
import { deadlinesOf } from "../statechart/index.js";
import { allRows } from "../thread/index.js";
import { versionOf, type Workflow } from "../workflow/index.js";

/**
 * Gives waiting threads the deadlines that a deploy has added. Any run would, but nothing else might ever wake them.
 * It looks through a workflow's threads only if its deadlines differ from those of the last look that was finished.
 */
export async function applyDeadlines(dispatcher: Dispatcher, workflow: Workflow): Promise<void> {
  const { name, machine } = workflow;
  const { store, clock, logger } = dispatcher.services;
  const deadlines = deadlinesOf(machine);
  const [marker, digest] = [
    `deadlines ${name}`,
    deadlines.length > 0 ? hash("sha256", JSON.stringify([versionOf(workflow), deadlines])) : "",
  ];
  try {
    if (store.readonly || ((await store.marker(marker)) ?? "") === digest) return;
    let skipped = 0;
    for (const status of digest ? (["waiting", "parked", "failed"] as const) : []) {
      for await (const { key } of allRows(
        (query) => store.threads({ ...query, workflow: name, status }),
        100,
      )) {
        if (dispatcher.closed) return;
        await dispatcher
          .submit(key, async ({ thread, live, open }) =>
            !live && thread.checkpoint && open().isDue(clock.now())
              ? { delivery: { inputs: [] } }
              : undefined,
          )
          .catch((error: unknown) => {
            // Another engine's run gives the deadline too, and a misfit needs a new version, which brings a new look.
            if (!isMisplaced(error) && !WaystateError.is(error, "THREAD_INCOMPATIBLE")) skipped++;
          });
      }
    }
    if (skipped > 0)
      logger.warn(
        { workflow: name, skipped },
        "Some threads were not checked for new deadlines. The next start tries again",
      );
    else if (!dispatcher.closed) await store.setMarker(marker, digest);
  } catch (err) {
    if (!dispatcher.closed)
      logger.error({ workflow: name, err }, "New deadlines could not be given to waiting threads");
  }
}
