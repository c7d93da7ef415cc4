import { setImmediate as nextRound } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Database } from "../database.js";
import { Batches } from "./batches.js";

test("a lone commit leaves at once, and those that trickle in behind it leave together", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const sizes: number[] = [];
  const answers: (() => void)[] = [];
  function call(_: string, [commits]: string[]) {
    sizes.push(JSON.parse(commits!).length);
    return new Promise((resolve) => answers.push(() => resolve([{ outcomes: "" }])));
  }
  const batches = new Batches({ call } as unknown as Database, "");
  async function trickle(count: number) {
    for (let index = 0; index < count; index++) {
      void batches.write({ key: `${index}`, json: "{}", checkpoint: "" }, { alone: false });
      await nextRound();
    }
  }

  await trickle(6);
  expect(sizes).toEqual([1]);
  answers[0]!();
  await nextRound();
  expect(sizes).toEqual([1, 5]);
  await trickle(50);
  expect(sizes).toEqual([1, 5, 16, 16]);
  vi.advanceTimersByTime(20);
  expect(sizes).toEqual([1, 5, 16, 16, 18]);
});
