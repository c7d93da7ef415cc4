import { mayAnswer } from "../actors/approvers.js";
import type { Reading } from "../actors/leaf.js";
import { toJson } from "../json/json-copier.js";
import type { JsonObject } from "../json/json.js";
import { bylineOf } from "./byline.js";
import type { Crew } from "./crew.js";
import { answerReceipt, type Reply } from "./intake-answers.js";
import { isFrontendCall, type OpenQuestion } from "./questions.js";

/** `counted` is a yes that needs more, and `closed` an answer that came too late. */
export type ReplyResult = "settled" | "counted" | "invalid" | "closed";

/** Hands one answer to its question. Whoever takes the question first is the only one who does. */
export function deliverReply(reply: Reply, crew: Crew): ReplyResult {
  const { thread, stage, ledger, questions, narrator, pauseCalls } = crew;
  const { id, message, answer } = reply;
  const open = questions.find(id);
  if (!open || (message && message.toolCallId !== open.question.callId)) return "closed";
  if (message) {
    thread.transcript.append({ message, ...bylineOf(open.leaf.owner), hidden: undefined, sent: true });
    pauseCalls.answered(open, "problem" in reply ? reply.problem : undefined);
  }
  if ("problem" in reply) return "invalid";

  const { reading } = reply;
  const edit = reading.yes?.edit;
  const next = { ...open.question, ...edit };
  // Votes are on identical data, so an edit starts them again. It may also call for other approvers.
  const earlier = edit ? [] : (next.votes ?? []);
  if (reading.yes && earlier.includes(answer.by)) return "counted";
  const voters = mayAnswer(next, reply.identity, thread.key) ? [...earlier, answer.by] : earlier;
  thread.receive([answerReceipt(message?.toolCallId ?? id)]);
  if (!isFrontendCall(open.question))
    thread.journal.audit.push({ action: "answer", by: answer.by, ...auditFields(open, reply, reading) });

  if (reading.yes && voters.length < (next.approvers?.count ?? 1) && reply.identity.privilege !== "all") {
    thread.journal.marks.push("answer");
    questions.revise(open, {
      ...edit,
      votes: voters,
      ...((message ?? edit) && { callId: undefined }),
      ...(edit && { round: (next.round ?? 0) + 1 }),
    });
    return "counted";
  }
  thread.journal.marks.push(reading.yes ? "yes" : "answer");
  if (reading.reply !== undefined)
    narrator.report({ type: "say", text: reading.reply, aside: true }, stage.root);
  ledger.settle(open.leaf.id, reading.yes?.signed?.(voters) ?? reading.outcome);
  return "settled";
}

function auditFields({ id, leaf, question }: OpenQuestion, { answer }: Reply, { yes }: Reading): JsonObject {
  const { status, payload } = answer;
  const verdict = leaf.traits.leaf.approval && { approved: yes !== undefined, edited: yes?.edit?.data };
  return toJson(
    { interruptId: id, question: question.message, shown: question.data, status, payload, ...verdict },
    "the answer",
  ) as JsonObject;
}
