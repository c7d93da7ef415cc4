import { agent, type EffectArgs, OutcomeUnknownError, type Reconciled, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test, vi } from "vitest";
import { assign } from "xstate";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { asOperator, own } from "../support/organisation.js";
import {
  asking,
  auditOf,
  type Bill,
  bill,
  crash,
  paying,
  type PayOptions,
  payouts,
  review,
  standing,
  type Thread,
} from "../support/payouts.js";

const DONE = { status: "done", output: "found" } as const;
const ABSENT = { status: "absent" } as const;
const down = () => Promise.reject(new Error("Down"));
const lost = ({ idempotencyKey }: EffectArgs<unknown>) =>
  Promise.reject(new OutcomeUnknownError({ effect: "pay", idempotencyKey }));
const untilAborted = ({ signal }: EffectArgs<unknown>) =>
  new Promise((_, reject) => signal.addEventListener("abort", reject));
const onDone = { target: "#paid", actions: assign({ output: ({ event }) => event.output }) };
const heard = { "effect.orphaned": { actions: assign({ output: ({ event }) => event.outcome.output }) } };

/** An approved payment whose first attempt is `first`. It resolves once that has begun. */
async function cutOff(first: (args: EffectArgs<Bill>) => unknown, options: PayOptions = {}) {
  const reconcile = vi.fn<(args: EffectArgs<Bill>) => Reconciled<unknown> | Promise<never>>(() => DONE);
  const bank = payouts({
    approvedBy: review,
    key: ({ invoice }) => invoice,
    once: true,
    timeoutMs: 1000,
    reconcile,
    ...options,
  });
  const begun = gate();
  bank.run.mockImplementationOnce((args) => (void begun.pass(), first(args)));
  const states = {
    asking: asking("paying"),
    paying: { invoke: { ...paying().invoke, onDone, onError: undefined }, on: { leave: "left" } },
    left: {},
  };
  const thread = await drive(bank.flow(states, { root: { on: heard } }));
  await thread.send("go");
  const start = () => (void thread.approve().catch(() => {}), begun.reached);
  const result = async () => [
    await standing(thread),
    (await thread.run()).state.output,
    bank.run.mock.calls.length,
  ];
  return { ...bank, thread, reconcile, start, result };
}

describe.each<[string, (args: EffectArgs<Bill>) => unknown, (thread: Thread) => Promise<unknown>]>([
  ["a crash", () => new Promise(() => {}), (thread) => crash(thread)],
  ["a timeout", untilAborted, (thread) => thread.clock.advance(1000)],
  ["a lost reply", lost, async () => {}],
])("after %s", (_, first, cut) => {
  test("done is the result", async () => {
    const { thread, reconcile, start, result } = await cutOff(first);
    await start();
    await cut(thread);
    expect(await result()).toEqual(["paid", "found", 1]);
    expect(reconcile.mock.calls).toMatchObject([[{ input: bill, idempotencyKey: "A1" }]]);
    expect(await auditOf(thread, "reconcile")).toMatchObject([{ effect: "pay", found: "done" }]);
  });

  test("absent runs it again, with the same key, claim and yes", async () => {
    const { thread, reconcile, start, result, keys } = await cutOff(first);
    reconcile.mockImplementationOnce(down).mockReturnValueOnce(ABSENT);
    await start();
    await cut(thread);
    expect([await result(), keys()]).toEqual([
      ["paid", "receipt", 2],
      ["A1", "A1"],
    ]);
  });

  test.each([down, () => undefined as never])("no answer leaves it unknown in the end", async (answer) => {
    const { thread, reconcile, start, result } = await cutOff(first);
    reconcile.mockImplementation(answer);
    await start();
    await cut(thread);
    expect([await result(), reconcile.mock.calls.length]).toEqual([
      ["held: OUTCOME_UNKNOWN", undefined, 1],
      8,
    ]);
  });
});

test.each([
  ["done", () => DONE, ["paid", "found", 1]],
  ["nothing", down, ["paid", "receipt", 2]],
])("an operator's rerun asks once more, and hears %s", async (_, answer, end) => {
  const { thread, reconcile, start, result } = await cutOff(lost);
  reconcile.mockImplementation(down);
  await start();
  await thread.engine.idle();
  reconcile.mockImplementation(answer);
  await thread.engine.threads.retry(asOperator);
  expect(await result()).toEqual(end);
});

test.each([
  ["succeeds late", true, ["paid", "late", 1]],
  ["never ends", false, ["held: OUTCOME_UNKNOWN", undefined, 1]],
])(
  "absent is not believed while an attempt that ignores its signal goes on, and %s",
  async (_, ends, end) => {
    const bank = gate<string>();
    const { thread, reconcile, start, result } = await cutOff(bank.pass);
    reconcile.mockImplementation(() => (ends && bank.open("late"), ABSENT));
    await start();
    await thread.clock.advance(1000);
    expect(await result()).toEqual(end);
  },
);

describe("after a cancel, an attempt that times out", () => {
  async function cancelled(first: (args: EffectArgs<Bill>) => unknown) {
    const payment = await cutOff(first);
    const { thread, reconcile, start } = payment;
    reconcile.mockReturnValue(ABSENT);
    await start();
    await thread.engine.cancel({
      ...own,
      runId: (await thread.engine.threads.get(own)).state.$machine.runId,
    });
    await thread.clock.advance(1000);
    await thread.engine.idle();
    await thread.advance(0);
    return payment;
  }

  test("and ignores its signal is still remembered by the next run", async () => {
    const { result } = await cancelled(() => new Promise(() => {}));
    expect(await result()).toEqual(["held: OUTCOME_UNKNOWN", undefined, 1]);
  });

  test("and is absent starts again only on input", async () => {
    const { thread, result, run } = await cancelled(untilAborted);
    expect([(await thread.engine.threads.get(own)).status, run.mock.calls.length]).toEqual(["parked", 1]);
    await thread.engine.threads.retry(own);
    expect(await result()).toEqual(["paid", "receipt", 2]);
  });
});

test("an effect that never gets through fails in the end, and frees its claim", async () => {
  const { thread, reconcile, start, result } = await cutOff(lost, { run: lost });
  reconcile.mockReturnValue(ABSENT);
  await start();
  expect(await result()).toEqual(["held: TIMED_OUT", undefined, 3]);
  expect(await thread.store.readClaim({ tenant: "", effect: "pay", key: "A1" })).toBeUndefined();
});

describe.each<[string, (thread: Thread) => Promise<unknown>]>([
  ["it goes on", (thread) => thread.clock.advance(1000)],
  ["the process dies", (thread) => crash(thread)],
])("an effect whose state is left before %s", (_, cut) => {
  test.each([
    [DONE, "found", true],
    [ABSENT, undefined, false],
  ])("is reconciled as %j, and does not run again", async (found, output, keepsClaim) => {
    const { thread, reconcile, start, result } = await cutOff(untilAborted);
    reconcile.mockReturnValue(found);
    await start();
    await thread.engine.send({ ...own, event: { type: "leave" } });
    await cut(thread);
    expect(await result()).toEqual(["left", output, 1]);
    expect(!!(await thread.store.readClaim({ tenant: "", effect: "pay", key: "A1" }))).toBe(keepsClaim);
  });
});

test.each<[string, (thread: Thread) => Promise<unknown>]>([
  ["a crash", (thread) => crash(thread)],
  ["a restart", (thread) => thread.restart()],
  [
    "a cancel",
    async (thread) =>
      thread.engine.cancel({ ...own, runId: (await thread.engine.threads.get(own)).state.$machine.runId }),
  ],
])("a question that %s cuts off is asked again, with no client", async (_, cut) => {
  const { thread, reconcile, start, result } = await cutOff(lost);
  const asked = gate<never>();
  reconcile.mockImplementationOnce(asked.pass);
  await start();
  await asked.reached;
  await cut(thread);
  await thread.engine.idle();
  await thread.clock.advance(0);
  expect(await result()).toEqual(["paid", "found", 1]);
});

test("what a tool's reconcile finds goes to its model", async () => {
  const model = scriptedModel([{ toolCalls: [{ name: "pay" }] }, "Done."]);
  const pay = tool({
    description: "Pays",
    run: lost,
    reconcile: () => ({ status: "done", output: { receipt: 7 } }),
  });
  const { text } = await (await drive(workflow(agent({ name: "flow", model, tools: { pay } })))).send("go");
  expect([text, model.requests.at(-1)!.messages.at(-1)]).toMatchObject([
    "Done.",
    { role: "tool", content: '{"receipt":7}' },
  ]);
});
