import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./samples.js";

const read = (path: string) => readFileSync(join(root, path), "utf8");
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, match]) => match);
const [errors = ""] = read("docs/reference/errors.md").split("## Notices");

test("the manual has a row for each error code, and for no other", () => {
  const codes = found(read("packages/core/src/base/errors/waystate-error.ts"), /^ +\| "(\w+)"/gm);
  expect(codes.length).toBeGreaterThan(0);
  expect(new Set(found(errors, /^\| `(\w+)`/gm))).toEqual(new Set(codes));
});
