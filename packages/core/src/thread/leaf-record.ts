import {
  cloneJson,
  errorFields,
  type Json,
  type JsonObject,
  OutcomeUnknownError,
  reviveError,
  WaystateError,
} from "../base/index.js";
import type { Outcome } from "../contracts/index.js";
import type { Yes } from "./grant.js";

/** Says which effect a record is about, since the record may outlive its leaf. */
export type Effect = {
  name: string;
  /** Where its leaf sits in the tree. */
  place: string;
  key: string;
  idempotent: boolean;
  readOnly?: true;
  hidden?: true;
  /** Its run has been cancelled since this attempt began. */
  cancelled?: true;
  /** For one with a `reconcile`: the revision that recorded its start, which has its leaf even if the tree no longer does. */
  revision?: number;
};

/** An outcome that the machine has not taken yet. */
export type StoredOutcome =
  | { status: "done"; output?: Json }
  /** `own` is for Waystate's own errors. If the machine does not handle one that is `final`, the thread ends. */
  | { status: "failed" | "unknown"; error: JsonObject; own: boolean; final?: true };

export type Progress =
  /** It may start. */
  | { status: "ready" }
  /** It starts once input releases it, or at `nextAt`. */
  | { status: "waiting"; nextAt?: number }
  | { status: "running" }
  /**
   * Its `reconcile` is to say how it ended. If that cannot, and an operator has `overruled` the doubt, it runs again.
   * An attempt `lingers` if it has timed out, and its code was still going when last seen.
   */
  | { status: "doubted"; overruled?: true; lingers?: true }
  | StoredOutcome;

/** All that is known about one effect, model call or pause, from its wait to its outcome. */
export type LeafRecord = Progress & {
  /** That of its leaf. */
  id: string;
  /** Present once it has started, for all work that is not simply done again after a crash. */
  effect?: Effect;
  /** The yes that an `approvedBy` task has spent, which covers its retries too. */
  grant?: Yes;
  /** The claim that it has, or is about to ask for. `attempts` counts those that may have acted under it. */
  claim?: { effect: string; key: string; attempts?: number };
  /** How often it has started since the machine last heard of its failure. */
  attempts?: number;
  /** How many runs its failure has ended. */
  failures?: number;
  /** An earlier attempt timed out or was cut off, and no later one has succeeded. */
  uncertain?: true;
};

export function hasOutcome<Known extends Progress>(
  record: Known | undefined,
): record is Known & StoredOutcome {
  return record?.status === "done" || record?.status === "failed" || record?.status === "unknown";
}

export function storeOutcome(outcome: Outcome): StoredOutcome {
  if (outcome.status === "error") {
    const error =
      outcome.error instanceof Error ? outcome.error : new Error(JSON.stringify(asJson(outcome.error)));
    const status = WaystateError.is(error, "OUTCOME_UNKNOWN") ? "unknown" : "failed";
    return { status, error: errorFields(error), own: WaystateError.is(error) };
  }
  const output = asJson(outcome.output);
  return output === undefined ? { status: "done" } : { status: "done", output };
}

export function reviveOutcome(stored: StoredOutcome): Outcome {
  if (stored.status === "done") return { status: "done", output: cloneJson(stored.output) };
  return { status: "error", error: reviveError(stored.error, stored.own) };
}

export function unknownOutcome({ name, key }: Effect, cause?: unknown): Outcome {
  return { status: "error", error: new OutcomeUnknownError({ effect: name, idempotencyKey: key, cause }) };
}

/** Whether an attempt that ended with this error is known to have done nothing. */
export function isRefusal(error: unknown): error is WaystateError {
  return (
    WaystateError.is(error, "EFFECT_REFUSED") ||
    WaystateError.is(error, "INVALID_ACTOR_INPUT") ||
    WaystateError.is(error, "ALREADY_DONE")
  );
}

/** An effect that succeeded must be recorded as such, so here a result keeps whatever JSON can carry. */
function asJson(value: unknown): Json | undefined {
  try {
    return JSON.parse(JSON.stringify(value)) as Json;
  } catch {
    return undefined;
  }
}
