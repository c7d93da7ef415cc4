import type { Job } from "pg-boss";
import { Loop } from "../loop.js";
import type { Replica } from "../replica.js";
import { groupOf, type JobData, jobOf } from "./job.js";

const POLL_MS = 300;
const AT_ONCE = 20;
const FIRST_RETRY_SECONDS = 2;
const LONGEST_RETRY_SECONDS = 30;

/** Starts a batch of jobs in order. Each has been deleted or put off by the time that its promise resolves. */
export type StartJobs<Data> = (jobs: Job<Data>[]) => Promise<Promise<void>[]>;

/**
 * Takes the due jobs of one queue. pg-boss's own workers wait for a whole batch, so one slow hook would hold up
 * the rest, and they cannot learn which jobs to leave to other replicas.
 */
export class Worker<Data extends JobData> {
  readonly #replica: Replica;
  readonly #queue: string;
  readonly #start: StartJobs<Data>;
  readonly #active = new Map<Job<Data>, Promise<void>>();
  /** The groups that have proved to be of a workflow, or a version, that this replica does not serve. */
  readonly #foreign = new Set<string>();
  readonly #loop: Loop;
  #behind = false;

  constructor(replica: Replica, queue: string, start: StartJobs<Data>) {
    this.#replica = replica;
    this.#queue = queue;
    this.#start = start;
    this.#loop = new Loop(
      () => this.#poll().catch(replica.outages.note),
      () => POLL_MS,
    );
  }

  /** The jobs that need a heartbeat. */
  get active(): Job<Data>[] {
    return [...this.#active.keys()];
  }

  hurry(): void {
    this.#loop.hurry();
  }

  /** Takes no more jobs, and resolves once those it has are done. */
  async stop(): Promise<void> {
    await this.#loop.stop();
    await Promise.all(this.#active.values());
  }

  /** Makes a job that this worker has due again later. The wait doubles each time, from `firstSeconds`. */
  async putOff(job: Job<Data>, firstSeconds = FIRST_RETRY_SECONDS): Promise<void> {
    const { db, boss } = this.#replica;
    const { delays = 0 } = job.data;
    const startAfter = Math.min(firstSeconds * 2 ** delays, LONGEST_RETRY_SECONDS);
    // A queue has one retry delay, and that must be nil for the jobs of a dead replica.
    await db.transaction(async (sql) => {
      if ((await boss.deleteJob(this.#queue, job, { db: sql })).affected === 0) return;
      const again = jobOf({ ...job.data, delays: delays + 1 }, { id: job.id, startAfter });
      await boss.insert(this.#queue, [again], { db: sql });
    });
  }

  async #poll(): Promise<void> {
    const { boss, outages } = this.#replica;
    const batchSize = AT_ONCE - this.#active.size;
    if (batchSize <= 0) return;
    const jobs = await boss.fetch<Data>(this.#queue, {
      batchSize,
      ignoreGroups: [...this.#foreign],
      // A job with a priority is still its runner's.
      maxPriority: 0,
    });
    outages.end();
    this.#behind = jobs.length === batchSize;
    const foreign = jobs.filter(({ data }) => !this.#serves(data));
    const own = jobs.filter(({ data }) => this.#serves(data)).sort(inOrder);
    const started = own.length > 0 ? await this.#start(own) : [];
    for (const [index, job] of own.entries()) this.#track(job, started[index]);
    if (foreign.length === 0) return;
    for (const { data } of foreign) this.#foreign.add(groupOf(data));
    await boss.fail(this.#queue, foreign);
    this.hurry();
  }

  #track(job: Job<Data>, done: Promise<void> | undefined): void {
    // A job that is neither deleted nor put off comes back when its heartbeat stops.
    const ended = Promise.resolve(done)
      .catch(this.#replica.outages.note)
      .then(() => {
        this.#active.delete(job);
        if (this.#behind) this.hurry();
      });
    this.#active.set(job, ended);
  }

  #serves({ workflow, version }: Data): boolean {
    const { workflows, versions } = this.#replica.host;
    return workflows.includes(workflow) && (version === undefined || !versions?.isNewer(workflow, version));
  }
}

function inOrder({ data: a }: Job<JobData>, { data: b }: Job<JobData>): number {
  return a.order.map((part, index) => part - (b.order[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
}
