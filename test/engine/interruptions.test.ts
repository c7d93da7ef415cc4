import {
  agent,
  approval,
  memoryStore,
  type Model,
  modelFailure,
  type Store,
  task,
  tool,
  workflow,
} from "@waystate/core";
import { scriptedModel, simulatedClock } from "@waystate/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { assign, createMachine, raise } from "xstate";
import { z } from "zod";
import { drive, published } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { asOperator, inboxOf, own, requester } from "../support/organisation.js";

const DAY = 86_400_000;
const down = () => Promise.reject(new Error("Down"));
type Thread = Awaited<ReturnType<typeof drive>>;
const read = (thread: Thread) => thread.engine.threads.get(asOperator);
const audit = async (thread: Thread) => (await thread.engine.threads.audit(asOperator)).items;
const broken = (error: unknown): Model => ({
  provider: "test",
  name: "broken",
  stream: () => ({ [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(error) }) }),
});

describe("events and timers", () => {
  test("an event that came in time beats its deadline, however long the thread was held", async () => {
    const mail = task({ run: vi.fn().mockImplementationOnce(down) });
    const waiting = { on: { settled: "paid" }, after: { [DAY]: "expired" } };
    const states = {
      a: { invoke: { src: mail } },
      b: { initial: "waiting", states: { waiting, paid: {}, expired: {} } },
    };
    const thread = await drive(createMachine({ type: "parallel", states }));
    await thread.send("go");
    await thread.engine.send({ ...own, event: { type: "settled" } });
    await thread.advance(2 * DAY);
    await thread.engine.threads.retry(asOperator);
    await thread.engine.idle();
    expect((await thread.run()).value).toMatchObject({ b: "paid" });
  });

  test.each([
    [300, "paid"],
    [60_000, "waiting"],
  ])("an event that a guard refuses, with a timer %i ms away, ends in %s", async (delay, value) => {
    const waiting = {
      after: { [delay]: { actions: assign({ ready: true }) } },
      on: {
        settled: {
          guard: ({ context }: { context: { ready?: boolean } }) => !!context.ready,
          target: "paid",
        },
      },
    };
    const thread = await drive(createMachine({ initial: "waiting", states: { waiting, paid: {} } }));
    await thread.send("go");
    await thread.engine.send({ ...own, event: { type: "settled" } });
    await thread.engine.idle();
    expect((await thread.advance(delay)).value).toBe(value);
  });

  test("timers that one step sets fire in the order of their delays, however slow that step is", async () => {
    const clock = simulatedClock();
    let drift = 0;
    const fired: number[] = [];
    const entry = [DAY + 2, DAY + 1, DAY].map((delay) => raise({ type: "tick", delay }, { delay }));
    const machine = createMachine({
      entry,
      on: { tick: { actions: ({ event }) => fired.push(event.delay) } },
    });
    const thread = await drive(machine, { clock: { ...clock, now: () => clock.now() + (drift += 5) } });
    await thread.send("go");
    await thread.advance(2 * DAY);
    expect(fired).toEqual([DAY, DAY + 1, DAY + 2]);
  });
});

describe("a failure", () => {
  test("that breaks off every run at one step holds the thread in the end", async () => {
    const inner = memoryStore();
    const commit: Store["commit"] = (next) =>
      next.checkpoint.json.includes("poison") ? down() : inner.commit(next);
    const [run, onHeld] = [vi.fn(() => "poison"), vi.fn()];
    const onDone = { actions: assign({ result: ({ event }) => event.output }) };
    const machine = createMachine({ invoke: { src: task({ readOnly: true, run }), onDone } });
    const thread = await drive(machine, { store: { ...inner, commit }, onHeld });
    await thread.send("go");
    await thread.advance(600_000);
    expect(await read(thread)).toMatchObject({ status: "held", error: { code: "CRASH_LOOP" } });
    expect([run.mock.calls.length, onHeld.mock.calls.length]).toEqual([5, 1]);
  });

  test.each(["resume", "inbox"])(
    "of no stated kind, after a yes by %s, is tried again and then held",
    async (route) => {
      const states = {
        reviewing: { invoke: { src: approval(), onDone: "writing" } },
        writing: { invoke: { src: agent({ name: "writer", model: broken(new Error("Odd")) }) } },
      };
      const thread = await drive(createMachine({ initial: "reviewing", states }));
      await thread.send("go");
      await (route === "resume" ? thread.approve() : inboxOf(thread, requester).approve());
      expect((await read(thread)).status).toBe("failed");
      await thread.advance(7 * DAY);
      expect((await read(thread)).status).toBe("held");
    },
  );

  test("that lasts holds the thread again after its release", async () => {
    const onHeld = vi.fn();
    const model = broken(modelFailure(new Error("No key"), { kind: "lasting" }));
    const states = {
      idle: { on: { go: "writing" } },
      writing: { invoke: { src: agent({ name: "writer", model }) } },
    };
    const thread = await drive(createMachine({ initial: "idle", states }), { onHeld });
    await thread.send("hello");
    await thread.engine.send({ ...own, event: { type: "go" } });
    await thread.engine.idle();
    await thread.advance(0);
    await thread.engine.threads.retry(asOperator);
    await thread.engine.idle();
    await thread.advance(0);
    expect([(await read(thread)).status, onHeld.mock.calls.length]).toEqual(["held", 2]);
  });

  test("of the store under an agent is not the agent's", async () => {
    const inner = memoryStore();
    const messages = vi.fn(inner.messages.bind(inner));
    const src = agent({ name: "writer", model: scriptedModel(["Done."]) });
    const writing = { invoke: { src, onDone: "written", onError: "refused" } };
    const states = { idle: { on: { go: "writing" } }, writing, written: {}, refused: {} };
    const thread = await drive(createMachine({ initial: "idle", states }), { store: { ...inner, messages } });
    await thread.send("hello");
    messages.mockImplementationOnce(down);
    await thread.engine.send({ ...own, event: { type: "go" } });
    await thread.engine.idle();
    expect(await read(thread)).toMatchObject({ status: "failed", error: { code: "STORE_FAILED" } });
    expect((await thread.advance(1000)).value).toBe("written");
  });

  test("of an engine call inside a task is the task's, and names no other thread", async () => {
    const run = () => thread.engine.send({ ...own, threadId: "secret", event: { type: "ping" } });
    const thread: Thread = await drive(createMachine({ invoke: { src: task({ name: "notify", run }) } }));
    expect((await thread.send("go")).error).toEqual({ code: "TASK_FAILED", message: '"notify" failed.' });
  });

  test("is not tried again after a cancel that came while another effect was ending", async () => {
    const [slow, run] = [gate(), vi.fn(down)];
    const states = {
      a: { invoke: { src: task({ idempotent: true, run }) } },
      b: { invoke: { src: task({ run: slow.pass }) } },
    };
    const thread = await drive(createMachine({ type: "parallel", states }));
    const ended = thread.send("go", { runId: "first" });
    await slow.reached;
    await new Promise(setImmediate);
    await thread.engine.cancel({ ...own, runId: "first" });
    slow.open();
    await ended;
    await thread.advance(DAY);
    expect(run).toHaveBeenCalledOnce();
  });

  test("comes when a schema never answers", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const checking = gate();
    const input = z.object({}).refine(checking.pass);
    const thread = await drive(published(createMachine({}), { input }));
    const run = thread.run({ forwardedProps: { input: {} } }).then(
      ({ error }) => error,
      (error: unknown) => error,
    );
    await checking.reached;
    vi.advanceTimersByTime(30_000);
    expect(await run).toMatchObject({ code: "WORKFLOW_FAILED" });
  });
});

test("an effect that a crash cut off does not run again once a deploy says that it is not idempotent", async () => {
  const started = gate();
  const run = vi.fn(started.pass);
  const flow = (idempotent: boolean) =>
    published(createMachine({ invoke: { src: task({ idempotent, run }) } }));
  const thread = await drive(flow(true));
  void thread.send("go").catch(() => {});
  await started.reached;
  await thread.engine.close({ runsMs: 0, effectsMs: 0 });
  await thread.restart(flow(false));
  await thread.advance(0);
  expect(await read(thread)).toMatchObject({ status: "held", error: { code: "OUTCOME_UNKNOWN" } });
  expect(run).toHaveBeenCalledOnce();
});

test("a machine's own initial context is frozen, so that no thread changes it for the next", async () => {
  const entry = assign(({ context }) => (context.seen.push("x"), {}));
  const context = { seen: [] };
  const thread = await drive(createMachine({ context, entry }));
  expect([(await thread.send("go")).error?.code, context.seen]).toEqual(["WORKFLOW_FAILED", []]);
});

describe("the end of a thread", () => {
  test("by an operator is not undone by a message", async () => {
    const started = gate();
    const model = scriptedModel([{ toolCalls: [{ name: "pay" }] }]);
    const tools = { pay: tool({ description: "Pays", run: started.pass }) };
    const thread = await drive(workflow(agent({ name: "flow", model, tools })));
    const run = thread.send("pay");
    await started.reached;
    await thread.engine.threads.terminate({ ...asOperator, reason: "Abuse" });
    await run;
    await thread.send("again");
    expect([(await read(thread)).error?.code, model.requests.length]).toEqual(["TERMINATED", 1]);
  });

  test.each([
    ["terminate", (thread: Thread) => thread.engine.threads.terminate({ ...asOperator, reason: "Stuck" })],
    ["end", (thread: Thread) => thread.engine.threads.retry({ ...asOperator, action: "fail" })],
  ])("by %s lists what the machine never heard", async (action, end) => {
    const thread = await drive(createMachine({ invoke: { src: task({ name: "pay", run: down }) } }));
    await thread.send("go");
    await thread.engine.send({ ...own, event: { type: "refund" } });
    await thread.engine.idle();
    await end(thread);
    await thread.engine.idle();
    expect((await audit(thread)).at(-1)).toMatchObject({
      action,
      effects: [{ name: "pay" }],
      events: ["refund"],
    });
  });

  test("by its owner lists an effect whose outcome is unknown", async () => {
    const started = gate();
    const src = task({ name: "pay", idempotent: true, timeoutMs: 10, run: started.pass });
    const thread = await drive(createMachine({ invoke: { src } }));
    const run = thread.send("go");
    await started.reached;
    await thread.clock.advance(10);
    await run;
    await thread.engine.threads.delete(own);
    expect(await audit(thread)).toMatchObject([{ action: "delete", effects: [{ name: "pay" }] }]);
  });

  test("is possible when the published state can no longer be stored", async () => {
    const machine = createMachine({ invoke: { src: task({ run: down }) } });
    const thread = await drive(machine);
    await thread.send("go");
    await thread.restart(published(machine, { state: () => ({ at: new Date(0) }) }));
    await thread.engine.threads.terminate({ ...asOperator, reason: "Obsolete" });
    await thread.engine.threads.delete(asOperator);
    expect((await audit(thread)).map(({ action }) => action)).toEqual(["terminate", "delete"]);
  });
});
