import { expect, test } from "vitest";
import { objectHolding } from "./object-schema.js";

test("every reference still resolves once a schema is moved down", () => {
  const refs = (...targets: string[]) => targets.map(($ref) => ({ $ref }));
  const inner = {
    anyOf: refs("#", "#/definitions/a", "#/$defs/b", "#anchor"),
    definitions: { a: {} },
    $defs: { b: {} },
  };
  expect(objectHolding("value", inner)).toEqual({
    type: "object",
    properties: {
      value: {
        anyOf: refs("#/properties/value", "#/properties/value/definitions/a", "#/$defs/b", "#anchor"),
        definitions: { a: {} },
      },
    },
    $defs: { b: {} },
  });
});
