import type { JsonSchema } from "./json-schema.js";

/** The schema of an object with one property `key`, beside the given ones, that holds `inner`. */
export function objectHolding(key: string, inner: JsonSchema, outer: JsonSchema = {}): JsonSchema {
  // References from the top of `inner` must follow it down. Providers want `$defs` itself at the top.
  const { $defs, ...moved }: JsonSchema = JSON.parse(JSON.stringify(inner), (name, value: unknown) =>
    name === "$ref" && typeof value === "string"
      ? value.replace(/^#(?=$|\/(?!\$defs\/))/, `#/properties/${key}`)
      : value,
  );
  return {
    type: "object",
    ...outer,
    properties: { ...(outer.properties as JsonSchema | undefined), [key]: moved },
    ...($defs === undefined ? {} : { $defs }),
  };
}
