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

export async function checkedLoop(contender: Contender, items: Item[]): Promise<void> {
  const result = await contender.loop(items);
  assert.equal(result.items, items.length);
  assert.equal(result.counts.length, STEPS);
  assert(result.counts.every((count, index) => count === index + 1));
}

/** The cost of a step: that of a whole run, its start and end included, divided by its steps. */
export async function open({ path, bytes, ...choice }: Place & Choice & { bytes: number }): Promise<Trial> {
  const contender = await openContender(path, choice);
  const items = itemsOf(bytes);
  // A new array each time, so that nothing can be remembered about the last run's.
  const run = (): Promise<void> => checkedLoop(contender, [...items]);
  await warmUp(run);
  return {
    async sample() {
      const { time, cpu } = await costOver(SAMPLE_MS, run);
      return { time: time / STEPS, cpu: cpu / STEPS };
    },
    close: () => contender.close(),
  };
}
