import { expect, test } from "vitest";
import { frozenCopy, type JsonObject } from "../base/index.js";
import { StoredValues } from "./stored-values.js";

test("what a new context shares with the old one is not copied again, also after a restore", () => {
  const values = new StoredValues();
  const first = frozenCopy({ kept: { items: [{ id: 1 }], unset: undefined }, count: 1 });
  const before = values.store(first, "context") as JsonObject;
  for (const context of [first, values.revive(before, () => undefined, true) as typeof first]) {
    const after = values.store(frozenCopy({ ...context, count: 2 }), "context") as JsonObject;
    expect(after).toEqual({ kept: { items: [{ id: 1 }] }, count: 2 });
    expect(after.kept).toBe(before.kept);
    expect(() => context.kept.items.push({ id: 2 })).toThrow(TypeError);
  }
});

test("an object that the application owns is read again each time", () => {
  const [values, mine] = [new StoredValues(), Object.freeze({ list: [1] })];
  values.store(frozenCopy(mine), "context");
  values.store(mine, "input");
  mine.list.push(2);
  expect([values.store(frozenCopy(mine), "context"), values.store(mine, "input")]).toEqual([
    { list: [1, 2] },
    { list: [1, 2] },
  ]);
});

test.each<[string, (fields: Record<string, unknown>) => unknown]>([
  ["context.a[0] is a Map", (fields) => (fields.a = [new Map()])],
  ["context.a is NaN", (fields) => (fields.a = NaN)],
  ["is circular", (fields) => (fields.a = fields.b = fields)],
])("a context is refused where %s", (message, spoil) => {
  const fields = {};
  spoil(fields);
  expect(() => new StoredValues().store(frozenCopy(fields), "context")).toThrow(message);
});

test("frozen JSON is stored as it is, and whatever needs a mark is still copied", () => {
  const values = new StoredValues();
  const rows = (extra: object) => frozenCopy({ rows: [{ id: 1 }, { id: 2, ...extra }] });
  const plain = rows({});
  expect(values.store(plain, "context")).toBe(plain);
  for (const extra of [{ $waystate: "undefined" }, { list: [undefined] }, { $waystate: "data", fields: 1 }]) {
    const stored = JSON.parse(JSON.stringify(values.store(rows(extra), "context")));
    expect(values.revive(stored, () => undefined)).toEqual(rows(extra));
  }
});
