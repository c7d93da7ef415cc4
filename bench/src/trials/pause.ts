import assert from "node:assert/strict";
import { type Choice, openContender } from "../contenders/contender.js";
import { costOver, warmUp } from "../measure.js";
import { type Place, SAMPLE_MS, type Trial } from "./trial.js";

/** The cost of two runs: one that starts a thread and pauses, and one that answers and ends it. */
export async function open(settings: Place & Choice): Promise<Trial> {
  const contender = await openContender(settings);
  let amount = 0;
  const run = async (): Promise<void> => assert.equal(await contender.pauseAndResume(++amount), amount);
  await warmUp(settings.warm, run);
  return { sample: async () => ({ ...(await costOver(SAMPLE_MS, run)) }), close: () => contender.close() };
}
