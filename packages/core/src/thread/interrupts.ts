import type { Interrupt } from "@ag-ui/core";
import type { Identity, JsonObject } from "../base/index.js";
import { awaits, hasRules, type Question, tally, type ThreadKey, type Vote } from "../contracts/index.js";
import type { OpenPause } from "./pauses.js";
import { ownedBy, subagentIdOf } from "./view.js";

/** In place of the question about a private call, which would name it. */
const UNNAMED = "A step needs approval.";

/** Each yes so far. For the thread's owner, without the comments of those who answer under another rule. */
export function votesOf({ trail = [] }: Question, { forOwner = false } = {}): Vote[] {
  return trail.map(({ confidential, comment, ...vote }) =>
    comment === undefined || (forOwner && confidential) ? vote : { ...vote, comment },
  );
}

/** The question as an AG-UI interrupt, for somebody who may answer it. */
export function interruptOf(pause: OpenPause, reader?: { forOwner: boolean }): Interrupt {
  const { leaf, question } = pause;
  const { message, data, metadata, trail } = question;
  const all = {
    ...metadata,
    ...(data !== undefined && { data }),
    ...(trail && { votes: votesOf(question, reader) }),
  };
  return {
    ...outlineOfInterrupt(pause),
    ...(message !== undefined && { message }),
    responseSchema: leaf.traits.leaf.responseSchema(leaf.input),
    ...(Object.keys(all).length > 0 && { metadata: all }),
  };
}

/** What anybody who reads the thread may know of a question. A call that the client has never seen is not named. */
export function outlineOfInterrupt({ id, leaf, question }: OpenPause): Interrupt {
  const { reason, message, toolCallId, expiresAt } = question;
  const unseenCall = toolCallId !== undefined && leaf.hidden;
  return {
    id,
    reason: unseenCall ? "confirmation" : reason,
    ...(message !== undefined && { message: unseenCall ? UNNAMED : message }),
    ...(toolCallId !== undefined && !unseenCall && { toolCallId }),
    ...(expiresAt !== undefined && { expiresAt }),
    ...ownedBy(subagentIdOf(leaf)),
  };
}

/** The value of `$machine.waiting`: the approvals that are up to other people. */
export function waitingFor(open: OpenPause[], identity: Identity, key: ThreadKey): JsonObject[] {
  return open.flatMap((pause) => {
    const { id, question } = pause;
    if (!hasRules(question) || awaits(question, identity, key)) return [];
    const { votes, needed } = tally(question);
    return { id, message: outlineOfInterrupt(pause).message ?? "", votes: votes.length, needed };
  });
}
