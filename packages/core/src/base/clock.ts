import { setTimeout as sleep } from "node:timers/promises";
import { detached } from "./detached.js";

/**
 * What a live run waits for: its `turn` in a queue, a `timer` of its machine, an attempt's own `timeout`, or the
 * `backstop` of an attempt that has none. It lets a test harness move time on where a run would wait for ever.
 */
export type TimerPurpose = "turn" | "timer" | "timeout" | "backstop";

/** The engine's source of time. Tests pass a simulated one. */
export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /**
   * Calls `callback` once, never before `now()` has reached `time`, and returns a function that
   * cancels it. The callback never rejects; a simulated clock awaits it.
   */
  at(time: number, callback: () => void | Promise<void>, purpose?: TimerPurpose): () => void;
  /** Resolves `ms` later, or rejects when `signal` aborts. A simulated clock moves itself on. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
  /** Waits before a model is asked again. Default: in real time, in which providers live. */
  waitForProvider?(ms: number, signal: AbortSignal): Promise<void>;
}

/** Node fires a longer timeout at once. */
export const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;
/** A timer looks at the wall clock this often, in case that has stepped forward or the machine has slept. */
const LOOK_EVERY_MS = 5000;
/** Less than this is rounding. */
const STEP_MS = 50;
/** While it is ahead of the wall clock, the system clock runs this much slow. */
const SLEW = 0.01;

const sleepFor: Clock["sleep"] = (ms, signal) => sleep(ms, undefined, { signal });

/** For durations within one process. Its time is no date, and no setting of the wall clock changes it. */
export const steadyClock: Clock = {
  now: () => performance.now(),
  sleep: sleepFor,
  at: (time, callback) => timer(() => time - performance.now(), callback, LONGEST_TIMEOUT_MS).cancel,
};

/**
 * For deadlines, which are stored and outlive the process. It follows the wall clock forwards at once. When that steps
 * back it runs on, so a deadline that has passed stays passed, and one that has not comes no later for the step.
 */
export function systemClock(): Clock {
  const timers = new Set<{ rearm: () => void }>();
  let [time, readAt] = [Date.now(), performance.now()];

  function now(): number {
    const [wall, elapsed] = [Date.now(), performance.now() - readAt];
    const hasStepped = wall > time + elapsed + STEP_MS;
    readAt += elapsed;
    time = Math.max(wall, time + elapsed * (1 - SLEW));
    if (hasStepped) detached(() => timers.forEach(({ rearm }) => rearm()));
    return Math.floor(time);
  }

  return {
    now,
    sleep: sleepFor,
    at(due, callback) {
      const set = timer(
        () => due - now(),
        () => (timers.delete(set), callback()),
        LOOK_EVERY_MS,
      );
      timers.add(set);
      return () => (timers.delete(set), set.cancel());
    },
  };
}

/** Calls back once no time is `left`. */
function timer(
  left: () => number,
  callback: () => unknown,
  longestMs: number,
): Record<"cancel" | "rearm", () => void> {
  let timeout: NodeJS.Timeout | undefined;
  const cancel = (): void => clearTimeout(timeout);
  function rearm(): void {
    const ms = Math.min(Math.max(Math.ceil(left()), 0), longestMs);
    cancel();
    timeout = setTimeout(() => (left() > 0 ? rearm() : (cancel(), void callback())), ms);
  }
  rearm();
  return { cancel, rearm };
}
