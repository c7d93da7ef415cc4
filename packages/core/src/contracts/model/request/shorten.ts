import type { ModelMessage } from "../model.js";
import { cutText, cutTo, sizeOf, sum } from "./size.js";

/** Where one reader's view of a long conversation begins. It is stored, so that requests keep one prefix. */
export type Cut = {
  /** The id of the last message that is left out. */
  through: string;
  /** A digest of what is left out, so that a summary never serves a view that lacks some of it. */
  covers?: string;
  /** Where `through` is in the transcript, and a digest of `include`. They serve once `covers` is too far back to check. */
  place?: { position: number; view: string };
  /** Stands in for all that is left out. */
  summary?: string;
};

export interface Shortened {
  messages: ModelMessage[];
  /** What is left out beyond the earlier cut, step by step. The cut must move past it. */
  dropped: ModelMessage[][];
  /** The messages that are sent only in part, as they were. */
  clipped: ModelMessage[];
}

/** The share of the budget that a summary, or one older step, may take. */
export const SHARE = 1 / 4;
const LEFT_OUT = "[The start of this conversation is left out, because the whole is too long.]";
const SUMMARY = "[The start of this conversation is left out. This is a summary of it.]\n";

/**
 * Fits messages that are too many into `budget` tokens. The `essential` ones and the last step always stay,
 * and are cut only if they would not fit alone. When the cut has to move, it frees half of the budget, so
 * that the following requests need not move it again.
 */
export function shorten(
  messages: ModelMessage[],
  {
    budget,
    essential,
    cut,
    lacksStart,
  }: { budget: number; essential: ReadonlySet<string>; cut: Cut | undefined; lacksStart?: boolean },
): Shortened {
  const whole = steps(messages);
  const cutAt = whole.findIndex((step) => lastId(step) === cut?.through);
  const all = whole.filter((step, at) => at >= cutAt || essential.has(lastId(step)));
  const first = all.findIndex((step) => lastId(step) === cut?.through) + 1;
  const stays = (step: ModelMessage[]): boolean => step === all.at(-1) || essential.has(lastId(step));
  const opening = openingOf(cut, budget);
  const room = budget - sizeOf([opening]);

  const needed = all.filter(stays).flat();
  const fitted = new Map(
    (sizeOf(needed) <= room ? needed : cutTo(budget / 2, needed)).map((message) => [message.id, message]),
  );
  const sized = all.map((step, at) => {
    if (stays(step)) return { at, stays: true, sent: step.flatMap(({ id }) => fitted.get(id) ?? []) };
    return { at, stays: false, sent: at < first ? [] : cutTo(budget * SHARE, step) };
  });

  let size = sum(sized.map(({ sent }) => sizeOf(sent)));
  let start = first;
  if (size > room) {
    const target = Math.min(Math.max(budget / 2, sizeOf([...fitted.values()]) + budget * SHARE), room);
    const lastUser = all.findLastIndex(([message]) => message?.role === "user");
    // A reply makes little sense without the message that it answers.
    for (const step of sized.slice(first).filter(({ stays: kept }) => !kept)) {
      const midTurn = step.at < lastUser && all[step.at]?.[0]?.role !== "user";
      if (size <= target && !midTurn) break;
      size -= sizeOf(step.sent);
      start = step.at + 1;
    }
  }

  const sent = sized.flatMap((step) => (step.stays || step.at >= start ? step.sent : []));
  const byId = new Map(sent.map((message) => [message.id, message]));
  return {
    messages: start > 0 || lacksStart ? [opening, ...sent] : sent,
    dropped: all.slice(first, start),
    clipped: all.flat().filter((message) => (byId.get(message.id) ?? message) !== message),
  };
}

export function lastId(step: ModelMessage[]): string {
  return step.at(-1)?.id ?? "";
}

function openingOf(cut: Cut | undefined, budget: number): ModelMessage {
  const content = cut?.summary ? SUMMARY + cutText(cut.summary, budget * SHARE) : LEFT_OUT;
  return { id: "earlier", role: "user", content };
}

/** A step is kept or dropped whole: a user message, or a reply with its reasoning and its calls' results. */
function steps(messages: ModelMessage[]): ModelMessage[][] {
  const found: ModelMessage[][] = [];
  for (const message of messages) {
    const step = found.at(-1);
    if (step && (message.role === "tool" || step.at(-1)?.role === "reasoning")) step.push(message);
    else found.push([message]);
  }
  return found;
}
