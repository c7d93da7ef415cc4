import { WaystateError } from "./errors/waystate-error.js";

const MAX_ID_LENGTH = 256;

/** Ids become database keys, where a NUL is refused and lone surrogates all turn into one character. */
export function checkId(id: unknown, field: string): asserts id is string {
  if (typeof id !== "string" || id.length === 0 || id.length > MAX_ID_LENGTH) {
    throw new WaystateError(
      "INVALID_REQUEST",
      `${field}: expected a string of 1 to ${MAX_ID_LENGTH} characters`,
    );
  }
  if (id.includes("\0") || !id.isWellFormed())
    throw new WaystateError("INVALID_REQUEST", `${field}: holds a NUL or half of a surrogate pair`);
}
