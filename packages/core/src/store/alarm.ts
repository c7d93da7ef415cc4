import type { StoreHost, ThreadKey } from "./store.js";

/** A thread that is to be woken. `order` is unique, and breaks ties between equal times. */
export interface Sleeper {
  key: ThreadKey;
  wakeAt: number;
  order: number;
}

/** Finds the first sleeper past `after` by (wakeAt, order), or the very first without it. */
export type NextSleeper = (after?: Sleeper) => Sleeper | undefined;

const RETRY_MS = 30_000;

/**
 * Wakes the threads of a store that lives in one process. It holds one timer, for the earliest
 * thread, however many sleep.
 */
export class Alarm {
  readonly #host: StoreHost;
  readonly #next: NextSleeper;
  #armed?: { time: number; cancel(): void };
  #sweep: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(host: StoreHost, next: NextSleeper) {
    this.#host = host;
    this.#next = next;
    const first = next();
    if (first) this.set(first.wakeAt);
  }

  /** Makes sure that the alarm goes off by `time`. Call it after each commit with a `wakeAt`. */
  set(time: number): void {
    if (this.#stopped || (this.#armed && this.#armed.time <= time)) return;
    this.#armed?.cancel();
    const cancel = this.#host.clock.at(time, () => {
      this.#armed = undefined;
      this.#sweep = this.#sweep.then(() => this.#wakeDue()).catch(() => this.#retryLater());
      return this.#sweep;
    });
    this.#armed = { time, cancel };
  }

  /** Resolves once no wake is under way. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#armed?.cancel();
    await this.#sweep;
  }

  async #wakeDue(): Promise<void> {
    let sleeper: Sleeper | undefined;
    while (!this.#stopped && (sleeper = this.#next(sleeper))) {
      if (sleeper.wakeAt > this.#host.clock.now()) return this.set(sleeper.wakeAt);
      // One thread that cannot be woken must not keep the later ones asleep.
      await this.#host.wake(sleeper.key).catch(() => this.#retryLater());
      await new Promise(setImmediate);
    }
  }

  #retryLater(): void {
    this.set(this.#host.clock.now() + RETRY_MS);
  }
}
