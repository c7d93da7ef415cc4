/** Every code that Waystate raises. `docs/reference/errors.md` gives the cause and the fix of each. */
export type ErrorCode =
  | "ALREADY_DONE"
  | "APPROVAL_DECLINED"
  | "APPROVAL_MISSING"
  | "BODY_TOO_LARGE"
  | "BUDGET_EXCEEDED"
  | "CHILD_FAILED"
  | "CONFLICT"
  | "CRASH_LOOP"
  | "DECISION_FAILED"
  | "EFFECT_ORPHANED"
  | "EFFECT_REFUSED"
  | "ENGINE_CLOSED"
  | "FORBIDDEN"
  | "FORMAT_TOO_NEW"
  | "INTERNAL"
  | "INVALID_ACTOR_INPUT"
  | "INVALID_OPTION"
  | "INVALID_REQUEST"
  | "INVALID_WORKFLOW"
  | "METHOD_NOT_ALLOWED"
  | "MODEL_FAILED"
  | "NOT_FOUND"
  | "NOT_JSON"
  | "OUTCOME_UNKNOWN"
  | "OUTPUT_INVALID"
  | "OUTPUT_TOO_LARGE"
  | "OVERLOADED"
  | "QUESTION_CANCELLED"
  | "QUOTA_EXCEEDED"
  | "REMOTE_FAILED"
  | "SLOW_READER"
  | "STATE_TOO_LARGE"
  | "STEP_FAILED"
  | "STORE_FAILED"
  | "STORE_INCOMPATIBLE"
  | "STORE_LOCKED"
  | "TASK_FAILED"
  | "TERMINATED"
  | "THREAD_BUSY"
  | "THREAD_DELETED"
  | "THREAD_HELD"
  | "THREAD_INCOMPATIBLE"
  | "THREAD_LOST"
  | "TIMED_OUT"
  | "TOOL_FAILED"
  | "TOO_MANY_REQUESTS"
  | "TURN_LIMIT"
  | "UNAUTHENTICATED"
  | "UNKNOWN_WORKFLOW"
  | "UNSETTLED"
  | "UNSUPPORTED_MEDIA_TYPE"
  | "WORKFLOW_FAILED"
  | "XSTATE_INCOMPATIBLE";

const brand = Symbol.for("waystate.error");

/** The base of Waystate's errors. Its message is safe to show to a client; its `cause` is not. */
export class WaystateError extends Error {
  override name = "WaystateError";
  readonly code: ErrorCode;
  /** For a refusal: how long to wait before asking again, if that is known. */
  declare readonly retryAfterMs?: number;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, brand, { value: true });
  }

  /** Like `instanceof`, but also true for errors from a second installed copy of Waystate. */
  static is(error: unknown, code?: ErrorCode): error is WaystateError {
    if (!(error instanceof Error) || !(brand in error) || !("code" in error)) return false;
    return code === undefined || error.code === code;
  }

  /** `error` itself if it is Waystate's, or else a coded error that hides it as its cause. */
  static from(error: unknown, code: ErrorCode, message: string): WaystateError {
    return WaystateError.is(error) ? error : new WaystateError(code, message, { cause: error });
  }
}

/** For what one of the workflow's own functions or schemas has thrown. */
export function workflowFailure(cause: unknown, message: string): WaystateError {
  return WaystateError.from(cause, "WORKFLOW_FAILED", message);
}
