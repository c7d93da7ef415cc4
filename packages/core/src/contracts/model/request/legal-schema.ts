import { isRecord, type JsonSchema, resolveReference } from "../../../base/index.js";
import { wellFormed } from "./well-formed.js";

const COMBINERS = ["allOf", "anyOf", "oneOf"] as const;
const NOT_AT_ROOT = new Set<string>([...COMBINERS, "$ref", "not", "enum", "const"]);
const OF_SCHEMAS = new Set(["properties", "patternProperties", "$defs", "definitions"]);
const SCHEMAS = new Set<string>([...COMBINERS, "items", "prefixItems", "additionalProperties"]);

const known = new WeakMap<JsonSchema, JsonSchema | undefined>();

/**
 * `schema` as providers take a tool's: a plain object at the root, and `items` in every array. A union of
 * objects becomes one object with all their properties, so it accepts more, and never less. Returns nothing for
 * a schema that does not describe an object.
 */
export function legalSchema(schema: JsonSchema): JsonSchema | undefined {
  if (!known.has(schema)) {
    const object = asObject(schema, schema, new Set());
    known.set(schema, object && wellFormed(withItems(object) as JsonSchema));
  }
  return known.get(schema);
}

/** `seen` holds each part that has been read, so that references can neither loop nor multiply the work. */
function asObject(schema: unknown, root: JsonSchema, seen: Set<unknown>): JsonSchema | undefined {
  if (!isRecord(schema) || ![schema.type ?? "object"].flat().includes("object")) return undefined;
  if (seen.has(schema)) return { type: "object" };
  seen.add(schema);
  const read = (list: unknown): (JsonSchema | undefined)[] =>
    Array.isArray(list) ? list.map((part) => asObject(part, root, seen)) : [];
  const all = read(schema.$ref === undefined ? [] : [resolveReference(schema.$ref, root)]).concat(
    read(schema.allOf),
  );
  const options = [...read(schema.anyOf), ...read(schema.oneOf)];
  const some = options.filter((option) => option !== undefined);
  if (all.includes(undefined) || (options.length > 0 && some.length === 0)) return undefined;

  const always = [schema, ...(all as JsonSchema[])];
  const variants = new Map<string, Map<string, unknown>>();
  for (const { properties } of [...always, ...some]) {
    for (const [name, property] of Object.entries(isRecord(properties) ? properties : {}))
      variants.set(name, (variants.get(name) ?? new Map()).set(JSON.stringify(property), property));
  }
  const properties = [...variants].map(([name, forms]) => {
    const anyOf = [...forms.values()];
    return [name, anyOf.length === 1 ? anyOf[0] : { anyOf }];
  });
  const required = new Set([
    ...always.flatMap(requiredBy),
    ...requiredBy(some[0]).filter((name) => some.every((option) => requiredBy(option).includes(name))),
  ]);
  return {
    ...Object.fromEntries(Object.entries(schema).filter(([keyword]) => !NOT_AT_ROOT.has(keyword))),
    type: "object",
    properties: Object.fromEntries(properties),
    ...(required.size > 0 && { required: [...required] }),
  };
}

function requiredBy(schema: JsonSchema | undefined): unknown[] {
  return Array.isArray(schema?.required) ? schema.required : [];
}

function withItems(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(withItems);
  if (!isRecord(schema)) return schema;
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (!OF_SCHEMAS.has(keyword) || !isRecord(value))
      return [keyword, SCHEMAS.has(keyword) ? withItems(value) : value];
    return [
      keyword,
      Object.fromEntries(Object.entries(value).map(([name, each]) => [name, withItems(each)])),
    ];
  });
  const legal: JsonSchema = Object.fromEntries(entries);
  return [schema.type].flat().includes("array") && !isRecord(legal.items) && !Array.isArray(legal.items)
    ? { ...legal, items: {} }
    : legal;
}
