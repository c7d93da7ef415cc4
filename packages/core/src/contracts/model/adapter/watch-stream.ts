import type { AdapterErrorClass } from "./adapter-error.js";

/** A timer set any later fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** An `idleTimeoutMs` option as a wait that a timer can be set to. */
export function idleTimeoutOf(given = 300_000): number {
  return Math.min(Math.ceil(given), LONGEST_TIMER_MS);
}

export interface Watch {
  signal: AbortSignal;
  idleTimeoutMs: number;
  /** Says that `open` has a timeout of its own, so that silence counts only once the stream is open. */
  openTimesItself?: boolean;
  /** Marks what the open stream threw with its kind. */
  broken: (error: unknown) => unknown;
  Failure: AdapterErrorClass;
}

/**
 * Reads a provider's stream. It throws when the caller aborts or the provider goes silent, whether or not the
 * provider's client heeds its signal. The signal that `open` gets aborts as soon as the reading ends.
 */
export async function* watchStream<Event>(
  open: (signal: AbortSignal) => Promise<AsyncIterable<Event>>,
  { signal, idleTimeoutMs, openTimesItself, broken, Failure }: Watch,
): AsyncGenerator<Event> {
  // Clients leave their listeners on the signal they are given, so they do not get the caller's.
  const request = new AbortController();
  let timed = !openTimesItself;
  // Time that the reader spends on an event is not silence, so only a wait can be interrupted.
  let interrupt: ((reason: unknown) => void) | undefined;

  const onAbort = (): void => interrupt?.(signal.reason);
  const idle = setTimeout(() => {
    const message = `The model sent nothing for ${idleTimeoutMs} ms. Raise idleTimeoutMs if it needs longer to think.`;
    if (timed) interrupt?.(new Failure("MODEL_IDLE_TIMEOUT", message, { kind: "passing" }));
  }, idleTimeoutMs);
  function wait<Value>(work: () => Promise<Value>): Promise<Value> {
    signal.throwIfAborted();
    idle.refresh();
    return new Promise((resolve, reject) => {
      interrupt = reject;
      work().then(resolve, reject);
    });
  }

  signal.addEventListener("abort", onAbort);
  try {
    const events = (await wait(() => open(request.signal)))[Symbol.asyncIterator]();
    timed = true;
    for (;;) {
      const next = await wait(() => events.next().catch((error: unknown) => Promise.reject(broken(error))));
      if (next.done) return;
      yield next.value;
    }
  } finally {
    clearTimeout(idle);
    signal.removeEventListener("abort", onAbort);
    request.abort();
  }
}
