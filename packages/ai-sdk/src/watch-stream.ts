import { AiSdkModelError } from "./model-error.js";
import { providerFailure } from "./provider-failure.js";

/**
 * Reads a provider's stream. It throws when the caller aborts or the provider goes silent, whether or not the
 * provider package heeds its signal, and ends the request when the reader leaves.
 */
export async function* watchStream<Part>(
  open: (signal: AbortSignal) => Promise<ReadableStream<Part>>,
  signal: AbortSignal,
  idleTimeoutMs: number,
): AsyncGenerator<Part> {
  signal.throwIfAborted();
  const request = new AbortController();
  let interrupt: ((reason: unknown) => void) | undefined;
  let reader: ReadableStreamDefaultReader<Part> | undefined;

  const onAbort = (): void => interrupt?.(signal.reason);
  // Time that the reader spends on a part is not silence, so only a wait can be interrupted.
  const idle = setTimeout(() => interrupt?.(idleError(idleTimeoutMs)), idleTimeoutMs);
  function wait<Value>(work: () => Promise<Value>, otherwise: "lasting" | "passing"): Promise<Value> {
    signal.throwIfAborted();
    idle.refresh();
    return new Promise((resolve, reject) => {
      interrupt = reject;
      work().then(resolve, (error: unknown) => reject(providerFailure(error, { kind: otherwise })));
    });
  }

  signal.addEventListener("abort", onAbort);
  try {
    const parts = (reader = (await wait(() => open(request.signal), "lasting")).getReader());
    for (;;) {
      const next = await wait(() => parts.read(), "passing");
      if (next.done) return;
      yield next.value;
    }
  } finally {
    clearTimeout(idle);
    signal.removeEventListener("abort", onAbort);
    request.abort();
    // A stream that has failed rejects this with the failure that was already thrown.
    reader?.cancel().catch(() => {});
  }
}

function idleError(idleTimeoutMs: number): AiSdkModelError {
  return new AiSdkModelError(
    "MODEL_IDLE_TIMEOUT",
    `The model sent nothing for ${idleTimeoutMs} ms. Raise idleTimeoutMs if it needs longer to think.`,
    { kind: "passing" },
  );
}
