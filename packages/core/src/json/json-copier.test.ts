import { describe, expect, test } from "vitest";
import { StoredValues } from "../statechart/stored-values.js";
import type { JsonObject } from "./json.js";

interface Live {
  kept: object;
  edited: { list: unknown[]; fields: Record<string, unknown> };
}

function copiedTwice(change: (edited: Live["edited"]) => unknown) {
  const live: Live = {
    kept: { items: [{ id: 1 }], unset: undefined },
    edited: { list: [1, {}, undefined], fields: { a: 1, b: null } },
  };
  const values = new StoredValues();
  const before = values.store(live, "context") as JsonObject;
  change(live.edited);
  values.forget();
  return { live, before, after: values.store(live, "context") as JsonObject };
}

describe("a copier that has been told to forget", () => {
  test.each<[string, (edited: Live["edited"]) => unknown]>([
    ["a changed field", ({ fields }) => (fields.a = 2)],
    ["an added field", ({ fields }) => (fields.c = 1)],
    ["a deleted field", ({ fields }) => delete fields.b],
    ["a field set to undefined", ({ fields }) => (fields.b = undefined)],
    ["a renamed field", ({ fields }) => delete Object.assign(fields, { c: null }).b],
    ["a pushed item", ({ list }) => list.push(1)],
    ["a popped item", ({ list }) => list.pop()],
    ["an array in place of an empty object", ({ list }) => (list[1] = [])],
    ["an error in place of an empty object", ({ list }) => (list[1] = new Error("No"))],
    [
      "data that looks like the stored form it replaces",
      ({ list }) => (list[2] = { $waystate: "undefined" }),
    ],
  ])("finds %s, and keeps its copy of the rest", (_, change) => {
    const { live, before, after } = copiedTwice(change);
    expect(after).toEqual(new StoredValues().store(live, "context"));
    expect(after).not.toEqual(before);
    expect(after.kept).toBe(before.kept);
  });

  test.each<[string, (edited: Live["edited"]) => unknown]>([
    ["context.edited.list[1] is a Map", ({ list }) => (list[1] = new Map())],
    ["context.edited.fields.a is NaN", ({ fields }) => (fields.a = NaN)],
    ["is circular", ({ fields }) => (fields.a = fields)],
  ])("refuses a change after which %s", (message, change) => {
    expect(() => copiedTwice(change)).toThrow(message);
  });
});
