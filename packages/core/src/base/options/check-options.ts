import { WaystateError } from "../errors/waystate-error.js";
import { isRecord } from "../json/json.js";
import { nearest } from "./nearest.js";
import type { Rule } from "./rule.js";

/**
 * Refuses an option that is misspelt or breaks its rule, where it would otherwise switch a limit or a guard off
 * in silence. `undefined` is the same as absent. `owner` names whose options they are.
 */
export function checkOptions(
  owner: string,
  options: unknown,
  rules: Record<string, Rule>,
  errorOf: (message: string) => Error = (message) => new WaystateError("INVALID_WORKFLOW", message),
): void {
  const refuse = (message: string): never => {
    throw errorOf(message);
  };
  function checkFields(given: Record<string, unknown>, known: Record<string, Rule>, path: string): void {
    // An instance of a class may have fields of its own.
    const literal = [Object.prototype, null].includes(Object.getPrototypeOf(given) as object | null);
    for (const name of literal ? Object.keys(given) : []) {
      if (Object.hasOwn(known, name) || given[name] === undefined) continue;
      const near = nearest(name, Object.keys(known));
      const advice = near ? `Did you mean "${path}${near}"?` : `Use one of ${Object.keys(known).join(", ")}.`;
      refuse(`"${path}${name}" is not an option of ${owner}. ${advice}`);
    }
    for (const [name, { expected, accepts, fields, required }] of Object.entries(known)) {
      const value = given[name];
      if (value === undefined ? required : !accepts(value))
        refuse(`The option "${path}${name}" of ${owner} must be ${expected}, not ${describe(value)}.`);
      if (fields && isRecord(value)) checkFields(value, fields, `${path}${name}.`);
    }
  }
  if (isRecord(options)) checkFields(options, rules, "");
  else refuse(`The options of ${owner} must be an object, not ${describe(options)}.`);
}

/** The error for an option that is no part of a workflow. */
export function invalidOption(message: string): WaystateError {
  return new WaystateError("INVALID_OPTION", message);
}

/** A string is never shown, since it may be a key or a password. */
function describe(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean" || value === null || value === undefined)
    return String(value);
  return `this ${Array.isArray(value) ? "list" : typeof value}`;
}
