import assert from "node:assert/strict";
import { type Choice, openContender } from "../contenders/contender.js";
import { costOver, warmUp } from "../measure.js";
import { type Place, SAMPLE_MS, type Trial } from "./trial.js";

/** The cost of two runs: one that starts a thread and pauses, and one that answers and ends it. */
export async function open({ path, ...choice }: Place & Choice): Promise<Trial> {
  const contender = await openContender(path, choice);
  let amount = 0;
  const run = async (): Promise<void> => assert.equal(await contender.pauseAndResume(++amount), amount);
  await warmUp(run);
  return { sample: async () => ({ ...(await costOver(SAMPLE_MS, run)) }), close: () => contender.close() };
}
