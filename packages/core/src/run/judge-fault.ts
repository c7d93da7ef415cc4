import { type ErrorCode, WaystateError } from "../base/index.js";
import { adviceOn, markOf } from "../contracts/index.js";
import { isLeaf } from "../statechart/index.js";
import { type Fault, isRefusal, type WorkLeaf, workName } from "../thread/index.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 3_600_000;
/** With those waits, about a day of trying. */
const MAX_FAILURES = 35;

/** Trying again can mend these, but would only cost money if nothing has changed. */
const LASTING: ErrorCode[] = ["TURN_LIMIT", "OUTPUT_INVALID", "OUTPUT_TOO_LARGE", "DECISION_FAILED"];

/** The codes that an effect's own failure can have. An error with another came from a call that the effect made. */
const OF_EFFECTS = new Set<ErrorCode>([
  "ALREADY_DONE",
  "APPROVAL_DECLINED",
  "APPROVAL_MISSING",
  "CRASH_LOOP",
  "EFFECT_REFUSED",
  "INVALID_ACTOR_INPUT",
  "NOT_JSON",
  "OUTCOME_UNKNOWN",
  "OUTPUT_INVALID",
  "REMOTE_FAILED",
  "STATE_TOO_LARGE",
  "TASK_FAILED",
  "TIMED_OUT",
  "TOOL_FAILED",
]);

/** What was going on around the run that failed. */
export interface Circumstances {
  /** A person has asked for it, and will see how it ends. */
  attended: boolean;
  /** It tries a case's step again before its time, which must not use up the attempts that are to come. */
  isExtra: boolean;
  /** An operator has released the thread for it, so its owner knows nothing of it. */
  wasHeld: boolean;
  /** It has taken an answer, which counts the same through a request as through the inbox. */
  answered: boolean;
  /** It has acknowledged an answer or an event after its machine had stopped. */
  inputWaits: boolean;
}

export interface Judgement {
  status: "failed" | "held";
  /** When to try again, whether or not anybody asks. */
  retryInMs?: number;
  /** The output with which a tool's agent goes on without it. */
  writeOff?: { output: unknown };
}

/**
 * Decides what an unhandled error means for its thread. `failures` counts the runs that it has now ended. No failure
 * stays silent: it is tried again, or a person who is `attended` to the run sees it, or the thread is held.
 */
export function judgeFault(fault: Fault, failures: number, circumstances: Circumstances): Judgement {
  const attended = circumstances.attended && !circumstances.wasHeld;
  const held: Judgement = { status: "held" };
  const forPerson: Judgement = attended ? { status: "failed" } : held;
  function passing(atLeastMs = 0): Judgement {
    const wait = Math.min(Math.max(FIRST_RETRY_MS * 2 ** (failures - 1), atLeastMs), LONGEST_RETRY_MS);
    return failures < MAX_FAILURES ? { status: "failed", retryInMs: wait } : held;
  }

  if (fault.rejection) return passing();
  // A quota fills up again by itself.
  if (fault.resumable)
    return !attended && WaystateError.is(fault.error, "QUOTA_EXCEEDED") ? passing() : forPerson;
  const { leaf, error } = fault;
  if (!isLeaf(leaf, "work") || fault.forOperator || isRefusal(error)) return held;
  const spec = leaf.traits.leaf;
  const repeatable = spec.repeatable(leaf.input);
  // No model hears of an unknown outcome, since it would call the tool again with a new key.
  if (spec.writeOff && !WaystateError.is(error, "OUTCOME_UNKNOWN") && (!repeatable || failures > 1))
    return { ...(repeatable ? passing() : forPerson), writeOff: { output: spec.writeOff(leaf.input) } };
  if (!repeatable) return held;

  const ofModel = markOf(error);
  // The second try leaves out more than the first.
  if (ofModel?.kind === "refused-input" && !attended && failures === 1) return passing();
  if (ofModel) return ofModel.kind === "passing" ? passing(ofModel.retryAfterMs) : forPerson;
  // This error does not say its kind. A user who has just sent a message can send it again.
  if (attended && !circumstances.answered && WaystateError.is(error, "MODEL_FAILED")) return forPerson;
  return WaystateError.is(error) && LASTING.includes(error.code) ? forPerson : passing();
}

/** The fault as a client may see it. */
export function publicError({ error: cause, leaf, rejection }: Fault): WaystateError {
  const vague = "A step of the workflow failed.";
  const error = isLeaf(leaf, "work")
    ? workError(leaf, cause)
    : WaystateError.from(cause, rejection ? "STEP_FAILED" : "WORKFLOW_FAILED", vague);
  return leaf?.hidden
    ? new WaystateError(error.code, vague + adviceOn(markOf(error), error.cause), { cause })
    : error;
}

function workError(leaf: WorkLeaf, cause: unknown): WaystateError {
  const spec = leaf.traits.leaf;
  if (WaystateError.is(cause) && (!spec.effect || OF_EFFECTS.has(cause.code))) return cause;
  return new WaystateError(spec.failureCode, `"${workName(leaf)}" failed.`, { cause });
}
