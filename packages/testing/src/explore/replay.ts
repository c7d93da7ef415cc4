import type { Store, Workflow } from "@waystate/core";
import { invalidOption, withChildren } from "@waystate/core/extend";
import { sample } from "fast-check";
import { fault } from "./failure.js";
import { checkReplayOptions, type ReplayOptions } from "./options.js";
import { Play } from "./play.js";
import { Plans } from "./search/plans.js";
import type { Stage } from "./stage/stage.js";
import { SteppedClock } from "./stage/stepped-clock.js";
import { Dice } from "./values/dice.js";
import { Values } from "./values/values.js";
import { Words } from "./values/words.js";
import { venueFor } from "./venue.js";

/**
 * Takes the `steps` of a failure again, and rejects if they still lead to a fault. Otherwise it resolves with those that
 * could not be taken, as the last ones often cannot once the workflow is mended.
 */
export async function replay(options: ReplayOptions): Promise<{ skipped: string[] }> {
  checkReplayOptions(options);
  const { steps, store, seed = 1, values = [] } = options;
  async function setup(): Promise<Awaited<ReturnType<ReplayOptions["setup"]>>> {
    const subject = await options.setup();
    if (store && subject.workflow) await assertUnused(store, subject.workflow);
    return subject;
  }
  const [{ random }] = sample(new Plans(), { seed, numRuns: 1 }) as [ReturnType<Plans["generate"]>["value"]];
  let skipped: string[] = [];
  const { fault: found, steps: taken } = await Play.with(venueFor({ ...options, setup }), async (play) => {
    const words = new Words().given(values).chart(play.stage.workflow);
    skipped = await play.follow(steps, new Values(new Dice(random), [words]));
    if (store) await terminate(play.stage, play.fault?.error.message ?? "The replay has ended.");
  });
  if (taken.length === 0 || skipped[0] === steps[0])
    throw invalidOption(
      `The first of the steps of replay() does not start the thread: ${steps[0] ?? "there is none"}`,
    );
  if (!found) return { skipped };
  const list = taken.map((step, index) => `${index + 1}. ${step}`);
  throw fault(found.kind, [found.error.message, ...list].join("\n"), found.error.cause).error;
}

/** An engine would wake the threads that it finds, and give them made-up answers. */
async function assertUnused(store: Store, workflow: Workflow): Promise<void> {
  const idle = async (): Promise<void> => {};
  await store.open({ clock: new SteppedClock(() => {}), workflows: [], wake: idle, notify: idle });
  try {
    for (const { name } of withChildren([workflow]))
      if ((await store.threads({ workflow: name, limit: 1 })).length > 0)
        throw invalidOption(`The store of replay() already has threads of "${name}". Give it a new one.`);
  } finally {
    await store.close();
  }
}

/** A real engine that opens the store must not carry the thread on, with real effects. */
async function terminate(stage: Stage, reason: string): Promise<void> {
  for (const { key, status } of stage.threads)
    if (status !== "finished")
      await stage.give(() => stage.engine.threads.terminate({ ...stage.forOperator(key), reason }));
}
