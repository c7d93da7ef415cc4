import type { Answer } from "@waystate/client";
import type { InboxItem, InboxStatus } from "@waystate/core";
import type { Outcome } from "../forms/interrupt-form.js";
import { isRecord } from "../parts/json.js";
import { namesText } from "../parts/wording.js";

/** For an item that has left the list with no answer of this user's. `fate` is `null` if they may no longer read it. */
export function departureOf(
  { delegations = [] }: InboxItem,
  fate: Fate | null | undefined,
  user: string,
): Outcome | undefined {
  if (fate === null) {
    const seat = delegations.some(({ to }) => to === user) ? " Or the delegation was taken back." : "";
    const text = `No longer open: somebody has answered, edited or withdrawn it, or its time ran out.${seat}`;
    return { text, used: "nothing" };
  }
  const deputy = delegations.find(({ from, to }) => from === user && fate?.votes.includes(to));
  return deputy && { text: `${deputy.to} has approved in your place.`, used: "nothing" };
}

const fieldsOf = (answer: Answer | undefined): Record<string, unknown> =>
  answer && "payload" in answer && isRecord(answer.payload) ? answer.payload : {};

/** An item is `superseded` once somebody else has edited it. Its card then shows data that nobody will decide on. */
export type Fate = Omit<InboxStatus, "status"> & { status: InboxStatus["status"] | "superseded" };

/** An edit discards the votes before it, so it also shows in a first voter other than the one seen earlier. */
export function fateOf(read: InboxStatus, sent: Answer | undefined, firstVoter: string | undefined): Fate {
  const isOwnEdit = read.mine !== undefined && fieldsOf(sent).editedArgs !== undefined;
  const isOvertaken = firstVoter !== undefined && (read.votes[0] ?? firstVoter) !== firstVoter;
  return isOvertaken || (read.status === "edited" && !isOwnEdit) ? { ...read, status: "superseded" } : read;
}

export function isFinal({ status }: Fate): boolean {
  return status !== "open" && status !== "edited";
}

/** What the server says has become of an item. Nothing, while it waits for this user. */
export function outcomeOf(fate: Fate, sent: Answer | undefined): Outcome | undefined {
  const { status, votes, needed = 0, mine } = fate;
  if (status === "open" && !mine) return undefined;
  // The same user may have answered in another tab, with other values.
  const own = mine && sent;
  const used = !own || mine.status === "cancelled" ? "nothing" : mine.approved === false ? "comment" : "all";
  const despite = (after: string, alone: string): string =>
    mine?.approved ? `You approved, but ${after}.` : alone;
  const more = `It needs ${Math.max(needed - votes.length, 1)} more.`;
  const texts: Record<Fate["status"], string> = {
    open: `Your approval is counted. ${more}`,
    edited: `You approved it with edits. ${more}`,
    superseded: `${mine ? "You approved this version. " : ""}It has been edited since.`,
    approved: `Approved by ${namesText(votes)}.`,
    declined: despite("somebody else declined", "Declined."),
    answered: "Answered.",
    cancelled: despite("it has been cancelled", "Cancelled."),
    closed: despite("it closed with no decision", "It closed with no decision."),
  };
  return { text: texts[status], used };
}

/** What the reply to an answer tells, until the server has said more. */
export function receiptOf(sent: Answer, result: "settled" | "counted"): Outcome {
  if (!("payload" in sent)) return { text: "Cancelled.", used: "nothing" };
  const { approved } = fieldsOf(sent);
  if (approved === false) return { text: "Declined.", used: "comment" };
  const text = result === "counted" ? "Your approval is counted." : approved ? "Approved." : "Answered.";
  return { text, used: "all" };
}
