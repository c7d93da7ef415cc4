import assert from "node:assert/strict";
import {
  type Choice,
  type Contender,
  type Item,
  itemsOf,
  openContender,
  STEPS,
} from "../contenders/contender.js";
import { costOver, warmUp } from "../measure.js";
import { type Place, SAMPLE_MS, type Trial } from "./trial.js";

export async function checkedLoop(contender: Contender, items: Item[], steps = STEPS): Promise<void> {
  const result = await contender.loop(items);
  assert.equal(result.items, items.length);
  assert.equal(result.counts.length, steps);
  assert(result.counts.every((count, index) => count === index + 1));
}

/** The cost of a step: that of whole runs on so many `threads` at once, start and end included, divided by their steps. */
export async function open(settings: Place & Choice & { bytes?: number; threads?: number }): Promise<Trial> {
  const { warm, bytes = 0, threads = 1, steps = STEPS } = settings;
  const contender = await openContender(settings);
  const items = itemsOf(bytes);
  // A new array each time, so that nothing can be remembered about the last run's.
  const run = (): Promise<unknown> =>
    Promise.all(Array.from({ length: threads }, () => checkedLoop(contender, [...items], steps)));
  await warmUp(warm, run);
  return {
    async sample() {
      const { time, cpu } = await costOver(SAMPLE_MS, run);
      return { time: time / (threads * steps), cpu: cpu / (threads * steps) };
    },
    close: () => contender.close(),
  };
}
