import { agent, approval, OutcomeUnknownError, task, type TaskOptions, tool } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { assign, setup } from "xstate";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { asOperator, own } from "../support/organisation.js";

function oneStep(options: TaskOptions<undefined, undefined, unknown>, { handled = false } = {}) {
  return setup({ actors: { pay: task(options) } }).createMachine({
    initial: "paying",
    states: {
      paying: {
        invoke: {
          src: "pay",
          onDone: { target: "paid", actions: assign({ receipt: ({ event }) => event.output }) },
          ...(handled && {
            onError: {
              target: "failed",
              actions: assign({ code: ({ event }) => (event.error as { code: string }).code }),
            },
          }),
        },
      },
      paid: { type: "final" },
      failed: { type: "final" },
    },
  });
}

const down = () => Promise.reject(new Error("The bank is down"));

describe("a held thread", () => {
  async function held(options = {}) {
    const keys: string[] = [];
    const machine = oneStep({
      run: ({ idempotencyKey }) => (keys.push(idempotencyKey) === 1 ? down() : "second try"),
    });
    const thread = await drive(machine, options);
    await thread.send("pay");
    async function release(how: object) {
      await thread.engine.threads.retry({ ...asOperator, ...how });
      await thread.engine.idle();
      return thread.run();
    }
    return { thread, keys, release };
  }

  test("calls onHeld, and shows an operator the effect's key", async () => {
    const calls: unknown[] = [];
    const { thread, keys } = await held({ onHeld: (which: unknown) => calls.push(which) });
    await thread.send("hello?");
    await thread.advance(60_000);
    expect(calls).toEqual([
      {
        tenant: "",
        user: "tester",
        workflow: "flow",
        threadId: "thread",
        code: "TASK_FAILED",
        message: '"pay" failed.',
      },
    ]);
    expect(await thread.engine.threads.get(asOperator)).toMatchObject({
      status: "held",
      error: { code: "TASK_FAILED" },
      effects: [{ name: "pay", idempotencyKey: keys[0] }],
    });
  });

  test("cannot be released by its owner", async () => {
    const { thread, keys } = await held();
    await expect(thread.engine.threads.retry(own)).rejects.toMatchObject({ code: "FORBIDDEN" });
    await expect(thread.engine.threads.fork(own)).rejects.toMatchObject({ code: "CONFLICT" });
    const [message] = (await thread.run()).messages;
    await thread.run({ forwardedProps: { rewindTo: message!.id } });
    expect([(await thread.send("again")).error?.code, keys.length]).toEqual(["THREAD_HELD", 1]);
  });

  test("is rerun with the same key, once however often the operator clicks", async () => {
    const { thread, keys, release } = await held();
    const clicks = await Promise.allSettled([release({ comment: "Not at the bank" }), release({})]);
    expect(clicks).toMatchObject([
      { value: { state: { receipt: "second try" } } },
      { reason: { code: "CONFLICT" } },
    ]);
    expect(keys).toEqual([keys[0], keys[0]]);
    expect((await thread.engine.threads.audit(own)).items).toMatchObject([
      { action: "retry", by: "ops", release: "rerun", comment: "Not at the bank" },
    ]);
  });

  test("takes an output without running", async () => {
    const { keys, release } = await held();
    expect(await release({ output: "by phone" })).toMatchObject({
      value: "paid",
      state: { receipt: "by phone" },
    });
    expect(keys).toHaveLength(1);
  });

  test("that is failed ends, and can then be deleted", async () => {
    const { thread, keys, release } = await held();
    await release({ action: "fail" });
    await thread.send("again");
    expect([(await thread.engine.threads.get(own)).status, keys.length]).toEqual(["finished", 1]);
    await thread.engine.threads.delete(own);
  });

  test("gives a model the output that an operator supplies for its tool", async () => {
    const model = scriptedModel([{ toolCalls: [{ name: "wire" }] }, "It went through."]);
    const wire = tool({
      description: "Wire",
      run: ({ idempotencyKey }) =>
        Promise.reject(new OutcomeUnknownError({ effect: "wire", idempotencyKey })),
    });
    const thread = await drive(agent({ name: "clerk", model, tools: { wire } }));
    expect((await thread.send("go")).error?.code).toBe("OUTCOME_UNKNOWN");
    await thread.engine.threads.retry({ ...asOperator, output: { ref: 7 } });
    await thread.engine.idle();
    expect(model.requests[1]!.messages.at(-1)).toMatchObject({ role: "tool", content: '{"ref":7}' });
  });

  test("after a no cannot be turned into a yes, even by an operator", async () => {
    const machine = setup({ actors: { ok: approval() } }).createMachine({
      initial: "asking",
      states: { asking: { invoke: { src: "ok", onDone: "yes" } }, yes: {} },
    });
    const thread = await drive(machine);
    await thread.send("go");
    await thread.decline();
    await expect(
      thread.engine.threads.retry({ ...asOperator, output: { by: ["ops"] } }),
    ).rejects.toMatchObject({ code: "CONFLICT" });
    await thread.engine.threads.retry(asOperator);
    await thread.engine.idle();
    expect(await thread.engine.threads.get(own)).toMatchObject({
      status: "held",
      interrupts: [],
      state: { $machine: { value: "asking" } },
    });
  });
});

test("failing one step does not end the thread over the failure of the next", async () => {
  const held: unknown[] = [];
  const pay = task({
    run: ({ idempotencyKey }) => Promise.reject(new OutcomeUnknownError({ effect: "pay", idempotencyKey })),
  });
  const machine = setup({ actors: { pay, undo: task({ run: down }) } }).createMachine({
    initial: "paying",
    states: {
      paying: {
        invoke: {
          src: "pay",
          onError: { guard: ({ event }) => !(event.error instanceof OutcomeUnknownError), target: "undoing" },
        },
      },
      undoing: { invoke: { src: "undo" } },
    },
  });
  const thread = await drive(machine, { onHeld: ({ code }) => held.push(code) });
  await thread.send("pay");
  await thread.engine.threads.retry({ ...asOperator, action: "fail" });
  await thread.engine.idle();
  await thread.advance(1);
  expect(await thread.engine.threads.get(own)).toMatchObject({ status: "held", effects: [{ name: "undo" }] });
  expect(held).toEqual(["OUTCOME_UNKNOWN", "TASK_FAILED"]);
});

test.for([
  ["its owner", own, 1],
  ["its owner, who asks for a rerun", { ...own, action: "rerun" }, 1],
  ["an operator", asOperator, 1],
  ["an operator who asks for a rerun", { ...asOperator, action: "rerun" }, 2],
] as const)("an approved tool that threw, when the thread is retried by %s", async ([, retry, runs]) => {
  let wired = 0;
  const wire = tool({
    description: "Wire",
    needsApproval: true,
    run: () => (++wired === 1 ? down() : "sent"),
  });
  const model = scriptedModel([{ toolCalls: [{ name: "wire" }] }, "Done"]);
  const thread = await drive(agent({ name: "clerk", model, tools: { wire } }));
  await thread.send("go");
  expect((await thread.approve()).error?.code).toBe("TOOL_FAILED");
  await thread.engine.threads.retry(retry);
  await thread.engine.idle();
  expect(wired).toBe(runs);
  expect(model.requests[1]!.messages.at(-1)?.content).toMatch(runs === 1 ? /part of its effect/ : /sent/);
});

describe("a timeout", () => {
  test.for([
    [{}, "OUTCOME_UNKNOWN"],
    [{ idempotent: true }, "OUTCOME_UNKNOWN"],
    [{ readOnly: true }, "TIMED_OUT"],
  ] as const)("aborts the signal, and with %j is %s", async ([policy, code]) => {
    const bank = gate();
    let aborted = false;
    const run = ({ signal }: { signal: AbortSignal }) => {
      signal.addEventListener("abort", () => (aborted = true));
      return bank.pass();
    };
    const thread = await drive(oneStep({ ...policy, timeoutMs: 5000, run }, { handled: true }));
    const running = thread.send("pay");
    await bank.reached;
    await thread.clock.advance(4999);
    expect(aborted).toBe(false);
    await thread.clock.advance(1);
    expect([(await running).state.code, aborted]).toEqual([code, true]);
  });
});

describe("retries", () => {
  test("back off, keep their key, and then reach the machine", async () => {
    const tries: [number, string][] = [];
    const run = ({ idempotencyKey }: { idempotencyKey: string }) => {
      tries.push([thread.clock.now() - Date.UTC(2030, 0, 1), idempotencyKey]);
      return down();
    };
    const thread = await drive(
      oneStep({ idempotent: true, retries: 3, backoffMs: 100, run }, { handled: true }),
    );
    expect((await thread.send("pay")).value).toBe("failed");
    expect(tries).toEqual([0, 100, 300, 700].map((time) => [time, tries[0]![1]]));
  });

  test("are refused for an effect that is not idempotent", () => {
    expect(() => task({ name: "pay", retries: 1, run() {} })).toThrow(/"pay" must be marked idempotent/);
    const tools = { pay: tool({ description: "Pay", retries: 1, run() {} }) };
    expect(() => agent({ name: "clerk", model: scriptedModel([]), tools })).toThrow(
      /must be marked idempotent/,
    );
  });
});
