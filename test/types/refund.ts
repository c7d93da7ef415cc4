// The workflows of the type tests. They are exported, so their declarations must be writable too.

import { agent, agentTool, approval, ask, task, tool, type WaystateEvent, workflow } from "@waystate/core";
import { handoff } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import { fromPromise, setup } from "xstate";
import { z } from "zod";

export const Payment = z.object({ amount: z.number() });
export const Scanned = z.object({ place: z.string(), damaged: z.boolean().default(false) });
const model = scriptedModel([]);

export const address = workflow(
  setup({
    actors: {
      where: ask({
        schema: z.object({ street: z.string(), floor: z.number().default(0) }),
        message: "Where to?",
        data: () => ({ known: ["Main Street"] }),
      }),
    },
  }).createMachine({ id: "address", description: "Finds an address", invoke: { src: "where" } }),
);

export const machine = setup({
  types: {
    input: {} as { amount: number },
    context: {} as { amount: number; note: string; secret: string },
    output: {} as { paid: boolean },
    tags: {} as "busy",
    events: {} as
      | WaystateEvent
      | { type: "scanned"; place: string; damaged: boolean }
      | { type: "hurry" | "recount" }
      | { type: "settled"; reference: string },
  },
  actors: {
    review: approval({ data: Payment, editable: true }),
    pay: task({ input: Payment, run: () => "paid" }),
    look: fromPromise(async () => 1),
    address,
  },
}).createMachine({
  id: "refund",
  context: ({ input }) => ({ ...input, note: "", secret: "" }),
  output: { paid: true },
  initial: "reviewing",
  states: {
    reviewing: {},
    paying: { initial: "sending", states: { sending: {}, waiting: {} } },
    closing: {
      type: "parallel",
      states: { mail: { initial: "due", states: { due: {}, sent: {} } }, books: {} },
    },
    done: { type: "final" },
  },
});

export const refund = workflow(machine, {
  input: z.object({ amount: z.string().transform(Number) }),
  state: ({ amount }) => ({ amount }),
  title: ({ note }) => note,
  index: ({ amount, note }) => ({ amount, note: note || null, large: amount > 100 }),
  editable: { note: z.string() },
  events: { scanned: Scanned, hurry: z.object({}) },
});

export const talker = agent({ name: "talker", model });

export const clerk = workflow(
  agent({
    name: "clerk",
    model,
    tools: {
      pay: tool({
        description: "Pay",
        input: Payment,
        needsApproval: true,
        run: ({ input }) => input.amount,
      }),
      address: agentTool(address),
    },
  }),
  { initialState: { count: 0 }, editable: { title: z.string().default(""), tone: z.string() } },
);

export const team = workflow(handoff({ name: "team", agents: [talker] }));
