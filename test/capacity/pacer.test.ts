import { agent, memoryStore, tool, type Workflow, workflow } from "@waystate/core";
import { collectRun } from "@waystate/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { collectGarbage } from "../support/collect-garbage.js";
import { heldTask, modelOf, of, oneStep, rig } from "./rig.js";

const MB = 1_000_000;

/** An engine whose event loop can be made to seem held, with no real time passing. */
async function paced(served: Workflow = oneStep(heldTask().work)) {
  vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "clearInterval"] });
  let now = 0;
  const spy = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => void (spy.mockRestore(), vi.useRealTimers()));
  const { engine, ref } = await rig(served, { rateLimit: false, maxMemoryBytes: 1000 * MB });
  async function pass(ms: number) {
    for (let left = ms; left > 0; left -= 10) {
      now += 10;
      vi.advanceTimersByTime(10);
      await new Promise(setImmediate);
    }
  }
  return {
    /** A request of `tenant` reads a body, and the loop is then late by `ms`. */
    holdLoop: async (tenant: string, bytes: number, ms: number) => {
      const ticket = await engine.admit({ identity: of(tenant) });
      ticket.hold("body", bytes);
      ticket.end();
      now += ms - 10;
      await pass(10);
    },
    engine,
    ref,
    /** A large step of `tenant` takes `ms`. Resolves with how long it had to wait. */
    largeStep: async (tenant: string, ms: number) => {
      const ticket = await engine.admit({ identity: of(tenant) });
      ticket.hold("body", 3 * MB);
      const start = now;
      let waited: number | undefined;
      void ticket.turn()?.then(() => ((waited = now - start), (now += ms)));
      await roundsPass(3);
      while (waited === undefined) await pass(10);
      ticket.end();
      await pass(10);
      return waited;
    },
    /** How long the tenant's next request waits. */
    waitOf: async (tenant: string) => {
      const start = now;
      let isIn = false;
      void engine.admit({ identity: of(tenant) }).then(() => (isIn = true));
      await roundsPass(3);
      while (!isIn) await pass(10);
      return now - start;
    },
  };
}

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

test.for([
  ["a rest", 10],
  ["a large step's rest", 3 * MB],
] as const)(
  "a run that ends while its model call waits out %s leaves nothing in memory",
  async ([, bytes]) => {
    let [calls, finish, props] = [0, () => {}, undefined as WeakRef<object> | undefined];
    const model = modelOf(async function* () {
      calls++;
      yield { type: "tool-call", call: 0, name: "dump" };
    });
    const dump = tool({
      description: "Dumps.",
      readOnly: true,
      run: ({ forwardedProps }) => {
        props = new WeakRef(forwardedProps as object);
        return new Promise<string>((resolve) => (finish = () => resolve("x".repeat(bytes))));
      },
    });
    const served = workflow(agent({ name: "dumps", model, tools: { dump } }), {
      emitMessagesSnapshot: false,
    });
    const { engine, ref, holdLoop, largeStep, waitOf } = await paced(served);
    const messages = [{ id: "m", role: "user" as const, content: "go" }];
    const input = () => ({ threadId: "t", runId: "r", messages, forwardedProps: { of: "this run" } });
    const ended = collectRun(engine.run({ workflow: served, identity: of("heavy"), input: input() })).then(
      () => {},
    );
    await roundsPass(20);
    await waitOf("other");
    await (bytes > MB ? largeStep("heavy", 1000) : holdLoop("heavy", 50 * MB, 1000));
    finish();
    finish = () => {};
    await roundsPass(20);

    await engine.cancel({ ...ref(of("heavy"), "t"), runId: "r" });
    await ended;
    for (let tries = 0; tries < 300 && props?.deref(); tries++) await roundsPass(1).then(collectGarbage);
    expect({ calls, kept: props!.deref() }).toEqual({ calls: 1, kept: undefined });
  },
);

async function roundsPass(count: number) {
  for (let round = 0; round < count; round++) await new Promise(setImmediate);
}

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
