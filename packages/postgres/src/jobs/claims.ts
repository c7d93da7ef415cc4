import { randomInt } from "node:crypto";
import { type ThreadKey, threadName } from "@waystate/core";
import type { JobAttempt, JobInsert } from "pg-boss";
import { keyDigest } from "../digest.js";
import type { Replica } from "../replica.js";
import { jobOf, SILENCE_SECONDS, type ThreadJobData, THREADS } from "./job.js";

/** This replica's hold on the recovery job of a thread that it runs. */
export interface Claim {
  id: string;
  data: ThreadJobData;
  /** Present once this replica is the job's worker. */
  attempt?: JobAttempt;
  /** pg-boss has given the job to another worker. The next commit needs a new one. */
  lapsed?: true;
}

/**
 * The threads that this replica runs. A run's first commit enqueues its recovery, due ten seconds later, and most
 * runs end and delete it before the next heartbeat. For a longer one, this replica fetches the job early and keeps
 * it alive. Either way, pg-boss delivers the job to another replica once this one has been silent that long.
 */
export class Claims {
  readonly #replica: Replica;
  /** pg-boss fetches by priority and not by id, so this is how a replica finds its own jobs. */
  readonly #priority = randomInt(1, 2 ** 31 - 1);
  readonly #held = new Map<string, Claim>();
  /** Fetched before the answer to their commit had arrived. */
  #early: JobAttempt[] = [];
  readonly #releases = new Set<Promise<void>>();

  constructor(replica: Replica) {
    this.#replica = replica;
  }

  get(key: ThreadKey): Claim | undefined {
    return this.#held.get(threadName(key));
  }

  /** The job to enqueue with the commit that takes a thread. */
  recoveryOf({ id, data }: Claim): JobInsert {
    return jobOf(data, { id, priority: this.#priority, startAfter: SILENCE_SECONDS });
  }

  /** Call it once a commit has given the thread this claim, or none. */
  set(key: ThreadKey, claim: Claim | undefined): void {
    if (claim) this.#held.set(threadName(key), claim);
    else this.#held.delete(threadName(key));
  }

  /** Makes the recovery due now. Should that fail, it comes due by itself. */
  release(key: ThreadKey): void {
    const claim = this.get(key);
    if (!claim) return;
    this.set(key, undefined);
    const { db, boss, outages } = this.#replica;
    const released = db
      .transaction(async (sql) => {
        const rows = await sql.rows(
          `UPDATE ${db.schema}.threads SET runner = NULL WHERE key = $1 AND job = $2 RETURNING id`,
          [keyDigest(key), claim.id],
        );
        if (rows.length === 0) return;
        await boss.deleteJob(THREADS, claim.id, { db: sql });
        await boss.insert(THREADS, [jobOf(claim.data, { id: claim.id })], { db: sql });
      })
      .catch(outages.note)
      .then(() => void this.#releases.delete(released));
    this.#releases.add(released);
  }

  async releaseAll(): Promise<void> {
    for (const { data } of this.#held.values()) this.release(data.key);
    await Promise.all(this.#releases);
  }

  /** Tells pg-boss that this replica is alive. A run whose job has gone elsewhere must commit, or end. */
  async beat(): Promise<void> {
    const { boss, host } = this.#replica;
    const claims = [...this.#held.values()].filter((claim) => !claim.lapsed);
    if (claims.some((claim) => !claim.attempt)) await this.#fetchOwn();
    const attempts = claims.flatMap((claim) => claim.attempt ?? []);
    const alive = new Set(attempts.length > 0 ? (await boss.touch(THREADS, attempts)).settled : []);
    for (const claim of claims) {
      if (alive.has(claim.id) || this.get(claim.data.key) !== claim) continue;
      claim.lapsed = true;
      // The engine logs a wake that fails.
      host.wake(claim.data.key).catch(() => {});
    }
  }

  async #fetchOwn(): Promise<void> {
    const fetched = await this.#replica.boss.fetch(THREADS, {
      minPriority: this.#priority,
      maxPriority: this.#priority,
      ignoreStartAfter: true,
      batchSize: this.#held.size + 1000,
    });
    const attempts = new Map([...this.#early, ...fetched].map((job) => [job.id, job]));
    for (const claim of this.#held.values()) claim.attempt = attempts.get(claim.id) ?? claim.attempt;
    const known = new Set([...this.#held.values()].map(({ id }) => id));
    this.#early = fetched.filter(({ id }) => !known.has(id));
  }
}
