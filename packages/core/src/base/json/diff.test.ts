import fc from "fast-check";
import jsonPatch from "fast-json-patch";
import { expect, test } from "vitest";
import { diff } from "./diff.js";
import type { Json } from "./json.js";

const items = Array.from({ length: 5000 }, (_, id) => ({ id }));

test.each([
  ["a removal from the front", items.slice(1), [{ op: "remove", path: "/0" }]],
  [
    "the same, when every item is a fresh copy",
    structuredClone(items.slice(1)),
    [{ op: "remove", path: "/0" }],
  ],
  ["an insertion", items.toSpliced(7, 0, { id: -1 }), [{ op: "add", path: "/7", value: { id: -1 } }]],
  ["an edit", items.with(7, { id: -1 }), [{ op: "replace", path: "/7/id", value: -1 }]],
  [
    "a sliding window",
    [...items.slice(1), { id: -1 }],
    [
      { op: "remove", path: "/0" },
      { op: "add", path: "/4999", value: { id: -1 } },
    ],
  ],
  [
    "two distant removals",
    items.filter(({ id }) => id !== 10 && id !== 4000),
    [
      { op: "remove", path: "/10" },
      { op: "remove", path: "/3999" },
    ],
  ],
  ["no change", structuredClone(items), []],
])("%s in a long array costs only that", (_, after, patch) => {
  expect(diff(items, after)).toEqual(patch);
});

test("keys are escaped", () => {
  expect(diff({ "a/b": { "~": 1 } }, { "a/b": { "~": 2 } })).toEqual([
    { op: "replace", path: "/a~1b/~0", value: 2 },
  ]);
});

test("a patch turns any value into any other, also when they share parts", () => {
  const edits = fc.array(fc.jsonValue({ maxDepth: 2 }), { minLength: 1, maxLength: 6 }).chain((pool) => {
    const list = fc.array(fc.constantFrom(...pool), { maxLength: 8 });
    return fc.tuple(list, list);
  });
  fc.assert(
    fc.property(fc.oneof(edits, fc.tuple(fc.jsonValue(), fc.jsonValue())), ([before, after]) => {
      const wire = (value: unknown) => JSON.parse(JSON.stringify(value));
      const patch = diff({ value: before as Json }, { value: after as Json });
      expect(jsonPatch.applyPatch(wire({ value: before }), wire(patch), true).newDocument).toEqual(
        wire({ value: after }),
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});
