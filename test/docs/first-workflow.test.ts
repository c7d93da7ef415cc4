import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toSinglePackage } from "../../scripts/packages.js";
import { root } from "./samples.js";

const read = (path: string) => readFileSync(join(root, path), "utf8");

test("the first guide shows the workflow that init writes", () => {
  expect(read("docs/first-workflow.md")).toContain(
    toSinglePackage(read("packages/cli/template/workflow.ts")),
  );
});
