import { awaits } from "../actors/approvers.js";
import type { JsonObject } from "../json/json.js";
import type { Ending } from "../protocol/follower.js";
import type { Identity } from "./identity.js";
import type { OpenThread } from "./open-thread.js";
import { describe } from "./questions.js";

// The stock client sends nothing while it holds an unanswered interrupt. So it is given only those that
// its user may answer, and the others show in the state.

/** What a run's last event tells this caller to answer. */
export function pendingFor(
  { questions, thread }: OpenThread,
  identity: Identity,
): Pick<Ending, "interrupts" | "pendingToolCallIds"> {
  const theirs = questions.open.filter(({ question }) => awaits(question, identity, thread.key));
  return {
    interrupts: theirs.filter(({ question }) => question.callId === undefined).map(describe),
    pendingToolCallIds: theirs.flatMap(({ question }) => question.callId ?? []),
  };
}

/** The value of `$machine.waiting`: the approvals that are up to other people. */
export function waitingFor({ questions, thread }: OpenThread, identity: Identity): JsonObject[] {
  return questions.open.flatMap(({ id, question }) => {
    const { message = "", approvers, votes = [] } = question;
    return approvers && !awaits(question, identity, thread.key)
      ? { id, message, votes: votes.length, needed: approvers.count ?? 1 }
      : [];
  });
}
