import {
  approval,
  type Approved,
  type Block,
  EffectRefusedError,
  OutcomeUnknownError,
  task,
} from "@waystate/core";
import { z } from "zod";
import { money } from "../wording.js";
import type { Policy } from "./policy.js";
import { Invoice } from "./reader.js";
import type { Systems } from "./systems.js";

/** The approver gets the document too, since a model may have misread it. */
const Payable = Invoice.extend({ document: z.string() });
type Payable = z.infer<typeof Payable>;

export type PaymentActors = {
  review: Block<Approved<Payable>, Payable>;
  pay: Block<string, Payable>;
};

/** The approval, and the payment that spends its yes. */
export function paymentActors(systems: Systems, policy: Policy): PaymentActors {
  const review = approval({
    data: Payable,
    message: ({ vendor, number, amount }) => `Pay ${money(amount)} to ${vendor} for invoice ${number}?`,
    approvers: ({ amount }) => ({ roles: ["finance"], count: amount > policy.threshold ? 2 : 1 }),
    remindEveryMs: policy.remindEveryMs,
    escalate: [{ afterMs: policy.escalateAfterMs, approvers: { roles: ["controller"] } }],
  });
  const pay = task({
    name: "pay-invoice",
    input: Payable,
    approvedBy: review,
    // One invoice can come as two documents, such as a scan and a copy, with its number as "A-100" and "a 100".
    key: ({ vendor, number }) => `${vendor}/${number.toUpperCase().replaceAll(/[\s\p{P}]/gu, "")}`,
    once: true,
    queue: systems.bankQueue,
    async run({ input: { vendor, amount }, idempotencyKey: reference, signal }) {
      try {
        return await systems.pay({ reference, vendor, amount }, signal);
      } catch (error) {
        // Short of a plain no, the bank may have paid. To say so has `reconcile` asked.
        throw error instanceof EffectRefusedError
          ? error
          : new OutcomeUnknownError({ effect: "pay-invoice", idempotencyKey: reference, cause: error });
      }
    },
    async reconcile({ idempotencyKey, signal }) {
      const receipt = await systems.findPayment(idempotencyKey, signal);
      return receipt === undefined ? { status: "absent" } : { status: "done", output: receipt };
    },
  });
  return { review, pay };
}
