import { LONGEST_TIMEOUT_MS } from "./clock.js";

const LIMIT_MS = 30_000;

/**
 * Bounds the wait for an author's callback, which may hold a thread's lock or its run. The limit is in real time,
 * since nothing advances a simulated clock meanwhile.
 */
export function inTime<Value>(result: Value | PromiseLike<Value>, what: string): Value | Promise<Value> {
  if (typeof (result as Partial<PromiseLike<Value>> | undefined)?.then !== "function") return result as Value;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`${what} took over ${LIMIT_MS} ms.`)), LIMIT_MS);
    void Promise.resolve(result)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Throws once `signal` aborts. A `result` that is still pending then keeps nothing of the caller in memory. */
export async function unlessAborted<Value>(
  result: Value | Promise<Value>,
  signal: AbortSignal,
): Promise<Value> {
  let stop = (): void => {};
  const aborted = new Promise<void>((resolve) => (stop = () => resolve()));
  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  const value = await Promise.race([result, aborted]).finally(() =>
    signal.removeEventListener("abort", stop),
  );
  signal.throwIfAborted();
  return value as Value;
}

/** Waits for `work`, but only `ms` of real time. Resolves with whether it has ended. Without `ref`, the wait keeps no process alive. */
export async function within(ms: number, work: Promise<unknown>, { ref = true } = {}): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>(
    (resolve) => (timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMEOUT_MS), false)),
  );
  if (!ref) timer?.unref();
  return Promise.race([work.then(() => true), late]).finally(() => clearTimeout(timer));
}
