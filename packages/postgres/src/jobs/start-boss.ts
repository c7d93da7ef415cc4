import { PgBoss } from "pg-boss";
import type { Database } from "../database.js";
import { migrate } from "../schema/migrate.js";
import { HOOKS, SILENCE_SECONDS, THREADS } from "./job.js";

const LARGEST_INTEGER = 2 ** 31 - 1;

/** pg-boss must never give a job up: that would leave a thread asleep for good. */
const QUEUE = {
  heartbeatSeconds: SILENCE_SECONDS,
  expireInSeconds: 14 * 86_400,
  retentionSeconds: LARGEST_INTEGER,
  retryLimit: LARGEST_INTEGER,
  retryDelay: 0,
  warningQueueSize: LARGEST_INTEGER,
};

/** Installs or upgrades both schemas, and returns a pg-boss that does nothing until it is asked. */
export async function startBoss(db: Database, onError: (error: unknown) => void): Promise<PgBoss> {
  const boss = new PgBoss({
    db,
    schema: db.jobsSchemaName,
    createSchema: false,
    schedule: false,
    supervise: false,
    monitorIntervalSeconds: 1,
    // Jobs are deleted as they end, so there is little for these to find.
    monitorVacuum: false,
    registerInstance: false,
    // A span for every poll would drown an application's traces.
    openTelemetry: { enabled: false },
  });
  boss.on("error", onError);
  try {
    await db.unhurried(async () => {
      await migrate(db);
      await boss.start();
      for (const name of [THREADS, HOOKS]) await boss.createQueue(name, QUEUE);
    });
    return boss;
  } catch (error) {
    await boss.stop();
    throw error;
  }
}
