import { setImmediate } from "node:timers";

/** How often a line that rests looks whether it may go on. */
const LOOK_MS = 10;

interface Pace {
  rests(): boolean;
  /** Told how long each step has held the event loop. */
  onStep(ms: number): void;
}

/** Lets one step go in each round of the event loop, so that steps which fall due together leave room for I/O. */
export class Line {
  readonly #pace: Pace | undefined;
  readonly #waiting = new Set<() => void>();
  #isServing = false;

  constructor(pace?: Pace) {
    this.#pace = pace;
  }

  get isServing(): boolean {
    return this.#isServing;
  }

  wait(): Promise<void> {
    if (!this.#isServing) this.#serve();
    return new Promise((resolve) => this.#waiting.add(resolve));
  }

  #serve(): void {
    this.#isServing = true;
    if (this.#pace?.rests()) return void setTimeout(() => this.#serve(), LOOK_MS);
    let startedAt = 0;
    setImmediate(() => {
      const [first] = this.#waiting;
      this.#waiting.delete(first as () => void);
      startedAt = performance.now();
      first?.();
    });
    // Nothing runs between two immediates but the promises that the first has set going.
    setImmediate(() => {
      this.#pace?.onStep(performance.now() - startedAt);
      this.#isServing = false;
      if (this.#waiting.size > 0) this.#serve();
    });
  }
}
