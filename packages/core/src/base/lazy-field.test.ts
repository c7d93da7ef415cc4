import { expect, test, vi } from "vitest";
import { lazyField } from "./lazy-field.js";

const withTerms = lazyField("terms");

test("the field is made once, when it is first read, and for its own object", () => {
  const make = vi.fn(() => ["a"]);
  const [one, other] = [withTerms({ id: 1 }, make), withTerms({ id: 2 }, () => ["b"])];
  expect([one.id, other.terms, make.mock.calls.length]).toEqual([1, ["b"], 0]);
  expect(one.terms).toBe(one.terms);
  expect(make).toHaveBeenCalledOnce();
});

test("it can be assigned, and is then never made", () => {
  const make = vi.fn(() => ["a"]);
  const value = withTerms({ id: 1 }, make);
  value.terms = ["b"];
  expect({ ...value }).toStrictEqual({ id: 1, terms: ["b"] });
  expect(make).not.toHaveBeenCalled();
});

test.each([
  ["a spread", (value) => ({ ...value })],
  ["JSON", (value) => JSON.parse(JSON.stringify(value))],
  ["a structured clone", structuredClone],
])("%s has the field, and nothing besides", (_, copy) => {
  expect(copy(withTerms({ id: 1 }, () => ["a"]))).toStrictEqual({ id: 1, terms: ["a"] });
});
