import type { Release } from "../capacity/index.js";

const GROUP_SIZE = 16;
/** A run that has gone on this long without ending its process lets the next begin. */
const TRIAL_MS = 10_000;

/**
 * A crash cuts off every run of its process, and says nothing of whose step it was. So the threads that have been cut
 * off again and again go on in small groups, and at last one at a time, and only the one at fault is given up.
 */
export class Trials {
  readonly #running = new Set<Promise<void>>();
  #isLoneRunning = false;
  #door: Promise<unknown> = Promise.resolve();

  /** Trials begin in the order of asking. */
  enter({ alone }: { alone: boolean }): Promise<Release> {
    const entered = this.#door.then(async () => {
      while (this.#running.size >= (alone || this.#isLoneRunning ? 1 : GROUP_SIZE))
        await Promise.race(this.#running);
      this.#isLoneRunning = alone;
      let end!: Release;
      const ended = new Promise<void>((resolve) => (end = resolve)).then(() => {
        clearTimeout(timer);
        this.#running.delete(ended);
      });
      const timer = setTimeout(end, TRIAL_MS);
      this.#running.add(ended);
      return end;
    });
    this.#door = entered;
    return entered;
  }
}
