import type { Job, JobWithMetadata } from "pg-boss";
import { Loop } from "../loop.js";
import type { Replica } from "../replica.js";
import {
  FIRST_LANE,
  groupOf,
  type HookJobData,
  type JobData,
  jobOf,
  LAST_LANE,
  type ThreadJobData,
} from "./job.js";

const POLL_MS = 300;
const AT_ONCE = 500;
const FIRST_RETRY_SECONDS = 2;
const LONGEST_RETRY_SECONDS = 30;

/** Starts a batch of jobs in order. Each has been deleted or put off by the time that its promise resolves. */
export type StartJobs<Data> = (jobs: Job<Data>[]) => Promise<Promise<void>[]>;

/**
 * Takes the due jobs of one queue, from each tenant's lane in turn. pg-boss's own workers take the oldest first, wait
 * for a whole batch, so that one slow hook holds up the rest, and cannot learn which jobs to leave to other replicas.
 */
export class Worker<Data extends ThreadJobData | HookJobData> {
  readonly #replica: Replica;
  readonly #queue: string;
  readonly #turn: number;
  readonly #start: StartJobs<Data>;
  readonly #active = new Map<Job<Data>, Promise<void>>();
  /** The groups that have proved to be of a workflow, or a version, that this replica does not serve. */
  readonly #foreign = new Set<string>();
  readonly #loop: Loop;
  /** How many jobs each lane has under way. */
  readonly #loads = new Map<number, number>();
  /** The lane whose turn is next. */
  #next = FIRST_LANE;
  /** Whether this round may have left due jobs that there is room for. */
  #behind = false;

  /** A tenant has up to `perTenant` jobs under way. It gets half of that in a turn, and none while it has over half. */
  constructor(replica: Replica, queue: string, perTenant: number, start: StartJobs<Data>) {
    this.#replica = replica;
    this.#queue = queue;
    this.#turn = perTenant / 2;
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

  /** Looks at every lane again, with no pause. */
  hurry(): void {
    this.#behind = true;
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
    // pg-boss's back-off would also delay the jobs of a dead replica, and those that are left to another. It is set
    // when a job is queued, so a failing job of release 0.1.0 would have none.
    await db.transaction(async (sql) => {
      if ((await boss.deleteJob(this.#queue, job, { db: sql })).affected === 0) return;
      const again = jobOf({ ...job.data, delays: delays + 1 }, { id: job.id, startAfter });
      await boss.insert(this.#queue, [again], { db: sql });
    });
  }

  /** Gives a turn to the lanes from the next one down to the first that is full. Only a round's end brings a pause. */
  async #poll(): Promise<void> {
    if (!this.#hasRoom) return;
    if (this.#next < LAST_LANE) [this.#next, this.#behind] = [FIRST_LANE, false];
    const full = [...this.#loads].filter(([lane, load]) => lane <= this.#next && load > this.#turn);
    const floor = Math.max(LAST_LANE - 1, ...full.map(([lane]) => lane));
    const jobs = floor < this.#next ? await this.#fetch(floor + 1) : [];
    const cutShort = jobs.length === this.#turn;
    this.#behind ||= cutShort;
    this.#next = (cutShort ? Math.min(...jobs.map(({ priority }) => priority)) : floor) - 1;
    await this.#take(jobs);
    if (this.#behind || this.#next >= LAST_LANE) this.#loop.hurry();
  }

  get #hasRoom(): boolean {
    return this.#active.size + this.#turn <= AT_ONCE;
  }

  async #fetch(lastLane: number): Promise<JobWithMetadata<Data>[]> {
    const { boss, outages } = this.#replica;
    const jobs = await boss.fetch<Data>(this.#queue, {
      batchSize: this.#turn,
      ignoreGroups: [...this.#foreign],
      maxPriority: this.#next,
      minPriority: lastLane,
      includeMetadata: true,
    });
    outages.end();
    return jobs;
  }

  async #take(jobs: JobWithMetadata<Data>[]): Promise<void> {
    const foreign = jobs.filter(({ data }) => !this.#serves(data));
    const own = jobs.filter(({ data }) => this.#serves(data)).sort(inOrder);
    const started = own.length > 0 ? await this.#start(own) : [];
    for (const [index, job] of own.entries()) this.#track(job, started[index]);
    if (foreign.length === 0) return;
    for (const { data } of foreign) this.#foreign.add(groupOf(data));
    await this.#replica.boss.fail(this.#queue, foreign);
  }

  #track(job: JobWithMetadata<Data>, done: Promise<void> | undefined): void {
    this.#addLoad(job.priority, 1);
    // A job that is neither deleted nor put off comes back when its heartbeat stops.
    const ended = Promise.resolve(done)
      .catch(this.#replica.outages.note)
      .then(() => {
        const hadRoom = this.#hasRoom;
        this.#active.delete(job);
        if (this.#addLoad(job.priority, -1) === this.#turn || !hadRoom) this.hurry();
      });
    this.#active.set(job, ended);
  }

  #addLoad(lane: number, change: number): number {
    const load = (this.#loads.get(lane) ?? 0) + change;
    if (load > 0) this.#loads.set(lane, load);
    else this.#loads.delete(lane);
    return load;
  }

  #serves({ workflow, version }: Data): boolean {
    const { workflows, versions } = this.#replica.host;
    return workflows.includes(workflow) && (version === undefined || !versions?.isNewer(workflow, version));
  }
}

function inOrder({ data: a }: Job<JobData>, { data: b }: Job<JobData>): number {
  return a.order.map((part, index) => part - (b.order[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
}
