import { agent, createEngine, decide, memoryStore, task, tool, workflow } from "@waystate/core";
import { collectRun, scriptedModel } from "@waystate/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setup } from "xstate";
import { drive } from "../support/drive.js";
import { until as waitUntil } from "../support/waiting.js";
import { heldTask, modelOf, of, oneStep, rig } from "./rig.js";

const running = (read: () => Promise<{ status: string }>) =>
  waitUntil(
    () =>
      read().then(
        ({ status }) => status === "running",
        () => false,
      ),
    1,
  );

test("concurrency and perTenant hold for any mix of tenants, and every call is made once", () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 1, max: 3 }),
      fc.array(fc.constantFrom("a", "b", "c"), { minLength: 1, maxLength: 12 }),
      async (concurrency, perTenant, tenants) => {
        const now: string[] = [];
        let calls = 0;
        const work = task({
          queue: "bank",
          async run({ identity: { tenant } }) {
            calls++;
            expect(now.push(tenant!)).toBeLessThanOrEqual(concurrency);
            expect(now.filter((other) => other === tenant).length).toBeLessThanOrEqual(perTenant);
            for (let round = 0; round < 3; round++) await new Promise(setImmediate);
            now.splice(now.indexOf(tenant!), 1);
          },
        });
        const { say } = await rig(oneStep(work), { queues: { bank: { concurrency, perTenant } } });
        const runs = await Promise.all(tenants.map((tenant, n) => say(of(tenant), `t${n}`)));
        expect([calls, runs.map(({ value }) => value)]).toEqual([tenants.length, tenants.map(() => "done")]);
      },
    ),
    { numRuns: 25 },
  ));

test("tenants take turns in a queue, and each one's calls keep their order", async () => {
  const { work, started, drain } = heldTask({ queue: "bank" });
  const { say, read } = await rig(oneStep(work), { queues: { bank: { concurrency: 1 } } });
  for (const name of ["a/1", "a/2", "a/3", "a/4", "b/1", "b/2"]) {
    const [tenant, threadId] = name.split("/") as [string, string];
    void say(of(tenant), threadId);
    await running(() => read(of(tenant), threadId));
  }
  await drain(6);
  expect(started).toEqual(["a/1", "a/2", "b/1", "a/3", "b/2", "a/4"]);
});

test("no more than the rate's limit start within any stretch of its length", async () => {
  const starts: number[] = [];
  const work = task({ queue: "api", run: () => void starts.push(clock.now() - zero) });
  const { say, read, clock } = await rig(oneStep(work), {
    queues: { api: { rate: { limit: 2, perMs: 1000 } } },
  });
  const zero = clock.now();
  await say(of("a"), "early");
  await clock.advance(600);
  await say(of("a"), "late");
  for (const threadId of ["x", "y", "z"]) {
    void say(of("a"), threadId);
    await running(() => read(of("a"), threadId));
  }
  for (const [ms, count] of [
    [400, 3],
    [600, 4],
    [400, 5],
  ] as const) {
    await clock.advance(ms);
    await waitUntil(() => starts.length === count, 1);
  }
  expect(starts).toEqual([0, 600, 1000, 1600, 2000]);
});

async function behindAnother(options = {}, policy = {}) {
  const held = heldTask({ queue: "bank", ...policy });
  const made = await rig(oneStep(held.work), { queues: { bank: { concurrency: 1 } }, ...options });
  void made.say(of("a"), "first");
  await held.until(1);
  const second = collectRun(made.events(of("a"), "second", "go", "a-b-c-d-e"));
  await running(() => made.read(of("a"), "second"));
  return { ...held, ...made, second };
}

test("an effect that was waiting when its process died has not started, and runs once at the next start", async () => {
  const store = memoryStore();
  const { engine, work, started, until, running: calls } = await behindAnother({ store });
  await engine.close({ runsMs: 0, effectsMs: 0 });
  calls.clear();
  const next = await rig(oneStep(work), { store, queues: { bank: { concurrency: 1 } } });
  await next.clock.advance(0);
  await until(2);
  calls.get("a/second")!();
  await next.engine.idle();
  expect(started).toEqual(["a/first", "a/second"]);
  expect(await next.read(of("a"), "first")).toMatchObject({
    status: "held",
    error: { code: "OUTCOME_UNKNOWN" },
  });
  expect((await next.read(of("a"), "second")).status).toBe("finished");
});

test.for(["cancel", "leave", "terminate"] as const)(
  "after a %s, a call that waited never starts, and its place goes to the next",
  async (how) => {
    const { engine, ref, second, say, started, drain } = await behindAnother();
    const thread = ref(of("a"), "second");
    if (how === "cancel") await engine.cancel({ ...thread, runId: "a-b-c-d-e" });
    else if (how === "leave") await engine.send({ ...thread, event: { type: "leave" } });
    else
      await engine.threads.terminate({
        ...thread,
        identity: { ...of("a"), privilege: "operator" },
        reason: "test",
      });
    await second;
    const third = say(of("a"), "third");
    await drain(2);
    expect([(await third).value, started]).toEqual(["done", ["a/first", "a/third"]]);
  },
);

test("waiting uses up neither the run's time nor the effect's, and a call that times out frees its place", async () => {
  const {
    clock,
    second,
    until,
    running: calls,
    read,
  } = await behindAnother({ budget: { timeMs: 5000 } }, { timeoutMs: 60_000 });
  await clock.advance(60_000);
  await until(2);
  await clock.advance(4000);
  calls.get("a/second")!();
  expect((await second).value).toBe("done");
  expect((await read(of("a"), "first")).status).not.toBe("running");
});

test("an effect that backs off leaves its place meanwhile, and queues again", async () => {
  const order: string[] = [];
  const work = task({
    queue: "bank",
    idempotent: true,
    retries: 1,
    run({ threadId }) {
      if (order.push(threadId) === 1) throw new Error("Not now.");
    },
  });
  const { say } = await rig(oneStep(work), { queues: { bank: { concurrency: 1 } } });
  await Promise.all([say(of("a"), "flaky"), say(of("a"), "other")]);
  expect(order).toEqual(["flaky", "other", "flaky"]);
});

test("agents, decisions and tools share the queues that they name", async () => {
  const seen = { now: 0, most: 0, calls: 0 };
  async function occupy() {
    seen.calls++;
    seen.most = Math.max(seen.most, ++seen.now);
    for (let round = 0; round < 3; round++) await new Promise(setImmediate);
    seen.now--;
  }
  const model = modelOf(async function* ({ messages, tools }) {
    await occupy();
    if (messages.at(-1)!.role === "tool") return yield { type: "text", text: "Done." };
    yield { type: "tool-call", call: 0, name: tools[0]!.name };
  });
  const look = tool({ description: "Looks.", queue: "one", run: occupy });
  const actors = {
    helper: agent({ name: "helper", model, queue: "one", tools: { look } }),
    choose: decide({ model, queue: "one", events: { go: "Go on." } }),
  };
  const machine = setup({ actors }).createMachine({
    id: "mixed",
    initial: "choosing",
    states: {
      choosing: { invoke: { src: "choose" }, on: { go: "helping" } },
      helping: { invoke: { src: "helper", onDone: "done" } },
      done: { type: "final" },
    },
  });
  const { say } = await rig(workflow(machine), { queues: { one: { concurrency: 1 } } });
  const runs = await Promise.all(["a", "b", "c"].map((tenant) => say(of(tenant), "t")));
  expect([runs.map(({ value }) => value), seen.calls, seen.most]).toEqual([["done", "done", "done"], 12, 1]);
});

test.for([
  ["a task", oneStep(task({ queue: "bnak", run() {} }))],
  ["an agent", workflow(agent({ name: "a", model: scriptedModel([]), queue: "bnak" }))],
  [
    "a tool",
    workflow(
      agent({
        name: "a",
        model: scriptedModel([]),
        tools: { t: tool({ description: "", queue: "bnak", run() {} }) },
      }),
    ),
  ],
] as const)("a queue that %s names and the engine lacks is refused at start-up", async ([, served]) => {
  await expect(
    createEngine({ workflows: [served], store: memoryStore(), queues: { bank: {} } }),
  ).rejects.toThrow('There is no queue "bnak"');
});

test.for([{ concurrency: 0 }, { concurency: 4 }, { rate: { limit: 5 } }, 4])(
  "bounds such as %j are refused at start-up",
  async (bank) => {
    await expect(
      createEngine({ workflows: [], store: memoryStore(), queues: { bank: bank as never } }),
    ).rejects.toMatchObject({
      code: "INVALID_OPTION",
      message: expect.stringContaining('"bank"'),
    });
  },
);

test("the harness needs no bounds for a workflow's queues", async () => {
  const thread = await drive(oneStep(task({ queue: "bank", run() {} })));
  expect((await thread.send("go")).value).toBe("done");
});

test("an operator sees what their own tenant has in each queue, the longest wait first", async () => {
  const { work, drain } = heldTask({ queue: "bank" });
  const queues = { bank: { concurrency: 1 }, idle: {} };
  const { engine, clock, say, read } = await rig(oneStep(work), { queues });
  const list = async () =>
    (await engine.queues.list({ identity: { ...of("a"), privilege: "operator" } })).items;
  const since = new Date(clock.now()).toISOString();
  for (const [tenant, threadId] of [["b", "0"], ...Array.from({ length: 23 }, (_, n) => ["a", `t${n}`])]) {
    void say(of(tenant!), threadId!);
    await running(() => read(of(tenant!), threadId!));
  }
  expect(await list()).toMatchObject([{ running: 0, waiting: 23 }, {}]);
  await drain(1);
  await waitUntil(async () => (await list())[0]!.running === 1, 1);

  const first = Array.from({ length: 20 }, (_, n) => ({
    threadId: `t${n + 1}`,
    user: "user",
    effect: "work",
    since,
  }));
  const nothing = { running: 0, waiting: 0, first: [] };
  expect(await list()).toMatchObject([
    { name: "bank", concurrency: 1, running: 1, waiting: 22, first },
    { name: "idle", ...nothing },
  ]);
  await drain(24);
  await engine.idle();
  expect(await list()).toMatchObject([nothing, nothing]);
});
