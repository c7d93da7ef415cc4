import type { Interrupt } from "@ag-ui/core";
import type { Identity, JsonObject } from "../base/index.js";
import { awaits, hasRules, tally, type ThreadKey } from "../contracts/index.js";
import type { OpenPause } from "./pauses.js";
import { ownedBy, subagentIdOf } from "./view.js";

/** The question as an AG-UI interrupt, for somebody who may answer it. */
export function interruptOf(pause: OpenPause): Interrupt {
  const { leaf, question } = pause;
  const { data, metadata, trail } = question;
  const all = { ...metadata, ...(data !== undefined && { data }), ...(trail && { votes: trail }) };
  return {
    ...outlineOfInterrupt(pause),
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
    ...(message !== undefined && { message }),
    ...(toolCallId !== undefined && !unseenCall && { toolCallId }),
    ...(expiresAt !== undefined && { expiresAt }),
    ...ownedBy(subagentIdOf(leaf)),
  };
}

/** The value of `$machine.waiting`: the approvals that are up to other people. */
export function waitingFor(open: OpenPause[], identity: Identity, key: ThreadKey): JsonObject[] {
  return open.flatMap(({ id, question }) => {
    if (!hasRules(question) || awaits(question, identity, key)) return [];
    const { votes, needed } = tally(question);
    return { id, message: question.message ?? "", votes: votes.length, needed };
  });
}
