import type { JsonObject } from "../json/json.js";
import { ApprovalDeclinedError } from "./approval-declined-error.js";
import { EffectRefusedError } from "./effect-refused-error.js";
import { OutcomeUnknownError } from "./outcome-unknown-error.js";
import { type ErrorCode, WaystateError } from "./waystate-error.js";

/** What is kept of an error: its name, its message and its string, number and boolean fields. */
export function errorFields(error: Error): JsonObject {
  const fields: JsonObject = { name: error.name, message: error.message };
  for (const [key, value] of Object.entries(error)) {
    if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) {
      fields[key] = value;
    }
  }
  return fields;
}

/** Rebuilds a stored error. Waystate's own errors keep their class, and others become an `Error`. */
export function reviveError(fields: JsonObject, own: boolean): Error {
  return Object.assign(own ? blankError(fields.code as ErrorCode) : new Error(), fields);
}

function blankError(code: ErrorCode): WaystateError {
  if (code === "APPROVAL_DECLINED") return new ApprovalDeclinedError({ reason: "declined" });
  if (code === "EFFECT_REFUSED") return new EffectRefusedError("");
  if (code === "OUTCOME_UNKNOWN") return new OutcomeUnknownError({ effect: "", idempotencyKey: "" });
  return new WaystateError(code, "");
}
