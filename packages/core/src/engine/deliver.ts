import type { Follower } from "../protocol/follower.js";
import type { Leaf } from "../statechart/actor-node.js";
import type { Stall } from "./checkpoint.js";
import { answerReceipt, type Intake, spentRemark } from "./intake.js";
import type { Mail } from "./mail.js";
import type { OpenThread } from "./open-thread.js";
import type { Work } from "./work.js";

export interface Delivery extends OpenThread {
  work: Work;
  mail: Mail;
  stall: Stall | undefined;
}

/** Hands what a request brought to the tree, in the order that the manual promises. */
export async function deliver(intake: Intake, follower: Follower, to: Delivery): Promise<void> {
  const { thread, stage, ledger, questions, work, mail, stall } = to;
  stage.fireDueTimers();
  thread.receive(intake.receipts);

  let accepted = intake.resent;
  for (const { id, outcome } of intake.answers) {
    if (!questions.isOpen(id)) {
      spentRemark(follower, id);
      continue;
    }
    thread.receive([answerReceipt(id)]);
    ledger.settle(id, outcome);
    accepted = true;
  }

  for (const message of intake.messages) {
    const position = thread.transcript.append({ message });
    const taken = await mail.offer(message);
    const superseded = stall?.status === "parked" && !accepted && supersede(work.dormant, to);
    // After a cancel, a message that the machine ignores must not be what releases a payment.
    const released = work.release({ effects: accepted || taken || stall?.status !== "parked" });
    if (!taken)
      mail.keep({ position, ...((released || superseded || stall?.status === "failed") && { quiet: true }) });
  }
  if (accepted) work.release({ effects: true });
}

/** Ends the leaves that a new message makes pointless. Returns whether there were any. */
function supersede(leaves: Leaf[], { ledger }: Delivery): boolean {
  const ended = leaves.filter((leaf) => leaf.traits.leaf.superseded !== undefined);
  for (const leaf of ended)
    ledger.settle(leaf.id, { status: "done", output: leaf.traits.leaf.superseded?.(leaf.input) });
  return ended.length > 0;
}
