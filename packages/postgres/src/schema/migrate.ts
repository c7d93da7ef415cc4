import { WaystateError } from "@waystate/core";
import type { Database, Sql } from "../database.js";
import { threads } from "./001-threads.js";
import { claims } from "./002-claims.js";
import { attachments } from "./003-attachments.js";
import { places } from "./004-places.js";
import { lists } from "./005-lists.js";
import { changes } from "./006-changes.js";
import { commitThread } from "./commit-thread.js";

/**
 * Entry `n` takes a schema from version `n` to `n + 1`. The tables of a released entry never change. Replicas of the release
 * before keep running during a deploy, so an entry only adds.
 */
const MIGRATIONS = [threads, claims, attachments, places, lists, changes];

/** Brings the schema to the latest version, all at once or not at all. Replicas that start together take turns. */
export async function migrate(db: Database): Promise<void> {
  if ((await schemaVersion(db, db)) === MIGRATIONS.length) return;
  const [server] = await db.rows<{ encoding: string }>("SELECT getdatabaseencoding() AS encoding");
  if (server?.encoding !== "UTF8")
    throw new WaystateError(
      "STORE_FAILED",
      `The database's encoding is ${server?.encoding}, which cannot hold every text. Create one with ENCODING 'UTF8'.`,
    );
  await db.transaction(async (sql) => {
    await sql.rows("SELECT pg_advisory_xact_lock(hashtext('waystate'), hashtext($1))", [db.schemaName]);
    const version = await schemaVersion(db, sql);
    // Even with IF NOT EXISTS, this takes a privilege that a role with schemas made for it does not need.
    for (const name of [db.schemaName, db.jobsSchemaName]) {
      const found = await sql.rows("SELECT FROM pg_namespace WHERE nspname = $1", [name]);
      if (found.length === 0) await sql.rows(`CREATE SCHEMA "${name}"`);
    }
    if (version === 0)
      await sql.rows(`CREATE TABLE ${db.schema}.waystate_migrations (version integer PRIMARY KEY)`);
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < version) continue;
      await sql.rows(migration(db.schema));
      await sql.rows(`INSERT INTO ${db.schema}.waystate_migrations VALUES ($1)`, [index + 1]);
    }
    if (version < MIGRATIONS.length) await sql.rows(commitThread(db.schema));
  });
}

/** For a reader, which cannot migrate. Rejects where Waystate has no tables. */
export async function installedVersion(db: Database): Promise<number> {
  const version = await schemaVersion(db, db);
  if (version > 0) return version;
  throw new WaystateError(
    "STORE_FAILED",
    `The database has no Waystate tables in the schema ${db.schema}. Check the URL and the schema's name.`,
  );
}

/** 0 where Waystate has no tables yet. */
async function schemaVersion({ schema, schemaName }: Database, sql: Sql): Promise<number> {
  const tables = await sql.rows(
    "SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = 'waystate_migrations'",
    [schemaName],
  );
  if (tables.length === 0) return 0;
  const [row] = await sql.rows<{ version: number }>(
    `SELECT max(version) AS version FROM ${schema}.waystate_migrations`,
  );
  const version = row?.version ?? 0;
  if (version <= MIGRATIONS.length) return version;
  throw new WaystateError(
    "FORMAT_TOO_NEW",
    `The schema ${schema} has version ${version}, and this Waystate reads up to ${MIGRATIONS.length}. Upgrade Waystate. The database was not changed.`,
  );
}
