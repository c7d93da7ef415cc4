import {
  checkSize,
  isRecord,
  type Json,
  jsonEqual,
  type JsonObject,
  type Limits,
  toJson,
  workflowFailure,
} from "../base/index.js";
import { hasOpenApproval, lockedNotice, type InputNotice } from "../run/index.js";
import { digestOf, type OpenThread } from "../thread/index.js";
import { pickFields, sharedStateOf, type Workflow } from "../workflow/index.js";

export type EditReading = { edit: JsonObject } | InputNotice | undefined;

/** The `editable` fields that a request's `state` changes, or why they are not taken. */
export async function readEdit(
  state: unknown,
  workflow: Workflow,
  open: OpenThread | undefined,
  limits?: Required<Limits>,
): Promise<EditReading> {
  const { editable } = sharedStateOf(workflow);
  if (!isRecord(state)) return undefined;
  const published = open?.machine.view.state ?? editable.defaults;
  const theirs = digestsIn(state);
  const changed = editable.fields.filter(
    (field) => !jsonEqual(state[field] as Json, published[field]) && theirs[field] !== digestOf(state[field]),
  );
  const changes = pickFields(state, changed);
  const names = Object.keys(changes).join(", ");
  if (names === "") return undefined;

  const overtaken = (field: string): boolean =>
    theirs[field] !== undefined && theirs[field] !== digestsIn(published)[field];
  if (
    open &&
    (isStale(state.$machine, published.$machine as JsonObject) || Object.keys(changes).some(overtaken))
  ) {
    return {
      code: "STALE_STATE",
      message: `The thread has moved on since the client's state was current, so its ${names} was not taken.`,
    };
  }
  if (open && hasOpenApproval(open)) return lockedNotice(changes as JsonObject);
  if (limits) checkSize(changes, limits);
  const parsed = await editable.parse(changes, published).catch((cause: unknown) => {
    throw workflowFailure(cause, "The state could not be checked. It was not taken.");
  });
  if (parsed.problem !== undefined) return { code: "INVALID_STATE", message: parsed.problem };
  return { edit: toJson(parsed.value, "state") as JsonObject };
}

/**
 * With no thread the client holds the only copy of its edits, and gets them back. When they are refused, it
 * keeps each field that fits: one that does not would spoil the seed of the first message too.
 */
export async function stateBeforeThread(
  state: unknown,
  edit: JsonObject | undefined,
  workflow: Workflow,
): Promise<JsonObject> {
  const { fields, defaults } = sharedStateOf(workflow).editable;
  const theirs = pickFields(isRecord(state) ? state : {}, fields) as JsonObject;
  if (edit) return { ...defaults, ...theirs };
  let kept = { ...defaults };
  for (const [field, value] of Object.entries(theirs)) {
    const tried = { ...kept, [field]: value };
    const reading = await readEdit(tried, workflow, undefined);
    if (!reading || "edit" in reading) kept = tried;
  }
  return kept;
}

/** Those of `fields` that may be written beside the client's own `edit`. An editable one must fit its schema. */
export async function writableFields(
  fields: JsonObject,
  edit: JsonObject | undefined,
  { workflow, machine }: OpenThread,
): Promise<JsonObject> {
  const { editable } = sharedStateOf(workflow);
  const unedited = pickFields(
    fields,
    Object.keys(fields).filter((field) => !Object.hasOwn(edit ?? {}, field)),
  ) as JsonObject;
  const { problem } = await editable
    .parse(pickFields(unedited, editable.fields), machine.view.state)
    .catch((cause: unknown) => {
      throw workflowFailure(cause, "The predicted state could not be checked. The result was not taken.");
    });
  return problem === undefined ? unedited : {};
}

function digestsIn({ $machine }: Record<string, unknown>): Record<string, unknown> {
  return isRecord($machine) && isRecord($machine.digests) ? $machine.digests : {};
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
