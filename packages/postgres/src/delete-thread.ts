import type { Fence } from "@waystate/core";
import { appendAudit } from "./audit.js";
import { threadLost } from "./commit/commit.js";
import { keyDigest } from "./digest.js";
import { freeClaimsOf } from "./effect-claims.js";
import { THREADS } from "./jobs/job.js";
import type { Replica } from "./replica.js";

export async function deleteThread({ db, boss }: Replica, fence: Fence): Promise<void> {
  const { key, incarnation, revision, at, audit } = fence;
  const deleted = await db.transaction(async (sql) => {
    const [row] = await sql.rows<{ job: string | null }>(
      `DELETE FROM ${db.schema}.threads WHERE key = $1 AND incarnation = $2 AND revision = $3 RETURNING job`,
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
}
