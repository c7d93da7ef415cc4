import { type JsonObject, toJson } from "../base/index.js";
import { mayAnswer, type Reading } from "../contracts/index.js";
import {
  answerReceipt,
  authorOf,
  grantOf,
  isFrontendCall,
  type OpenPause,
  type OpenThread,
} from "../thread/index.js";
import type { AnswerResult, CheckedAnswer } from "./input.js";
import type { PauseCalls } from "./pause-calls.js";
import type { Reporter } from "./reporter.js";

/** Hands one answer to its question. Whoever takes the question first is the only one who does. */
export function takeAnswer(
  checked: CheckedAnswer,
  into: OpenThread,
  reporter: Reporter,
  pauseCalls: PauseCalls,
): AnswerResult {
  const { thread, machine, ledger, pauses } = into;
  const { id, message, answer } = checked;
  const open = pauses.find(id);
  if (!open || (message && message.toolCallId !== open.question.callId)) return "closed";
  if (message) {
    thread.transcript.append({ message, ...authorOf(open.leaf.owner), hidden: undefined, sent: true });
    pauseCalls.answered(open, "problem" in checked ? checked.problem : undefined);
  }
  if ("problem" in checked) return "invalid";

  const { reading } = checked;
  const edit = reading.yes?.edit;
  const next = { ...open.question, ...edit };
  // Votes are on identical data, so an edit starts them again. It may also call for other approvers.
  const earlier = edit ? [] : (next.votes ?? []);
  if (reading.yes && earlier.includes(answer.by)) return "counted";
  const voters = mayAnswer(next, checked.identity, thread.key) ? [...earlier, answer.by] : earlier;
  thread.receive([answerReceipt(message?.toolCallId ?? id)]);
  if (!isFrontendCall(open.question))
    thread.journal.audit.push({ action: "answer", by: answer.by, ...auditFields(open, checked, reading) });
  thread.journal.marks.push("answer");

  if (reading.yes && voters.length < (next.approvers?.count ?? 1) && checked.identity.privilege !== "all") {
    pauses.revise(open, {
      ...edit,
      votes: voters,
      ...((message ?? edit) && { callId: undefined }),
      ...(edit && { round: (next.round ?? 0) + 1 }),
    });
    return "counted";
  }
  if (reading.yes) {
    const grant = grantOf(open.leaf, { id, data: next.data, by: voters, at: answer.at });
    machine.grants.add(grant, open.leaf.parent ?? machine.root);
    if (!grant.tool) into.approved = true;
  } else if (open.leaf.traits.leaf.approval) machine.grants.revoke(open.leaf, next.data);
  if (reading.reply !== undefined)
    reporter.report({ type: "say", text: reading.reply, aside: true }, machine.root);
  const { outcome, yes } = reading;
  const listed = yes?.listsVoters &&
    outcome.status === "done" && { output: { ...(outcome.output as object), by: voters } };
  ledger.settle(open.leaf.id, { ...outcome, ...listed });
  return "settled";
}

function auditFields(
  { id, leaf, question }: OpenPause,
  { answer }: CheckedAnswer,
  { yes }: Reading,
): JsonObject {
  const { status, payload } = answer;
  const verdict = leaf.traits.leaf.approval && { approved: yes !== undefined, edited: yes?.edit?.data };
  return toJson(
    { interruptId: id, question: question.message, shown: question.data, status, payload, ...verdict },
    "the answer",
  ) as JsonObject;
}
