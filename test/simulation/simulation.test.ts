import * as core from "@waystate/core";
import { expect, test } from "vitest";
import { EXPECTED } from "./expected.js";
import { playHistory } from "./history.js";
import type { Tally } from "./journal.js";

const HISTORIES = Number(process.env.HISTORIES ?? 100);
/** The seed of the first history. Each further one has the next. */
const SEED = Number(process.env.SEED ?? 1);
/** So many histories must hold all that is expected. The brief run goes on until it has, and at most that far. */
const ENOUGH = 1000;
const isBrief = process.env.HISTORIES === undefined;

test("each payment has its own yes", { timeout: Math.max(HISTORIES, ENOUGH) * 500 }, async () => {
  expect(Number.isSafeInteger(SEED) && HISTORIES >= 1, "SEED and HISTORIES are numbers").toBe(true);
  const tally: Tally = new Map();
  const missing = () => EXPECTED.filter((what) => !tally.has(what));
  let played = 0;
  while (played < HISTORIES || (isBrief && played < ENOUGH && missing().length > 0)) {
    await playHistory(core, SEED + played++, tally);
    if (played % 10_000 === 0) console.log(`${played} histories have passed.`);
  }
  const counts = [...tally].map(([what, count]) => `${what}: ${count}`);
  if (!isBrief) console.log(counts.toSorted().join("\n"));
  expect(played >= ENOUGH ? missing() : [], "What never happened").toEqual([]);
});

test("a seed decides its whole history", async () => {
  for (let seed = 1; seed <= 5; seed++)
    expect(await playHistory(core, seed)).toEqual(await playHistory(core, seed));
});
