import type { Permit } from "../access/index.js";
import { type Clock, type Identity, jsonSize, toJson, WaystateError } from "../base/index.js";
import {
  type Answer,
  arePeers,
  isOwner,
  mayAnswer,
  type Question,
  type ThreadKey,
} from "../contracts/index.js";
import { isFrontendCall, type OpenPause, type OpenThread } from "../thread/index.js";
import type { CheckedAnswer } from "./input.js";

export interface AnswerServices {
  clock: Clock;
  maxStateBytes: number;
}

/** What an answer from the holder of `permit` would do. Every answer comes through here, by whatever route. */
export async function readAnswer(
  { pauses, thread: { key }, owner }: OpenThread,
  open: OpenPause,
  { status, payload, writable }: Pick<Answer, "status" | "payload" | "writable">,
  permit: Permit,
  { clock, maxStateBytes }: AnswerServices,
): Promise<CheckedAnswer> {
  const { id, question } = open;
  const { identity } = permit;
  const byOwner = isOwner(identity, key);
  const confidential = !byOwner && !arePeers(question, [identity, owner], key);
  const answer = {
    status,
    payload,
    writable,
    confidential,
    by: identity.user,
    at: new Date(clock.now()).toISOString(),
  };
  const objection = objectionTo(identity, question, key);
  const withdraws = status === "cancelled" && (byOwner || objection !== undefined);
  const action = isFrontendCall(question) ? "talk" : withdraws ? "withdraw" : "answer";
  const refusal = await permit.refusal(action, { objection });
  if (refusal !== undefined) return { id, answer, forbidden: true, problem: refusal };

  const read = unstorable(open, answer) ?? (await pauses.read(open, answer));
  if ("problem" in read) return { id, answer, ...read };
  if (
    read.yes &&
    jsonSize(pauses.open.flatMap(({ question: { trail = [], earlier = [] } }) => [trail, earlier])) >
      maxStateBytes
  ) {
    const problem = `The comments and edits of this thread's open approvals are over the limit of ${maxStateBytes} bytes (maxStateBytes). Decline one that has them, and have it asked anew.`;
    return { id, answer, problem };
  }
  return { id, answer, reading: read, identity };
}

function objectionTo(identity: Identity, question: Question, key: ThreadKey): string | undefined {
  if (mayAnswer(question, identity, key)) return undefined;
  if (question.excluded?.includes(identity.user))
    return "You have given another approval in this thread, so this one is up to somebody else.";
  return `This ${question.reason === "input_required" ? "question" : "approval"} is up to other people.${isOwner(identity, key) ? " You can only withdraw it, with the status cancelled." : ""}`;
}

/** The audit trail keeps all of an answer, and a failure to store it there would end the run that takes it. */
function unstorable({ question }: OpenPause, { payload }: Answer): { problem: string } | undefined {
  try {
    if (!isFrontendCall(question)) toJson(payload, "payload");
    return undefined;
  } catch (error) {
    if (WaystateError.is(error, "NOT_JSON")) return { problem: error.message };
    throw error;
  }
}
