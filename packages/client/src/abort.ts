/** What `work` gives, or `undefined` as soon as `signal` aborts. */
export function unlessAborted<T>(work: T | PromiseLike<T>, signal: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const abort = (): void => resolve(undefined);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    void Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}

/** A controller that also aborts when `signal` does. Once aborted, it leaves nothing behind on `signal`. */
export function within(signal: AbortSignal): AbortController {
  const inner = new AbortController();
  const abort = (): void => inner.abort();
  if (signal.aborted) abort();
  signal.addEventListener("abort", abort);
  inner.signal.addEventListener("abort", () => signal.removeEventListener("abort", abort));
  return inner;
}

/** A timer for longer than this fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Resolves after `ms`, or as soon as `signal` aborts. */
export async function delay(ms: number, signal: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  await unlessAborted(
    new Promise((resolve) => (timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS)))),
    signal,
  );
  clearTimeout(timer);
}
