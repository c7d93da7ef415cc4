import { ask, say, task } from "@waystate/core";
import { type AnyStateMachine, assign, setup } from "xstate";
import { z } from "zod";
import type { Helpdesk } from "./helpdesk.js";

interface Context {
  conversation: string;
  email: string;
}

/** Passes the conversation to a person. It is a plain machine, so no model can skip or invent a step. */
export function escalation(helpdesk: Helpdesk): AnyStateMachine {
  return setup({
    types: { context: {} as Context, input: {} as { text: string } },
    actors: {
      contact: ask({
        schema: z.object({ email: z.email() }),
        message: "Which email address should we reply to?",
      }),
      openTicket: task<number, Context>({
        run: ({ input, identity, idempotencyKey }) =>
          helpdesk.openTicket({ ...input, user: identity.user }, idempotencyKey),
      }),
    },
  }).createMachine({
    id: "escalation",
    description: "Opens a ticket for a person, when the customer asks for one or nobody here can help",
    context: ({ input }) => ({ conversation: input.text, email: "" }),
    initial: "asking",
    states: {
      asking: {
        invoke: {
          src: "contact",
          onDone: { target: "filing", actions: assign({ email: ({ event }) => event.output.email }) },
          onError: { target: "done", actions: say("I have not opened a ticket.") },
        },
      },
      filing: {
        invoke: {
          src: "openTicket",
          input: ({ context }) => context,
          onDone: {
            target: "done",
            actions: say(
              ({ context, event }) => `Ticket ${event.output} is open. We will reply to ${context.email}.`,
            ),
          },
        },
      },
      done: { type: "final" },
    },
  });
}
