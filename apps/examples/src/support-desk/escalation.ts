import { agent, ask, type Model, say, type StoredMachine, task } from "@waystate/core";
import { type AnyStateMachine, assign, setup } from "xstate";
import { z } from "zod";
import { filled, isEmail } from "../fields.js";
import type { Helpdesk } from "./helpdesk.js";

interface Context {
  problem: string;
  email: string;
}

const Contact = z.object({
  email: filled("Enter your email address")
    .refine((text) => text === "" || isEmail(text), "Enter an address such as name@example.com")
    .meta({ format: "email" }),
  more: z.string().trim().optional().meta({ title: "Anything to add" }),
});

/** Passes the customer's problem to a person. A model only words it, and so cannot skip or invent a step. */
export function escalation(model: Model, helpdesk: Helpdesk): AnyStateMachine {
  return setup({
    types: { context: {} as Context },
    actors: {
      // A machine in a handoff is given only the latest message. An agent with no input reads them all.
      clerk: agent({
        name: "clerk",
        description: "Writes up the customer's problem",
        model,
        instructions:
          "You write a support ticket for a colleague who has not read this conversation. Give the customer's " +
          "problem in their own words, with every detail that they gave, and what has been tried. Invent nothing. " +
          "If they have only asked for a person, set problem to null.",
        history: { include: "text" },
        frontendTools: false,
        output: z.object({ problem: z.string().nullable() }),
      }),
      describe: ask({
        schema: z.object({ problem: filled("Say what you need help with") }),
        message: "What do you need a person's help with?",
      }),
      contact: ask({
        schema: Contact,
        message: "I will open a ticket for a person. Which email address should they reply to?",
        data: (problem: string) => ({ problem }),
      }),
      openTicket: task<number, Context>({
        run: ({ input, identity, threadId, idempotencyKey }) =>
          helpdesk.openTicket({ ...input, user: identity.user, threadId }, idempotencyKey),
      }),
    },
  }).createMachine({
    id: "escalation",
    description: "Opens a ticket for a person, when the customer asks for one or nobody here can help",
    context: { problem: "", email: "" },
    initial: "summarising",
    states: {
      summarising: {
        invoke: {
          src: "clerk",
          onDone: [
            {
              description: "problem known",
              guard: ({ event }) => Boolean(event.output.problem?.trim()),
              target: "asking",
              actions: assign({ problem: ({ event }) => event.output.problem ?? "" }),
            },
            { target: "describing" },
          ],
          onError: "describing",
        },
      },
      describing: {
        invoke: {
          src: "describe",
          onDone: { target: "asking", actions: assign({ problem: ({ event }) => event.output.problem }) },
          onError: "cancelled",
        },
      },
      asking: {
        invoke: {
          src: "contact",
          input: ({ context }) => context.problem,
          onDone: {
            target: "filing",
            actions: assign(({ context, event: { output } }) => ({
              email: output.email,
              problem: [context.problem, output.more].filter(Boolean).join("\n\n"),
            })),
          },
          onError: "cancelled",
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
      cancelled: { type: "final", entry: say("I have not opened a ticket.") },
    },
  });
}

/** Version 1 held the latest message, and the handoff's cue after it, as `conversation`. */
export function migrateEscalation({ context, children = {} }: Partial<StoredMachine>): void {
  if (typeof context?.conversation === "string") {
    context.problem = context.conversation.replace(/\n\n\S+ has handed the conversation to you\..*/s, "");
    delete context.conversation;
  }
  Object.values(children).forEach(migrateEscalation);
}
