import { type Clock, type Identity, toJson, WaystateError } from "../base/index.js";
import { type Answer, isOwner, mayAnswer } from "../contracts/index.js";
import { isFrontendCall, type OpenPause, type OpenThread } from "../thread/index.js";
import type { CheckedAnswer } from "./input.js";

/** What an answer from `identity` would do. Every answer comes through here, by whatever route. */
export async function readAnswer(
  { pauses, thread }: OpenThread,
  open: OpenPause,
  given: Pick<Answer, "status" | "payload" | "writable">,
  identity: Identity,
  clock: Clock,
): Promise<CheckedAnswer> {
  const answer = {
    status: given.status,
    payload: given.payload,
    writable: given.writable,
    by: identity.user,
    at: new Date(clock.now()).toISOString(),
  };
  const withdraws = given.status === "cancelled" && isOwner(identity, thread.key);
  if (!withdraws && !mayAnswer(open.question, identity, thread.key)) {
    return {
      id: open.id,
      answer,
      forbidden: true,
      problem: "This approval is up to other people. You can only withdraw it, with the status cancelled.",
    };
  }
  const read = unstorable(open, answer) ?? (await pauses.read(open, answer));
  return { id: open.id, answer, ...("problem" in read ? read : { reading: read, identity }) };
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
