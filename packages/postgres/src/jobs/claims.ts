import { randomInt } from "node:crypto";
import { type ThreadKey, threadName } from "@waystate/core";
import type { JobAttempt, JobInsert } from "pg-boss";
import type { Sql } from "../database.js";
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
  /** For each thread, those whose commits have had no answer. */
  readonly #unsure = new Map<string, Set<Claim>>();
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

  /**
   * Call it before a commit with a new claim. That may be written though no answer comes, and its run then goes on. So
   * the claim gets heartbeats until another commit is answered, or the run ends.
   */
  expect(claim: Claim): void {
    const name = threadName(claim.data.key);
    this.#unsure.set(name, (this.#unsure.get(name) ?? new Set<Claim>()).add(claim));
  }

  /** Call it once a commit has given the thread this claim, or none. */
  set(key: ThreadKey, claim: Claim | undefined): void {
    this.#unsure.delete(threadName(key));
    if (claim) this.#held.set(threadName(key), claim);
    else this.#held.delete(threadName(key));
  }

  /** Makes the recovery due now. Should that fail, it comes due by itself. */
  release(key: ThreadKey): void {
    const claim = this.get(key);
    this.set(key, undefined);
    if (!claim) return;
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
  async beat(db: Sql): Promise<void> {
    const { boss, host } = this.#replica;
    const held = [...this.#held.values()].filter((claim) => !claim.lapsed);
    const claims = [...held, ...[...this.#unsure.values()].flatMap((unsure) => [...unsure])];
    if (claims.some((claim) => !claim.attempt)) await this.#fetchOwn(db, claims);
    const alive = new Set<string>();
    // A fetch whose answer was lost has left its jobs active, under attempts that this replica does not know.
    for (const jobs of [
      claims.flatMap(({ attempt }) => attempt ?? []),
      claims.flatMap(({ attempt, id }) => (attempt ? [] : id)),
    ])
      if (jobs.length > 0)
        for (const id of (await boss.touch(THREADS, jobs, { db })).settled ?? []) alive.add(id);
    for (const claim of held) {
      if (alive.has(claim.id) || this.get(claim.data.key) !== claim) continue;
      claim.lapsed = true;
      // The engine logs a wake that fails.
      host.wake(claim.data.key).catch(() => {});
    }
  }

  async #fetchOwn(db: Sql, claims: Claim[]): Promise<void> {
    const fetched = await this.#replica.boss.fetch(THREADS, {
      minPriority: this.#priority,
      maxPriority: this.#priority,
      ignoreStartAfter: true,
      batchSize: claims.length + 1000,
      db,
    });
    const attempts = new Map(fetched.map((job) => [job.id, job]));
    for (const claim of [...claims, ...this.#held.values()])
      claim.attempt = attempts.get(claim.id) ?? claim.attempt;
  }
}
