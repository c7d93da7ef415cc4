import { isRecord } from "../../../base/index.js";

/** JSON data with U+FFFD for each half of a surrogate pair. Data that has none comes back as it is. */
export function wellFormed<Value>(value: Value): Value {
  return isWellFormed(value) ? value : (mend(value) as Value);
}

function isWellFormed(value: unknown): boolean {
  if (typeof value === "string") return value.isWellFormed();
  if (Array.isArray(value)) return value.every(isWellFormed);
  return (
    !isRecord(value) || Object.keys(value).every((key) => key.isWellFormed() && isWellFormed(value[key]))
  );
}

function mend(value: unknown): unknown {
  if (typeof value === "string") return value.toWellFormed();
  if (Array.isArray(value)) return value.map(mend);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key.toWellFormed(), mend(item)]));
}
