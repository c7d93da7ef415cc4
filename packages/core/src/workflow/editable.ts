import {
  check,
  type Checked,
  isRecord,
  type Json,
  type JsonObject,
  type JsonSchema,
  jsonSchemaOf,
  type Schema,
  setOwn,
  WaystateError,
} from "../base/index.js";

type Values = Record<string, unknown>;

/** A schema for each field that a client may change, or one object schema for all of them. */
export type EditableOption = Schema<unknown, object> | Record<string, Schema<unknown, unknown>>;

/** The fields of context that a client may change. */
export interface Editable {
  fields: string[];
  defaults: JsonObject;
  /** Parses `changes`. An object schema sees them together with the `current` values. */
  parse(changes: Values, current: Values): Promise<Checked<Values>>;
}

export function pickFields(values: Values, fields: readonly string[]): Values {
  return Object.fromEntries(
    fields
      .filter((field) => Object.hasOwn(values, field) && values[field] !== undefined)
      .map((field) => [field, values[field]]),
  );
}

export function editableOf(option: EditableOption = {}): Editable {
  if (Array.isArray(option)) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      "editable takes a schema for each field, as in { title: z.string() }.",
    );
  }
  const whole = "~standard" in option ? (option as Schema<unknown, object>) : undefined;
  const each = new Map(whole ? [] : Object.entries(option as Record<string, Schema<unknown, unknown>>));
  const properties: [string, JsonSchema][] = whole
    ? Object.entries(jsonSchemaOf(whole, "editable").properties ?? {})
    : [...each].map(([field, schema]) => [field, jsonSchemaOf(schema, `the editable field "${field}"`)]);
  const fields = properties.map(([field]) => field);

  return {
    fields,
    defaults: Object.fromEntries(
      properties.flatMap(([field, schema]) => ("default" in schema ? [[field, schema.default as Json]] : [])),
    ),
    async parse(changes, current) {
      if (whole) {
        const checked = await check(whole, { ...pickFields(current, fields), ...changes }, "state");
        if (checked.problem !== undefined) return checked;
        return { value: isRecord(checked.value) ? pickFields(checked.value, Object.keys(changes)) : {} };
      }
      const value: Values = {};
      for (const [field, schema] of each) {
        if (!Object.hasOwn(changes, field)) continue;
        const checked = await check(schema, changes[field], `state.${field}`);
        if (checked.problem !== undefined) return checked;
        setOwn(value, field, checked.value);
      }
      return { value };
    },
  };
}
