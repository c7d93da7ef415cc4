import { expect, test } from "vitest";
import { conditionsIn, valueOf, whereOf } from "./conditions.js";

test.for([
  [" 7 ", "A-1", "7"],
  ["007", 1, 7],
  ["-.5", 1, -0.5],
  ["Yes", false, true],
  ["false", true, false],
  ["7", undefined, 7],
  ["no", undefined, "no"],
])("%j beside a field of %j is %j", ([typed, sample, value]) => {
  expect(valueOf(String(typed), sample)).toBe(value);
});

test.for([
  ["1,250", 1, /number/],
  ["perhaps", true, /yes or no/],
  [" ", "text", /Give a value/],
] as const)("%j beside a field of %j is refused", ([typed, sample, message]) => {
  expect(() => valueOf(typed, sample)).toThrow(message);
});

test("a condition joins the opposite bound, and replaces what it contradicts", () => {
  const held = conditionsIn('{"amount":{"gt":1,"lt":9},"vendor":"Acme"}')!;
  const adding = (comparison: "eq" | "gte", value: number) =>
    whereOf([...held, { field: "amount", comparison, value }]);
  expect(adding("gte", 5)).toEqual({ amount: { gte: 5, lt: 9 }, vendor: "Acme" });
  expect(adding("eq", 5)).toEqual({ amount: 5, vendor: "Acme" });
});

test.for(['{"amount":', "[]", "null", '{"amount":{"near":1}}', '{"amount":null}'])(
  "%s is no where",
  (text) => {
    expect(conditionsIn(text)).toBeUndefined();
  },
);
