import { setImmediate } from "node:timers/promises";

/** Microseconds. */
export interface Cost {
  time: number;
  /** Of the whole process, so with its garbage collector's and compiler's threads. */
  cpu: number;
}

/** Does `work` that many times, one after another, and returns the mean cost. */
export async function costOf(times: number, work: () => Promise<unknown>): Promise<Cost> {
  const cpuBefore = process.cpuUsage();
  const start = performance.now();
  for (let done = 0; done < times; done++) await work();
  const time = (performance.now() - start) * 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { time: time / times, cpu: (user + system) / times };
}

/** Repeats `work` for about `ms`, at least once, and returns the mean cost. */
export async function costOver(ms: number, work: () => Promise<unknown>): Promise<Cost> {
  let times = 0;
  const end = performance.now() + ms;
  const { time, cpu } = await costOf(1, async () => {
    for (; times === 0 || performance.now() < end; times++) await work();
  });
  return { time: time / times, cpu: cpu / times };
}

/**
 * Repeats `work` until the compiler has settled. It goes by CPU time, so a busy machine only takes longer. Work that
 * mostly waits for a slow disk would never get there, so it gives up after ten times as long by the clock.
 */
export async function warmUp(seconds: number, work: () => Promise<unknown>): Promise<void> {
  const deadline = performance.now() + 10 * seconds * 1000;
  for (let spent = 0; spent < seconds * 1e6 && performance.now() < deadline;)
    spent += (await costOf(1, work)).cpu;
}

/** Bytes, after a full collection. `heap` includes buffers. */
export async function memoryInUse(): Promise<{ resident: number; heap: number }> {
  for (let pass = 0; pass < 2; pass++) {
    await setImmediate();
    globalThis.gc?.();
  }
  const { rss, heapUsed, external } = process.memoryUsage();
  return { resident: rss, heap: heapUsed + external };
}
