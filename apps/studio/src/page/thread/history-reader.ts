import { type Api, ClientError } from "@waystate/client";
import type { HistoryItem } from "@waystate/core";

/** Keeps up with a thread's history, with one read in flight at a time. */
export class HistoryReader {
  readonly #api: Api;
  readonly #thread: { workflow: string; threadId: string };
  readonly #onGrown: (history: readonly HistoryItem[]) => void;
  #items: readonly HistoryItem[] = [];
  #last: Promise<unknown> = Promise.resolve();
  /** The read that has yet to start. All who ask meanwhile share it. */
  #waiting: Promise<void> | undefined;

  constructor(
    api: Api,
    thread: { workflow: string; threadId: string },
    onGrown: (history: readonly HistoryItem[]) => void,
  ) {
    this.#api = api;
    this.#thread = thread;
    this.#onGrown = onGrown;
  }

  /** Resolves once all that was committed before the call has been read. Rejects with `THREAD_DELETED` if the thread is gone. */
  read(): Promise<void> {
    if (this.#waiting) return this.#waiting;
    const reading = this.#last.then(() => {
      this.#waiting = undefined;
      return this.#readNew();
    });
    this.#last = reading.catch(() => undefined);
    return (this.#waiting = reading);
  }

  async #readNew(): Promise<void> {
    // The last known item is read again. Past it, a deleted thread looks just like one that has not moved.
    const known = this.#items;
    const items = known.slice(0, -1);
    for (let more = true; more;) {
      const after = items.at(-1)?.revision;
      const page = await this.#api.threads.history({ ...this.#thread, after, limit: 500 });
      items.push(...page.items);
      more = page.next !== undefined;
    }
    if (JSON.stringify(items[known.length - 1]) !== JSON.stringify(known.at(-1)))
      throw new ClientError("THREAD_DELETED", "This thread has been deleted.");
    if (items.length > known.length) this.#onGrown((this.#items = items));
  }
}
