import type { Order } from "./orders.js";

// How the offline stand-in reads a customer. Each part of a request may come in a message of its own.

const ORDER_ID = /\b[a-z][- ]?\d{4}\b|(?<=\border |#)\d{4}\b|^\s*\d{4}\s*$/i;
const NUMBER = String.raw`(?:\d[\d,]{0,15})?\.?\d{1,15}`;
const DOLLARS = new RegExp(
  [
    String.raw`-?\$\s?-?${NUMBER}`,
    String.raw`-?${NUMBER}\s?(?=\$|dollar|buck|usd)`,
    String.raw`(?<=\b(?:refund|refund me|want|usd) )-?${NUMBER}(?= (?:of|for|from|on|back|please)\b|[.!?]?$)`,
    String.raw`^\W*?-?${NUMBER}(?= (?:of|for|from|on|back|please)\b|\W*$)`,
  ].join("|"),
  "gi",
);
const WHOLE =
  /\b(in full|full (refund|amount|price)|(all|everything) (of it|back)|whole amount)\b|^\W*(all|full|everything)\b/i;
const UNREADABLE = /[€£¥]|\b(dollars?|bucks|euros?|pounds?|partial|partly|part of|some of)\b/i;
const COMPLAINT = /refund|money|back\b|return|broke|damage|fault|defect|wrong|missing|not work|n't work/i;

export function orderIdIn(said: readonly string[]): string | undefined {
  return said
    .map((line) => ORDER_ID.exec(line)?.[0])
    .findLast(Boolean)
    ?.trim();
}

/** The amount last asked for, or the total for a complaint that names none. Nothing if the customer must be asked. */
export function amountIn(said: readonly string[], { total }: Order): number | undefined {
  const share = (percent: number): number => Math.round(total * percent) / 100;
  for (const line of said.toReversed()) {
    const rest = line.replace(ORDER_ID, "").trim();
    const [, figure = "", unit] = /(-?[\d.]{0,15}\d)\s?(%|percent|cents?\b)/i.exec(rest) ?? [];
    const [dollars, another] = rest.match(DOLLARS) ?? [];
    if (another) return undefined;
    // Two digits after a comma are cents, and three are thousands.
    if (dollars) return Number(dollars.replace(/,(?=\d{1,2}\s?$)/, ".").replace(/[^\d.-]/g, ""));
    if (UNREADABLE.test(rest)) return undefined;
    if (unit) return /^c/i.test(unit) ? parseFloat(figure) / 100 : share(parseFloat(figure));
    if (/\bhalf\b(?<!in half)/i.test(rest)) return share(50);
    if (WHOLE.test(rest)) return total;
  }
  return said.some((line) => COMPLAINT.test(line)) ? total : undefined;
}
