import { approval, type Approved, type Block, type EffectArgs, task } from "@waystate/core";
import { z } from "zod";
import { money } from "../wording.js";
import { Refund } from "./agents.js";
import type { Ledger, Payment } from "./ledger.js";
import { findOrder } from "./orders.js";

/**
 * Neither the model nor an approver's edit can go past what the customer paid. It does not ask the ledger: another
 * thread can change that at any time, and data that has stopped fitting an approval's schema holds its thread.
 */
export const Payable = Refund.refine(({ orderId, amount }) => amount <= (findOrder(orderId)?.total ?? 0), {
  path: ["amount"],
  message: "More than the order's total",
});

/** The reason is in the data and not in the question, so that `approvers` would keep it from the customer. */
const Escalated = Payable.safeExtend({ escalatedBecause: z.string().optional() });
type Escalated = z.infer<typeof Escalated>;

type Instruction = Refund & { approvedBy: string };

export type PaymentActors = {
  review: Block<Approved<Refund>, Refund>;
  escalation: Block<Approved<Escalated>, Escalated>;
  pay: Block<Payment, Instruction>;
};

const question = (who: string, { orderId, amount }: Refund): string =>
  `${who}: refund ${money(amount)} for order ${orderId}?`;

/** The two approvals, and the payment that needs a yes of either. */
export function paymentActors(ledger: Ledger): PaymentActors {
  const review = approval({
    data: Payable,
    editable: ["amount"],
    message: (refund) => question("Reviewer", refund),
  });
  const escalation = approval({
    data: Escalated,
    editable: ["amount"],
    message: (refund) => question("Supervisor", refund),
  });
  const pay = task({
    approvedBy: {
      anyOf: [review, escalation],
      covers: (approved, input) => input.orderId === approved.orderId && input.amount === approved.amount,
    },
    // An order has one refund, of all or part of its total. With the amount in the key, asking for a cent less would
    // be paid again. To refund in several parts, key on something that each part has, such as a returned item.
    key: ({ orderId }) => orderId,
    once: true,
    run: ({ input: { orderId, amount, approvedBy }, idempotencyKey }: EffectArgs<Instruction>) =>
      ledger.pay({ orderId, amount, approvedBy, idempotencyKey }, findOrder(orderId)?.total ?? 0),
    reconcile({ input, idempotencyKey }) {
      const payment = ledger.refundOf(input.orderId);
      return payment?.idempotencyKey === idempotencyKey
        ? { status: "done", output: payment }
        : { status: "absent" };
    },
  });
  return { review, escalation, pay };
}
