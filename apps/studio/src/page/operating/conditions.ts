import type { Where } from "@waystate/core";
import { isRecord } from "../parts/json.js";

export const COMPARISONS = { eq: "=", gt: ">", gte: "≥", lt: "<", lte: "≤" };
export type Comparison = keyof typeof COMPARISONS;
export type Value = string | number | boolean;

/** One part of a `where`. */
export interface Condition {
  field: string;
  comparison: Comparison;
  value: Value;
}

const isValue = (value: unknown): value is Value => ["string", "number", "boolean"].includes(typeof value);

/** The conditions in an address, or nothing if they cannot be read. */
export function conditionsIn(text = "{}"): Condition[] | undefined {
  try {
    const where: unknown = JSON.parse(text);
    if (!isRecord(where)) return undefined;
    const conditions = Object.entries(where).flatMap(([field, given]) =>
      Object.entries(isRecord(given) ? given : { eq: given }).map(([comparison, value]) => ({
        field,
        comparison,
        value,
      })),
    );
    const isValid = conditions.every(
      (each) => Object.hasOwn(COMPARISONS, each.comparison) && isValue(each.value),
    );
    return isValid ? (conditions as Condition[]) : undefined;
  } catch {
    return undefined;
  }
}

/** A later condition replaces an earlier one that it cannot stand beside. */
export function whereOf(conditions: Condition[]): Where | undefined {
  const where = new Map<string, Where[string]>();
  for (const { field, comparison, value } of conditions) {
    const earlier = where.get(field);
    const bounds = Object.entries(isRecord(earlier) ? earlier : {}).filter(
      ([other, bound]) => other[0] !== comparison[0] && typeof bound === typeof value,
    );
    where.set(field, comparison === "eq" ? value : Object.fromEntries([...bounds, [comparison, value]]));
  }
  return where.size > 0 ? Object.fromEntries(where) : undefined;
}

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;

/**
 * What somebody has typed, as the type that the field has in `sample`: the text "7" does not find the number 7.
 * With no sample it goes by how the text looks. Throws what to tell them.
 */
export function valueOf(typed: string, sample: unknown): Value {
  const text = typed.trim();
  const flag = /^(true|yes)$/i.test(text) || (/^(false|no)$/i.test(text) ? false : undefined);
  if (text === "") throw new Error("Give a value to compare with.");
  if (typeof sample === "string") return text;
  if (typeof sample === "boolean") {
    if (flag === undefined) throw new Error("This field is yes or no.");
    return flag;
  }
  if (NUMBER.test(text)) return Number(text);
  if (typeof sample === "number") throw new Error("This field is a number. Write it as 1250 or 1250.5.");
  return /^(true|false)$/.test(text) ? text === "true" : text;
}

export function fieldText(value: unknown): string {
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
}
