import { dereferenced, type JsonSchema, type Schema } from "../base/index.js";
import { takesUncheckedInput } from "./takes-input.js";
import type { Workflow } from "./workflow.js";

/** The JSON Schemas of what a client may send to a workflow. A `$ref` counts from the root of its own schema. */
export interface ClientSchemas {
  /** Absent if a client's input is refused, and `{}` if no schema says what it should be. */
  input?: JsonSchema;
  /** The fields of each declared event, by its type. */
  events: Record<string, JsonSchema>;
  /** Each `editable` field of the state, by its name. */
  state: Record<string, JsonSchema>;
}

export function clientSchemasOf({ options, builtIn, machine }: Workflow): ClientSchemas {
  const { input, events = {}, editable = {} } = options;
  const takesInput = input !== undefined || (builtIn && takesUncheckedInput(machine));
  return {
    ...(takesInput && { input: input && "~standard" in input ? described(input) : {} }),
    events: eachDescribed(events),
    state:
      "~standard" in editable
        ? fieldsOf(described(editable as Schema<unknown, object>))
        : eachDescribed(editable),
  };
}

function eachDescribed(schemas: Record<string, Schema<unknown, unknown>>): Record<string, JsonSchema> {
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, described(schema)]));
}

/** Each takes the definitions along, which it may refer to. */
function fieldsOf({ properties = {}, $defs }: JsonSchema): Record<string, JsonSchema> {
  return Object.fromEntries(
    Object.entries(properties as Record<string, JsonSchema>).map(([name, field]) => [
      name,
      $defs ? { ...field, $defs } : field,
    ]),
  );
}

/** The engine takes a schema that JSON Schema cannot express, as of a date, so here such a one allows anything. */
function described(schema: Schema<unknown, unknown>): JsonSchema {
  try {
    const options = { target: "draft-2020-12", libraryOptions: { unrepresentable: "any" } };
    const { $schema: _dialect, ...json } = schema["~standard"].jsonSchema.input(options);
    return dereferenced(json);
  } catch {
    return { description: "Its schema cannot be written as JSON Schema." };
  }
}
