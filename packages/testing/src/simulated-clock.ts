import type { Clock } from "@waystate/core";

/** A clock that stands still until it is advanced, or something sleeps on it. */
export interface SimulatedClock extends Clock {
  /**
   * Moves time on by `ms`, stopping at each timer on the way. `settle` is awaited after each, so that
   * timers which it sets in turn are not skipped.
   */
  advance(ms: number, settle?: () => Promise<void>): Promise<void>;
}

/** Starts at `start`, in milliseconds since the epoch. Default: midnight on 1 January 2030, UTC. */
export function simulatedClock(start: number = Date.UTC(2030, 0, 1)): SimulatedClock {
  let now = start;
  const timers = new Set<{ time: number; callback: () => void | Promise<void> }>();

  const clock: SimulatedClock = {
    now: () => now,

    sleep: (ms) => clock.advance(ms),

    at(time, callback) {
      const timer = { time, callback };
      timers.add(timer);
      return () => void timers.delete(timer);
    },

    async advance(ms, settle) {
      const end = now + ms;
      for (;;) {
        const [next] = [...timers].sort((a, b) => a.time - b.time);
        if (!next || next.time > end) break;
        timers.delete(next);
        now = Math.max(now, next.time);
        await next.callback();
        await settle?.();
      }
      now = Math.max(now, end);
    },
  };
  return clock;
}
