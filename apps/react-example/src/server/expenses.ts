import { approval, say, type WaystateEvent, workflow } from "@waystate/core";
import { assign, setup } from "xstate";
import { z } from "zod";

const Expense = z.object({ purpose: z.string().min(1), amount: z.number().positive() });
type Expense = z.infer<typeof Expense>;

/** Reads "Taxi to the airport, 42.50". An agent with `output: Expense` would do this in a real app. */
function expenseIn(text: string): Expense | undefined {
  const words = text.trim().split(/\s+/);
  const amount = /^\$?(\d{1,7}(\.\d\d?)?)$/.exec(words.pop() ?? "")?.[1];
  return Expense.safeParse({ purpose: words.join(" ").replace(/[,:]$/, ""), amount: Number(amount) }).data;
}

const machine = setup({
  types: {
    input: {} as { text: string },
    context: {} as { expense?: Expense; approved: number },
    events: {} as WaystateEvent,
  },
  actors: {
    confirm: approval({ data: Expense, message: "Send this to a manager?" }),
    review: approval({
      data: Expense,
      message: "Approve this expense?",
      approvers: { roles: ["manager"], allowRequester: true },
    }),
  },
}).createMachine({
  id: "expenses",
  context: ({ input }) => ({ expense: expenseIn(input.text), approved: 0 }),
  on: { "user.message": { actions: say("One expense at a time: the last one is still open.") } },
  initial: "reading",
  states: {
    reading: {
      always: [
        { guard: ({ context }) => context.expense !== undefined, target: "confirming" },
        {
          target: "listening",
          actions: say("Say what it was for, and end with the amount, as in “Taxi to the airport, 42.50”."),
        },
      ],
    },
    listening: {
      on: {
        "user.message": {
          target: "reading",
          actions: assign({ expense: ({ event }) => expenseIn(event.text) }),
        },
      },
    },
    confirming: {
      invoke: {
        src: "confirm",
        input: ({ context }) => Expense.parse(context.expense),
        onDone: { target: "reviewing", actions: say("I have asked a manager.") },
        onError: { target: "listening", actions: say("I have dropped it.") },
      },
    },
    reviewing: {
      invoke: {
        src: "review",
        input: ({ context }) => Expense.parse(context.expense),
        onDone: {
          target: "listening",
          actions: [
            assign({ approved: ({ context, event }) => context.approved + event.output.data.amount }),
            say("A manager has approved it."),
          ],
        },
        onError: { target: "listening", actions: say("A manager has declined it.") },
      },
    },
  },
});

/** The page imports only the type of this. */
export const expenses = workflow(machine, {
  input: ({ text }) => ({ text }),
  state: ({ approved }) => ({ approved }),
});
