import { type Choice, itemsOf, openContender } from "../contenders/contender.js";
import { checkedLoop } from "./loop.js";
import type { Place } from "./trial.js";

export interface Runs {
  run(): Promise<void>;
  close(): Promise<void>;
}

/** Runs loops in a process apart from their measurer: two builds of SQLite in one process break each other's locks. */
export async function open(settings: Place & Choice & { bytes: number }): Promise<Runs> {
  const contender = await openContender(settings);
  return { run: () => checkedLoop(contender, itemsOf(settings.bytes)), close: () => contender.close() };
}
