import type { Identity } from "../base/index.js";
import { awaits } from "../contracts/index.js";
import { interruptOf, type OpenThread } from "../thread/index.js";
import type { Ending } from "./client-stream.js";

// The stock client sends nothing while it holds an unanswered interrupt. So it is given only those that
// its user may answer, and the others show in the state.

/** What a run's last event tells this caller to answer. */
export function pendingFor(
  { pauses, thread, life }: OpenThread,
  identity: Identity,
): Pick<Ending, "interrupts" | "pendingToolCallIds"> {
  if (life.status === "held") return { interrupts: [] };
  const theirs = pauses.open.filter(({ question }) => awaits(question, identity, thread.key));
  return {
    interrupts: theirs
      .filter(({ question }) => question.callId === undefined)
      .map((pause) => interruptOf(pause, { forOwner: true })),
    pendingToolCallIds: theirs.flatMap(({ question }) => question.callId ?? []),
  };
}
