// Writes the fixtures of this version. It needs Node 22.12 or newer, pg_dump, and DATABASE_URL.

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Store } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import { sqlite } from "@waystate/sqlite";
import manifest from "../../package.json" with { type: "json" };
import { DUMPED_SCHEMA, FIXTURES } from "./fixtures.js";
import { writeThreads } from "./write-threads.js";

const url = process.env.DATABASE_URL;
if (!url)
  throw new Error("Set DATABASE_URL to a throwaway PostgreSQL. scripts/postgres-cluster.sh makes one.");
const folder = join(FIXTURES, manifest.version);
// This throws if the folder is there: the fixtures of a release are never written again.
mkdirSync(folder);

async function write(name: string, store: Store) {
  writeFileSync(join(folder, `${name}.json`), JSON.stringify(await writeThreads(store)));
}

await write("sqlite", sqlite(join(folder, "waystate.sqlite")));
rmSync(join(folder, "waystate.sqlite-lock"));

await write("postgres", postgres(url, { schema: DUMPED_SCHEMA }));
const dump = [
  "--no-owner",
  "--no-privileges",
  "--schema",
  `${DUMPED_SCHEMA}*`,
  "--file",
  join(folder, "postgres.sql"),
];
execFileSync("pg_dump", [...dump, url]);
