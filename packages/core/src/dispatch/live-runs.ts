import { WaystateError } from "../base/index.js";
import { type Replicas, type ThreadKey, threadName } from "../contracts/index.js";
import type { Run } from "../run/index.js";
import type { Services } from "./services.js";

export interface LiveRun {
  run: Run;
  /** Resolves once the thread is free. */
  ended: Promise<void>;
}

const userName = ({ tenant, user }: ThreadKey): string => `${tenant}\0${user}`;

/** The runs that this process is driving. A thread that is not here holds no memory. */
export class LiveRuns {
  readonly #limits: Pick<Services, "maxRuns" | "maxRunsPerUser">;
  readonly #replicas: Replicas;
  readonly #runs = new Map<string, LiveRun>();
  readonly #perUser = new Map<string, number>();

  constructor(limits: Pick<Services, "maxRuns" | "maxRunsPerUser">, replicas: Replicas) {
    this.#limits = limits;
    this.#replicas = replicas;
  }

  get all(): LiveRun[] {
    return [...this.#runs.values()];
  }

  get(key: ThreadKey): LiveRun | undefined {
    return this.#runs.get(threadName(key));
  }

  /** Throws if the process, or with `key` that thread's owner, may start no more runs. */
  assertRoom(key?: ThreadKey): void {
    const { maxRuns, maxRunsPerUser } = this.#limits;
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

  start(run: Run): void {
    const { key } = run.open.thread;
    const ended = run.drive().then(({ finish, broken }) => {
      this.#runs.delete(threadName(key));
      this.#count(key, -1);
      // The store may still have the thread as running, and some engine must then recover it.
      if (broken || run.open.life.status === "running") this.#replicas.release(key);
      finish();
    });
    this.#runs.set(threadName(key), { run, ended });
    this.#count(key, 1);
  }

  #count(key: ThreadKey, change: number): void {
    const count = (this.#perUser.get(userName(key)) ?? 0) + change;
    if (count === 0) this.#perUser.delete(userName(key));
    else this.#perUser.set(userName(key), count);
  }
}
