import type { UserMessage } from "@ag-ui/core";
import type { Leaf } from "../statechart/index.js";
import { type OpenThread, restingLife } from "../thread/index.js";
import { takeChild } from "./child-outcomes.js";
import { takeDelegation } from "./delegation.js";
import { catchUp } from "./event-offers.js";
import type { AnswerResult, Delivery } from "./input.js";
import type { MessageOffers } from "./message-offers.js";
import { closedNotice, hasOpenApproval, lockedNotice, type InputNotice } from "./notices.js";
import type { PauseCalls } from "./pause-calls.js";
import type { Reporter } from "./reporter.js";
import { takeAnswer } from "./take-answer.js";
import type { Work } from "./work.js";

/** The parts of a run that input acts on. */
export interface InputTakers {
  open: OpenThread;
  work: Work;
  messages: MessageOffers;
  pauseCalls: PauseCalls;
  reporter: Reporter;
}

/** Hands a delivery to the thread. Returns what became of each of its answers. */
export async function takeInput(
  delivery: Delivery,
  takers: InputTakers,
  now: number,
): Promise<AnswerResult[]> {
  const { open, work, reporter, pauseCalls } = takers;
  const { thread, machine } = open;
  const results: AnswerResult[] = [];
  const notice = (why: InputNotice): void => reporter.inOrder({ type: "notice", ...why, delivery });
  let goesOn = false;
  thread.receive(delivery.receipts ?? []);
  catchUp(open, work, now);
  // A machine that has failed on its way through the overdue timers may have a deadline among the rest.
  const isTooLate = machine.halted && (machine.record.timers[0]?.dueAt ?? Infinity) <= now;

  for (const input of delivery.inputs) {
    if (input.type === "state") {
      if (hasOpenApproval(open)) notice(lockedNotice(input.state));
      else machine.edit(input.state);
    } else if (input.type === "answer") {
      const result = isTooLate ? "closed" : takeAnswer(input.answer, open, reporter, pauseCalls);
      if (result === "closed" && !input.answer.message) notice(closedNotice(input.answer.id));
      goesOn ||= result === "settled";
      results.push(result);
    } else if (input.type === "event") {
      open.queue = [...open.queue, { ...input, at: now }];
      thread.journal.marks.push("event");
      catchUp(open, work, now);
    } else if (input.type === "message") await takeMessage(input.message, goesOn, takers);
    else if (input.type === "delegate") results.push(takeDelegation(input, open));
    else if (input.type === "child") goesOn = takeChild(input, open) || goesOn;
    else if (input.type === "continue") goesOn = true;
    else if (input.type === "claim") thread.mustCommit = true;
  }
  if (goesOn) work.release({ effects: true });
  return results;
}

async function takeMessage(message: UserMessage, goesOn: boolean, takers: InputTakers): Promise<void> {
  const { open, work, messages } = takers;
  const { status } = restingLife(open.life);
  const parked = status === "parked" && !goesOn;
  // Before the message, so that each abandoned call has its result in place.
  const superseded = supersede(
    [...open.pauses.open.map(({ leaf }) => leaf), ...(parked ? work.waiting : [])],
    open,
  );
  const position = open.thread.transcript.append({ message, sent: true });
  const taken = await messages.offer(message);
  // After a cancel, a message that the machine ignores must not be what releases a payment.
  const released = work.release({ effects: taken || !parked });
  if (taken) return;
  const failed = status === "failed";
  const marks = {
    ...((released || superseded || failed) && { quiet: true as const }),
    ...(released && failed && { retry: true as const }),
  };
  open.queue = [...open.queue, { type: "message", position, ...marks }];
}

/** Ends the leaves that a new message makes pointless. Returns whether there were any. */
function supersede(leaves: Leaf[], { ledger }: OpenThread): boolean {
  // A call that may have run cannot be reported as one that did not.
  const ended = leaves.filter(({ id, traits }) => traits.leaf.superseded && !ledger.get(id)?.uncertain);
  for (const leaf of ended)
    ledger.settle(leaf.id, { status: "done", output: leaf.traits.leaf.superseded?.(leaf.input) });
  return ended.length > 0;
}
