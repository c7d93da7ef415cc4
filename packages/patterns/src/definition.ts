import { WaystateError } from "@waystate/core";

/** What a pattern's factory throws when its options make no sense. */
export function badDefinition(pattern: string, problem: string): WaystateError {
  return new WaystateError("INVALID_WORKFLOW", `The pattern "${pattern}" ${problem}`);
}

/** Throws unless `value` is one of `allowed`. */
export function checkChoice(
  pattern: string,
  option: string,
  value: unknown,
  allowed: readonly string[],
): void {
  if (allowed.some((choice) => choice === value)) return;
  const choices = [...new Set(allowed)].map((choice) => `"${choice}"`).join(", ");
  const given = typeof value === "string" ? JSON.stringify(value) : "something other than a name";
  throw badDefinition(pattern, `has ${given} in "${option}". Use one of ${choices}.`);
}

/** Throws unless `value` is a list of names from `allowed`. */
export function checkNames(
  pattern: string,
  option: string,
  value: unknown,
  allowed: readonly string[],
): void {
  if (!Array.isArray(value)) throw badDefinition(pattern, `needs a list of names in "${option}".`);
  for (const name of value) checkChoice(pattern, option, name, allowed);
}
