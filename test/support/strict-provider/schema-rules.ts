import type { JsonSchema } from "@waystate/core";
import type { View } from "./exchange.js";
import type { Fault, Wire } from "./wire.js";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A schema and every schema inside it. */
function* walk(schema: unknown): Generator<JsonSchema> {
  if (!isObject(schema)) return;
  yield schema;
  for (const key of ["properties", "$defs", "definitions"])
    for (const child of Object.values(schema[key] ?? {})) yield* walk(child);
  for (const key of ["items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf"])
    for (const child of [schema[key]].flat()) yield* walk(child);
}

const hasType = (schema: JsonSchema, type: string) =>
  [schema.type].flat().some((name) => String(name).toLowerCase() === type);

function isPlainObject(schema: JsonSchema) {
  const mixed = ["anyOf", "oneOf", "allOf", "enum", "not"].some((keyword) => keyword in schema);
  return typeof schema.type === "string" && hasType(schema, "object") && !mixed;
}

export function* toolFaults({ tools }: View, wire: Wire): Generator<Fault> {
  const names = new Set<string>();
  for (const [at, { name, parameters }] of tools.entries()) {
    if (!wire.toolName.test(name)) yield { rule: "tool-name", at, subject: name };
    if (names.has(name)) yield { rule: "repeated-tool", at, subject: name };
    names.add(name);
    if (!isPlainObject(parameters)) yield { rule: "schema-root", at, subject: name };
    if ([...walk(parameters)].some((node) => hasType(node, "array") && node.items === undefined))
      yield { rule: "array-items", at, subject: name };
  }
}

/** The first thing wrong with one schema, leaving aside those inside it. */
type Subset = (node: JsonSchema, root: JsonSchema) => string | undefined;

/** Providers compile some schemas, and then take only a subset of JSON Schema. */
export function subsetFaults(subset: Subset, root: JsonSchema, where: string): Fault[] {
  return [...walk(root)].flatMap((node) => {
    const problem = subset(node, root);
    return problem ? [{ rule: "schema-subset" as const, subject: `${where}: ${problem}` }] : [];
  });
}

const among = (node: JsonSchema, keywords: RegExp) => Object.keys(node).find((key) => keywords.test(key));

export const openaiStrict: Subset = (node, root) => {
  if (node === root && !isPlainObject(root)) return `schema must be a JSON Schema of 'type: "object"'.`;
  const banned = among(
    node,
    /^(allOf|oneOf|not|if|then|else|dependent\w+|patternProperties|propertyNames|uniqueItems|contains|m(in|ax)Properties)$/,
  );
  if (banned) return `'${banned}' is not permitted.`;
  if (node.$ref) return Object.keys(node).length > 1 ? "$ref cannot have keywords." : undefined;
  if (!node.type && !node.anyOf) return "schema must have a 'type' key.";
  const { format } = node;
  if (
    typeof format === "string" &&
    !/^(date(-time)?|time|duration|email|hostname|ipv[46]|uuid)$/.test(format)
  )
    return `'${format}' is not a valid format.`;
  if (hasType(node, "array") && !node.items) return "array schema missing items.";
  if (!hasType(node, "object")) return undefined;
  if (node.additionalProperties !== false)
    return "'additionalProperties' is required to be supplied and to be false.";
  const required = [node.required].flat();
  const missing = Object.keys(node.properties ?? {}).find((name) => !required.includes(name));
  return (
    missing &&
    `'required' is required to be supplied and to be an array including every key in properties. Missing '${missing}'.`
  );
};

export const anthropicStrict: Subset = (node) => {
  const bound = among(node, /^(m(in|ax)(imum|Length)|exclusiveM(in|ax)imum|multipleOf|maxItems|oneOf)$/);
  const banned = bound ?? (Number(node.minItems) > 1 ? "minItems" : undefined);
  if (banned) return `For '${String(node.type)}' type, property '${banned}' is not supported`;
  return hasType(node, "object") && node.additionalProperties !== false
    ? "For 'object' type, 'additionalProperties' must be explicitly set to false"
    : undefined;
};

const OPENAPI_FIELDS =
  /^(type|format|title|description|nullable|enum|items|properties|required|anyOf|oneOf|allOf|pattern|example|default|propertyOrdering|m(in|ax)(imum|Items|Length|Properties))$/;

export const geminiOpenApi: Subset = (node) => {
  const unknown = Object.keys(node).find((key) => !OPENAPI_FIELDS.test(key));
  if (unknown) return `Unknown name "${unknown}": Cannot find field.`;
  const list = ["type", "items"].find((key) => Array.isArray(node[key]));
  if (list) return `Unknown name "${list}": Proto field is not repeating, cannot start list.`;
  if (Array.isArray(node.enum) && node.enum.some((value) => typeof value !== "string"))
    return "Invalid value at 'enum' (TYPE_STRING)";
  if (hasType(node, "array") && !node.items) return "items: missing field.";
  const required = Array.isArray(node.required) ? (node.required as string[]) : [];
  return required.some((name) => !Object.hasOwn(node.properties ?? {}, name))
    ? "required: property is not defined"
    : undefined;
};

export const geminiOutput: Subset = (node, root) =>
  hasType(node, "object") && Object.keys(node.properties ?? {}).length === 0
    ? "properties: should be non-empty for OBJECT type"
    : geminiOpenApi(node, root);
