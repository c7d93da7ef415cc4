import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine } from "@waystate/core";
import { dumpSqlite, sqlite } from "@waystate/sqlite";
import { afterAll, describe, expect, test } from "vitest";
import { releases } from "./fixtures.js";
import { listsOf } from "./lists.js";
import { resumeThreads } from "./resume-threads.js";

const copies = mkdtempSync(join(tmpdir(), "waystate-"));
afterAll(() => rmSync(copies, { recursive: true }));

describe.each(releases())("the SQLite file of $name", ({ name, folder }) => {
  resumeThreads(join(folder, "sqlite.json"), () => {
    copyFileSync(join(folder, "waystate.sqlite"), join(copies, name));
    return sqlite(join(copies, name));
  });

  test("has the same lists for a reader as after its migration", async () => {
    const file = join(copies, `${name}.lists`);
    copyFileSync(join(folder, "waystate.sqlite"), file);
    const read = await listsOf(sqlite(file, { readonly: true }));
    expect(read).toEqual(await listsOf(sqlite(file)));
  });

  test("is read and dumped as it is, though it may lack later tables", async () => {
    const [original, file] = [join(folder, "waystate.sqlite"), join(copies, `${name}.read`)];
    copyFileSync(original, file);
    const store = sqlite(file, { readonly: true });
    const engine = await createEngine({ workflows: [], store });
    expect(await store.readClaim({ tenant: "", effect: "none", key: "none" })).toBeUndefined();
    expect(await store.marker("none")).toBeUndefined();
    await expect(store.setMarker("none", "")).rejects.toThrow(/readonly/);
    await engine.close();

    const dump = dumpSqlite(file);
    expect([...dump.threads]).toHaveLength(dump.total);
    expect([...dump.claims!].filter(({ effect }) => effect === "none")).toEqual([]);
    dump.close();
    expect(readFileSync(file).equals(readFileSync(original))).toBe(true);
  });
});
