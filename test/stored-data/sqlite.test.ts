import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sqlite } from "@waystate/sqlite";
import { afterAll, describe } from "vitest";
import { releases } from "./fixtures.js";
import { resumeThreads } from "./resume-threads.js";

const copies = mkdtempSync(join(tmpdir(), "waystate-"));
afterAll(() => rmSync(copies, { recursive: true }));

describe.each(releases())("the SQLite file of $name", ({ name, folder }) => {
  resumeThreads(join(folder, "sqlite.json"), () => {
    copyFileSync(join(folder, "waystate.sqlite"), join(copies, name));
    return sqlite(join(copies, name));
  });
});
