import type { Release, Scheduler } from "../capacity/index.js";
import { type Replicas, type ThreadKey, threadName } from "../contracts/index.js";
import type { Run } from "../run/index.js";

export interface LiveRun {
  run: Run;
  /** Resolves once the thread is free. */
  ended: Promise<void>;
}

/** The runs that this process is driving. A thread that is not here holds no memory. */
export class LiveRuns {
  readonly #metrics: Scheduler["metrics"];
  readonly #replicas: Replicas;
  readonly #onBreak: (run: Run) => void;
  readonly #runs = new Map<string, LiveRun>();

  constructor({ metrics }: Scheduler, replicas: Replicas, onBreak: (run: Run) => void) {
    this.#onBreak = onBreak;
    this.#metrics = metrics;
    this.#replicas = replicas;
  }

  get all(): LiveRun[] {
    return [...this.#runs.values()];
  }

  get(key: ThreadKey): LiveRun | undefined {
    return this.#runs.get(threadName(key));
  }

  /** `release` gives back what the scheduler has admitted it with. */
  start(run: Run, release: Release): void {
    const { thread, life: before } = run.open;
    const { key } = thread;
    const onEnd = this.#metrics.runStarted(key.workflow);
    const ended = run.drive().then(({ finish, broken }) => {
      const { life } = run.open;
      this.#runs.delete(threadName(key));
      thread.footprint?.end();
      release();
      onEnd(broken ? "running" : life.status);
      if (!broken && life.status === "held" && life !== before)
        this.#metrics.held(key.workflow, life.error.code);
      // The store may still have the thread as running, and some engine must then recover it.
      if (broken || life.status === "running") this.#replicas.release(key);
      if (broken) this.#onBreak(run);
      finish();
    });
    this.#runs.set(threadName(key), { run, ended });
  }
}
