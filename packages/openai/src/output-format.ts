import type { JsonSchema, ModelRequest } from "@waystate/core";
import { isObject } from "./json.js";

const PLAIN_KEYWORDS = new Set([
  "$schema",
  "type",
  "title",
  "description",
  "enum",
  "const",
  "required",
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
]);
const FORMATS = /^(date-time|time|date|duration|email|hostname|ipv4|ipv6|uuid)$/;
const LOOKAROUND_OR_BACKREFERENCE = /\(\?<?[=!]|\\[1-9k]/;
const LIMITS = { depth: 10, properties: 5000, enumValues: 1000 };

interface Size {
  properties: number;
  enumValues: number;
}

/**
 * The `json_schema` format for an output. OpenAI answers a strict schema outside its subset with a 400,
 * so anything in doubt is sent unchanged and not strict.
 */
export function outputFormat(output: NonNullable<ModelRequest["output"]>): {
  name: string;
  schema: JsonSchema;
  strict: boolean;
} {
  const name = output.name.replaceAll(/[^\w-]/g, "_").slice(0, 64) || "output";
  const schema = structuredClone(output.schema);
  const size = { properties: 0, enumValues: 0 };
  const strict =
    schema.type === "object" &&
    !schema.anyOf &&
    tighten(schema, 0, size) &&
    size.properties <= LIMITS.properties &&
    size.enumValues <= LIMITS.enumValues;
  return { name, schema: strict ? schema : output.schema, strict };
}

/**
 * Says whether a schema qualifies, and closes the objects that say nothing about further properties,
 * as zod's input schemas do. Whatever fits the closed schema fits the original.
 */
function tighten(schema: unknown, depth: number, size: Size): boolean {
  if (!isObject(schema)) return false;
  if ("$ref" in schema) return Object.keys(schema).length === 1 && String(schema.$ref).startsWith("#");
  if (!schema.type && !schema.anyOf) return false;

  const types = [schema.type].flat();
  if (types.includes("array") && !schema.items) return false;
  if (types.includes("object")) {
    if (!isObject(schema.properties) || depth >= LIMITS.depth) return false;
    const names = Object.keys(schema.properties);
    const required = new Set<unknown>(Array.isArray(schema.required) ? schema.required : []);
    if (names.length !== required.size || !names.every((name) => required.has(name))) return false;
    size.properties += names.length;
    schema.required ??= [];
    schema.additionalProperties ??= false;
  }
  if (Array.isArray(schema.enum)) size.enumValues += schema.enum.length;

  return Object.entries(schema).every(([keyword, value]) => {
    switch (keyword) {
      case "properties":
      case "$defs":
      case "definitions":
        return isObject(value) && Object.values(value).every((child) => tighten(child, depth + 1, size));
      case "anyOf":
        return Array.isArray(value) && value.every((child) => tighten(child, depth, size));
      case "items":
        return tighten(value, depth, size);
      case "additionalProperties":
        return value === false;
      case "format":
        return FORMATS.test(String(value));
      case "pattern":
        return !LOOKAROUND_OR_BACKREFERENCE.test(String(value));
      default:
        return PLAIN_KEYWORDS.has(keyword);
    }
  });
}
