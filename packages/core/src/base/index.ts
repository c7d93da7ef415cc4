// What every other layer uses: errors, JSON, schemas, identity and the clock.

export { checkId } from "./check-id.js";
export { type Clock, type TimerPurpose, steadyClock, systemClock } from "./clock.js";
export { detached } from "./detached.js";
export { ApprovalDeclinedError, type Decline } from "./errors/approval-declined-error.js";
export { EffectRefusedError } from "./errors/effect-refused-error.js";
export { OutcomeUnknownError } from "./errors/outcome-unknown-error.js";
export { errorFields, reviveError } from "./errors/stored-error.js";
export { ToolError } from "./errors/tool-error.js";
export { type ErrorCode, WaystateError, workflowFailure } from "./errors/waystate-error.js";
export { type Identity, ownerOf } from "./identity.js";
export { inTime, unlessAborted, within } from "./in-time.js";
export { countValues, haveMoreValues } from "./json/count-values.js";
export { applyPatch, diff, type PatchOperation } from "./json/diff.js";
export { freezeOwn, frozenCopy, isPlain } from "./json/frozen-copy.js";
export { JsonCopier, toJson } from "./json/json-copier.js";
export { jsonSize } from "./json/json-size.js";
export { jsonText } from "./json/json-text.js";
export {
  cloneJson,
  isJsonObject,
  isRecord,
  type Json,
  jsonEqual,
  type JsonObject,
  setOwn,
} from "./json/json.js";
export { lazyField } from "./lazy-field.js";
export {
  checkBytes,
  checkCarried,
  checkShape,
  checkSize,
  type Limits,
  MAX_ITEMS,
  MAX_REPLY_CALLS,
  MAX_REPLY_VALUES,
  RATE,
  type Rate,
  tooLarge,
  tooManyValues,
  VALUE_BYTES,
} from "./limits.js";
export { type Logger, stderrLogger } from "./logger.js";
export { checkOptions, invalidOption } from "./options/check-options.js";
export { is, type Rule, type Rules } from "./options/rule.js";
export { dereferenced, type JsonSchema, resolveReference } from "./schema/json-schema.js";
export { objectHolding } from "./schema/object-schema.js";
export {
  assertSchema,
  check,
  checkActorInput,
  type Checked,
  describeIssues,
  jsonSchemaOf,
  type Schema,
  withoutDetails,
} from "./schema/schema.js";
