import {
  agent,
  approval,
  type Commit,
  memoryStore,
  OutcomeUnknownError,
  say,
  type Store,
  task,
  tool,
} from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { type AnyActorLogic, assign, createMachine, fromPromise } from "xstate";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";

/** A store whose commits a test can see, hold up or fail. */
function watched(before: (commit: Commit) => unknown, store: Store = memoryStore()): Store {
  return {
    ...store,
    async commit(commit) {
      await before(commit);
      return store.commit(commit);
    },
  };
}

/** Runs until `work` is in flight, and abandons that engine as a crash would. */
async function crashDuring(build: (work: (key: string) => Promise<string>) => AnyActorLogic) {
  const keys: string[] = [];
  const inFlight = gate();
  const logic = build(async (key) => {
    if (keys.push(key) === 1) await inFlight.pass();
    return "ok";
  });
  const store = memoryStore();
  const doomed = await drive(logic, { store: { ...store, close: async () => {} } });
  const lost = doomed.send("go");
  await inFlight.reached;
  const thread = await drive(logic, { store });
  const recovered = await thread.advance(0);
  await doomed.engine.close({ runsMs: 0, effectsMs: 0 });
  expect((await lost).error).toBeDefined();
  return { keys, thread, recovered };
}

test("an effect starts only after a flushed commit has recorded its key", async () => {
  const log: string[] = [];
  const commits: Commit[] = [];
  const store = watched((commit) => {
    commits.push(commit);
    log.push(`${commit.status}${commit.flush ? ", flushed" : ""}`);
  });
  let key = "";
  const { flow } = payment({ bank: ({ idempotencyKey }) => log.push("effect") && (key = idempotencyKey) });
  const thread = await drive(flow, { store });
  await thread.send("pay");
  await thread.approve();
  expect(log).toEqual(["waiting, flushed", "running, flushed", "effect", "finished, flushed"]);
  expect(commits[1]?.checkpoint.json).toContain(key);
});

test("when the starting commit fails, nothing starts and nothing is announced", async () => {
  let full = false;
  const { flow, paid } = payment();
  const thread = await drive(flow, { store: watched(() => full && Promise.reject(new Error("disk full"))) });
  const [interrupt] = (await thread.send("pay")).interrupts;
  full = true;
  const failed = await thread.approve();
  expect(failed.events.map(({ type }) => type)).toEqual(["RUN_STARTED", "RUN_ERROR"]);
  expect([failed.error?.code, paid]).toEqual(["STORE_FAILED", []]);
  full = false;
  expect((await thread.approve({ interrupt })).value).toBe("paid");
  expect(paid).toHaveLength(1);
});

describe("after a crash", () => {
  const invoking = (src: AnyActorLogic, onError?: object) =>
    createMachine({
      initial: "a",
      states: { a: { invoke: { src, onDone: "done", onError } }, done: {}, unknown: {} },
    });

  test("an idempotent task runs again with the same key", async () => {
    const { keys, recovered } = await crashDuring((work) =>
      invoking(task({ idempotent: true, run: ({ idempotencyKey }) => work(idempotencyKey) })),
    );
    expect([recovered.value, keys]).toEqual(["done", [keys[0], keys[0]]]);
  });

  test("a plain promise runs again", async () => {
    const { keys, recovered } = await crashDuring((work) => invoking(fromPromise(() => work(""))));
    expect([recovered.value, keys.length]).toEqual(["done", 2]);
  });

  test("any other task fails with OutcomeUnknownError, which the machine can route", async () => {
    const guard = ({ event }: { event: { error: unknown } }) =>
      event.error instanceof OutcomeUnknownError && event.error.idempotencyKey === "order-7";
    const { keys, recovered } = await crashDuring((work) =>
      invoking(task({ key: () => "order-7", run: ({ idempotencyKey }) => work(idempotencyKey) }), {
        guard,
        target: "unknown",
      }),
    );
    expect([recovered.value, keys]).toEqual(["unknown", ["order-7"]]);
  });

  test("a tool's unknown outcome holds the thread, and never reaches the model", async () => {
    const model = scriptedModel([{ toolCalls: [{ name: "pay" }] }]);
    const { keys, thread } = await crashDuring((work) =>
      agent({ name: "a", model, tools: { pay: tool({ description: "", run: () => work("") }) } }),
    );
    expect((await thread.send("well?")).error).toEqual({
      code: "THREAD_HELD",
      message: expect.stringContaining("outcome is unknown"),
    });
    expect(keys).toHaveLength(1);
    model.assertDone();
  });
});

test("entering a state again mints a new key", async () => {
  const keys = new Set<string>();
  const src = task({ run: ({ idempotencyKey }) => keys.add(idempotencyKey).size });
  const thread = await drive(
    createMachine({
      initial: "a",
      states: { a: { invoke: { src, onDone: "b" } }, b: { on: { "user.message": "a" } } },
    }),
  );
  await thread.send("one");
  await thread.send("two");
  expect(keys.size).toBe(2);
});

describe("an unhandled failure", () => {
  test("of a task holds the thread, and the task does not run again", async () => {
    const { flow, paid } = payment({ bank: () => Promise.reject(new Error("card 4111 refused")) });
    const thread = await drive(flow);
    const [interrupt] = (await thread.send("pay")).interrupts;
    expect((await thread.approve()).error).toEqual({ code: "TASK_FAILED", message: '"pay" failed.' });
    expect((await thread.approve({ interrupt })).error?.code).toBe("THREAD_HELD");
    expect((await thread.send("again")).error?.code).toBe("THREAD_HELD");
    expect((await thread.run()).notices).toMatchObject([{ code: "THREAD_HELD" }]);
    expect(paid).toHaveLength(1);
  });

  test("lets a running effect finish, and its result is delivered when the failed step is retried", async () => {
    const bank = gate<string>();
    let [payments, lookups] = [0, 0];
    const flaky = task({
      idempotent: true,
      run: () => bank.reached.then(() => (++lookups === 1 ? Promise.reject(new Error("down")) : "found")),
    });
    const pay = task({ run: () => ++payments && bank.pass() });
    const region = (src: AnyActorLogic, name: string) => ({
      invoke: { src, onDone: { actions: assign(({ event }) => ({ [name]: event.output })) } },
    });
    const inspect = (event: { type: string; event?: { type: string } }) =>
      event.event?.type.startsWith("xstate.error") && bank.open("receipt");
    const thread = await drive(
      createMachine({ type: "parallel", states: { a: region(flaky, "lookup"), b: region(pay, "payment") } }),
      { inspect },
    );

    expect((await thread.send("go")).error?.code).toBe("TASK_FAILED");
    await thread.restart();
    const retried = await thread.send("again");
    expect(retried.state).toMatchObject({ lookup: "found", payment: "receipt" });
    expect([payments, retried.text]).toEqual([1, ""]);
  });

  test("in a run with no client is retried with back-off", async () => {
    const model = scriptedModel([new Error("down"), new Error("down"), "Reminder"]);
    const machine = createMachine({
      initial: "a",
      states: { a: { after: { 60_000: "b" } }, b: { invoke: { src: agent({ name: "nudge", model }) } } },
    });
    const thread = await drive(machine);
    await thread.send("go");
    const calls = [];
    for (const ms of [60_000, 999, 1, 1999, 1]) calls.push((await thread.advance(ms), model.requests.length));
    expect(calls).toEqual([1, 1, 2, 2, 3]);
    expect((await thread.run()).messages.at(-1)?.content).toBe("Reminder");
  });

  test("does not stop a deadline in another region, and the deadline does not retry it", async () => {
    const model = scriptedModel([new Error("down")]);
    const machine = createMachine({
      type: "parallel",
      states: {
        talk: { invoke: { src: agent({ name: "a", model }) } },
        wait: {
          initial: "open",
          states: { open: { invoke: { src: approval() }, after: { 60_000: "late" } }, late: {} },
        },
      },
    });
    const thread = await drive(machine);
    await thread.send("go");
    expect((await thread.advance(60_000)).value).toEqual({ talk: {}, wait: "late" });
    model.assertDone();
  });
});

describe("an effect whose state is left", () => {
  async function leaving(on: object) {
    const bank = gate<string>();
    const log: string[] = [];
    const pay = task({
      name: "pay",
      run: () => log.push("start") && bank.pass().finally(() => log.push("end")),
    });
    const machine = createMachine({
      on,
      initial: "paying",
      states: {
        paying: {
          invoke: { src: pay, onDone: "paid" },
          after: { 1000: { target: "paying", reenter: true } },
        },
        paid: {},
      },
    });
    const thread = await drive(machine);
    const pending = thread.send("go");
    await bank.reached;
    await thread.clock.advance(1000);
    await new Promise(setImmediate);
    bank.open("receipt");
    return { run: await pending, log };
  }

  test("reports to the root, and entering the state again waits for it", async () => {
    const { run, log } = await leaving({
      "effect.orphaned": {
        actions: say(({ event }) =>
          JSON.stringify([(event as never)["effect"], (event as never)["outcome"]]),
        ),
      },
    });
    expect(run.text).toBe('["pay",{"status":"done","output":"receipt"}]');
    expect(log).toEqual(["start", "end", "start", "end"]);
  });

  test("holds the thread if the machine does not listen", async () => {
    const { run, log } = await leaving({});
    expect([run.error?.code, log]).toEqual(["EFFECT_ORPHANED", ["start", "end"]]);
  });
});

test("closing the engine lets an effect finish, and the next start goes on from its result", async () => {
  const bank = gate();
  const { flow, paid } = payment({ bank: bank.pass });
  const thread = await drive(flow);
  await thread.send("pay");
  const pending = thread.approve();
  await bank.reached;
  const restarted = thread.restart();
  await new Promise(setImmediate);
  bank.open();
  expect((await pending).error?.code).toBe("ENGINE_CLOSED");
  await restarted;
  expect([(await thread.advance(0)).value, paid.length]).toEqual(["paid", 1]);
});
