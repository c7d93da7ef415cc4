import { OpenAIModelError } from "./model-error.js";

/**
 * Reads an SDK stream, and throws when the caller aborts or the provider goes silent. The SDK does
 * neither: its timeout stops at the headers, and an abort ends its iteration as if the reply were whole.
 */
export async function* watchStream<Event>(
  open: (signal: AbortSignal) => Promise<AsyncIterable<Event>>,
  signal: AbortSignal,
  idleTimeoutMs: number,
): AsyncGenerator<Event> {
  signal.throwIfAborted();
  // The SDK leaves its listeners on the signal it is given, so it gets one that ends with the request.
  const request = new AbortController();
  const onAbort = (): void => request.abort(signal.reason);
  const onIdle = (): void =>
    request.abort(
      new OpenAIModelError(
        "MODEL_IDLE_TIMEOUT",
        `The model sent nothing for ${idleTimeoutMs} ms. Raise idleTimeoutMs if it needs longer to think.`,
      ),
    );
  signal.addEventListener("abort", onAbort);
  try {
    const stream = await unlessAborted(open(request.signal), request.signal);
    const events = stream[Symbol.asyncIterator]();
    for (;;) {
      // Armed only while waiting for the provider, so that a slow consumer is not taken for silence.
      const timer = setTimeout(onIdle, idleTimeoutMs);
      const next = await unlessAborted(events.next(), request.signal).finally(() => clearTimeout(timer));
      if (next.done) return;
      yield next.value;
    }
  } finally {
    signal.removeEventListener("abort", onAbort);
    request.abort();
  }
}

/** Does not wait for the SDK, which can sleep through an abort between two retries. */
function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason);
    if (signal.aborted) onAbort();
    signal.addEventListener("abort", onAbort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
  });
}
