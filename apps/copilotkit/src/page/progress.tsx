import type { ReactElement } from "react";
import { money } from "./desk-state.js";
import { type Thread, useThread } from "./thread.js";

interface Standing {
  mark: "done" | "failed" | "waiting" | "busy" | "skipped";
  text: string;
}

const STEPS = ["Find the order", "Check the policy", "Get approval", "Pay"];

/** The step of each of the machine's states, and what it means there. */
const STATES: Record<string, Standing & { step: number }> = {
  triaging: { step: 0, mark: "busy", text: "Reading your request" },
  clarifying: { step: 0, mark: "waiting", text: "Waiting for your answer" },
  checking: { step: 1, mark: "busy", text: "Checking" },
  reviewing: { step: 2, mark: "waiting", text: "Waiting for a reviewer" },
  escalated: { step: 2, mark: "waiting", text: "Waiting for a supervisor" },
  declined: { step: 2, mark: "failed", text: "Declined" },
  paying: { step: 3, mark: "busy", text: "Paying" },
  duplicate: { step: 3, mark: "failed", text: "Another request came first" },
  refused: { step: 3, mark: "failed", text: "The payment was refused" },
  investigating: { step: 3, mark: "failed", text: "The payment could not be confirmed" },
};

const NOT_MOVING: Record<string, Standing> = {
  failed: { mark: "failed", text: "Could not finish" },
  held: { mark: "failed", text: "On hold" },
  parked: { mark: "waiting", text: "Stopped" },
  finished: { mark: "failed", text: "Ended" },
};

/** The standing of each step that has been reached. The last one is where the request is. */
function standingsOf({ state, contact, record }: Thread): Standing[] {
  const { $machine, refund, policy, paymentId } = state;
  const [name = ""] = typeof $machine?.value === "object" ? Object.keys($machine.value) : [$machine?.value];
  // A duplicate may have been found out before anybody approved it.
  const unasked = name === "duplicate" && !record.answers.some(({ approved }) => approved);
  const past: Standing[] = [
    { mark: "done", text: `Order ${refund?.orderId}` },
    { mark: policy?.ok ? "done" : "failed", text: `${policy?.ok ? "" : "Not met. "}${policy?.note}` },
    unasked ? { mark: "skipped", text: "Not needed" } : { mark: "done", text: "Approved" },
  ];
  if (paymentId) return [...past, { mark: "done", text: `Payment ${paymentId}` }];

  const now = STATES[name];
  if (!now) return [];
  const before = past.slice(0, now.step);
  if (now.mark === "failed" || contact === "busy") return [...before, now];
  if (contact === "lost")
    return [...before, { mark: "waiting", text: "Not known until the page reconnects" }];
  // The machine stays in a state whose work has failed or was stopped, so the state alone does not tell.
  return [...before, NOT_MOVING[record.status ?? ""] ?? now];
}

/** Drawn from the shared state: `$machine.value` says where the statechart is. */
export function Progress(): ReactElement {
  const thread = useThread();
  const { refund, paymentId } = thread.state;
  const standings = standingsOf(thread);
  const label = paymentId ? "Refunded" : standings[2]?.mark === "done" ? "Approved" : "Requested";

  return (
    <section aria-label="Progress">
      <p className="amount">
        <span>{label}</span>
        <strong>{refund?.amount ? money(refund.amount) : "—"}</strong>
      </p>
      <ol>
        {STEPS.map((title, index) => (
          <li
            key={title}
            className={standings[index]?.mark}
            aria-current={index === standings.length - 1 ? "step" : undefined}
          >
            <b>{title}</b> <span>{standings[index]?.text}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
