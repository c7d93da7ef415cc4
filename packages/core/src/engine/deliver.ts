import type { UserMessage } from "@ag-ui/core";
import type { JsonObject } from "../json/json.js";
import type { Follower } from "../protocol/follower.js";
import type { Leaf } from "../statechart/actor-node.js";
import { bylineOf } from "./byline.js";
import type { Stall } from "./checkpoint.js";
import { answerReceipt, type Reply, spentRemark } from "./intake-answers.js";
import { hasOpenApproval, lockedNotice } from "./intake-edit.js";
import type { Intake } from "./intake.js";
import type { Mail } from "./mail.js";
import type { Narrator } from "./narrator.js";
import type { OpenThread } from "./open-thread.js";
import type { PauseCalls } from "./pause-calls.js";
import type { Work } from "./work.js";

export interface Delivery extends OpenThread {
  work: Work;
  mail: Mail;
  narrator: Narrator;
  pauseCalls: PauseCalls;
  stall: Stall | undefined;
}

/** Hands what a request brought to the tree, in the order that the manual promises. */
export async function deliver(intake: Intake, follower: Follower, to: Delivery): Promise<void> {
  to.stage.fireDueTimers();
  to.thread.receive(intake.receipts);
  if (intake.edit) deliverEdit(intake.edit, follower, to);
  let accepted = intake.resent;
  for (const reply of intake.replies) accepted = deliverReply(reply, follower, to) || accepted;
  for (const message of intake.messages) await deliverMessage(message, accepted, to);
  if (accepted) to.work.release({ effects: true });
}

function deliverEdit(edit: JsonObject, follower: Follower, to: Delivery): void {
  if (!hasOpenApproval(to)) return to.stage.edit(edit);
  const { code, message } = lockedNotice(edit);
  follower.notice(code, message);
}

/** Returns whether it settled a question. */
function deliverReply(reply: Reply, follower: Follower, to: Delivery): boolean {
  const { thread, stage, ledger, questions, narrator, pauseCalls } = to;
  const { id, message } = reply;
  const open = questions.find(id);
  if (!open || (message && message.toolCallId !== open.question.callId)) {
    if (!message) spentRemark(follower, id);
    return false;
  }
  if (message) {
    thread.transcript.append({ message, ...bylineOf(open.leaf.owner), hidden: undefined, sent: true });
    pauseCalls.answered(open, "problem" in reply ? reply.problem : undefined);
  }
  if ("problem" in reply) return false;

  const { reply: text, ...outcome } = reply.reading;
  thread.receive([answerReceipt(message?.toolCallId ?? id)]);
  if (text !== undefined) narrator.report({ type: "say", text, aside: true }, stage.root);
  ledger.settle(id, outcome);
  return true;
}

async function deliverMessage(message: UserMessage, accepted: boolean, to: Delivery): Promise<void> {
  const { thread, questions, work, mail, stall } = to;
  const parked = stall?.status === "parked" && !accepted;
  // Before the message, so that each abandoned call has its result in place.
  const superseded = supersede(
    [...questions.open.map(({ leaf }) => leaf), ...(parked ? work.dormant : [])],
    to,
  );
  const position = thread.transcript.append({ message, sent: true });
  const taken = await mail.offer(message);
  // After a cancel, a message that the machine ignores must not be what releases a payment.
  const released = work.release({ effects: taken || !parked });
  if (!taken)
    mail.keep({ position, ...((released || superseded || stall?.status === "failed") && { quiet: true }) });
}

/** Ends the leaves that a new message makes pointless. Returns whether there were any. */
function supersede(leaves: Leaf[], { ledger }: Delivery): boolean {
  const ended = leaves.filter((leaf) => leaf.traits.leaf.superseded !== undefined);
  for (const leaf of ended)
    ledger.settle(leaf.id, { status: "done", output: leaf.traits.leaf.superseded?.(leaf.input) });
  return ended.length > 0;
}
