import { isRecord } from "../json/json.js";

/** A JSON Schema, as a plain object. */
export type JsonSchema = Record<string, unknown>;

/** The schema that the root of `schema` refers to, as a named one of zod's does, with the definitions kept. */
export function dereferenced(schema: JsonSchema): JsonSchema {
  const { $ref, ...rest } = schema;
  const target = resolveReference($ref, schema);
  return target ? { ...target, ...rest } : schema;
}

export function resolveReference(reference: unknown, root: JsonSchema): JsonSchema | undefined {
  if (typeof reference !== "string" || !reference.startsWith("#/")) return undefined;
  const keys = reference.slice(2).split("/");
  const target = keys.reduce<unknown>(
    (node, key) => (isRecord(node) ? node[key.replaceAll("~1", "/").replaceAll("~0", "~")] : undefined),
    root,
  );
  return isRecord(target) ? target : undefined;
}
