import { say, task, type Workflow, workflow } from "@waystate/core";
import { mapEach, type Result } from "@waystate/patterns";
import { assign, setup } from "xstate";
import { z } from "zod";
import { count, money } from "../wording.js";
import type { InvoiceResult, InvoiceThread } from "./invoice.js";
import type { Systems } from "./systems.js";

const Month = z.object({ month: z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, "Write a month as 2030-01") });
type Month = z.infer<typeof Month>;

interface Context extends Month {
  /** In the order of the month's invoices. */
  results: Result<InvoiceResult>[];
}

function summary({ month, results }: Context): string {
  const paid = results.flatMap(({ output }) => (output?.outcome === "paid" ? (output.amount ?? 0) : []));
  const total = money(paid.reduce((sum, amount) => sum + amount, 0));
  return `${month} is closed: ${paid.length} of ${count(results.length, "invoice")} paid, for ${total}.`;
}

/** Starts a thread for each of a month's standing invoices, and closes the month when all have ended. */
export function monthEndWorkflow(invoiceThread: InvoiceThread, systems: Systems): Workflow {
  const machine = setup({
    types: { input: {} as Month, context: {} as Context, output: {} as Context },
    actors: {
      collect: task({
        input: z.string(),
        readOnly: true,
        run: async ({ input: month }) => (await systems.standingInvoices(month)).map((text) => ({ text })),
      }),
      // An invoice that an operator ends must not end the others.
      invoices: mapEach({ name: "invoices", agent: invoiceThread, onFailure: "continue" }),
    },
  }).createMachine({
    id: "month-end",
    description:
      "Runs each standing invoice of a month as a thread of its own, and waits for them. A schedule starts it on the " +
      "1st. To try it now, start one for 2030-01.",
    context: ({ input }) => ({ month: input.month, results: [] }),
    initial: "collecting",
    states: {
      collecting: {
        invoke: {
          src: "collect",
          input: ({ context }) => context.month,
          onDone: {
            target: "settling",
            actions: say(
              ({ event }) =>
                `Waiting for ${count(event.output.length, "invoice")}. Finance answers in the inbox.`,
            ),
          },
        },
      },
      settling: {
        invoke: {
          src: "invoices",
          input: ({ event }) => event.output,
          onDone: { target: "closed", actions: assign({ results: ({ event }) => event.output }) },
        },
      },
      closed: { type: "final", entry: say(({ context }) => summary(context)) },
    },
    output: ({ context }) => context,
  });

  return workflow(machine, {
    input: Month,
    state: ({ month, results }) => ({ month, results }),
    title: ({ month }) => `Month end ${month}`,
    index: ({ month }) => ({ month }),
    readers: { roles: ["payables", "controller"] },
  });
}
