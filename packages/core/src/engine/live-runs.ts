import { type ThreadKey, threadName } from "../store/store.js";
import type { Run } from "./run.js";

export interface LiveRun {
  run: Run;
  /** Resolves after the run's first commit, and rejects if there was none. */
  committed: Promise<void>;
  /** Resolves once the thread is free. */
  ended: Promise<void>;
}

/** The runs that this process is driving. A thread that is not here holds no memory. */
export class LiveRuns {
  readonly #runs = new Map<string, LiveRun>();
  readonly #onBroken: (key: ThreadKey) => void;

  /** `onBroken` is told of a thread whose run ended without its last commit. */
  constructor(onBroken: (key: ThreadKey) => void) {
    this.#onBroken = onBroken;
  }

  get all(): LiveRun[] {
    return [...this.#runs.values()];
  }

  get(key: ThreadKey): LiveRun | undefined {
    return this.#runs.get(threadName(key));
  }

  start(run: Run): LiveRun {
    const { key } = run.open.thread;
    let onCommit = (): void => {};
    let onEnd: (error: unknown) => void = () => {};
    const committed = new Promise<void>((resolve, reject) => ([onCommit, onEnd] = [resolve, reject]));
    committed.catch(() => {});
    const ended = run.drive(onCommit).then(({ finish, broken }) => {
      // Free first: a client may answer the instant that it sees the terminal event.
      this.#runs.delete(threadName(key));
      onEnd(broken);
      finish();
      if (broken && broken.code !== "THREAD_LOST") this.#onBroken(key);
    });
    const live = { run, committed, ended };
    this.#runs.set(threadName(key), live);
    return live;
  }
}
