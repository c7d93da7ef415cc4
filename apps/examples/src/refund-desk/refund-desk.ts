import {
  approval,
  type Approved,
  type Block,
  type Model,
  say,
  task,
  type WaystateEvent,
  type Workflow,
  workflow,
} from "@waystate/core";
import { assign, setup } from "xstate";
import { z } from "zod";
import { type Check, Refund, refundAgents, type Role } from "./agents.js";
import type { Ledger, Payment } from "./ledger.js";
import { findOrder } from "./orders.js";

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
  .refine((text) => text === "" || z.email().safeParse(text).success, "Not an email address")
  .default("");

const money = (amount: number): string => `$${amount.toFixed(2)}`;

/** Triage, two checks in parallel, a person's approval with a deadline that escalates, one payment, and follow-up. */
export function refundDesk({ modelFor, ledger, deadlineMs = 86_400_000 }: RefundDeskOptions): Workflow {
  const refundable = (orderId: string): number => {
    const order = findOrder(orderId);
    return order ? Math.round((order.total - ledger.refunded(order.id)) * 100) / 100 : 0;
  };
  // Neither the model nor an approver's edit can go past what the customer paid.
  const Payable = Refund.refine(({ orderId, amount }) => amount <= refundable(orderId), {
    path: ["amount"],
    message: "More than is left to refund on this order",
  });
  const reviewBy = (who: string): Block<Approved<Refund>, Refund> =>
    approval({
      data: Payable,
      editable: ["amount"],
      message: ({ orderId, amount }) => `${who}: refund ${money(amount)} for order ${orderId}?`,
    });
  const pay = task({
    run: ({ input, idempotencyKey }: { input: Refund & { approvedBy: string }; idempotencyKey: string }) => {
      const { orderId, amount, approvedBy } = input;
      return ledger.pay({ orderId, amount, approvedBy, idempotencyKey }, findOrder(orderId)?.total ?? 0);
    },
  });
  const evidence = ({ context }: { context: Context }): object => ({
    refund: context.refund,
    order: findOrder(context.refund.orderId),
  });

  const machine = setup({
    types: { context: {} as Context, events: {} as WaystateEvent },
    actors: {
      ...refundAgents(modelFor, ledger),
      review: reviewBy("Reviewer"),
      escalation: reviewBy("Supervisor"),
      pay,
    },
    delays: { deadline: deadlineMs },
  }).createMachine({
    id: "refund",
    description: "A refund desk: agents find and check the order, a person approves, and it is paid once.",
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
                const refund = event.output.refund ?? context.refund;
                return { refund: { ...refund, orderId: findOrder(refund.orderId)?.id ?? refund.orderId } };
              }),
            },
            {
              target: "clarifying",
              actions: say(
                ({ event }) =>
                  event.output.question ?? "Which order is this about, and how much should we refund?",
              ),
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
        after: { deadline: "escalated" },
      },
      escalated: {
        entry: say("This needs a supervisor, so I have passed it on."),
        invoke: {
          src: "escalation",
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
          onError: "investigating",
        },
      },
      answering: { invoke: { src: "support", onDone: "paid" } },
      paid: { on: { "user.message": "answering" } },
      investigating: {
        type: "final",
        entry: say(
          "The payment could not be confirmed, and was not tried again. Please contact us, so that we can check it.",
        ),
      },
      declined: { type: "final", entry: say("This refund was not approved, and nothing was paid.") },
    },
  });

  // The fraud check is not published: the customer's browser receives this state.
  return workflow(machine, {
    state: ({ refund, policy, payment }) => ({ refund, policy, paymentId: payment?.id }),
    editable: { email: Email },
  });
}
