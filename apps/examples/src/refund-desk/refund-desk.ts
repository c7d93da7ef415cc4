import { type Model, say, WaystateError, type WaystateEvent, type Workflow, workflow } from "@waystate/core";
import { assign, setup } from "xstate";
import { z } from "zod";
import { isEmail } from "../fields.js";
import { money } from "../wording.js";
import { type Check, type Refund, refundAgents, type Role } from "./agents.js";
import type { Ledger, Payment } from "./ledger.js";
import { findOrder } from "./orders.js";
import { Payable, paymentActors } from "./payment.js";

export interface RefundDeskOptions {
  modelFor: (role: Role) => Model;
  ledger: Ledger;
  /** How long the reviewer has, and then the supervisor. Default one day. */
  deadlineMs?: number;
}

interface Context {
  refund: Refund;
  policy?: Check;
  fraud?: Check;
  approvedBy?: string;
  payment?: Payment;
}

/** Where the customer wants news of the refund. Empty until they say. */
const Email = z
  .string()
  .trim()
  .refine((text) => text === "" || isEmail(text), "Not an email address")
  .default("");

/** What to ask when triage has no question, and no refund that can be paid. */
function questionAbout(refund: Refund | null): string {
  const order = refund && findOrder(refund.orderId);
  return order
    ? `For order ${order.id} I can refund from $0.01 to ${money(order.total)}, in whole cents. How much should it be?`
    : "Which order is this about, and how much should we refund?";
}

/** What the supervisor is told. A refund that passed both checks gets there only by the reviewer's deadline. */
function whyEscalated({ policy, fraud }: Context): string {
  const failures = Object.entries({ policy, fraud }).flatMap(([name, check]) =>
    check?.ok === false ? `The ${name} check failed: ${check.note}` : [],
  );
  return failures.join("\n") || "Both checks passed, but the reviewer did not answer in time.";
}

/** Triage, two checks in parallel, a person's approval with a deadline that escalates, one payment, and follow-up. */
export function refundDesk({ modelFor, ledger, deadlineMs = 86_400_000 }: RefundDeskOptions): Workflow {
  const isRefunded = ({ context }: { context: Context }): boolean =>
    ledger.refundOf(context.refund.orderId) !== undefined;
  const evidence = ({ context }: { context: Context }): object => ({
    refund: context.refund,
    order: findOrder(context.refund.orderId),
  });

  const machine = setup({
    types: { context: {} as Context, events: {} as WaystateEvent },
    actors: { ...refundAgents(modelFor, ledger), ...paymentActors(ledger) },
    delays: { deadline: deadlineMs },
  }).createMachine({
    id: "refund",
    description:
      'A refund desk: agents find and check the order, a person approves, and it is paid once. Try "Order A-1001 ' +
      'arrived broken". A-1002 and A-1003 each fail a check. You play the customer and the approvers.',
    context: { refund: { orderId: "", amount: 0, reason: "" } },
    initial: "triaging",
    states: {
      triaging: {
        invoke: {
          src: "triage",
          onDone: [
            {
              description: "refund found",
              guard: ({ event }) => Payable.safeParse(event.output.refund).success,
              target: "checking",
              actions: assign(({ context, event }) => {
                // The order's id is the payment's key, so it takes the one spelling that the shop uses.
                const refund = event.output.refund ?? context.refund;
                return { refund: { ...refund, orderId: findOrder(refund.orderId)?.id ?? refund.orderId } };
              }),
            },
            {
              target: "clarifying",
              actions: say(({ event }) => event.output.question || questionAbout(event.output.refund)),
            },
          ],
        },
      },
      clarifying: { on: { "user.message": "triaging" } },
      checking: {
        type: "parallel",
        states: {
          policy: {
            initial: "running",
            states: {
              running: {
                invoke: {
                  src: "policy",
                  input: evidence,
                  onDone: { target: "done", actions: assign({ policy: ({ event }) => event.output }) },
                },
              },
              done: { type: "final" },
            },
          },
          fraud: {
            initial: "running",
            states: {
              running: {
                invoke: {
                  src: "fraud",
                  input: evidence,
                  onDone: { target: "done", actions: assign({ fraud: ({ event }) => event.output }) },
                },
              },
              done: { type: "final" },
            },
          },
        },
        onDone: [
          { guard: isRefunded, target: "duplicate" },
          {
            description: "both pass",
            guard: ({ context }) => context.policy?.ok === true && context.fraud?.ok === true,
            target: "reviewing",
          },
          { target: "escalated" },
        ],
      },
      reviewing: {
        entry: say(
          ({ context }) =>
            `I have asked a reviewer to approve ${money(context.refund.amount)} for order ${context.refund.orderId}.`,
        ),
        invoke: {
          src: "review",
          input: ({ context }) => context.refund,
          onDone: {
            target: "paying",
            actions: assign(({ event }) => ({
              refund: event.output.data,
              approvedBy: event.output.by.join(", "),
            })),
          },
          onError: "declined",
        },
        after: {
          deadline: [{ guard: isRefunded, target: "duplicate" }, { target: "escalated" }],
        },
      },
      escalated: {
        entry: say("This needs a supervisor, so I have passed it on."),
        invoke: {
          src: "escalation",
          input: ({ context }) => ({ ...context.refund, escalatedBecause: whyEscalated(context) }),
          onDone: {
            target: "paying",
            actions: assign(({ context, event }) => ({
              refund: { ...context.refund, amount: event.output.data.amount },
              approvedBy: event.output.by.join(", "),
            })),
          },
          onError: "declined",
        },
        after: { deadline: "declined" },
      },
      paying: {
        tags: "needs-approval",
        invoke: {
          src: "pay",
          input: ({ context }) => ({ ...context.refund, approvedBy: context.approvedBy ?? "" }),
          onDone: {
            target: "answering",
            actions: [
              assign({ payment: ({ event }) => event.output }),
              say(
                ({ event }) =>
                  `Paid ${money(event.output.amount)} for order ${event.output.orderId} (payment ${event.output.id}).`,
              ),
            ],
          },
          onError: [
            {
              description: "not the first",
              // A refund that was paid outside this desk has no claim, and only the ledger knows of it.
              guard: ({ context, event: { error } }) =>
                WaystateError.is(error, "ALREADY_DONE") ||
                (WaystateError.is(error, "EFFECT_REFUSED") && isRefunded({ context })),
              target: "duplicate",
            },
            {
              description: "refused",
              guard: ({ event }) => WaystateError.is(event.error, "EFFECT_REFUSED"),
              target: "refused",
              actions: say(
                ({ event }) =>
                  `The payment was refused, and nothing was paid. ${(event.error as Error).message}`,
              ),
            },
            { target: "investigating" },
          ],
        },
      },
      answering: { invoke: { src: "support", onDone: "paid" } },
      paid: { on: { "user.message": "answering" } },
      duplicate: {
        type: "final",
        // A claim says only that another payment has started. The ledger says whether it was made.
        entry: say(({ context: { refund } }) => {
          const earlier = ledger.refundOf(refund.orderId);
          return earlier
            ? `Order ${refund.orderId} has already had its one refund, of ${money(earlier.amount)}, so nothing more was paid.`
            : `Another request has already started a refund for order ${refund.orderId}, so this one paid nothing. ` +
                "Please contact us if that refund does not arrive.";
        }),
      },
      refused: { type: "final" },
      investigating: {
        type: "final",
        entry: say(
          "I could not find out whether this refund was paid. Please contact us, so that we can check it.",
        ),
      },
      declined: { type: "final", entry: say("This refund was not approved, and nothing was paid.") },
    },
  });

  // The fraud check is not published: the customer's browser receives this state.
  return workflow(machine, {
    state: ({ refund, policy, payment }) => ({ refund, policy, paymentId: payment?.id }),
    editable: { email: Email },
    title: ({ refund }) => (refund ? `Refund for order ${refund.orderId}` : "Refund request"),
    index: ({ refund }) => ({ order: refund?.orderId, amount: refund?.amount }),
  });
}
