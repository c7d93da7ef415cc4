import { setTimeout as sleep } from "node:timers/promises";

/** The engine's source of time. Tests pass a simulated one. */
export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /**
   * Calls `callback` once, never before `now()` has reached `time`, and returns a function that
   * cancels it. The callback never rejects; a simulated clock awaits it.
   */
  at(time: number, callback: () => void | Promise<void>): () => void;
  /** Resolves `ms` later, or rejects when `signal` aborts. A simulated clock moves itself on. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

/** Node fires a longer timeout at once. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (ms, signal) => sleep(ms, undefined, { signal }),
  at(time, callback) {
    const arm = (): NodeJS.Timeout =>
      setTimeout(
        () => {
          if (Date.now() < time) timeout = arm();
          else void callback();
        },
        Math.min(Math.max(time - Date.now(), 0), LONGEST_TIMEOUT_MS),
      );
    let timeout = arm();
    return () => clearTimeout(timeout);
  },
};
