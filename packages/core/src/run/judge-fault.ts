import { type ErrorCode, WaystateError } from "../base/index.js";
import { markOf } from "../contracts/index.js";
import { isLeaf } from "../statechart/index.js";
import { type Fault, workName } from "../thread/index.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 3_600_000;
/** With those waits, about a day of trying. */
const MAX_FAILURES = 35;

/** Trying again can mend these, but would only cost money if nothing has changed. */
const LASTING: ErrorCode[] = ["TURN_LIMIT", "OUTPUT_INVALID", "DECISION_FAILED"];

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
export function judgeFault(fault: Fault, failures: number, attended: boolean): Judgement {
  const held: Judgement = { status: "held" };
  const forPerson: Judgement = attended ? { status: "failed" } : held;
  function passing(atLeastMs = 0): Judgement {
    const wait = Math.min(Math.max(FIRST_RETRY_MS * 2 ** (failures - 1), atLeastMs), LONGEST_RETRY_MS);
    return failures < MAX_FAILURES ? { status: "failed", retryInMs: wait } : held;
  }

  if (fault.rejection) return passing();
  if (fault.resumable) return forPerson;
  const { leaf, error } = fault;
  if (!isLeaf(leaf, "work") || WaystateError.is(error, "INVALID_ACTOR_INPUT")) return held;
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
  // Nothing says that this will pass, so it is tried again only where nobody else would.
  if (attended && WaystateError.is(error, "MODEL_FAILED")) return forPerson;
  return WaystateError.is(error) && LASTING.includes(error.code) ? forPerson : passing();
}

/** The fault as a client may see it. */
export function publicError({ error: cause, leaf, rejection }: Fault): WaystateError {
  const vague = "A step of the workflow failed.";
  const error = isLeaf(leaf, "work")
    ? WaystateError.from(cause, leaf.traits.leaf.failureCode, `"${workName(leaf)}" failed.`)
    : WaystateError.from(cause, rejection ? "STEP_FAILED" : "WORKFLOW_FAILED", vague);
  return leaf?.hidden ? new WaystateError(error.code, vague, { cause }) : error;
}
