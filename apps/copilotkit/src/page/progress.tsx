import type { ReactElement } from "react";
import { type DeskState, money } from "./desk-state.js";

const STEPS = [
  { title: "Find the order", states: ["triaging", "clarifying"] },
  { title: "Check it", states: ["checking"] },
  { title: "Get approval", states: ["reviewing", "escalated", "declined"] },
  { title: "Pay", states: ["paying", "duplicate", "refused", "investigating"] },
];

const FAILED = ["declined", "duplicate", "refused", "investigating"];

const CAPTIONS: Record<string, string> = {
  triaging: "Reading your request",
  clarifying: "Waiting for your answer",
  checking: "Policy and fraud, side by side",
  reviewing: "Waiting for a reviewer",
  escalated: "Waiting for a supervisor",
  declined: "Declined",
  paying: "Paying",
  duplicate: "Another request came first",
  refused: "The payment was refused",
  investigating: "The payment could not be confirmed",
};

/** Drawn from the shared state alone: `$machine.value` says where the statechart is. */
export function Progress({ state, running }: { state: DeskState; running: boolean }): ReactElement {
  const { $machine, refund, policy, paymentId } = state;
  const [now = ""] = typeof $machine?.value === "object" ? Object.keys($machine.value) : [$machine?.value];
  const reached = paymentId ? STEPS.length : STEPS.findIndex(({ states }) => states.includes(now));
  // A duplicate may have been found out before anybody approved it.
  const approved = now === "duplicate" ? "Closed" : "Approved";
  const results = [`Order ${refund?.orderId}`, policy?.note, approved, `Payment ${paymentId}`];
  const current = FAILED.includes(now) ? "failed" : running ? "busy" : "waiting";

  return (
    <section aria-label="Progress">
      <p className="amount">
        <span>{paymentId ? "Refunded" : "Requested"}</span>
        <strong>{money(refund?.amount ?? 0)}</strong>
      </p>
      <ol>
        {STEPS.map(({ title }, index) => (
          <li
            key={title}
            className={index < reached ? "done" : index === reached ? current : undefined}
            aria-current={index === reached && "step"}
          >
            <b>{title}</b>
            <span>{index < reached ? results[index] : index === reached && CAPTIONS[now]}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
