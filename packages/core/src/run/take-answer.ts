import { type Identity, type JsonObject, toJson } from "../base/index.js";
import {
  awaits,
  isMet,
  isSpokenFor,
  mayAnswer,
  type Question,
  tally,
  type ThreadKey,
  voteOf,
  withEdit,
  withVote,
} from "../contracts/index.js";
import {
  answerReceipt,
  authorOf,
  grantOf,
  isFrontendCall,
  type OpenPause,
  type OpenThread,
  outlineOfInterrupt,
  votesOf,
} from "../thread/index.js";
import type { AnswerResult, CheckedAnswer, ValidAnswer } from "./input.js";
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
  const yes = "reading" in checked ? checked.reading.yes : undefined;
  // Since this yes was read, the same person may have given one that rules it out.
  if (yes && "identity" in checked && !mayAnswer(open.question, checked.identity, thread.key))
    return "closed";
  if (message) {
    thread.transcript.append({ message, ...authorOf(open.leaf.owner), hidden: undefined, sent: true });
    pauseCalls.answered(open, "problem" in checked ? checked.problem : undefined);
  }
  if ("problem" in checked) return "invalid";

  const { reading, identity } = checked;
  if (yes && !yes.edit && isRepeat(open.question, identity, thread.key)) return "counted";
  thread.receive([answerReceipt(message?.toolCallId ?? id)]);
  const next = yes && withYes(open.question, checked, thread.key);
  const isEnough = !next || isMet(next) || identity.privilege === "all";
  const result = isEnough ? "settled" : "counted";
  const onBehalfOf = seatsOf(next ?? withVote(open.question, identity, thread.key), identity);
  if (!isFrontendCall(open.question))
    thread.journal.audit.push({
      action: "answer",
      by: answer.by,
      result,
      ...(onBehalfOf.length > 0 && { onBehalfOf }),
      ...auditFields(open, checked, into),
    });
  thread.journal.marks.push("answer");

  let { outcome } = reading;
  if (next) {
    if (!isEnough) pauses.revise(open, next);
    for (const user of [answer.by, ...onBehalfOf]) pauses.voted(open, user);
    if (!isEnough) return result;

    const by = tally(next).votes;
    const grant = grantOf(open.leaf, { id, data: next.data, by, at: answer.at });
    machine.grants.add(grant, open.leaf.parent ?? machine.root);
    if (!grant.tool) into.approved = true;
    if (yes.listsVoters && outcome.status === "done")
      outcome = { ...outcome, output: { ...(outcome.output as object), by, votes: votesOf(next) } };
  } else if (open.leaf.traits.leaf.approval) machine.grants.revoke(open.leaf, open.question.data);
  if (reading.reply !== undefined)
    reporter.report({ type: "say", text: reading.reply, aside: true }, machine.root);
  ledger.settle(open.leaf.id, outcome);
  return result;
}

function isRepeat(question: Question, identity: Identity, key: ThreadKey): boolean {
  const hasVoted = tally(question).votes.includes(identity.user) || isSpokenFor(question, identity.user);
  return hasVoted && !awaits(question, identity, key);
}

/** The approvers in whose seat this person has voted. */
function seatsOf({ delegations = [] }: Pick<Question, "delegations">, { user }: Identity): string[] {
  return delegations.flatMap(({ from, to, used }) => (used && to === user ? from : []));
}

/** The question as it stands after a yes. */
function withYes(
  question: Question,
  { answer, reading, identity, message }: ValidAnswer,
  key: ThreadKey,
): Question {
  const { edit, comment } = reading.yes ?? {};
  const { data, earlier = [], round = 0, trail = [] } = question;
  const edited = edit && withEdit(question, reading.rules, identity, key);
  const next: Question = edited
    ? {
        ...question,
        ...edit,
        ...edited.changes,
        ...(edited.addsRule && { raisedAt: Date.parse(answer.at) }),
        earlier: [...earlier, data ?? null],
        round: round + 1,
      }
    : { ...question, ...withVote(question, identity, key) };
  return {
    ...next,
    ...((message ?? edit) && { callId: undefined }),
    trail: [
      ...trail,
      {
        ...voteOf({ ...answer, comment, onBehalfOf: seatsOf(next, identity) }, data, edit?.data),
        ...(answer.confidential && { confidential: true }),
      },
    ],
  };
}

function auditFields(
  pause: OpenPause,
  { answer: { status, payload, confidential: byOther }, reading: { yes }, identity }: ValidAnswer,
  { thread: { key, transcript } }: OpenThread,
): JsonObject {
  const { id, leaf, question } = pause;
  const verdict = leaf.traits.leaf.approval && { approved: yes !== undefined, edited: yes?.edit?.data };
  const confidential = byOther === true || !mayAnswer(question, identity, key);
  const { toolCallId, message } = outlineOfInterrupt(pause);
  return toJson(
    {
      interruptId: id,
      toolCallId,
      position: transcript.length,
      question: confidential ? message : question.message,
      shown: question.data,
      status,
      payload,
      ...verdict,
      confidential,
    },
    "the answer",
  ) as JsonObject;
}
