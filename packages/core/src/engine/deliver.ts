import type { UserMessage } from "@ag-ui/core";
import type { JsonObject } from "../json/json.js";
import type { Follower } from "../protocol/follower.js";
import type { Leaf } from "../statechart/actor-node.js";
import type { Crew } from "./crew.js";
import { deliverReply } from "./deliver-reply.js";
import { spentRemark } from "./intake-answers.js";
import { hasOpenApproval, lockedNotice } from "./intake-edit.js";
import type { Intake } from "./intake.js";
import { deliverEvent } from "./outside-events.js";

/** Hands what a request brought to the tree, in the order that the manual promises. */
export async function deliver(intake: Intake, follower: Follower, crew: Crew): Promise<void> {
  crew.stage.fireDueTimers();
  crew.thread.receive(intake.receipts);
  if (intake.edit) deliverEdit(intake.edit, follower, crew);
  let accepted = intake.resent;
  for (const reply of intake.replies) {
    const result = deliverReply(reply, crew);
    if (result === "closed" && !reply.message) spentRemark(follower, reply.id);
    accepted ||= result === "settled";
  }
  if (intake.event) deliverEvent(intake.event, crew);
  for (const message of intake.messages) await deliverMessage(message, accepted, crew);
  if (accepted) crew.work.release({ effects: true });
}

function deliverEdit(edit: JsonObject, follower: Follower, crew: Crew): void {
  if (!hasOpenApproval(crew)) return crew.stage.edit(edit);
  const { code, message } = lockedNotice(edit);
  follower.notice(code, message);
}

async function deliverMessage(message: UserMessage, accepted: boolean, crew: Crew): Promise<void> {
  const { thread, questions, work, mail, carried } = crew;
  const parked = carried.stall?.status === "parked" && !accepted;
  // Before the message, so that each abandoned call has its result in place.
  const superseded = supersede(
    [...questions.open.map(({ leaf }) => leaf), ...(parked ? work.dormant : [])],
    crew,
  );
  const position = thread.transcript.append({ message, sent: true });
  const taken = await mail.offer(message);
  // After a cancel, a message that the machine ignores must not be what releases a payment.
  const released = work.release({ effects: taken || !parked });
  const failed = carried.stall?.status === "failed";
  if (!taken)
    mail.keep({
      position,
      ...((released || superseded || failed) && { quiet: true }),
      ...(released && failed && { retry: true }),
    });
}

/** Ends the leaves that a new message makes pointless. Returns whether there were any. */
function supersede(leaves: Leaf[], { ledger }: Crew): boolean {
  const ended = leaves.filter((leaf) => leaf.traits.leaf.superseded !== undefined);
  for (const leaf of ended)
    ledger.settle(leaf.id, { status: "done", output: leaf.traits.leaf.superseded?.(leaf.input) });
  return ended.length > 0;
}
