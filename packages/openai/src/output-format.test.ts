import { describe, expect, it } from "vitest";
import { outputFormat } from "./output-format.js";

const string = { type: "string" };
const holding = (value: unknown) => ({ type: "object", properties: { value }, required: ["value"] });
const nested = (depth: number): Record<string, unknown> => holding(depth > 1 ? nested(depth - 1) : string);

describe("the output format", () => {
  it("closes the objects of a schema that qualifies, on a copy", () => {
    const schema = holding({ type: "array", items: holding(string) });
    const closed = (value: unknown) => ({ ...holding(value), additionalProperties: false });
    expect(outputFormat({ name: "a", schema })).toEqual({
      name: "a",
      strict: true,
      schema: closed({ type: "array", items: closed(string) }),
    });
    expect(schema).toEqual(holding({ type: "array", items: holding(string) }));
  });

  it.each([
    ["a nullable value", holding({ anyOf: [string, { type: "null" }] })],
    ["bounds", holding({ type: "number", exclusiveMinimum: 0 })],
    ["a known format and a plain pattern", holding({ ...string, format: "uuid", pattern: "^[a-f-]+$" })],
    ["references", { ...holding({ $ref: "#/$defs/node" }), $defs: { node: holding({ $ref: "#" }) } }],
    ["ten levels", nested(10)],
  ])("is strict with %s", (_, schema) => {
    expect(outputFormat({ name: "a", schema }).strict).toBe(true);
  });

  it.each([
    ["an optional property", holding({ type: "object", properties: { a: string } })],
    ["a record", holding({ type: "object", additionalProperties: string })],
    ["an open object", { ...holding(string), additionalProperties: {} }],
    ["any value", holding({})],
    ["an array of anything", holding({ type: "array" })],
    ["oneOf", holding({ oneOf: [string, { type: "number" }] })],
    ["a union at the root", { ...holding(string), anyOf: [holding(string)] }],
    ["an unknown keyword", holding({ type: "array", items: string, uniqueItems: true })],
    ["an unknown format", holding({ ...string, format: "uri" })],
    ["a lookahead", holding({ ...string, pattern: "^(?!a)" })],
    ["a reference with siblings", holding({ $ref: "#", description: "Again" })],
    ["eleven levels", nested(11)],
    ["a huge enum", holding({ ...string, enum: Array.from({ length: 1001 }, (_, n) => `v${n}`) })],
  ])("is sent unchanged and not strict with %s", (_, schema) => {
    expect(outputFormat({ name: "a", schema })).toEqual({
      name: "a",
      schema: structuredClone(schema),
      strict: false,
    });
    expect(schema).not.toHaveProperty("additionalProperties", false);
  });

  it("makes the name acceptable", () => {
    const name = `refund.triage ${"x".repeat(70)}`;
    expect(outputFormat({ name, schema: holding(string) }).name).toBe(`refund_triage_${"x".repeat(50)}`);
  });
});
