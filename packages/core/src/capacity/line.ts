import { setImmediate } from "node:timers";

/** How often a line that rests looks whether it may go on. */
const LOOK_MS = 10;

interface Pace {
  rests(): boolean;
  /** Told how long each step has held the event loop. */
  onStep(ms: number): void;
}

/** Steps that wait, in their order. To call one lets it go on. */
export type Waits = Set<() => void>;

/** Waits in `line`. Whoever has `own` can end the wait too, which takes it out of the line. */
export function waitIn(line: Waits, own?: Waits): Promise<void> {
  return new Promise((resolve) => {
    const go = (): void => {
      line.delete(go);
      own?.delete(go);
      resolve();
    };
    line.add(go);
    own?.add(go);
  });
}

/** Lets one step go in each round of the event loop, so that steps which fall due together leave room for I/O. */
export class Line {
  readonly #pace: Pace | undefined;
  readonly #waiting: Waits = new Set();
  #isServing = false;

  constructor(pace?: Pace) {
    this.#pace = pace;
  }

  get isServing(): boolean {
    return this.#isServing;
  }

  wait(own?: Waits): Promise<void> {
    if (!this.#isServing) this.#serve();
    return waitIn(this.#waiting, own);
  }

  #serve(): void {
    this.#isServing = true;
    if (this.#pace?.rests()) return void setTimeout(() => this.#serve(), LOOK_MS);
    let startedAt = 0;
    setImmediate(() => {
      const [first] = this.#waiting;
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
