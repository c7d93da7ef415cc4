import { type ErrorCode, WaystateError } from "../errors/waystate-error.js";
import { isLeaf } from "../statechart/actor-node.js";
import type { Stall } from "./checkpoint.js";
import type { Ledger } from "./ledger.js";
import type { Fault } from "./stage.js";
import { workName } from "./work.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 3_600_000;

/** Trying again cannot mend these. */
const NEEDS_OPERATOR: ErrorCode[] = ["OUTCOME_UNKNOWN", "INVALID_ACTOR_INPUT"];
/** Trying again can mend these, but would cost money for ever if nobody were watching. */
const NEEDS_USER: ErrorCode[] = ["TURN_LIMIT", "OUTPUT_INVALID", "DECISION_FAILED"];

export interface Judgement {
  /** Safe for a client to see. */
  error: WaystateError;
  stall: Stall;
}

/**
 * Decides what an unhandled error means for its thread: `failed`, which the next input or a back-off
 * tries again, or `held`. `retryFrom` is the current time when no client started the run.
 */
export function judgeFault(
  fault: Fault,
  ledger: Ledger,
  previous: Stall | undefined,
  retryFrom: number | undefined,
): Judgement {
  const work = isLeaf(fault.leaf, "work") ? fault.leaf : undefined;
  const error = publicError(fault);
  const failures = (previous?.leaf === fault.leaf?.id ? (previous?.failures ?? 0) : 0) + 1;
  const judge = (status: Stall["status"], retry = false): Judgement => {
    const { code, message } = error;
    const delay = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
    const retryAt = retry && retryFrom !== undefined && { retryAt: retryFrom + delay };
    return {
      error,
      stall: { status, code, message, failures, ...(fault.leaf && { leaf: fault.leaf.id }), ...retryAt },
    };
  };

  if (fault.rejection) return judge("failed", true);
  if (fault.resumable) return judge("failed");
  if (!work || NEEDS_OPERATOR.includes(error.code)) return judge("held");
  const spec = work.traits.leaf;
  const repeatable = spec.repeatable(work.input);
  if (spec.writeOff && (!repeatable || failures > 1)) {
    ledger.record(work.id, { status: "done", output: spec.writeOff(work.input) });
    return judge("failed", repeatable);
  }
  return repeatable ? judge("failed", !NEEDS_USER.includes(error.code)) : judge("held");
}

function publicError({ error: cause, leaf, rejection }: Fault): WaystateError {
  const vague = "A step of the workflow failed.";
  const error = isLeaf(leaf, "work")
    ? WaystateError.from(cause, leaf.traits.leaf.failureCode, `"${workName(leaf)}" failed.`)
    : WaystateError.from(cause, rejection ? "STEP_FAILED" : "WORKFLOW_FAILED", vague);
  return leaf?.hidden ? new WaystateError(error.code, vague, { cause }) : error;
}
