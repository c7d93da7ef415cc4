import { Loop } from "../loop.js";
import type { Replica } from "../replica.js";
import { Claims } from "./claims.js";
import { startHeartbeats } from "./heartbeats.js";
import { HOOKS, THREADS } from "./job.js";
import { freeOrphans } from "./take-over.js";
import { hookWorker, threadWorker } from "./workers.js";

const SUPERVISE_MS = 1000;

/** What a replica does in the background. */
export interface Jobs {
  claims: Claims;
  /** Looks for notifications now, without waiting for the next poll. */
  hurryHooks(): void;
  /** Wakes no more threads. */
  retire(): void;
  /** Takes no more jobs, and resolves once those under way are done. */
  drain(): Promise<void>;
  /** Hands the threads that still run here to the other replicas. */
  stop(): Promise<void>;
}

export function startJobs(replica: Replica): Jobs {
  const { boss, outages } = replica;
  const claims = new Claims(replica);
  const threads = threadWorker(replica);
  const hooks = hookWorker(replica);

  const heart = startHeartbeats(replica, async (db) => {
    await claims.beat(db);
    if (threads.active.length > 0) await boss.touch(THREADS, threads.active, { db });
    if (hooks.active.length > 0) await boss.touch(HOOKS, hooks.active, { db });
  });
  async function supervise(): Promise<void> {
    if ((await freeOrphans(replica)) === 0) return;
    threads.hurry();
    supervisor.hurry();
  }
  const supervisor: Loop = new Loop(
    () => supervise().catch(outages.note),
    () => SUPERVISE_MS,
  );

  return {
    claims,
    hurryHooks: () => hooks.hurry(),
    retire: () => void threads.stop(),
    async drain() {
      await Promise.all([threads.stop(), hooks.stop(), supervisor.stop()]);
    },
    async stop() {
      await Promise.all([heart.stop(), claims.releaseAll()]);
    },
  };
}
