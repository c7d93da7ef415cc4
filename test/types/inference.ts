// Only compiled. Each marked line is a mistake that the types must catch.

import { agent, approval, task, workflow } from "@waystate/core";
import { concurrent } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import { assign, setup } from "xstate";
import { z } from "zod";

const Payment = z.object({ amount: z.number() });
const review = approval({ data: Payment });
const pay = task({ input: Payment, run: ({ input }) => ({ receipt: input.amount.toFixed() }) });
const typed = setup({
  types: { input: {} as { amount: number }, context: {} as { amount: number } },
  actors: { review, pay },
});
const machine = typed.createMachine({
  context: ({ input }) => input,
  invoke: {
    src: "review",
    input: ({ context }) => context,
    onDone: { actions: assign({ amount: ({ event }) => event.output.data.amount }) },
  },
});

workflow(machine, { input: Payment, state: ({ amount }) => ({ shown: amount.toFixed() }) });
workflow(machine, { input: async ({ text }) => ({ amount: Number(text) }) });
// @ts-expect-error: the schema does not give what the machine takes
workflow(machine, { input: z.object({ amount: z.string() }) });
// @ts-expect-error: context has no such field
workflow(machine, { state: ({ amout }) => ({ amout }) });
// @ts-expect-error: the data has no such field
approval({ data: Payment, editable: ["amout"] });
// @ts-expect-error: the task takes a number
typed.createMachine({ context: { amount: 1 }, invoke: { src: "pay", input: { amount: "1" } } });

const clerk = agent({ name: "clerk", model: scriptedModel([]) });
workflow(clerk, { initialState: { count: 0 }, state: ({ count }) => ({ shown: count.toFixed() }) });
workflow(concurrent({ name: "team", agents: [clerk] }), {
  initialState: { count: 0 },
  state: ({ count }) => ({ shown: count.toFixed() }),
});

task({
  input: Payment,
  approvedBy: { approval: review, covers: (approved, input) => input.amount <= approved.amount },
  key: ({ amount }) => amount.toFixed(),
  run: () => ({ receipt: "1" }),
  reconcile: async ({ input }) =>
    input.amount ? { status: "done", output: { receipt: "2" } } : { status: "absent" },
});
task({
  input: Payment,
  approvedBy: { anyOf: [review, review], covers: ({ amount }) => amount > 0 },
  run() {},
});
task({ approvedBy: approval(), run() {} });
// @ts-expect-error: the approved data has no such field
task({ input: Payment, approvedBy: { approval: review, covers: ({ amout }) => amout }, run() {} });
// @ts-expect-error: what is found must be what the task gives
task({ run: () => 1, reconcile: () => ({ status: "done", output: "1" }) });
task<void, { amount: number }>({ approvedBy: review, run() {} });
