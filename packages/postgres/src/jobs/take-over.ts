import { keyDigest } from "../digest.js";
import type { Replica } from "../replica.js";
import { jobOf, type ThreadJob, type ThreadJobData, THREADS } from "./job.js";

const BATCH = 1000;

/**
 * Frees the threads whose runners have fallen silent, and counts them. Each recovery becomes a job like a timer's.
 * Any replica does this for any thread: requests wait on a runner, even where no replica can continue its run.
 */
export async function freeOrphans(replica: Replica): Promise<number> {
  const { db, boss, outages } = replica;
  // After an outage every heartbeat is late. Taking those runs over would make their effects' outcomes unknown.
  // Any statement may be the one that waits an outage out, so it asks again after each.
  if (await mayMisjudge(replica)) return 0;
  await boss.supervise();
  if (outages.recent) return 0;
  // Only recoveries have a priority above 0.
  const jobs = await boss.fetch<ThreadJobData>(THREADS, { minPriority: 1, batchSize: BATCH });
  if (jobs.length === 0 || (await mayMisjudge(replica))) return 0;

  await dropRunners(replica, jobs);
  return db.transaction(async (sql) => {
    const deleted = new Set((await boss.deleteJob(THREADS, jobs, { db: sql })).settled);
    const due = jobs.filter(({ id }) => deleted.has(id)).map(({ id, data }) => jobOf(data, { id }));
    if (due.length > 0) await boss.insert(THREADS, due, { db: sql });
    return due.length;
  });
}

/** Whether a replica that is alive may look silent now. */
async function mayMisjudge({ db, outages }: Replica): Promise<boolean> {
  const askedAt = performance.now();
  const [row] = await db.rows<{ now: number }>(
    "SELECT extract(epoch FROM clock_timestamp())::float8 * 1000 AS now",
  );
  if (row) outages.readClock(row.now, askedAt);
  return outages.recent;
}

/** Leaves the threads of these jobs with no runner. Returns the ids of the jobs that are still their thread's. */
export async function dropRunners({ db }: Replica, jobs: ThreadJob[]): Promise<Set<string>> {
  const isCurrent = "key = ANY($1::uuid[]) AND job = ANY($2::uuid[])";
  const rows = await db.rows<{ job: string }>(
    `WITH dropped AS (UPDATE ${db.schema}.threads SET runner = NULL WHERE ${isCurrent} AND runner IS NOT NULL)
     SELECT job FROM ${db.schema}.threads WHERE ${isCurrent}`,
    [jobs.map(({ data }) => keyDigest(data.key)), jobs.map(({ id }) => id)],
  );
  return new Set(rows.map(({ job }) => job));
}
