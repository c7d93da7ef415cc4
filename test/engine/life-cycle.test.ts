import {
  agent,
  approval,
  type Model,
  modelFailure,
  type ModelFailure,
  task,
  tool,
  type TaskOptions,
} from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test, vi } from "vitest";
import { assign, createMachine, fromPromise } from "xstate";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { asOperator, own } from "../support/organisation.js";

const [MINUTE, DAY] = [60_000, 86_400_000];
const down = () => Promise.reject(new Error("Down"));
const never = () => new Promise(() => {});
type Thread = Awaited<ReturnType<typeof drive>>;
const read = (thread: Thread) => thread.engine.threads.get(asOperator);

describe("an idempotent effect whose state is left", () => {
  const listening = {
    "effect.orphaned": {
      actions: assign({ heard: ({ event }) => event.outcome.output ?? event.outcome.error.code }),
    },
  };
  async function leaving(options: TaskOptions<undefined, undefined, unknown>, on: object = listening) {
    const started = gate();
    const src = task({
      idempotent: true,
      ...options,
      run: (args) => (void started.pass(), options.run(args)),
    });
    const states = { paying: { invoke: { src }, on: { leave: "left" } }, left: {} };
    const thread = await drive(createMachine({ on, initial: "paying", states }));
    const run = thread.send("go");
    await started.reached;
    const leave = () => thread.engine.send({ ...own, event: { type: "leave" } });
    return { thread, run, leave };
  }
  const aborted = (signal: AbortSignal) =>
    new Promise((resolve) => signal.addEventListener("abort", resolve));

  test.each([
    ["still succeeds", () => "receipt", "receipt"],
    ["gives up", down, "OUTCOME_UNKNOWN"],
  ])("is reported when it %s", async (_, then, heard) => {
    const { run, leave } = await leaving({ run: ({ signal }) => aborted(signal).then(then) });
    await leave();
    expect((await run).state.heard).toBe(heard);
  });

  test("holds the thread if the machine does not listen", async () => {
    const { thread, run, leave } = await leaving({ name: "pay", run: ({ signal }) => aborted(signal) }, {});
    await leave();
    await run;
    expect(await read(thread)).toMatchObject({
      status: "held",
      error: { code: "EFFECT_ORPHANED" },
      effects: [{ name: "pay" }],
    });
  });

  test("is reported after a crash, and after a timeout that left the thread failed", async () => {
    const crashed = await leaving({ run: never });
    await crashed.leave();
    await crashed.thread.engine.close({ runsMs: 0, effectsMs: 0 });
    await crashed.thread.restart();
    const timedOut = await leaving({ run: never, timeoutMs: 5 });
    await timedOut.thread.clock.advance(5);
    expect((await timedOut.run).error?.code).toBe("OUTCOME_UNKNOWN");
    await timedOut.leave();
    for (const { thread } of [crashed, timedOut])
      expect((await thread.advance(0)).state.heard).toBe("OUTCOME_UNKNOWN");
  });

  test("is dropped at once if it only reads", async () => {
    const { run, leave } = await leaving({ readOnly: true, run: never }, {});
    await leave();
    expect(await run).toMatchObject({ value: "left", error: undefined });
  });
});

describe("an attempt that timed out", () => {
  test.each([
    ["succeeds", () => "receipt", "receipt"],
    ["fails", down, "OUTCOME_UNKNOWN Down"],
  ])("is settled only if a later one %s", async (_, second, heard) => {
    const first = gate();
    const attempts = [first.pass, second];
    const src = task({ idempotent: true, timeoutMs: 10, retries: 1, run: () => attempts.shift()!() });
    const hear = {
      actions: assign({
        heard: ({ event }) => event.output ?? `${event.error.code} ${event.error.cause.message}`,
      }),
    };
    const thread = await drive(createMachine({ invoke: { src, onDone: hear, onError: hear } }));
    const run = thread.send("go");
    await first.reached;
    await thread.clock.advance(10);
    expect((await run).state.heard).toBe(heard);
  });

  test("of a tool is never told to its model, also when the user writes again", async () => {
    const model = scriptedModel([{ toolCalls: [{ name: "pay" }] }]);
    const first = gate();
    const run = vi.fn(down).mockImplementationOnce(first.pass as never);
    const thread = await drive(
      agent({ name: "a", model, tools: { pay: tool({ description: "", idempotent: true, run }) } }),
    );
    const pending = thread.send("go");
    await first.reached;
    await thread.clock.advance(15 * MINUTE);
    const runs = [await pending, await thread.send("Well?"), await thread.send("Hello?")];
    expect(runs.map(({ error }) => error?.code)).toEqual(runs.map(() => "OUTCOME_UNKNOWN"));
    model.assertDone();
  });

  test("after a cancel is not left unnoticed", async () => {
    const hanging = gate();
    const onHeld = vi.fn();
    const thread = await drive(createMachine({ invoke: { src: task({ run: hanging.pass }) } }), { onHeld });
    const run = thread.send("go", { runId: "first" });
    await hanging.reached;
    await thread.engine.cancel({ ...own, runId: "first" });
    await thread.clock.advance(15 * MINUTE);
    await run;
    await thread.advance(1);
    expect(onHeld.mock.calls).toMatchObject([[{ code: "OUTCOME_UNKNOWN" }]]);
  });
});

describe("a passing failure", () => {
  const failingModel = (failure: ModelFailure, fail: () => Promise<never>): Model =>
    scriptedModel(() => fail().catch((error) => modelFailure(error, failure)));
  const STEPS = {
    "an idempotent task": (fail) => task({ idempotent: true, run: fail }),
    "a plain promise": (fail) => fromPromise(fail),
    "a model": (fail) =>
      agent({ name: "a", model: { ...failingModel({ kind: "passing" }, fail), retries: 0 } }),
  };
  const ROUTES = {
    resume: (thread: Thread) => thread.approve(),
    "the inbox": async (thread: Thread) => {
      const [{ id }] = (await thread.engine.inbox.list(own)).items;
      await thread.engine.inbox.answer({
        ...own,
        interruptId: id,
        status: "resolved",
        payload: { approved: true },
      });
    },
  };
  async function approved(src, route: keyof typeof ROUTES) {
    const onHeld = vi.fn();
    const states = {
      asking: { invoke: { src: approval(), onDone: "working" } },
      working: { invoke: { src } },
    };
    const thread = await drive(createMachine({ initial: "asking", states }), { onHeld });
    await thread.send("go");
    await ROUTES[route](thread);
    await thread.engine.idle();
    return { thread, onHeld };
  }

  test.each(Object.keys(STEPS).flatMap((step) => Object.keys(ROUTES).map((route) => [step, route])))(
    "of %s, after a yes through %s, is tried for about a day, and then the thread is held",
    async (step, route) => {
      const fail = vi.fn(down);
      const { thread, onHeld } = await approved(STEPS[step](fail), route);
      await thread.advance(DAY / 2);
      await thread.restart();
      expect([(await read(thread)).status, onHeld.mock.calls.length]).toEqual(["failed", 0]);
      await thread.advance(7 * DAY);
      expect([(await read(thread)).status, onHeld.mock.calls.length, fail.mock.calls.length]).toEqual([
        "held",
        1,
        35,
      ]);
    },
  );

  test.each([
    ["resume", "failed"],
    ["the inbox", "held"],
  ] as const)(
    "is not a lasting one, which after a yes through %s is tried once and leaves the thread %s",
    async (route, status) => {
      const fail = vi.fn(down);
      const { thread } = await approved(
        agent({ name: "a", model: failingModel({ kind: "lasting" }, fail) }),
        route,
      );
      await thread.advance(7 * DAY);
      expect([(await read(thread)).status, fail.mock.calls.length]).toEqual([status, 1]);
    },
  );

  test("that is being tried again does not turn a message away", async () => {
    const retrying = gate<string>();
    const busy = modelFailure(new Error("Busy"), { kind: "passing" });
    const model = { ...scriptedModel([busy, retrying.pass, "Second"]), retries: 0 };
    const thread = await drive(agent({ name: "a", model }));
    await thread.send("One");
    await thread.clock.advance(1000);
    await retrying.reached;
    const run = thread.send("Two");
    await new Promise(setImmediate);
    retrying.open("First");
    expect((await run).messages.map(({ content }) => content)).toEqual(["One", "First", "Two", "Second"]);
  });
});

describe("an acknowledged event", () => {
  const cooling = (on = {}) =>
    createMachine({
      initial: "cooling",
      states: { cooling: { after: { 3000: "waiting" }, on }, waiting: { on: { "bank.*": "end" } }, end: {} },
    });
  async function sentWhileCooling(machine, type: string, { keepOpenMs = 0, restart = false } = {}) {
    const thread = await drive(machine, { keepOpenMs });
    const input = {
      threadId: "thread",
      runId: "r",
      messages: [{ id: "m", role: "user" as const, content: "go" }],
    };
    await thread.engine.run({ ...own, input }).next();
    await thread.engine.send({ ...own, event: { type } });
    if (restart) await thread.restart();
    return (await thread.advance(3000)).value;
  }

  test.each([0, 5000].flatMap((keepOpenMs) => [false, true].map((restart) => ({ keepOpenMs, restart }))))(
    "meets the same fate with %j",
    async (how) => {
      expect(await sentWhileCooling(cooling(), "bank.settled", how)).toBe("end");
      expect(await sentWhileCooling(cooling({ "bank.settled": {} }), "bank.settled", how)).toBe("waiting");
    },
  );

  test("that no state takes does not wait for a timer", async () => {
    const thread = await drive(cooling());
    await thread.send("go");
    for (let sent = 0; sent < 1001; sent++) await thread.engine.send({ ...own, event: { type: "noise" } });
    await expect(thread.engine.send({ ...own, event: { type: "bank.settled" } })).resolves.toEqual({
      duplicate: false,
    });
  });
});

test("the history names each transition that was taken, by its place in the chart", async () => {
  const machine = createMachine({
    initial: "a",
    states: {
      a: { on: { other: "b", "user.message": [{ guard: () => false, target: "c" }, { target: "b" }] } },
      b: { always: "c" },
      c: {},
    },
  });
  const thread = await drive(machine);
  for (const text of ["start", "go"]) await thread.send(text);
  const { items } = await thread.engine.threads.history(own);
  expect(items.at(-1)!.transitions).toEqual([
    {
      event: "user.message",
      value: "c",
      taken: [
        { from: "a", index: 2, to: ["b"] },
        { from: "b", index: 0, to: ["c"] },
      ],
    },
  ]);
});
