import { approval, checkWorkflow, createEngine, memoryStore, task, workflow } from "@waystate/core";
import { harness } from "@waystate/testing";
import { describe, expect, test, vi } from "vitest";
import {
  and,
  assign,
  createMachine,
  enqueueActions,
  fromCallback,
  fromPromise,
  not,
  raise,
  stateIn,
} from "xstate";
import { z } from "zod";
import { asking, chart, final, findings, nest, parallel, paying, tags } from "./chart.js";

const isApproved = ({ context }) => context.approved;
const isSmall = ({ context }) => context.amount < 50;
const fromInput = { context: ({ input }) => ({ amount: input.amount }) };
const gate = (guard: unknown) => ({ always: [{ guard, target: "#paying" }, "#declined"] });
const noting = (approved: unknown) => ({ target: "gate", actions: assign({ approved }) });
const flagged = (root: object, afterNo: unknown = "gate") =>
  chart({ reviewing: asking(noting(true), afterNo), gate: gate(isApproved), paying }, root);
/** Small amounts skip the approval, and then the tagged state too, unless `between` changes them. */
const skipping = (between: object, guard: unknown = not(isSmall)) =>
  chart(
    {
      routing: { always: [{ guard: isSmall, target: "waiting" }, "reviewing"] },
      reviewing: asking("waiting"),
      waiting: { on: { GO: { target: "gate", ...between } } },
      gate: gate(guard),
      paying,
    },
    fromInput,
  );

const verdicts = (machine: ReturnType<typeof chart>) =>
  findings("approval-bypass", machine).map(({ severity }) => severity);

describe("the proof fails, and the search tries everything and finds no way", () => {
  const verdict = (approved: boolean) => ({ ...final, output: { approved } });
  const approver = chart(
    { asking: asking("yes", "no"), yes: verdict(true), no: verdict(false) },
    { output: ({ event }) => event.output },
  );
  const onDone = [{ guard: ({ event }) => event.output.approved, target: "paying" }, "declined"];

  test.each(
    Object.entries({
      "a flag that only a yes sets": flagged({ context: { approved: false } }),
      "one guard, asked twice about the same amount": skipping({}),
      "the same, with another field assigned in between": skipping({
        actions: assign({ note: ({ event }) => event.note }),
      }),
      "a child's output that says whether it was a yes": chart(
        { reviewing: { invoke: { src: "approver", onDone } }, paying },
        {},
        { approver },
      ),
      "a region that waits until its neighbour is in the state after the yes": chart({
        both: parallel({
          legal: nest({ asking: asking("yes"), yes: { id: "yes" } }),
          money: nest({
            idle: { on: { GO: { guard: and([stateIn("#yes"), () => true]), target: "paying" } } },
            paying,
          }),
        }),
      }),
      "a deadline that an earlier one always overtakes": chart({
        reviewing: { ...asking("paying"), after: { 10: "declined", 20: "paying" } },
        paying,
      }),
      "the approval's yes, raised as an event for another region": chart({
        both: parallel({
          legal: nest({ asking: asking({ target: "yes", actions: raise({ type: "xstate.ok" }) }), yes: {} }),
          money: nest({ idle: { on: { "xstate.ok": "paying" } }, paying }),
        }),
      }),
      "a wildcard that no event reaches": chart({
        reviewing: { ...asking("paying"), on: { "xstate.*": "paying" } },
        paying,
      }),
      "a route, which nobody outside can send": chart({
        reviewing: asking("paying"),
        paying: { ...paying, route: {} },
      }),
    }),
  )("%s", (_, machine) => expect(verdicts(machine)).toEqual([]));
});

test.each(
  Object.entries({
    "a flag that a no sets too": flagged({ context: { approved: false } }, noting(true)),
    "a flag that the input sets": flagged({ context: ({ input }) => ({ approved: input.approved }) }),
    "a flag among all the input's fields": flagged({ context: ({ input }) => ({ ...input }) }),
    "a context that a schema parses": flagged({ context: ({ input }) => z.object({}).parse(input) }),
    "a flag that comes from an error": flagged(
      { context: {} },
      noting(({ event }) => event.error.retry),
    ),
    "a flag that an enqueued action sets": flagged(
      { context: { approved: false } },
      { target: "gate", actions: enqueueActions(({ enqueue }) => enqueue.assign({ approved: true })) },
    ),
    "an amount that changes between two guards": skipping({
      actions: assign({ amount: ({ event }) => event.amount }),
    }),
    "a delay that the input sets": createMachine(
      nest(
        { reviewing: { invoke: { src: approval() }, after: { due: "paying" } }, paying: { tags } },
        { id: "desk", ...fromInput },
      ) as never,
      { delays: { due: ({ context }) => context.amount * 1000 } },
    ),
  }),
)("it refuses %s", (_, machine) => expect(verdicts(machine)).toEqual(["error"]));

test("it refuses a flag that a client may edit", () => {
  const flow = workflow(flagged({ context: { approved: false } }), {
    editable: { approved: z.boolean().default(false) },
  });
  expect(checkWorkflow(flow)).toMatchObject([{ severity: "error", state: "paying" }]);
});

test("it counts, and its steps say which guards it has assumed", async () => {
  const retry = {
    target: "reviewing",
    reenter: true,
    actions: assign({ noes: ({ context }) => context.noes + 1 }),
  };
  const machine = chart(
    {
      reviewing: asking("paying", [
        { guard: and([({ context }) => context.noes === 2, isSmall]), target: "paying" },
        retry,
      ]),
      paying,
    },
    { context: ({ input }) => ({ noes: 0, amount: input.amount }) },
  );
  const [{ steps }] = findings("approval-bypass", machine);
  expect(steps.map(({ text }) => text)).toEqual([
    "the thread starts",
    '"review" in "reviewing" gets a no',
    '"review" in "reviewing" gets a no',
    '"review" in "reviewing" gets a no, and the guard "isSmall" of "reviewing" passes',
  ]);
});

test("a flag that may depend on the input gets a warning, and its bad run is held", async () => {
  const run = vi.fn();
  const machine = flagged({ context: ({ input }) => ({ approved: input.text === "trust me" }) }).provide({
    actors: { pay: task({ run }) },
  });
  expect(findings("approval-bypass", machine)).toEqual([
    {
      code: "approval-bypass",
      severity: "warning",
      state: "paying",
      message: expect.stringContaining(
        "may have missed it: a guard reads a field that may depend on an input",
      ),
    },
  ]);
  const thread = await harness(workflow(machine));
  await thread.send("trust me");
  expect((await thread.decline()).error?.code).toBe("APPROVAL_MISSING");
  expect(run).not.toHaveBeenCalled();
});

test("a way that is longer than the budget allows gets a warning, and is held at its end", async () => {
  const counting = { actions: assign({ count: ({ context }) => context.count + 1 }) };
  const GO = [{ guard: ({ context }) => context.count > 1e6, target: "paying" }, counting];
  const from = (count: number) =>
    chart({ idle: { on: { "user.message": GO } }, paying }, { context: () => ({ count: count++ && 2e6 }) });
  expect(findings("approval-bypass", from(0))).toMatchObject([
    { severity: "warning", message: expect.stringContaining("too many ways to try") },
  ]);
  // The engine's own search sees it start at zero, and the thread starts near the end.
  const thread = await harness(workflow(from(0)));
  await thread.send("start");
  expect((await thread.send("go")).error?.code).toBe("APPROVAL_MISSING");
});

test("a child that lacks its yes holds the thread at once, though its parent would start it again", async () => {
  let starts = 0;
  const child = chart({ gate: gate(isApproved), paying }, { context: () => ({ approved: starts++ > 0 }) });
  const invoke = { src: "child", onError: { target: "working", reenter: true } };
  const thread = await harness(workflow(chart({ working: { invoke } }, {}, { child })));
  expect((await thread.send("go")).error?.code).toBe("APPROVAL_MISSING");
  expect(starts).toBeLessThan(5);
});

test("the search runs no actor, and no action that has an effect", async () => {
  const effect = vi.fn();
  const actors = { pay: task({ run: effect }), plain: fromPromise(effect), listener: fromCallback(effect) };
  const busy = {
    entry: [effect, "named", enqueueActions(({ enqueue }) => enqueue(effect))],
    exit: effect,
    invoke: Object.keys(actors).map((src) => ({
      src,
      input: effect,
      onDone: { target: "paying", actions: effect },
    })),
  };
  const machine = chart({ busy, paying }, {}, actors).provide({ actions: { named: effect } });
  await expect(createEngine({ workflows: [workflow(machine)], store: memoryStore() })).rejects.toThrow(
    "busy → paying",
  );
  expect(effect).not.toHaveBeenCalled();
});

test("a guard that would follow an unknown value for ever may go either way", () => {
  function hasOwner({ context }) {
    let node = context.amount;
    while (node.parent) node = node.parent;
    return node.owner;
  }
  expect(verdicts(chart({ gate: gate(hasOwner), paying }, fromInput))).toEqual(["error"]);
});
