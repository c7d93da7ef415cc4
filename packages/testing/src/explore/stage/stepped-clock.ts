import type { Clock } from "@waystate/core";

interface Timer {
  time: number;
  callback: () => unknown;
}

/** A clock that only the search moves. Unlike a `simulatedClock`, it stands still while something sleeps on it. */
export class SteppedClock implements Clock {
  readonly #onUse: () => void;
  readonly #timers = new Set<Timer>();
  time: number = Date.UTC(2030, 0, 1);

  constructor(onUse: () => void) {
    this.#onUse = onUse;
  }

  /** The earliest timer, and of those the first that was set. */
  get next(): Timer | undefined {
    let next: Timer | undefined;
    for (const timer of this.#timers) if (!next || timer.time < next.time) next = timer;
    return next;
  }

  now(): number {
    this.#onUse();
    return this.time;
  }

  at(time: number, callback: () => unknown): () => void {
    const timer = { time, callback };
    if (time < Infinity) this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  sleep(ms: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abort = (): void => (cancel(), reject(signal.reason));
      const cancel = this.at(this.time + ms, () => (signal.removeEventListener("abort", abort), resolve()));
      signal.addEventListener("abort", abort);
    });
  }

  /** Fires the earliest timer, if it is due. */
  fire(): boolean {
    const { next } = this;
    if (!next || next.time > this.time) return false;
    this.#timers.delete(next);
    void next.callback();
    return true;
  }
}
