import {
  check,
  isJsonObject,
  isRecord,
  type Json,
  jsonEqual,
  type JsonSchema,
  jsonSchemaOf,
  objectHolding,
  type Schema,
  toJson,
  WaystateError,
} from "../base/index.js";
import type { Answer } from "../contracts/index.js";

/** What an approver may change. */
export interface Edits {
  schema: Schema<unknown, unknown>;
  jsonSchema: JsonSchema;
  /** Absent for all of them. */
  fields?: string[];
}

/** A valid answer to an approval. An edit comes both as it was `sent` and as its schema `parsed` it. */
export type Verdict =
  | { approved: true; comment?: string; edit?: { sent: Json; parsed: unknown } }
  | { approved: false; comment?: string; reason: "declined" | "cancelled" };

export function editsOf(
  editable: boolean | readonly string[],
  schema: Schema<unknown, unknown> | undefined,
  owner: string,
): Edits | undefined {
  if (editable === false) return undefined;
  if (!schema) throw new WaystateError("INVALID_WORKFLOW", `To be editable, ${owner} needs a "data" schema.`);
  const jsonSchema = jsonSchemaOf(schema, owner);
  if (editable === true) return { schema, jsonSchema };
  const { properties } = jsonSchema;
  const unknown = isRecord(properties) && editable.find((field) => !Object.hasOwn(properties, field));
  if (unknown) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `"${unknown}" cannot be editable: the fields of ${owner} are ${Object.keys(properties).join(", ")}.`,
    );
  }
  return { schema, jsonSchema, fields: [...editable] };
}

/** The `responseSchema` of an approval. Fields that may not be edited are marked `readOnly`. */
export function verdictSchema(edits: Edits | undefined): JsonSchema {
  const schema = {
    type: "object",
    properties: { approved: { type: "boolean" }, comment: { type: "string" } },
    required: ["approved"],
  };
  if (!edits) return schema;
  const { jsonSchema, fields } = edits;
  if (!fields || !isRecord(jsonSchema.properties)) return objectHolding("editedArgs", jsonSchema, schema);
  const properties = Object.entries(jsonSchema.properties).map(([name, property]) => [
    name,
    fields.includes(name) ? property : { ...(property as JsonSchema), readOnly: true },
  ]);
  return objectHolding("editedArgs", { ...jsonSchema, properties: Object.fromEntries(properties) }, schema);
}

/** Reads an answer about `shown`. Only a literal `true` is a yes. `null` counts as a missing field. */
export async function readVerdict(
  { status, payload }: Answer,
  shown: Json | undefined,
  edits: Edits | undefined,
): Promise<Verdict | { problem: string }> {
  const fields = isRecord(payload) ? payload : {};
  const comment = typeof fields.comment === "string" ? { comment: fields.comment } : {};
  if (status === "cancelled") return { approved: false, reason: "cancelled", ...comment };

  const approved = fields.approved ?? fields.accepted;
  if (typeof approved !== "boolean")
    return { problem: 'approved: expected true or false, as in { "approved": true }' };
  if ((fields.accepted ?? approved) !== approved)
    return { problem: "approved and accepted disagree: send one of them" };
  if (!approved) return { approved, reason: "declined", ...comment };
  if (typeof (fields.comment ?? "") !== "string") return { problem: "comment: expected a string" };

  const sent = toJson(fields.editedArgs, "editedArgs");
  const stray = strayEdit(fields, sent ?? shown);
  if (stray !== undefined)
    return {
      problem: `${stray}: an edit is not read from here. Send all of the data, changed, as editedArgs`,
    };
  if (sent === null || jsonEqual(sent, shown)) return { approved, ...comment };
  if (!edits)
    return { problem: "editedArgs: this approval cannot be edited. Approve it as it is, or decline it" };
  const checked = await check(edits.schema, sent, "editedArgs");
  if (checked.problem !== undefined) return checked;
  const locked = edits.fields && changedFields(shown, sent).find((name) => !edits.fields?.includes(name));
  if (locked !== undefined)
    return { problem: `editedArgs.${locked}: cannot be changed. Send it as it was shown` };
  return { approved, ...comment, edit: { sent, parsed: checked.value } };
}

/**
 * Other servers take an edit beside the yes, field by field or under another name. To skip one would approve
 * the very data that the person corrected.
 */
function strayEdit(answer: Record<string, unknown>, agreed: Json | undefined): string | undefined {
  if (!isJsonObject(agreed)) return undefined;
  return Object.entries({ arguments: agreed, edited_args: agreed, ...agreed }).find(
    ([name, value]) =>
      !["approved", "accepted", "comment", "editedArgs"].includes(name) &&
      Object.hasOwn(answer, name) &&
      !jsonEqual((answer[name] ?? value) as Json, value),
  )?.[0];
}

function changedFields(before: Json | undefined, after: Json): string[] {
  if (!isJsonObject(before) || !isJsonObject(after)) return [""];
  return Object.keys({ ...before, ...after }).filter((name) => !jsonEqual(before[name], after[name]));
}
