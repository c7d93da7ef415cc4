import { setTimeout as sleep } from "node:timers/promises";
import { agent, modelFailure, task, workflow } from "@waystate/core";
import { harness, type HarnessOptions, scriptedModel } from "@waystate/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { type AnyActorLogic, createMachine } from "xstate";

const [MINUTE, HOUR] = [60_000, 3_600_000];
const never = () => new Promise(() => {});

/** Idle until a message or an hour has passed, then at work, and then at rest for an hour. */
async function working(steps: AnyActorLogic[], options: HarnessOptions = {}, deadline?: number) {
  const regions = steps.map((src) => ({
    initial: "busy",
    states: {
      busy: { invoke: { src, onDone: "over", onError: "#failed" } },
      over: { type: "final" as const },
    },
  }));
  const machine = createMachine({
    id: "work",
    initial: "idle",
    states: {
      idle: { on: { "user.message": "working", go: "working" }, after: { [HOUR]: "working" } },
      working: {
        type: "parallel",
        states: Object.fromEntries(regions.entries()),
        onDone: "done",
        ...(deadline && { after: { [deadline]: "late" } }),
      },
      done: { after: { [HOUR]: "archived" } },
      failed: { id: "failed", after: { [HOUR]: "archived" } },
      late: {},
      archived: {},
    },
  });
  const thread = await harness(workflow(machine, { input: () => undefined }), { patienceMs: 0, ...options });
  onTestFinished(() => thread.engine.close({ runsMs: 0, effectsMs: 0 }));
  const zero = thread.clock.now();
  await thread.send("Wait");
  return { thread, elapsed: () => thread.clock.now() - zero };
}

function failing(times: number) {
  return () => {
    if (times-- > 0) throw new Error("Not yet");
  };
}

const WAITS: Record<
  string,
  () => { steps: AnyActorLogic[]; options?: HarnessOptions; deadline?: number; ends: [string, number] }
> = {
  "a timeout": () => ({ steps: [task({ timeoutMs: MINUTE, run: never })], ends: ["failed", MINUTE] }),
  "timeouts with back-off between them": () => ({
    steps: [task({ idempotent: true, timeoutMs: MINUTE, retries: 2, run: never })],
    ends: ["failed", 3 * MINUTE + 500 + 1000],
  }),
  "two back-offs side by side": () => ({
    steps: [3000, 2000].map((backoffMs) =>
      task({ idempotent: true, retries: 1, backoffMs, run: failing(1) }),
    ),
    ends: ["done", 3000],
  }),
  "a back-off that the state's deadline cuts short": () => ({
    steps: [task({ idempotent: true, retries: 1, backoffMs: 30_000, run: failing(1) })],
    deadline: 100,
    ends: ["late", 100],
  }),
  "a reconcile that hangs once": () => {
    const replies = [never(), { status: "done", output: undefined }];
    return {
      steps: [task({ timeoutMs: MINUTE, run: never, reconcile: () => replies.shift() })],
      ends: ["done", 2 * MINUTE + 2 * 500],
    };
  },
  "a queue's rate": () => ({
    steps: [1, 2, 3].map(() => task({ queue: "bank", run() {} })),
    options: { queues: { bank: { rate: { limit: 1, perMs: MINUTE } } } },
    ends: ["done", 2 * MINUTE],
  }),
  "the state's deadline over a task that hangs": () => ({
    steps: [task({ readOnly: true, run: never })],
    deadline: MINUTE,
    ends: ["late", MINUTE],
  }),
  "a busy model": () => {
    const busy = modelFailure(new Error("Busy"), { kind: "passing", retryAfterMs: 59_000 });
    return {
      steps: [agent({ name: "chat", model: scriptedModel([busy, busy, "Hello."]) })],
      ends: ["done", 0],
    };
  },
};

describe.for(Object.entries(WAITS))("%s", ([, build]) => {
  test("is waited out in a run that a message starts, and the next timer is left to the test", async () => {
    const { steps, options, deadline, ends } = build();
    const { thread, elapsed } = await working(steps, options, deadline);
    expect([(await thread.send("Go")).value, elapsed()]).toEqual(ends);
  });

  test("is waited out in a run that a timer starts", async () => {
    const { steps, options, deadline, ends } = build();
    const { thread, elapsed } = await working(steps, options, deadline);
    expect([(await thread.advance(HOUR)).value, elapsed() - HOUR]).toEqual(ends);
  });

  test("is passed through by a longer advance", async () => {
    const { steps, options, deadline, ends } = build();
    const { thread, elapsed } = await working(steps, options, deadline);
    expect([(await thread.advance(1.5 * HOUR)).value, elapsed()]).toEqual([ends[0], 1.5 * HOUR]);
  });

  test("is waited out in a run that the test starts through the engine", async () => {
    const { steps, options, deadline, ends } = build();
    const { thread, elapsed } = await working(steps, options, deadline);
    const { engine, threadId } = thread;
    await engine.send({ workflow: "work", identity: { user: "tester" }, threadId, event: { type: "go" } });
    await engine.idle();
    expect([(await thread.run()).value, elapsed()]).toEqual(ends);
  });
});

test("an effect that takes real time is not timed out while patience lasts", async () => {
  const slow = task({ timeoutMs: 1, run: () => sleep(30) });
  const { thread, elapsed } = await working([slow], { patienceMs: undefined });
  expect([(await thread.send("Go")).value, elapsed()]).toEqual(["done", 0]);
});

test("an effect with no deadline from its author is waited for", async () => {
  const { thread, elapsed } = await working([task({ run: () => sleep(50) })]);
  expect([(await thread.send("Go")).value, elapsed()]).toEqual(["done", 0]);
});

test("advance reaches the default limit of an effect that hangs", async () => {
  const { thread } = await working([task({ run: never })]);
  const [ended] = await Promise.all([thread.send("Go"), thread.advance(15 * MINUTE)]);
  expect(ended.value).toBe("failed");
});

test("with endless patience, the test moves the clock to a timeout itself", async () => {
  let signal: AbortSignal | undefined;
  const hanging = task({ timeoutMs: 5, run: (args) => ((signal = args.signal), never()) });
  const { thread } = await working([hanging], { patienceMs: Infinity });
  const ended = thread.send("Go");
  await expect.poll(() => signal).toBeDefined();
  await thread.clock.advance(4);
  expect(signal?.aborted).toBe(false);
  await thread.clock.advance(1);
  expect((await ended).value).toBe("failed");
});

test("a timer that keeps a run open is waited out", async () => {
  const machine = createMachine({
    id: "slow",
    initial: "a",
    states: { a: { after: { 3000: "b" } }, b: { after: { 6000: "c" } }, c: {} },
  });
  const thread = await harness(workflow(machine), { keepOpenMs: 5000 });
  onTestFinished(() => thread.close());
  expect((await thread.send("Go")).value).toBe("b");
});
