import type { Clock } from "../base/index.js";

export type Job = () => void | Promise<void>;

/** How long a run may keep the event loop to itself. */
const SLICE_MS = 4;

/** What is waiting to move a run's tree. Only the run's loop takes from it. */
export class JobQueue {
  readonly #clock: Clock;
  readonly #turn: () => Promise<void>;
  #jobs: Job[] = [];
  #wake?: () => void;
  /** Kept from one wait to the next, since most steps of a run have the same deadline. */
  #alarm?: { at: number; cancel: () => void };
  #failure?: { error: unknown };
  #yieldedAt = performance.now();

  constructor(clock: Clock, turn: () => Promise<void>) {
    this.#turn = turn;
    this.#clock = clock;
  }

  get empty(): boolean {
    return this.#jobs.length === 0;
  }

  /** Whether the loop is in `wait`, with nothing to wake it yet. */
  get isWaiting(): boolean {
    return this.#wake !== undefined;
  }

  push(job: Job): void {
    this.#jobs.push(job);
    this.#wake?.();
    this.#wake = undefined;
  }

  /** Has the loop go round once more. */
  wake(): void {
    this.push(() => {});
  }

  /** Drops the jobs, and has the loop end with `error`. */
  fail(error: unknown): void {
    this.#failure = { error };
    this.#jobs = [];
    this.wake();
  }

  throwIfFailed(): void {
    if (this.#failure) throw this.#failure.error;
  }

  /** Runs the jobs that are queued now, in order. Those that arrive meanwhile wait for the next commit. */
  async runQueued(): Promise<void> {
    for (const [index, job] of this.#jobs.splice(0).entries()) {
      // Each job may cost as much as the whole tree, and hundreds of calls can end together.
      if (index > 0 && this.#isSliceOver) await this.#yield();
      const pending = job();
      if (pending) await pending;
    }
  }

  /** Resolves when there is a job, or at `deadline`. A loop of quick promises yields here to other threads. */
  async wait(deadline: number | undefined): Promise<void> {
    if (this.empty && (deadline === undefined || deadline > this.#clock.now())) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        this.#setAlarm(deadline ?? Infinity);
      });
    }
    if (this.#isSliceOver) await this.#yield();
  }

  /** Leaves no timer behind. */
  close(): void {
    this.#setAlarm(Infinity);
  }

  get #isSliceOver(): boolean {
    return performance.now() - this.#yieldedAt >= SLICE_MS;
  }

  async #yield(): Promise<void> {
    await this.#turn();
    this.#yieldedAt = performance.now();
  }

  #setAlarm(at: number): void {
    if (at === this.#alarm?.at) return;
    this.#alarm?.cancel();
    const ring = (): void => {
      this.#alarm = undefined;
      this.#wake?.();
      this.#wake = undefined;
    };
    this.#alarm = at < Infinity ? { at, cancel: this.#clock.at(at, ring, "timer") } : undefined;
  }
}
