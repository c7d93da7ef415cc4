import { capabilitiesOf, type JsonSchema, type WaystateCapabilities, type Workflow } from "@waystate/core";
import { embedded, JSON_SCHEMAS, refer, schemaUri } from "./components.js";
import type { SchemaName } from "./schemas.js";

/** What one workflow's own schemas add to the document. */
export interface WorkflowBodies {
  /** The workflow's name, as part of an identifier. */
  id: string;
  /** The bodies that are narrower for this workflow. */
  bodies: Partial<Record<SchemaName, JsonSchema>>;
  schemas: Record<string, JsonSchema>;
}

const described = new WeakMap<Workflow, WorkflowBodies>();

export function bodiesOf(workflow: Workflow): WorkflowBodies {
  const bodies = described.get(workflow) ?? describe(workflow);
  described.set(workflow, bodies);
  return bodies;
}

function describe(workflow: Workflow): WorkflowBodies {
  const id = identifier(workflow.name);
  const { schemas: own } = (capabilitiesOf(workflow).custom as { waystate: WaystateCapabilities }).waystate;
  const schemas: Record<string, JsonSchema> = {};
  function add(suffix: string, schema: JsonSchema, root = suffix): JsonSchema {
    schemas[`${id}.${suffix}`] = rebased(schema, schemaUri(`${id}.${root}`)) as JsonSchema;
    return refer(`${id}.${suffix}`);
  }

  const input = own.input && Object.keys(own.input).length > 0 && add("input", embedded(own.input));
  const events = Object.entries(own.events).map(([type, schema]) => {
    const [suffix, fields] = [`event.${identifier(type)}`, embedded(schema)];
    if (!JSON.stringify(fields).includes('"$ref":"#"')) return add(suffix, withType(type, fields));
    // The fields hold more of their own kind, and those have no type.
    add(`${suffix}.fields`, fields);
    return add(suffix, withType(type, fields), `${suffix}.fields`);
  });
  const event = events.length > 0 && { anyOf: events };

  const bodies: WorkflowBodies["bodies"] = {};
  if (input || event) {
    const forwardedProps = {
      type: "object",
      properties: { ...(input && { input }), ...(event && { event }) },
    };
    bodies.RunAgentInput = withProperties("RunAgentInput", { forwardedProps });
  }
  if (input) bodies.Start = withProperties("Start", { input });
  if (event) {
    const wrapped = { type: "object", properties: { event, key: { type: "string" } }, required: ["event"] };
    bodies.Sending = { anyOf: [wrapped, ...events] };
  }
  return { id, bodies, schemas };
}

/** OpenAPI allows few characters in a name. No two texts give the same one. */
function identifier(text: string): string {
  return text.replace(/[^a-zA-Z0-9_]/gu, (character) => `-${character.codePointAt(0)?.toString(16)}-`);
}

function withProperties(name: SchemaName, properties: Record<string, JsonSchema>): JsonSchema {
  const general = JSON_SCHEMAS[name];
  return { ...general, properties: { ...(general?.properties as object), ...properties } };
}

/** An event's schema is of its other fields. */
function withType(type: string, fields: JsonSchema): JsonSchema {
  const required = new Set(["type", ...((fields.required ?? []) as string[])]);
  const properties = { ...(fields.properties as object), type: { type: "string", const: type } };
  return { ...fields, type: "object", properties, required: [...required] };
}

/** A reference within a schema counts from the root of the document that it is put into. */
function rebased(value: unknown, root: string): unknown {
  if (Array.isArray(value)) return value.map((item) => rebased(item, root));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key,
      key === "$ref" && typeof item === "string" ? item.replace(/^#/, root) : rebased(item, root),
    ]),
  );
}
