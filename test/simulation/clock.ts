import type { Clock } from "@waystate/core";

/** Time that moves only when told to. Unlike `simulatedClock`, it can pass a timer without firing it, and lose them all. */
export class Time implements Clock {
  #now = Date.UTC(2030, 0, 1);
  readonly #timers = new Set<{ time: number; callback: () => unknown }>();

  now = () => this.#now;

  at = (time: number, callback: () => unknown) => {
    const timer = { time, callback };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  };

  sleep = (ms: number, signal: AbortSignal) =>
    new Promise<void>((resolve, reject) => {
      signal.throwIfAborted();
      this.at(this.#now + ms, resolve);
      signal.addEventListener("abort", () => reject(signal.reason));
    });

  /** Moves on and fires nothing, as for a server that is down or behind. */
  jump(ms: number): void {
    this.#now += ms;
  }

  /** Moves to the first timer that is due by `end` and fires it. With none, it moves to `end` and returns false. */
  fireNext(end: number): boolean {
    const [next] = [...this.#timers].filter(({ time }) => time <= end).sort((a, b) => a.time - b.time);
    this.#now = Math.max(this.#now, next?.time ?? end);
    if (!next) return false;
    this.#timers.delete(next);
    next.callback();
    return true;
  }

  dropTimers(): void {
    this.#timers.clear();
  }
}
