import type { JsonSchema } from "@waystate/core";
import { z } from "zod";
import { STATUS } from "../http-error.js";
import { SCHEMAS } from "./schemas.js";

export const schemaUri = (name: string): string => `#/components/schemas/${name}`;
export const refer = (name: string): JsonSchema => ({ $ref: schemaUri(name) });
export const asJson = (schema: JsonSchema): object => ({ "application/json": { schema } });

/** A schema that is part of the document has the document's dialect, and its base for references. */
export function embedded(schema: JsonSchema): JsonSchema {
  const { $schema: _, $id: __, ...rest } = schema;
  return rest;
}

function convert(): Record<string, JsonSchema> {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SCHEMAS)) registry.add(schema, { id });
  // As input, an object is open, which leaves a later release free to add fields.
  const { schemas } = z.toJSONSchema(registry, { io: "input", unrepresentable: "any", uri: schemaUri });
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, embedded(schema)]));
}

/** The JSON Schema of each body. */
export const JSON_SCHEMAS: Record<string, JsonSchema> = convert();

function refusal(status: number): object {
  const codes = Object.entries(STATUS).flatMap(([code, its]) => (its === status ? code : []));
  const wait = { description: "Seconds until it is worth another try.", schema: { type: "integer" } };
  return {
    description: `A refusal, with a code such as ${codes.join(", ") || "INTERNAL"}.`,
    ...((status === 429 || status === 503) && { headers: { "Retry-After": wait } }),
    content: asJson(refer("Error")),
  };
}

/** The response for each status of a refusal. */
export const REFUSALS: Record<string, object> = Object.fromEntries(
  [400, 401, 403, 404, 409, 413, 415, 429, 500, 503].map((status) => [`Refusal${status}`, refusal(status)]),
);
