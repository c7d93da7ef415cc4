import { money } from "./desk-state.js";
import { kept } from "./kept.js";
import type { Answer } from "./thread-record.js";

/** An answer that this tab has sent. */
export interface Decision extends Answer {
  /** Why the server refused it, if it was heard to. */
  refusal?: string;
  /** Its question has been seen closed. */
  closed?: true;
}

/** The last one. */
export const decision = kept<Decision>("decision");

/** It belongs to the thread, so it is still there when the question passes from a reviewer to a supervisor. */
export const typedAmount = kept<string>("amount");

export const amountOf = ({ shown, edited }: Answer): number => (edited ?? shown).amount;

export const nameOf = (answer: Answer): string =>
  answer.approved ? `Your approval of ${money(amountOf(answer))}` : "Your answer to decline";

/** Two tabs that gave the same answer cannot be told apart, and need not be. */
export const isSame = (one: Answer, other: Answer): boolean =>
  one.interruptId === other.interruptId &&
  one.approved === other.approved &&
  amountOf(one) === amountOf(other);
