import type { Clock } from "../base/index.js";
import { type Replicas, type ThreadKey, threadName } from "../contracts/index.js";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

/**
 * Stands in for the replicas of a store that has only this engine. Such a store wakes a running thread only when it
 * opens, so the wake that recovers a broken run comes from here.
 */
export function soleReplica(clock: Clock, wake: (key: ThreadKey) => Promise<void>): Replicas {
  const timers = new Map<string, () => void>();
  let retired = false;

  function wakeLater(key: ThreadKey, wait: number): void {
    const name = threadName(key);
    if (retired) return;
    timers.get(name)?.();
    const cancel = clock.at(clock.now() + wait, () => {
      timers.delete(name);
      return wake(key).catch(() => wakeLater(key, Math.min(wait * 2, LONGEST_WAIT_MS)));
    });
    timers.set(name, cancel);
  }

  return {
    async *call() {},
    release: (key) => wakeLater(key, FIRST_WAIT_MS),
    retire() {
      retired = true;
      for (const cancel of timers.values()) cancel();
    },
  };
}
