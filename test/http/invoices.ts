import { approval, say, task, workflow } from "@waystate/core";
import { setup } from "xstate";
import { z } from "zod";

const Invoice = z.object({ vendor: z.string(), amount: z.number() });
type Invoice = z.infer<typeof Invoice>;

export const PEOPLE = {
  clerk: { "x-user": "clerk" },
  approver: { "x-user": "approver", "x-roles": "finance" },
  deputy: { "x-user": "deputy" },
  operator: { "x-user": "operator", "x-roles": "operator" },
};
export const YES = { status: "resolved", payload: { approved: true } };

/** An invoice is approved and paid. The bank is down for the vendor "Down". */
export function invoices() {
  const review = approval({ data: Invoice, message: "Pay?", approvers: { roles: ["finance"] } });
  const pay = task({
    input: Invoice,
    approvedBy: review,
    key: ({ vendor }) => vendor,
    once: true,
    run: ({ input }) => (input.vendor === "Down" ? Promise.reject(new Error("Down")) : "paid"),
  });
  const machine = setup({
    types: { context: {} as Invoice, input: {} as Invoice },
    actors: { review, pay },
  }).createMachine({
    id: "invoice",
    context: ({ input }) => input,
    output: ({ context }) => ({ paid: context.amount }),
    on: { note: {} },
    initial: "reviewing",
    states: {
      reviewing: {
        entry: say("Received."),
        invoke: { src: "review", input: ({ context }) => context, onDone: "paying", onError: "declined" },
      },
      paying: { invoke: { src: "pay", input: ({ context }) => context, onDone: "paid" } },
      paid: { type: "final" },
      declined: { type: "final" },
    },
  });
  return workflow(machine, {
    input: Invoice,
    title: ({ vendor }) => vendor,
    index: ({ vendor, amount }) => ({ vendor, amount }),
    events: { note: z.object({ text: z.string() }) },
  });
}
