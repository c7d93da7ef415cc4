import type { Identity } from "../base/index.js";
import {
  admitsRequester,
  awaits,
  hasSeat,
  isSpokenFor,
  type Question,
  tally,
  type ThreadKey,
  withDeputy,
} from "../contracts/index.js";
import type { OpenThread } from "../thread/index.js";
import type { AnswerResult, DelegateInput } from "./input.js";

const MAX_DELEGATIONS = 100;

/** Why this person cannot have `to` answer in their place, if they cannot. */
export function objectionToDeputy(
  question: Question,
  identity: Identity,
  to: string,
  key: ThreadKey,
): string | undefined {
  if (!hasSeat(question, identity, key))
    return "Only somebody who may answer it in their own right may delegate it.";
  if (!awaits(question, identity, key) || isSpokenFor(question, identity.user))
    return "It does not wait for your vote any more.";
  if (to === identity.user) return undefined;
  if (to === key.user && !admitsRequester(question)) return "It cannot be delegated to its requester.";
  if (question.excluded?.includes(to))
    return `${JSON.stringify(to)} has given another approval in this thread, so this one is up to somebody else.`;
  if (tally(question).votes.includes(to))
    return `${JSON.stringify(to)} has voted already, and one person is one vote.`;
  const isFull = (withDeputy(question, identity, to)?.length ?? 0) > MAX_DELEGATIONS;
  return isFull ? `It is at the limit of ${MAX_DELEGATIONS} delegations.` : undefined;
}

export function takeDelegation(
  { id, identity, to }: DelegateInput,
  { pauses, thread }: OpenThread,
): AnswerResult {
  const pause = pauses.find(id);
  if (!pause || objectionToDeputy(pause.question, identity, to, thread.key)) return "closed";
  pauses.revise(pause, { delegations: withDeputy(pause.question, identity, to) });
  thread.journal.audit.push({ action: "delegate", by: identity.user, interruptId: id, to });
  thread.journal.marks.push("answer");
  return "counted";
}
