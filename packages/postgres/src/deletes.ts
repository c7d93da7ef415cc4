import type { LogRow, Store, ThreadKey } from "@waystate/core";
import { threadLost } from "./commit.js";
import type { Database, Sql } from "./database.js";
import { keyDigest } from "./digest.js";
import { THREADS } from "./jobs/job.js";
import type { Replica } from "./replica.js";

/** Everything that removes threads. A finished thread has no job, so a purge need remove none. */
export function deletes({ db, boss }: Replica): Pick<Store, "delete" | "purge"> {
  const { schema } = db;
  return {
    async delete({ key, incarnation, revision, at, audit }) {
      const deleted = await db.transaction(async (sql) => {
        const [row] = await sql.rows<{ job: string | null }>(
          `DELETE FROM ${schema}.threads WHERE key = $1 AND incarnation = $2 AND revision = $3 RETURNING job`,
          [keyDigest(key), incarnation, revision - 1],
        );
        if (!row) return false;
        if (row.job) await boss.deleteJob(THREADS, row.job, { db: sql });
        const entries = audit.map((json) => ({ at, json }));
        await appendAudit(db, sql, key, entries);
        return true;
      });
      if (!deleted) throw threadLost();
    },

    async purge({ workflow, before, limit }) {
      const { rowCount } = await db.executeSql(
        `DELETE FROM ${schema}.threads WHERE id = ANY(ARRAY(
           SELECT id FROM ${schema}.threads WHERE workflow = $1 AND finished_at < $2
           ORDER BY finished_at LIMIT $3 FOR UPDATE SKIP LOCKED))`,
        [workflow, before, limit],
      );
      return rowCount ?? 0;
    },
  };
}

export async function appendAudit(
  { schema }: Database,
  sql: Sql,
  key: ThreadKey,
  entries: Omit<LogRow, "cursor">[],
): Promise<void> {
  if (entries.length === 0) return;
  const [times, texts] = [entries.map(({ at }) => at), entries.map(({ json }) => json)];
  await sql.rows(
    `INSERT INTO ${schema}.audit (key, tenant, owner, workflow, thread_id, at, json)
     SELECT $1, $2, $3, $4, $5, * FROM unnest($6::float8[], $7::text[])`,
    [keyDigest(key), key.tenant, key.user, key.workflow, key.threadId, times, texts],
  );
}
