import type { Api, ApiThread } from "@waystate/client";
import type { HistoryItem } from "@waystate/core";

/** A run that commits without a pause must not use up its user's rate limit. */
const BETWEEN_READS_MS = 200;

/** Keeps up with a thread's history, with one read in flight at a time. */
export class HistoryReader {
  items: readonly HistoryItem[] = [];
  /** Whether the thread has been deleted. Another may have taken its id. */
  isGone = false;
  readonly #api: Api;
  readonly #thread: ApiThread;
  #last: Promise<unknown> = Promise.resolve();
  /** The read that has yet to start. All who ask meanwhile share it. */
  #waiting: Promise<void> | undefined;

  constructor(api: Api, thread: ApiThread) {
    this.#api = api;
    this.#thread = thread;
  }

  /** Resolves once all that was committed before the call has been read. */
  read(): Promise<void> {
    if (this.#waiting) return this.#waiting;
    const reading = this.#last.then(() => {
      this.#waiting = undefined;
      return this.#readNew();
    });
    this.#last = reading
      .catch(() => undefined)
      .then(() => new Promise((resolve) => setTimeout(resolve, BETWEEN_READS_MS)));
    return (this.#waiting = reading);
  }

  async #readNew(): Promise<void> {
    // The last known item is read again. Past it, a deleted thread looks just like one that has not moved.
    const known = this.items;
    const items = known.slice(0, -1);
    for (let more = true; more;) {
      const after = items.at(-1)?.revision;
      const page = await this.#api.threads.history({ ...this.#thread, after, limit: 500 });
      items.push(...page.items);
      more = page.next !== undefined;
    }
    this.isGone ||= JSON.stringify(items[known.length - 1]) !== JSON.stringify(known.at(-1));
    if (items.length > known.length) this.items = items;
  }
}
