import { expect, test } from "vitest";
import { createMachine } from "xstate";
import { compareVersion, isNewerVersion } from "./version.js";
import { workflow } from "./workflow.js";

const at = (version: number | string) => workflow(createMachine({ id: "flow" }), { version });

test.each<(number | string)[]>([
  [0, 1, 1.05, 1.25, 1.5, 2, 10, 20260115],
  ["1.2", "1.9", "1.10", "1.10.1", "1.11", "2", "10"],
  [
    "1.9.9",
    "2.0.0-1",
    "2.0.0-alpha",
    "2.0.0-alpha.1",
    "2.0.0-beta.2",
    "2.0.0-beta.11",
    "2.0.0-rc.1",
    "2.0.0",
    "2.0.1",
  ],
  ["2.0.0-rc.1+9", "2.0.0+9", "2.0.0+10", "2.0.1+1"],
  ["2025-12-31", "2026-01", "2026-01-09", "2026-01-15", "2026-01-15-2", "2026-02-01", "2026-02-01T09:30:00Z"],
  ["v1", "v2-beta", "v2", "3", "v10"],
  ["release-9", "release-10"],
  [1, "1.0.0", "1.1", 1.9, "1.10", "2.0.0-beta", 2, "2.1", 3, "10", "2026-01-15"],
])("versions are in order, as they are and as a store's text: %j, %j, %j and on", (...versions) => {
  for (const [i, stored] of versions.entries()) {
    for (const [j, own] of versions.entries()) {
      const found = [Math.sign(compareVersion(stored, at(own))), isNewerVersion(String(stored), at(own))];
      expect([stored, own, ...found]).toEqual([stored, own, Math.sign(i - j), i > j]);
    }
  }
});

test("a number and its text are one version", () => {
  expect([compareVersion(2, at("2")), compareVersion("1.5", at(1.5))]).toEqual([0, 0]);
});

test("a change of hash is no rollback", () => {
  expect([compareVersion("1.0.0+9f", at("1.0.0+1a")), compareVersion("1.0.0+1a", at("1.0.0+9f"))]).toEqual([
    -1, -1,
  ]);
});
