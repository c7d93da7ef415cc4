import {
  agent,
  approval,
  ask,
  childThread,
  decide,
  EffectRefusedError,
  task,
  WaystateError,
  workflow,
} from "@waystate/core";
import { describe, expect, test } from "vitest";
import { and, type AnyStateMachine, assign, fromPromise, not, or, stateIn } from "xstate";
import { z } from "zod";
import { chart, DAY, model, payments, search } from "../explore.fixture.js";
import { explore } from "../explore.js";

const throws =
  (error: Error = new Error("Out of paper")) =>
  (): never => {
    throw error;
  };
const invoking = (logic: Parameters<typeof chart>[0][string], more: object = {}) =>
  chart({ it: logic }, { working: { invoke: { src: "it", onDone: "done" }, ...more } });
const paying = (...args: Parameters<typeof payments>) => payments(...args)().workflow.machine;
const ifCode = (code: "EFFECT_REFUSED" | "OUTCOME_UNKNOWN", target: string, otherwise: string) => [
  { guard: ({ event }: { event: { error: unknown } }) => WaystateError.is(event.error, code), target },
  otherwise,
];
const first = approval({ approvers: { users: ["cfo"] } });
const second = approval({ approvers: { users: ["cfo"] }, distinctFrom: [first] });
const write = task({ run() {} });

describe("with no invariant, it reports", () => {
  test.each<[string, AnyStateMachine, string, string]>([
    ["a state with no way out", chart({}, { waiting: {} }), "stuck", '"w" in "waiting" can never move again'],
    [
      "a child thread with no way out",
      invoking(childThread(workflow(chart({}, { waiting: {} }, "child")))),
      "stuck",
      '"child" in "waiting"',
    ],
    [
      "an approval that nobody is left to give",
      chart(
        { first, second },
        {
          one: { invoke: { src: "first", onDone: "two", onError: "done" } },
          two: { invoke: { src: "second", onDone: "done", onError: "done" } },
        },
      ),
      "stuck",
      'Nobody is left who may answer "second"',
    ],
    [
      "a guard that throws",
      chart({}, { a: { after: { 5: { guard: throws(), target: "done" } } } }),
      "error",
      "Out of paper",
    ],
    ["an action that throws at the start", chart({}, { a: { entry: throws() } }), "error", "Out of paper"],
    ["a no with no branch", invoking(approval()), "error", 'Nothing handles this error of "it"'],
    [
      "a cancelled question with no branch",
      invoking(ask({ message: "?", schema: z.string() })),
      "error",
      "cancelled",
    ],
    ["a task's own error", invoking(task({ run: throws() })), "error", "Out of paper"],
    [
      "a task's own refusal",
      invoking(task({ run: throws(new EffectRefusedError("No funds")) })),
      "error",
      "No funds",
    ],
    ["a promise's own rejection", invoking(fromPromise(throws())), "error", "Out of paper"],
    [
      "input that a task does not take",
      invoking(task({ input: z.string(), run() {} })),
      "error",
      "invalid input",
    ],
    [
      "instructions that throw",
      invoking(agent({ name: "a", model, instructions: throws() })),
      "error",
      "Out of paper",
    ],
    [
      "a decision with nothing to choose",
      invoking(decide({ model, events: { GO: "Go" } })),
      "error",
      "can take none",
    ],
    [
      "an effect that outlives its state",
      invoking(write, { after: { 1000: "done" } }),
      "error",
      "effect.orphaned",
    ],
    ["a retry after any failure", paying("resting"), "repeat", '"pay" has acted twice for one yes'],
    [
      "a retry after a plain error, which may have come after the act",
      paying(ifCode("OUTCOME_UNKNOWN", "#w.byHand", "resting")),
      "repeat",
      "Only EFFECT_REFUSED",
    ],
    [
      "a retry of an idempotent effect under a new key",
      paying("resting", { idempotent: true }),
      "repeat",
      "two keys",
    ],
    [
      "a reconcile that is wrong",
      paying(undefined, { reconcile: () => ({ status: "absent" }) }),
      "repeat",
      "reconcile",
    ],
    [
      "a retry after a yes that nothing ties it to",
      chart(
        { review: approval(), write },
        {
          asking: { invoke: { src: "review", onDone: "writing", onError: "done" } },
          writing: {
            invoke: { src: "write", onDone: "done", onError: { target: "writing", reenter: true } },
          },
        },
      ),
      "repeat",
      '"write" has acted twice',
    ],
    [
      "a cycle of delays of 0",
      chart({}, { a: { after: { 0: "b" } }, b: { after: { 0: "a" } } }),
      "loop",
      "no time passing",
    ],
    ["a cycle of always", chart({}, { a: { always: "b" }, b: { always: "a" } }), "loop", "no time passing"],
  ])("%s", async (_, machine, kind, message) => {
    expect((await search(machine)).failure).toMatchObject({
      kind,
      error: { message: expect.stringContaining(message) },
    });
  });
});

describe("it raises no alarm for", () => {
  test.each<[string, AnyStateMachine]>([
    ["a task's failure that holds the thread", paying(undefined)],
    [
      "a model's failure that is tried again",
      invoking(agent({ name: "a", model, output: z.number().refine(() => false) })),
    ],
    [
      "a child that an operator has failed",
      invoking(
        childThread(workflow(chart({ write }, { a: { invoke: { src: "write", onDone: "done" } } }, "child"))),
      ),
    ],
    ["a retry after a refusal", paying(ifCode("EFFECT_REFUSED", "resting", "#w.byHand"))],
    ["retries with one key", paying(undefined, { idempotent: true, retries: 2 })],
    [
      "a state that is entered again with one key",
      paying("resting", { idempotent: true, key: () => "order-7" }),
    ],
    ["a look-up that is made again", paying("resting", { readOnly: true })],
    ["a retry that a claim stops", paying("resting", { once: true, key: () => "order-7" })],
    ["a state that waits for a message", chart({}, { a: { on: { "user.message": "done" } } })],
    ["a state that waits for a timer", chart({}, { a: { after: { [365 * DAY]: "done" } } })],
    [
      "a new yes for each payment",
      chart(
        { review: approval(), write },
        {
          asking: { invoke: { src: "review", onDone: "writing", onError: "done" } },
          writing: { tags: "needs-approval", invoke: { src: "write", onDone: "asking", onError: "asking" } },
        },
      ),
    ],
  ])("%s", async (_, machine) => {
    expect((await search(machine, { runs: 60 })).failure).toBeUndefined();
  });

  test("a reconcile that is right, also when it cannot be reached", async () => {
    const steps = new Set<string | undefined>();
    const { failure } = await explore({
      runs: 100,
      setup() {
        const paid: number[] = [];
        const reconcile = () =>
          paid.length > 0
            ? ({ status: "done", output: undefined } as const)
            : ({ status: "absent" } as const);
        const served = payments(undefined, { run: () => void paid.push(1), reconcile })().workflow;
        return {
          workflow: served,
          invariant: (thread) => steps.add(thread.steps.at(-1)) && paid.length <= 1,
        };
      },
    });
    expect(failure).toBeUndefined();
    expect([...steps]).toEqual(
      expect.arrayContaining(["reconcile looks up pay", "reconcile cannot look up pay"]),
    );
  });
});

describe("a thread that waits behind a guard", () => {
  const hasTries = ({ context }) => (context.tries ?? 0) < 2;
  const count = assign({ tries: ({ context }) => (context.tries ?? 0) + 1 });
  const asking = (guard: unknown) =>
    chart(
      {},
      {
        asking: {
          on: {
            "user.message": [
              { guard: hasTries, actions: count },
              { guard, target: "done" },
            ],
          },
        },
      },
    );

  const desk = { isOpen: false };
  const isOpen = () => desk.isOpen;

  test.each([
    ["a guard", hasTries],
    ["one part of an and", and([isOpen, hasTries, ({ event }) => event.text.length > 0])],
    ["all parts of an or", or([hasTries, not(stateIn("asking")), stateIn("#w.done")])],
  ])("is stuck once its context keeps every event out, by %s", async (_, guard) => {
    const { failure } = await search(asking(guard), { start: "Hello" });
    expect(failure).toMatchObject({ kind: "stuck", steps: { length: 3 } });
    expect(failure?.error.message).toContain('keep out every "user.message"');
    expect(failure?.error.message).toContain("also reads something outside the machine");
  });

  test.each([
    ["the event", ({ event }) => event.text?.length === 777],
    ["the time", and([({ context }) => Date.now() < context.tries])],
    ["only what is outside the machine", isOpen],
    ["that, or the context", or([hasTries, isOpen])],
    ["that, and a context which lets it through", and([not(hasTries), isOpen])],
    ["the environment", ({ context }) => context.tries > 0 && process.env.DESK === "open"],
  ])("is not stuck if the guard reads %s", async (_, guard) => {
    expect((await search(asking(guard), { runs: 5, maxSteps: 8 })).failure).toBeUndefined();
  });
});

test("a failure keeps its message in JSON", async () => {
  const { failure } = await search(invoking(task({ run() {} })), {}, throws());
  expect(JSON.parse(JSON.stringify(failure))).toEqual({
    kind: "invariant",
    error: { name: "ExploreFailure", message: "The invariant does not hold: Out of paper." },
    steps: failure?.steps,
  });
});

test("it tries a score just beside a guard's threshold", async () => {
  const judge = agent({ name: "judge", model, output: z.object({ score: z.number().min(0).max(1) }) });
  const onDone = [
    { guard: ({ event }) => event.output.score <= 0.875 || event.output.score >= 0.876, target: "done" },
    "forgotten",
  ];
  const { failure } = await search(
    chart({ judge }, { judging: { invoke: { src: "judge", onDone } }, forgotten: {} }),
  );
  expect(failure?.error.message).toContain('"forgotten"');
});
