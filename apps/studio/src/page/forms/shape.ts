import { isRecord } from "../parts/json.js";
import type { Limits } from "./limits.js";

/** The control that a JSON Schema calls for. What has no better one is typed as JSON. */
export type Shape = {
  title?: string;
  description?: string;
  readOnly?: boolean;
  nullable?: boolean;
  initial?: unknown;
  limits?: Limits;
} & (
  | { kind: "text"; format?: string }
  | { kind: "number" }
  | { kind: "boolean" }
  | { kind: "choice"; options: { value: unknown; label: string }[] }
  | { kind: "object"; fields: { name: string; required: boolean; shape: Shape }[] }
  | { kind: "list"; item: Shape }
  | { kind: "union"; variants: Shape[] }
  | { kind: "json" }
);

type Schema = Record<string, unknown>;

const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
const labelOf = (value: unknown): string => text(value) ?? JSON.stringify(value);

/** `within` holds the references that are being followed, so that a recursive schema ends in JSON. */
export function shapeOf(given: unknown, root: unknown = given, within: string[] = []): Shape {
  if (!isRecord(given)) return { kind: "json" };
  const { $ref, ...schema } = given as Schema;
  if (typeof $ref === "string") {
    const target = within.includes($ref) ? undefined : resolve(root, $ref);
    return shapeOf({ ...target, ...schema }, root, [...within, $ref]);
  }
  const control = controlOf(schema, (inner) => shapeOf(inner, root, within));
  return {
    ...control,
    title: text(schema.title) ?? control.title,
    description: text(schema.description) ?? control.description,
    readOnly: schema.readOnly === true || control.readOnly,
    initial: schema.default ?? control.initial,
  };
}

function resolve(root: unknown, ref: string): Schema | undefined {
  const keys = ref.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  const target = keys.slice(1).reduce<unknown>((at, key) => (at as Schema | undefined)?.[key], root);
  return keys[0] === "#" && isRecord(target) ? target : undefined;
}

function controlOf(schema: Schema, inner: (schema: unknown) => Shape): Shape {
  if ("const" in schema)
    return {
      kind: "choice",
      options: [{ value: schema.const, label: text(schema.title) ?? labelOf(schema.const) }],
      initial: schema.const,
    };
  if (Array.isArray(schema.enum))
    return {
      kind: "choice",
      options: schema.enum.map((value: unknown) => ({ value, label: labelOf(value) })),
    };

  const alternatives = Array.isArray(schema.type)
    ? schema.type.map((type: unknown) => ({ ...schema, type }))
    : (schema.anyOf ?? schema.oneOf);
  if (Array.isArray(alternatives)) {
    const variants = alternatives
      .filter((each: unknown) => !isRecord(each) || each.type !== "null")
      .map(inner);
    const nullable = variants.length < alternatives.length;
    if (variants.length <= 1) return { kind: "json", ...variants[0], nullable };
    if (variants.every((variant) => variant.kind === "choice"))
      return { kind: "choice", options: variants.flatMap(({ options }) => options), nullable };
    return { kind: "union", variants, nullable };
  }

  if (schema.type === "string") return { kind: "text", format: text(schema.format), limits: schema };
  if (schema.type === "number" || schema.type === "integer") return { kind: "number", limits: schema };
  if (schema.type === "boolean") return { kind: "boolean" };
  if (schema.type === "array" && isRecord(schema.items) && !schema.prefixItems)
    return { kind: "list", item: inner(schema.items), limits: schema };
  if (!isRecord(schema.properties)) return { kind: "json" };
  const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
  const fields = Object.entries(schema.properties).map(([name, field]) => ({
    name,
    required: required.includes(name),
    shape: inner(field),
  }));
  return { kind: "object", fields };
}
