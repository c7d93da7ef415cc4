import {
  type Block,
  childThread,
  type Model,
  say,
  WaystateError,
  type Workflow,
  workflow,
} from "@waystate/core";
import { assign, setup } from "xstate";
import { money } from "../wording.js";
import { paymentActors } from "./payment.js";
import type { Policy } from "./policy.js";
import { Invoice, readingActors } from "./reader.js";
import type { Systems } from "./systems.js";

export type Outcome = "paid" | "declined" | "duplicate" | "refused";

/** How an invoice has ended. One that nobody could read has only its `outcome`. */
export type InvoiceResult = Partial<Invoice> & { outcome: Outcome; receipt?: string };

/** Runs an invoice as a child thread. */
export type InvoiceThread = Block<InvoiceResult, { text: string }>;

interface Context {
  document: string;
  invoice?: Invoice;
  receipt?: string;
}

const payable = ({
  context: { invoice, document },
}: {
  context: Context;
}): Invoice & { document: string } => ({
  ...Invoice.parse(invoice),
  document,
});

/** One invoice, from its text to its payment. */
export function invoiceWorkflow(
  model: Model,
  systems: Systems,
  policy: Policy,
): { invoice: Workflow; invoiceThread: InvoiceThread } {
  const machine = setup({
    types: { input: {} as { text: string }, context: {} as Context, output: {} as InvoiceResult },
    actors: { ...readingActors(model, policy.remindEveryMs), ...paymentActors(systems, policy) },
    delays: { deadline: policy.deadlineMs },
  }).createMachine({
    id: "invoice",
    description:
      'Accounts payable: an agent reads an invoice, finance approves it, and it is paid once. Try "Acme Supplies, ' +
      'invoice A-100, total $1,250.00". You play the sender and the approvers.',
    context: ({ input }) => ({ document: input.text }),
    initial: "reading",
    states: {
      reading: {
        invoke: {
          src: "reader",
          input: ({ context }) => context.document,
          onDone: [
            {
              description: "all fields read",
              guard: ({ event }) => Invoice.safeParse(event.output).success,
              target: "approving",
              actions: assign({ invoice: ({ event }) => Invoice.parse(event.output) }),
            },
            { target: "entering" },
          ],
        },
      },
      entering: {
        invoke: {
          src: "clerk",
          input: ({ context }) => context.document,
          onDone: { target: "approving", actions: assign({ invoice: ({ event }) => event.output }) },
          onError: "declined",
        },
        after: { deadline: "declined" },
      },
      approving: {
        invoke: { src: "review", input: payable, onDone: "paying", onError: "declined" },
        after: { deadline: "declined" },
      },
      paying: {
        invoke: {
          src: "pay",
          input: payable,
          onDone: { target: "paid", actions: assign({ receipt: ({ event }) => event.output }) },
          // Any other error has no branch, so the thread waits for a person who can ask the bank.
          onError: [
            {
              description: "not the first",
              guard: ({ event }) => WaystateError.is(event.error, "ALREADY_DONE"),
              target: "duplicate",
            },
            {
              description: "the bank says no",
              guard: ({ event }) => WaystateError.is(event.error, "EFFECT_REFUSED"),
              target: "refused",
            },
          ],
        },
      },
      paid: {
        type: "final",
        entry: say(({ context }) => `The invoice is paid. The bank's receipt is ${context.receipt}.`),
        output: "paid",
      },
      declined: {
        type: "final",
        entry: say("The invoice was declined, and nothing was paid."),
        output: "declined",
      },
      duplicate: {
        type: "final",
        entry: say("Another copy of this invoice has gone to the bank, so this one was not paid."),
        output: "duplicate",
      },
      refused: {
        type: "final",
        entry: say("The bank refused the payment, and nothing was paid."),
        output: "refused",
      },
    },
    output: ({ context: { invoice, receipt }, event }) => ({
      outcome: event.output as Outcome,
      ...invoice,
      receipt,
    }),
  });

  const served = workflow(machine, {
    state: ({ document, invoice, receipt }) => ({ document, invoice, receipt }),
    title: ({ invoice }) =>
      invoice ? `${invoice.vendor} ${invoice.number}, ${money(invoice.amount)}` : "Not read yet",
    index: ({ invoice }) => ({ ...invoice }),
    readers: { roles: ["payables", "controller"] },
  });
  return { invoice: served, invoiceThread: childThread(served) };
}
