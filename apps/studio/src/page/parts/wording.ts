import type { Json } from "@waystate/core";

/** A state value in a line, such as `checking: policy.running, fraud.done`. */
export function valueText(value: Json): string {
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .map(([key, inner]) => {
      const text = valueText(inner);
      return (text && `${key}${text.includes(", ") ? ": " : "."}${text}`) || key;
    })
    .join(", ");
}

/** `orderId` and `order_id` read as "Order id". */
export function humanise(key: string): string {
  const words = key
    .replaceAll(/([a-z\d])([A-Z])/g, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase()
    .trim();
  return words.charAt(0).toUpperCase() + words.slice(1) || key;
}

/** The start of a UUID is enough to tell it. An id that somebody chose is kept whole. */
export function shortId(id: string): string {
  return /^[\da-f]{8}-[\da-f-]{27}$/i.test(id) ? id.slice(0, 8) : id;
}

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DATE = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The time for today, and the date for any other day. */
export function whenText(iso: string): string {
  const date = new Date(iso);
  return (date.toDateString() === new Date().toDateString() ? TIME : DATE).format(date);
}

export function momentText(iso: string): string {
  return MOMENT.format(new Date(iso));
}

/** `a, b and c`, or with `"disjunction"` `a, b or c`. */
export function namesText(names: readonly string[], type?: Intl.ListFormatType): string {
  return new Intl.ListFormat("en-GB", { type }).format(names);
}
