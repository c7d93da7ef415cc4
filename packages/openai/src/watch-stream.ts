import { OpenAIModelError } from "./model-error.js";
import { markBrokenStream } from "./sdk-failures.js";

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
  let waiting = false;
  let stopWaiting: ((reason: unknown) => void) | undefined;

  function abort(reason: unknown): void {
    request.abort(reason);
    stopWaiting?.(reason);
  }
  /** Does not wait for the SDK, which may itself be waiting for a token provider. */
  function unlessAborted<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      stopWaiting = reject;
      work.then(resolve, reject);
      if (request.signal.aborted) reject(request.signal.reason);
    });
  }

  const onAbort = (): void => abort(signal.reason);
  signal.addEventListener("abort", onAbort);
  // Counts only while waiting for the provider, so that a slow consumer is not taken for silence.
  const idle = setTimeout(() => waiting && abort(idleError(idleTimeoutMs)), idleTimeoutMs);
  try {
    const events = (await unlessAborted(open(request.signal)))[Symbol.asyncIterator]();
    for (;;) {
      waiting = true;
      idle.refresh();
      const next = await unlessAborted(
        events.next().catch((error: unknown) => Promise.reject(markBrokenStream(error))),
      );
      waiting = false;
      if (next.done) return;
      yield next.value;
    }
  } finally {
    clearTimeout(idle);
    signal.removeEventListener("abort", onAbort);
    request.abort();
  }
}

function idleError(idleTimeoutMs: number): OpenAIModelError {
  return new OpenAIModelError(
    "MODEL_IDLE_TIMEOUT",
    `The model sent nothing for ${idleTimeoutMs} ms. Raise idleTimeoutMs if it needs longer to think.`,
    { kind: "passing" },
  );
}
