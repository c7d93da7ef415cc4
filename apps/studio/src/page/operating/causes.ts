import type { ErrorCode } from "@waystate/core";

const DEFECT = "The workflow has a defect, which a developer must mend.";
const MODEL = "The model gave no usable answer.";

/** Why a thread is held or failed, for somebody who has not read its code. */
const CAUSES: Partial<Record<ErrorCode, string>> = {
  OUTCOME_UNKNOWN:
    "A step may or may not have happened. Look it up in the other system before you release it.",
  TASK_FAILED: "A step ended in an error.",
  STEP_FAILED: "A step ended in an error.",
  TOOL_FAILED: "One of an agent's tools ended in an error.",
  TIMED_OUT: "A step took too long, or was cut off.",
  EFFECT_REFUSED: "The other system refused a step, and did nothing.",
  EFFECT_ORPHANED: "A step ended after the thread had moved on, and nothing has dealt with its outcome.",
  ALREADY_DONE: "Another thread has already done this step, which may happen only once.",
  APPROVAL_MISSING: "A step needs an approval that nobody gave. It has not run.",
  APPROVAL_DECLINED: "An approval was declined or has expired, and the workflow has no way on from there.",
  QUESTION_CANCELLED: "A question was cancelled, and the workflow has no way on from there.",
  CHILD_FAILED: "A thread that this one started has ended without a result.",
  CRASH_LOOP: "The server broke off at the same step again and again.",
  REMOTE_FAILED: "An agent on another server failed, or could not be reached.",
  MODEL_FAILED: "The model's provider failed or refused.",
  OUTPUT_INVALID: MODEL,
  OUTPUT_TOO_LARGE: MODEL,
  DECISION_FAILED: MODEL,
  TURN_LIMIT: "An agent used all its turns without finishing.",
  BUDGET_EXCEEDED: "The run used up its budget.",
  QUOTA_EXCEEDED: "The quota allows no more model calls for now.",
  STATE_TOO_LARGE: "The thread holds more data than the server allows.",
  THREAD_INCOMPATIBLE: "The workflow has changed, and a developer must migrate this thread.",
  INVALID_ACTOR_INPUT: DEFECT,
  NOT_JSON: DEFECT,
  UNSETTLED: DEFECT,
  WORKFLOW_FAILED: DEFECT,
};

export function causeText(code: ErrorCode): string {
  return CAUSES[code] ?? "It has stopped on an error.";
}
