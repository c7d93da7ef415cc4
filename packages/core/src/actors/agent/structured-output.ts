import { isRecord } from "../../json/json.js";
import type { JsonSchema } from "../../model/model.js";
import { afterThinking } from "../../model/thinking-tags.js";
import { objectHolding } from "../../schema/object-schema.js";
import { check, type Checked, jsonSchemaOf, type Schema } from "../../schema/schema.js";

/** Asks a model for JSON of one shape, and reads its reply. */
export interface StructuredOutput<Output> {
  format: { name: string; schema: JsonSchema };
  read(text: string): Promise<Checked<Output>>;
}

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
      const found = jsonIn(text);
      if (found.problem !== undefined) return found;
      const reply = found.value;
      return check(schema, wrapped && isRecord(reply) && "value" in reply ? reply.value : reply);
    },
  };
}

/** A model that is not held to a format puts its JSON after its thoughts, in a Markdown fence, or among prose. */
function jsonIn(text: string): Checked<unknown> {
  const answer = afterThinking(text);
  const between = (open: string, close: string): string =>
    answer.slice(answer.indexOf(open), answer.lastIndexOf(close) + close.length);
  // Each spans from the first opening to the last closing, so a reply with two answers gives neither.
  const fenced = between("```", "```")
    .replace(/^```(json\w?)?/i, "")
    .slice(0, -3);
  for (const candidate of [text, answer, fenced, between("{", "}")]) {
    try {
      return { value: JSON.parse(candidate) };
    } catch {
      continue;
    }
  }
  return { problem: "It is not JSON" };
}
