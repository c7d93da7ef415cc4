import { keyDigest } from "../digest.js";
import type { Replica } from "../replica.js";
import { type HookJobData, HOOKS, type ThreadJob, type ThreadJobData, THREADS } from "./job.js";
import { dropRunners } from "./take-over.js";
import { Worker } from "./worker.js";

/** For a thread that was not due after all, because this replica's clock is behind the database's. */
const SKEW_SECONDS = 0.25;
/** A wake is mostly statements, so this leaves some of the default pool's ten connections to other tenants. */
const WAKES_PER_TENANT = 8;
const HOOKS_PER_TENANT = 20;

/** Wakes threads. Only a commit removes a thread's job, so no wake that comes to nothing can lose a timer. */
export function threadWorker(replica: Replica): Worker<ThreadJobData> {
  const { db, boss, host } = replica;

  async function wake(job: ThreadJob): Promise<void> {
    try {
      await host.wake(job.data.key);
    } catch {
      return worker.putOff(job);
    }
    const unchanged = await db.rows(`SELECT FROM ${db.schema}.threads WHERE key = $1 AND job = $2`, [
      keyDigest(job.data.key),
      job.id,
    ]);
    if (unchanged.length > 0) await worker.putOff(job, SKEW_SECONDS);
  }

  const worker: Worker<ThreadJobData> = new Worker(replica, THREADS, WAKES_PER_TENANT, async (jobs) => {
    // A thread whose job is delivered has no runner, though one that thawed for a moment may have left its name.
    const current = await dropRunners(replica, jobs);
    return jobs.map(async (job) => {
      await (current.has(job.id) ? wake(job) : boss.deleteJob(THREADS, job));
    });
  });
  return worker;
}

export function hookWorker(replica: Replica): Worker<HookJobData> {
  const { boss, host } = replica;
  const worker: Worker<HookJobData> = new Worker(replica, HOOKS, HOOKS_PER_TENANT, async (jobs) =>
    jobs.map((job) =>
      host.notify(job.data.json, job.data.tenant ?? "").then(
        async () => {
          await boss.deleteJob(HOOKS, job.id);
        },
        () => worker.putOff(job),
      ),
    ),
  );
  return worker;
}
