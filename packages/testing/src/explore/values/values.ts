import type { Json, JsonObject, JsonSchema, ModelRequest } from "@waystate/core";
import { isRecord, resolveReference } from "@waystate/core/extend";
import type { Dice } from "./dice.js";
import { drawNumber, drawString } from "./scalars.js";
import { Words } from "./words.js";

/** Below this depth, a value has only what its schema demands, so that a recursive one ends. */
const MAX_DEPTH = 4;
/** A schema that demands itself has no value. */
const GIVE_UP_DEPTH = 12;
const RECENT_MESSAGES = 8;
const SMALL_TALK = ["Hello", "Yes", "No", "Please go on"];

const schemasIn = (list: unknown): JsonSchema[] => (Array.isArray(list) ? list.filter(isRecord) : []);
const fieldsOf = ({ properties }: JsonSchema): [string, JsonSchema][] =>
  Object.entries(isRecord(properties) ? properties : {}).map(([key, each]) => [
    key,
    isRecord(each) ? each : {},
  ]);

/** Makes up values that fit a JSON Schema, out of the words that it knows. */
export class Values {
  readonly #dice: Dice;
  readonly #words: [Words, ...Words[]];

  /** The first of `words` lasts for the whole search, and learns the choices that schemas list. */
  constructor(dice: Dice, words: [Words, ...Words[]]) {
    this.#dice = dice;
    this.#words = words;
  }

  /** The same, knowing the values in `data` too. */
  about(data: unknown): Values {
    return new Values(this.#dice, [...this.#words, new Words().data(data)]);
  }

  /** The same, knowing what a model has just been told. */
  reading({ instructions, messages }: ModelRequest): Values {
    const words = new Words().text(instructions);
    for (const { role, content } of messages.slice(-RECENT_MESSAGES))
      if (typeof content === "string" && role !== "assistant") words.text(content);
    return new Values(this.#dice, [...this.#words, words]);
  }

  pick<Item>(items: readonly Item[]): Item {
    return this.#dice.pick(items);
  }

  text(): string {
    return drawString({ minLength: 1 }, "text", this.#dice, this.#words);
  }

  message(): string {
    const [{ sentences, constants, codes }] = this.#words;
    return this.#dice.from([4, sentences], [3, constants], [1, codes], [2, SMALL_TALK]) ?? "";
  }

  of(schema: JsonSchema): Json {
    return this.#draw(schema, "", schema, 0);
  }

  /** A new value for one of an object's fields that are not `readOnly`, or else for the whole. */
  change(schema: JsonSchema, root: JsonSchema = schema): Json {
    const fields = fieldsOf(schema).filter(([, { readOnly }]) => !readOnly);
    if (fields.length === 0) return this.#draw(schema, "", root, 0);
    const [key, field] = this.pick(fields);
    return { [key]: this.#draw(field, key, root, 1) };
  }

  /** A result for an effect that has no output schema, in one of the shapes that the chart may be expecting. */
  guess(input: unknown): Json {
    const [{ fields, objects }] = this.#words;
    const echo = isRecord(input) ? (JSON.parse(JSON.stringify(input)) as JsonObject) : {};
    const made = Object.fromEntries(fields.map((key) => [key, this.#any(key)]));
    const scalars = [true, false, this.text(), this.#any("number"), []];
    return this.#dice.from<Json>([3, objects], [3, [{ ...made, ...echo }]], [3, scalars]) ?? null;
  }

  #any(key: string): Json {
    return this.#draw({ type: ["string", "number", "boolean"] }, key, {}, 0);
  }

  #draw(schema: JsonSchema, key: string, root: JsonSchema, depth: number): Json {
    const dice = this.#dice;
    if (depth > GIVE_UP_DEPTH) return null;
    const { $ref, anyOf, oneOf, allOf, ...own } = schema;
    const referred = $ref === "#" ? root : resolveReference($ref, root);
    if (referred) return this.#draw({ ...referred, ...own }, key, root, depth + 1);
    if ("const" in schema) return schema.const as Json;
    if (Array.isArray(schema.enum)) {
      this.#words[0].data(schema.enum, key);
      return (dice.pick(schema.enum) as Json | undefined) ?? null;
    }
    const parts = schemasIn(allOf).map((part) => resolveReference(part.$ref, root) ?? part);
    if (parts.length > 0)
      return this.#draw(merged([{ ...own, anyOf, oneOf }, ...parts]), key, root, depth + 1);
    const choices = schemasIn(anyOf ?? oneOf).concat(schemasIn([own.type].flat().length > 1 && typesOf(own)));
    const choice = dice.weighted(choices, ({ type }) =>
      type === "null" ? (depth < MAX_DEPTH ? 0.3 : 9) : 1,
    );
    if (choice) return this.#draw(merged([own, choice]), key, root, depth);
    const examples = Array.isArray(own.examples) ? (own.examples as Json[]) : [];
    if (examples.length > 0 && dice.chance(0.5)) return dice.pick(examples);

    switch ([own.type ?? (own.properties && "object")].flat()[0]) {
      case "null":
        return null;
      case "boolean":
        return dice.chance(0.6);
      case "integer":
      case "number":
        return drawNumber(own, key, dice, this.#words);
      case "string":
        return drawString(own, key, dice, this.#words);
      case "array":
        return this.#list(own, key, root, depth + 1);
      case "object":
        return this.#object(own, root, depth + 1);
      default:
        return this.#any(key);
    }
  }

  #list(schema: JsonSchema, key: string, root: JsonSchema, depth: number): Json[] {
    const { minItems = 0, maxItems = Infinity } = schema as Record<string, number | undefined>;
    const first = schemasIn(schema.prefixItems).map((item) => this.#draw(item, key, root, depth));
    if (first.length > 0 && !isRecord(schema.items)) return first;
    const wanted = depth < MAX_DEPTH ? this.pick([0, 1, 1, 1, 2, 2, 3, 5]) : 0;
    const length = Math.min(Math.max(wanted, minItems), maxItems) - first.length;
    const item = isRecord(schema.items) ? schema.items : {};
    const drawn = Array.from({ length }, () => this.#draw(item, key, root, depth));
    const distinct = [...new Map(drawn.map((each) => [JSON.stringify(each), each])).values()];
    return [...first, ...(first.length + distinct.length >= minItems ? distinct : drawn)];
  }

  #object(schema: JsonSchema, root: JsonSchema, depth: number): Json {
    const dice = this.#dice;
    const required = Array.isArray(schema.required) ? (schema.required as string[]) : [];
    const fields = fieldsOf(schema);
    const given = this.#words[0].objects.filter(
      (each) =>
        isRecord(each) &&
        required.every((key) => key in each) &&
        Object.keys(each).every((key) => fields.some(([field]) => field === key)),
    );
    if (given.length > 0 && dice.chance(0.5)) return dice.pick(given);
    const { additionalProperties: rest, propertyNames } = schema;
    if (fields.length === 0 && isRecord(rest) && depth < MAX_DEPTH) {
      const names = { type: "string", ...(isRecord(propertyNames) && propertyNames) };
      const keys = required.length > 0 ? required : [this.#draw(names, "key", root, depth) as string];
      return Object.fromEntries(keys.map((key) => [key, this.#draw(rest, key, root, depth)]));
    }
    const present = fields.filter(
      ([key]) => required.includes(key) || (depth < MAX_DEPTH && dice.chance(0.6)),
    );
    return Object.fromEntries(present.map(([key, field]) => [key, this.#draw(field, key, root, depth)]));
  }
}

function typesOf({ type }: JsonSchema): JsonSchema[] {
  return [type].flat().map((each) => ({ type: each }));
}

/** One schema with the keywords of all, and the fields of all. */
function merged(schemas: JsonSchema[]): JsonSchema {
  const fields = schemas.flatMap(fieldsOf);
  const required = schemas.flatMap((each): unknown => each.required ?? []);
  return Object.assign(
    {},
    ...schemas,
    fields.length > 0 && { properties: Object.fromEntries(fields), required },
  );
}
