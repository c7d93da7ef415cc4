import { memoryStore } from "@waystate/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { MB, paced } from "./paced.js";
import { heldTask, of, oneStep, rig } from "./rig.js";

test("a tenant that has held the loop rests three times as long, less a second, and another does not", async () => {
  const { holdLoop, waitOf } = await paced();
  await waitOf("other");
  await holdLoop("heavy", 50 * MB, 1000);
  expect([await waitOf("other"), await waitOf("heavy")]).toEqual([0, 2000]);
});

test.for([
  ["one large upload", true, 15 * MB, 300],
  ["a tenant that is alone", false, 50 * MB, 1010],
  ["a small request while something else holds the loop", true, 20_000, 3000],
] as const)("%s causes no rest", async ([, isShared, bytes, ms]) => {
  const { holdLoop, waitOf } = await paced();
  if (isShared) await waitOf("other");
  await holdLoop("heavy", bytes, ms);
  expect(await waitOf("heavy")).toBe(0);
});

test("after long steps a tenant's next large one rests, and its small requests and another's large ones do not", async () => {
  const { largeStep, waitOf } = await paced();
  await waitOf("other");
  expect(await largeStep("heavy", 610)).toBe(0);
  expect([await waitOf("heavy"), await largeStep("other", 0)]).toEqual([0, 0]);
  // 24 times the 100 ms that are past its credit, less what has passed since.
  expect(await largeStep("heavy", 0)).toBeCloseTo(2400, -2);
});

test.for([
  ["a tenant that is alone", false, 2000, 2],
  ["one upload", true, 500, 2],
  ["large steps that are short", true, 10, 200],
] as const)("the large steps of %s never wait", async ([, isShared, ms, count]) => {
  const { largeStep, waitOf } = await paced();
  if (isShared) await waitOf("other");
  for (let n = 0; n < count; n++) expect(await largeStep("heavy", ms)).toBe(0);
});

/** Counts the rounds of the event loop until the test ends. */
function rounds() {
  let count = 0;
  let next = setImmediate(function round() {
    count++;
    next = setImmediate(round);
  });
  onTestFinished(() => clearImmediate(next));
  return () => count;
}

test("runs whose effects end together store their outcomes in different rounds of the loop", async () => {
  const { work, running, until } = heldTask();
  const store = memoryStore();
  const { say } = await rig(oneStep(work), { store });
  const runs = ["a", "b", "c", "d"].map((threadId) => say(of("one"), threadId));
  await until(4);
  const [round, seen, commit] = [rounds(), new Set<number>(), store.commit.bind(store)];
  vi.spyOn(store, "commit").mockImplementation((given) => (seen.add(round()), commit(given)));
  const spy = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 100);
  onTestFinished(() => spy.mockRestore());
  for (const end of running.values()) end();
  await Promise.all(runs);
  expect(seen.size).toBe(4);
});

test.for([
  ["give way while more arrive, if another tenant is active", true, 0],
  ["go on while more arrive, if it is alone", false, 5],
] as const)("a tenant's waiting requests %s", async ([, isShared, expected]) => {
  const { engine, waitOf } = await paced();
  if (isShared) await waitOf("other");
  let admitted = 0;
  const arrive = () => engine.admit({ identity: of("heavy") }).then(() => admitted++);
  const all = Array.from({ length: 10 }, arrive);
  await new Promise(setImmediate);
  const before = admitted;
  for (let round = 0; round < 5; round++) {
    all.push(arrive());
    await new Promise(setImmediate);
  }
  expect(admitted - before).toBe(expected);
  await Promise.all(all);
});
