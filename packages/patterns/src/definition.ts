import { WaystateError } from "@waystate/core";

/** What a pattern's factory throws when its options make no sense. */
export function badDefinition(pattern: string, problem: string): WaystateError {
  return new WaystateError("INVALID_WORKFLOW", `The pattern "${pattern}" ${problem}`);
}

/** Throws unless each limit is a whole number from `least` up, or `Infinity`. */
export function checkLimits(pattern: string, limits: Record<string, number>, least = 1): void {
  for (const [option, value] of Object.entries(limits)) {
    if (value >= least && (Number.isInteger(value) || value === Infinity)) continue;
    throw badDefinition(pattern, `needs a whole number from ${least} up for "${option}", not ${value}.`);
  }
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

/** Throws unless each option is a function, or is left out. */
export function checkFunctions(pattern: string, options: Record<string, unknown>): void {
  for (const [option, value] of Object.entries(options)) {
    if (value !== undefined && typeof value !== "function")
      throw badDefinition(pattern, `needs a function in "${option}".`);
  }
}
