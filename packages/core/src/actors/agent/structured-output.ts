import {
  check,
  type Checked,
  haveMoreValues,
  isRecord,
  type JsonSchema,
  jsonSchemaOf,
  MAX_REPLY_VALUES,
  objectHolding,
  type Schema,
} from "../../base/index.js";
import { afterThinking } from "../../contracts/index.js";

/** Each fence that holds no JSON costs an exception. */
const MAX_FENCES = 1000;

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

function jsonIn(text: string): Checked<unknown> {
  for (const candidates of placesIn(text)) {
    if (haveMoreValues(MAX_REPLY_VALUES, candidates))
      return { problem: `It has over ${MAX_REPLY_VALUES} values` };
    const [found, another] = candidates.flatMap(parsed);
    if (another) return { problem: "It holds more than one answer" };
    if (found) return found;
  }
  return { problem: "It is not JSON" };
}

/** A model that is not held to a format puts its JSON after its thoughts, in a Markdown fence, or among prose. */
function* placesIn(text: string): Iterable<string[]> {
  yield text.trimStart().startsWith("```") ? fencedIn(text) : [text];
  const answer = afterThinking(text);
  yield [answer];
  yield fencedIn(answer);
  // From the first opening to the last closing, so that a reply with two answers gives neither.
  const spans = ["{}", "[]"]
    .map(([open = "", close = ""]) => answer.slice(answer.indexOf(open), answer.lastIndexOf(close) + 1))
    .sort((a, b) => b.length - a.length);
  for (const span of spans) yield [span];
}

function fencedIn(text: string): string[] {
  return text
    .split("```", 2 * MAX_FENCES)
    .flatMap((piece, at) => (at % 2 === 1 ? piece.replace(/^json\w?/i, "") : []));
}

function parsed(text: string): { value: unknown }[] {
  try {
    return [{ value: JSON.parse(text) }];
  } catch {
    return [];
  }
}
