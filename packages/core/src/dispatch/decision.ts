import type { Release } from "../capacity/index.js";
import type { Delivery } from "../run/index.js";
import type { OpenThread, Thread } from "../thread/index.js";
import type { LiveRun } from "./live-runs.js";

/** Something to wait for, outside the thread's lock, before deciding again. */
export class Wait {
  readonly until: Promise<unknown>;

  constructor(until: Promise<unknown>) {
    this.until = until;
  }
}

/** A thread as a decision finds it. */
export interface Current {
  thread: Thread;
  /** Its run in this process, if it has one. */
  live: LiveRun | undefined;
  /** The thread with its machine. Throws if it does not exist, or no longer fits its workflow. */
  open: () => OpenThread;
}

export type Decide<Result, Found = Current> = (found: Found) => Promise<Result | Wait>;

/** What to deliver. `open` replaces the stored thread, for one that is new or rewound. */
export interface Decision {
  delivery: Delivery;
  open?: OpenThread;
}

/** Gets the scheduler's leave for a run that is about to start, or throws. */
export type Admit = () => Release;
