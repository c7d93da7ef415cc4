import { WaystateError } from "../errors/waystate-error.js";
import { toJson } from "../json/json-copier.js";
import { isRecord, type Json, jsonEqual, type JsonObject } from "../json/json.js";
import { pickFields } from "../workflow/editable.js";
import { sharedStateOf } from "../workflow/shared-state.js";
import type { Workflow } from "../workflow/workflow.js";
import type { OpenThread } from "./open-thread.js";

export type EditReading = { edit: JsonObject } | { code: string; message: string } | undefined;

/** The `editable` fields that a request's `state` changes, or why they are not taken. */
export async function readEdit(
  state: unknown,
  workflow: Workflow,
  open: OpenThread | undefined,
): Promise<EditReading> {
  const { editable } = sharedStateOf(workflow);
  if (!isRecord(state)) return undefined;
  const published = open?.stage.view.state ?? editable.defaults;
  const changed = editable.fields.filter((field) => !jsonEqual(state[field] as Json, published[field]));
  const changes = pickFields(state, changed);
  const names = Object.keys(changes).join(", ");
  if (names === "") return undefined;

  if (open && isStale(state.$machine, published.$machine as JsonObject)) {
    return {
      code: "STALE_STATE",
      message: `The thread has moved on since the client's state was current, so its ${names} was not taken.`,
    };
  }
  if (open && hasOpenApproval(open)) return lockedNotice(changes as JsonObject);
  const parsed = await editable.parse(changes, published).catch((cause: unknown) => {
    throw WaystateError.from(cause, "WORKFLOW_FAILED", "The state could not be checked. It was not taken.");
  });
  if (parsed.problem !== undefined) return { code: "INVALID_STATE", message: parsed.problem };
  return { edit: toJson(parsed.value, "state") as JsonObject };
}

export function hasOpenApproval({ questions }: OpenThread): boolean {
  return questions.open.some(({ leaf }) => leaf.traits.leaf.approval);
}

export function lockedNotice(edit: JsonObject): { code: string; message: string } {
  const names = Object.keys(edit).join(", ");
  return {
    code: "STATE_LOCKED",
    message: `An approval is open, so ${names} was not changed. Edit through the approval's answer.`,
  };
}

/**
 * A client that left part-way through the last run has its id but not its later changes, and gives
 * itself away by the machine's state. One that sends no `$machine` has replaced its state on purpose.
 */
function isStale(theirs: unknown, ours: JsonObject): boolean {
  if (!isRecord(theirs)) return false;
  return ["runId", "value", "children"].some(
    (key) => theirs[key] !== undefined && !jsonEqual(theirs[key] as Json, ours[key]),
  );
}
