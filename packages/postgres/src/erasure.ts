import { type Store, type ThreadKey, threadName } from "@waystate/core";
import type { Database, Sql } from "./database.js";
import { keyDigest } from "./digest.js";
import { HOOKS } from "./jobs/job.js";
import { KEY } from "./key-sql.js";
import { CONTENTS } from "./schema/006-changes.js";

const ENTRIES_AT_ONCE = 100;

export async function keysOf(
  db: Database,
  { tenant, user, after, limit }: Parameters<Store["keysOf"]>[0],
): Promise<ThreadKey[]> {
  const keysIn = (table: string): string =>
    `SELECT DISTINCT ON (key) key AS digest, tenant COLLATE "C", owner COLLATE "C", workflow COLLATE "C", thread_id
     FROM ${db.schema}.${table} WHERE tenant COLLATE "C" = $1 AND owner COLLATE "C" = $2 AND key > $3 ORDER BY key LIMIT $4`;
  const rows = await db.rows<{ key: ThreadKey }>(
    `SELECT ${KEY} FROM ((${keysIn("threads")}) UNION (${keysIn("audit")})) t ORDER BY digest LIMIT $4`,
    [tenant, user, after ? keyDigest(after) : "0".repeat(32), limit],
  );
  return rows.map(({ key }) => key);
}

export function scrub(db: Database, key: ThreadKey, reduce: (json: string) => string): Promise<boolean> {
  const { schema } = db;
  const digest = keyDigest(key);
  return db.transaction(async (sql) => {
    // A row under the key, which nobody else ever sees, makes a thread that is being created wait for this to end.
    const held = await sql.rows(
      `INSERT INTO ${schema}.threads (key, tenant, owner, workflow, thread_id, incarnation, revision, base_revision,
         status, created_at, updated_at)
       VALUES ($1, '', '', '', '', '', 0, 0, '', 0, 0) ON CONFLICT (key) DO NOTHING RETURNING id`,
      [digest],
    );
    if (held.length === 0) return false;
    for (let after: string | undefined = "0"; after !== undefined;) {
      const entries: { id: string; json: string }[] = await sql.rows(
        `SELECT id::text, json FROM ${schema}.audit a WHERE key = $1 AND id > $2 ORDER BY a.id LIMIT ${ENTRIES_AT_ONCE}`,
        [digest, after],
      );
      await sql.rows(
        `UPDATE ${schema}.audit a SET json = reduced.json FROM unnest($2::bigint[], $3::text[]) reduced (id, json)
         WHERE key = $1 AND a.id = reduced.id`,
        [digest, entries.map(({ id }) => id), entries.map(({ json }) => reduce(json))],
      );
      after = entries[ENTRIES_AT_ONCE - 1]?.id;
    }
    await dropHooks(db, sql, key);
    await sql.rows(`DELETE FROM ${schema}.threads WHERE key = $1`, [digest]);
    return true;
  });
}

/** Release 0.1.0 said whose a notification is only inside it, and only in those that can hold a user's data. */
async function dropHooks(db: Database, sql: Sql, key: ThreadKey): Promise<void> {
  const jobs = `"${db.jobsSchemaName}".job`;
  const found = await sql.rows<{ id: string; thread: string | null; json: string }>(
    `SELECT id, data->>'thread' AS thread, data->>'json' AS json FROM ${jobs} WHERE name = '${HOOKS}'
     AND (data->>'thread' = $1 OR NOT data ? 'thread' AND strpos(data->>'json', $2) > 0)`,
    [keyDigest(key), `"threadId":${JSON.stringify(key.threadId)}`],
  );
  const own = found.filter(({ thread, json }) => {
    const noted = thread ? key : (JSON.parse(json) as { key?: ThreadKey }).key;
    return noted && threadName(noted) === threadName(key);
  });
  if (own.length === 0) return;
  const { rowCount } = await sql.executeSql(
    `DELETE FROM ${jobs} WHERE name = '${HOOKS}' AND id = ANY($1::uuid[])`,
    [own.map(({ id }) => id)],
  );
  // A worker puts a job back as a new row, which a statement that has waited for the old one does not see.
  if (rowCount !== own.length) await dropHooks(db, sql, key);
}

/**
 * Removes the dead rows that no transaction can still see, and renews the samples that the planner has of jobs. It
 * keeps no writer waiting, and so cannot overwrite the space that they took: that needs VACUUM FULL.
 */
export function purge(db: Database): Promise<void> {
  const options = "INDEX_CLEANUP ON, TRUNCATE false, SKIP_LOCKED";
  return db.atLeisure(
    `VACUUM (${options}) ${Object.keys(CONTENTS)
      .map((table) => `${db.schema}.${table}`)
      .join()}`,
    `VACUUM (${options}, ANALYZE) "${db.jobsSchemaName}".job`,
  );
}
