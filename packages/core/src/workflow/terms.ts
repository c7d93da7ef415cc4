import { hash } from "node:crypto";
import { isRecord, WaystateError } from "../base/index.js";
import type { TermRange, ThreadFilter } from "../contracts/index.js";

// A term is one indexed field with its value, as text whose order is that of the values. So a store needs to know no types.

export const MAX_FIELDS = 32;
export const MAX_NAME_LENGTH = 40;
/** A longer text is still found by its whole value, but ordered by this much of it. */
const ORDERED_BYTES = 256;

/** The value of an indexed field. */
export type FieldValue = string | number | boolean;

/** The bounds of a field, which are all numbers or all texts. */
export type FieldRange = Partial<Record<"gt" | "gte" | "lt" | "lte", string | number>>;

/** Conditions on indexed fields, all of which must hold. One that is `undefined` is left out. */
export type Where = Record<string, FieldValue | FieldRange | undefined>;

export function isFieldValue(value: unknown): value is FieldValue {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

export function termOf(name: string, value: FieldValue): string {
  return prefixOf(name, value) + (typeof value === "string" ? ofText(value) : ofNumber(Number(value)));
}

function prefixOf(name: string, value: FieldValue): string {
  return `${Buffer.from(name).toString("base64url")}=${(typeof value)[0]}`;
}

/** People's keyboards and files spell an accented letter in two ways. */
export function ofText(text: string): string {
  const bytes = Buffer.from(text.normalize());
  return (
    bytes.toString("hex", 0, ORDERED_BYTES) + (bytes.length > ORDERED_BYTES ? hash("sha256", bytes) : "")
  );
}

/** The bits of a double are in its order once the sign is flipped, and for a negative one all the others too. */
function ofNumber(number: number): string {
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(number === 0 ? 0 : number);
  const bits = bytes.readBigUInt64BE() ^ (number < 0 ? 2n ** 64n - 1n : 2n ** 63n);
  return bits.toString(16).padStart(16, "0");
}

/** Throws `INVALID_REQUEST` for anything but a {@link Where}. */
export function filterOf(where: unknown): Required<Pick<ThreadFilter, "terms" | "ranges">> {
  if (!isRecord(where)) throw invalid("where", "an object of fields");
  const conditions = defined(where);
  if (conditions.length > MAX_FIELDS) throw invalid("where", `at most ${MAX_FIELDS} fields`);
  if (conditions.some(([name]) => name.length > MAX_NAME_LENGTH))
    throw invalid("where", `names of at most ${MAX_NAME_LENGTH} characters`);
  return {
    terms: conditions.flatMap(([name, value]) => (isFieldValue(value) ? termOf(name, value) : [])),
    ranges: conditions.flatMap(([name, value]) => (isFieldValue(value) ? [] : rangeOf(name, value))),
  };
}

function rangeOf(name: string, given: unknown): TermRange | [] {
  const bounds = isRecord(given) ? defined(given) : undefined;
  const first = bounds?.[0]?.[1];
  const isBound = ([key, value]: [string, unknown]): boolean =>
    /^[gl]te?$/.test(key) &&
    typeof value === typeof first &&
    typeof value !== "boolean" &&
    isFieldValue(value);
  if (!bounds?.every(isBound) || given instanceof Date)
    throw invalid(
      `where.${name}`,
      "a text, a number, true or false, or an object whose gt, gte, lt and lte are all numbers or all texts",
    );
  if (!isFieldValue(first)) return [];
  // A space comes before, and a tilde after, all that a term can go on with.
  let [from, below] = [prefixOf(name, first), `${prefixOf(name, first)}~`];
  for (const [key, value] of bounds) {
    const edge = termOf(name, value as FieldValue) + (key === "gt" || key === "lte" ? " " : "");
    if (key.startsWith("g") && edge > from) from = edge;
    if (key.startsWith("l") && edge < below) below = edge;
  }
  return { from, below };
}

function defined(record: Record<string, unknown>): [string, unknown][] {
  return Object.entries(record).filter(([, value]) => value !== undefined);
}

function invalid(path: string, expected: string): WaystateError {
  return new WaystateError("INVALID_REQUEST", `${path}: expected ${expected}`);
}
