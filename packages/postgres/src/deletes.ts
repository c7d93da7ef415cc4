import type { Store } from "@waystate/core";
import { appendAudit } from "./audit.js";
import { threadLost } from "./commit.js";
import { keyDigest } from "./digest.js";
import { freeClaimsOf } from "./effect-claims.js";
import { THREADS } from "./jobs/job.js";
import type { Replica } from "./replica.js";

/** Everything that removes threads. A finished thread has no job, so a purge need remove none. */
export function deletes({ db, boss }: Replica): Pick<Store, "delete" | "purge"> {
  const { schema } = db;
  return {
    async delete(fence) {
      const { key, incarnation, revision, at, audit } = fence;
      const deleted = await db.transaction(async (sql) => {
        const [row] = await sql.rows<{ job: string | null }>(
          `DELETE FROM ${schema}.threads WHERE key = $1 AND incarnation = $2 AND revision = $3 RETURNING job`,
          [keyDigest(key), incarnation, revision - 1],
        );
        if (!row) return false;
        if (row.job) await boss.deleteJob(THREADS, row.job, { db: sql });
        const entries = audit.map((json) => ({ at, json }));
        await appendAudit(db, sql, key, entries);
        await freeClaimsOf(db, sql, fence);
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
