import { isRecord } from "../../json/json.js";
import type { JsonSchema } from "../../model/model.js";
import { objectHolding } from "../../schema/object-schema.js";
import { check, type Checked, jsonSchemaOf, type Schema } from "../../schema/schema.js";

/** Asks a model for JSON of one shape, and reads its reply. */
export interface StructuredOutput<Output> {
  format: { name: string; schema: JsonSchema };
  read(text: string): Promise<Checked<Output>>;
}

/** Models without native structured output tend to put their JSON in a Markdown fence. */
const FENCED = /^```(?:json)?(.*)```$/is;

export function structuredOutput<Output>(
  schema: Schema<unknown, Output>,
  agent: string,
): StructuredOutput<Output> {
  const json = jsonSchemaOf(schema, `the output of "${agent}"`);
  // Providers only take an object at the top, so anything else travels as { value }.
  const wrapped = json.type !== "object";
  const wrapper = { required: ["value"], additionalProperties: false };
  return {
    format: { name: "output", schema: wrapped ? objectHolding("value", json, wrapper) : json },

    async read(text) {
      let reply: unknown;
      try {
        reply = JSON.parse(text.trim().replace(FENCED, "$1"));
      } catch {
        return { problem: "It is not JSON" };
      }
      return check(schema, wrapped && isRecord(reply) && "value" in reply ? reply.value : reply);
    },
  };
}
