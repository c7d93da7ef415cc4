import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { postgres } from "@waystate/postgres";
import { afterAll, describe, expect, test } from "vitest";
import { DUMPED_SCHEMA, releases } from "../stored-data/fixtures.js";
import { listsOf } from "../stored-data/lists.js";
import { resumeThreads } from "../stored-data/resume-threads.js";
import { database } from "./rig.js";

const url = process.env.DATABASE_URL!;
const psql = (input: string) =>
  execFileSync("psql", ["--quiet", "--no-psqlrc", "--set=ON_ERROR_STOP=1", url], { input, stdio: "pipe" });

describe.each(releases())("the PostgreSQL dump of $name", ({ folder }) => {
  const schema = `test_${randomUUID().replaceAll("-", "")}`;
  afterAll(() => void psql(`DROP SCHEMA IF EXISTS ${schema}, ${schema}_jobs CASCADE`));

  const restore = (name: string) =>
    psql(readFileSync(join(folder, "postgres.sql"), "utf8").replaceAll(DUMPED_SCHEMA, name));

  resumeThreads(join(folder, "postgres.json"), () => {
    restore(schema);
    return postgres(url, { schema });
  });

  test("has the same lists for a reader as after its migration", async () => {
    const copy = database();
    restore(copy.schema);
    const read = await listsOf(copy.store({ readonly: true }));
    expect(read).toEqual(await listsOf(copy.store()));
  });
});
