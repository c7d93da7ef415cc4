import { WaystateError } from "../errors/waystate-error.js";
import { type ThreadKey, threadName } from "../store/store.js";
import type { Run } from "./run.js";
import type { Services } from "./services.js";

export interface LiveRun {
  run: Run;
  /** Resolves after the run's first commit, and rejects if there was none. */
  committed: Promise<void>;
  /** Resolves once the thread is free. */
  ended: Promise<void>;
  /** The id of the run that died, if this one recovers it. */
  continues?: string;
}

const userName = ({ tenant, user }: ThreadKey): string => `${tenant}\0${user}`;

/** The runs that this process is driving. A thread that is not here holds no memory. */
export class LiveRuns {
  readonly #services: Services;
  readonly #onBroken: (key: ThreadKey) => void;
  readonly #runs = new Map<string, LiveRun>();
  readonly #perUser = new Map<string, number>();

  /** `onBroken` is told of a thread whose run ended without its last commit, unless the store sees to that. */
  constructor(services: Services, onBroken: (key: ThreadKey) => void) {
    this.#services = services;
    this.#onBroken = onBroken;
  }

  get all(): LiveRun[] {
    return [...this.#runs.values()];
  }

  get(key: ThreadKey): LiveRun | undefined {
    return this.#runs.get(threadName(key));
  }

  /** Throws if the process, or with `key` that thread's owner, may start no more runs. */
  assertRoom(key?: ThreadKey): void {
    const { maxRuns, maxRunsPerUser } = this.#services;
    if (this.#runs.size >= maxRuns) {
      throw new WaystateError(
        "OVERLOADED",
        `The server is at its limit of ${maxRuns} runs (maxRuns). Try again shortly.`,
      );
    }
    if (key && (this.#perUser.get(userName(key)) ?? 0) >= maxRunsPerUser) {
      throw new WaystateError(
        "TOO_MANY_REQUESTS",
        `You are at the limit of ${maxRunsPerUser} runs at once (maxRunsPerUser).`,
      );
    }
  }

  start(run: Run): LiveRun {
    const { key, checkpoint } = run.crew.thread;
    const { replicas } = this.#services.store;
    const continues = !run.starter && checkpoint?.status === "running" ? checkpoint.runId : undefined;
    // Cleared once it is settled, because settling a promise again takes V8's slow path.
    let first: { resolve(): void; reject(error: unknown): void } | undefined;
    const committed = new Promise<void>((resolve, reject) => (first = { resolve, reject }));
    committed.catch(() => {});
    function onCommit(): void {
      first?.resolve();
      first = undefined;
    }
    const ended = run.drive(onCommit).then(({ finish, broken }) => {
      // Free first: a client may answer the instant that it sees the terminal event.
      this.#runs.delete(threadName(key));
      this.#count(key, -1);
      first?.reject(broken);
      replicas?.release(key);
      if (replicas && broken?.code === "THREAD_LOST") {
        // Nothing of a request is committed until its stream opens, so these can be tried again.
        for (const { follower } of run.audience.visits) if (!follower.opened) follower.events.fail(broken);
      }
      finish();
      if (broken && broken.code !== "THREAD_LOST" && !replicas) this.#onBroken(key);
    });
    const live = { run, committed, ended, continues };
    this.#runs.set(threadName(key), live);
    this.#count(key, 1);
    return live;
  }

  #count(key: ThreadKey, change: number): void {
    const count = (this.#perUser.get(userName(key)) ?? 0) + change;
    if (count === 0) this.#perUser.delete(userName(key));
    else this.#perUser.set(userName(key), count);
  }
}
