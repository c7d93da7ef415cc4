import type { Clock } from "../../base/index.js";

/** Something that is to be woken. `order` is unique, and breaks ties between equal times. */
export interface Sleeper {
  wakeAt: number;
  order: number;
  /** After it resolves, the sleeper is no longer due. After it rejects, it is tried again later. */
  wake(): Promise<void>;
}

/** Finds the first sleeper past `after` by (wakeAt, order), or the very first without it. */
export type NextSleeper = (after?: Sleeper) => Sleeper | undefined;

const RETRY_MS = 30_000;

/**
 * Wakes the threads, or sends the notifications, of a store that lives in one process. It holds one
 * timer, for the earliest, however many sleep.
 */
export class Alarm {
  readonly #clock: Clock;
  readonly #next: NextSleeper;
  /** Those that failed, by `order`. Each rests until its time is up, however often others are woken. */
  readonly #resting = new Map<number, { wakeAt: number; until: number }>();
  #armed?: { time: number; cancel(): void };
  #sweep: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(clock: Clock, next: NextSleeper) {
    this.#clock = clock;
    this.#next = next;
    const first = next();
    if (first) this.set(first.wakeAt);
  }

  /** Makes sure that the alarm goes off by `time`. Call it for each new sleeper. */
  set(time: number): void {
    if (this.#stopped || (this.#armed && this.#armed.time <= time)) return;
    this.#armed?.cancel();
    const cancel = this.#clock.at(time, () => {
      this.#armed = undefined;
      this.#sweep = this.#sweep.then(() => this.#wakeDue()).catch(() => void this.#retryLater());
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
    for (const [order, { until }] of this.#resting) {
      if (until <= this.#clock.now()) this.#resting.delete(order);
      else this.set(until);
    }
    let sleeper: Sleeper | undefined;
    while (!this.#stopped && (sleeper = this.#next(sleeper))) {
      const { wakeAt, order } = sleeper;
      if (wakeAt > this.#clock.now()) return this.set(wakeAt);
      if (this.#resting.get(order)?.wakeAt === wakeAt) continue;
      // One that cannot be woken must not keep the later ones asleep.
      await sleeper.wake().catch(() => this.#resting.set(order, { wakeAt, until: this.#retryLater() }));
      await new Promise(setImmediate);
    }
  }

  #retryLater(): number {
    const time = this.#clock.now() + RETRY_MS;
    this.set(time);
    return time;
  }
}
