import { delay, within } from "../abort.js";
import type { ClientError } from "../client-error.js";
import { onPageChange } from "./page.js";

const FIRST_MS = 500;
const LONGEST_MS = 30_000;

/** Whether the same request would meet the same error again. */
export function isLasting({ code, status }: ClientError): boolean {
  if (status === undefined) return code !== "NETWORK_ERROR" && code !== "CLIENT_FAILED";
  return status < 500 && status !== 408 && status !== 429;
}

/** The waits between tries, each twice the one before. */
export class BackOff {
  readonly #firstMs: number;
  #tries = 0;

  constructor(firstMs = FIRST_MS) {
    // Nothing doubles 0 into a wait.
    this.#firstMs = Math.max(firstMs, 1);
  }

  reset(): void {
    this.#tries = 0;
  }

  /** A person who returns to the page, or to the network, need not sit out the wait. `Retry-After` holds even then. */
  async wait(error: ClientError | undefined, signal: AbortSignal): Promise<void> {
    // The spread keeps the clients that were cut off together from coming back together.
    const spread = 1 + Math.random() / 4;
    const ownMs = Math.min(this.#firstMs * 2 ** this.#tries++, LONGEST_MS) * spread;
    const askedMs = (error?.retryAfterMs ?? 0) * spread;
    if (askedMs > 0) await delay(askedMs, signal);
    const rest = within(signal);
    onPageChange(() => rest.abort(), rest.signal);
    await delay(Math.max(ownMs - askedMs, 0), rest.signal);
    rest.abort();
  }
}
