import type { AdapterErrorClass } from "./adapter-error.js";

/** A timer set any later fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const DONE = { done: true, value: undefined } as const;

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
export function watchStream<Event>(
  open: (signal: AbortSignal) => Promise<AsyncIterable<Event>>,
  { signal, idleTimeoutMs, openTimesItself, broken, Failure }: Watch,
): AsyncIterableIterator<Event> {
  // Clients leave their listeners on the signal they are given, so they do not get the caller's.
  const request = new AbortController();
  let events: AsyncIterator<Event> | undefined;
  let idle: NodeJS.Timeout | undefined;
  // Time that the reader spends on an event is not silence, so only a wait can be interrupted.
  let waiting: { resolve(next: IteratorResult<Event>): void; reject(reason: unknown): void } | undefined;

  function end(): void {
    clearTimeout(idle);
    signal.removeEventListener("abort", onAbort);
    request.abort();
  }
  function give(next: IteratorResult<Event>): void {
    waiting?.resolve(next);
    waiting = undefined;
    if (next.done) end();
  }
  function interrupt(reason: unknown): void {
    if (!waiting) return;
    waiting.reject(reason);
    waiting = undefined;
    end();
  }
  const onAbort = (): void => interrupt(signal.reason);
  const onBreak = (error: unknown): void => waiting && interrupt(broken(error));
  function onIdle(): void {
    const message = `The model sent nothing for ${idleTimeoutMs} ms. Raise idleTimeoutMs if it needs longer to think.`;
    if (events || !openTimesItself)
      interrupt(new Failure("MODEL_IDLE_TIMEOUT", message, { kind: "passing" }));
  }

  function read(from: AsyncIterator<Event>): void {
    idle?.refresh();
    from.next().then(give, onBreak);
  }
  async function begin(): Promise<void> {
    idle = setTimeout(onIdle, idleTimeoutMs);
    signal.addEventListener("abort", onAbort);
    events = (await open(request.signal))[Symbol.asyncIterator]();
    if (waiting) read(events);
  }

  // Every token passes here, and a generator would make several promises for each. It has one reader, as in `for await`.
  return {
    next: () =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        if (request.signal.aborted) give(DONE);
        else if (signal.aborted) onAbort();
        else if (events) read(events);
        else begin().catch(interrupt);
      }),
    async return() {
      give(DONE);
      return DONE;
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
