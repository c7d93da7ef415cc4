import type { JsonSchema } from "../model/model.js";

/** The schema of an object with one property `key`, beside the given ones, that holds `inner`. */
export function objectHolding(key: string, inner: JsonSchema, outer: JsonSchema = {}): JsonSchema {
  // A recursive schema refers to itself as "#", which now means the outer object.
  const { $defs, ...moved }: JsonSchema = JSON.parse(JSON.stringify(inner), (name, value: unknown) =>
    name === "$ref" && value === "#" ? `#/properties/${key}` : value,
  );
  return {
    type: "object",
    ...outer,
    properties: { ...(outer.properties as JsonSchema | undefined), [key]: moved },
    ...($defs === undefined ? {} : { $defs }),
  };
}
