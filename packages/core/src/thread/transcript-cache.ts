import { type ThreadKey, threadName } from "../contracts/index.js";
import type { MessagePage } from "./message-page.js";

/** A shorter transcript costs little to read again. */
const MIN_BYTES = 32_768;
/** A parsed message takes up to two bytes for each of its JSON, and this for its objects. */
const ENTRY_BYTES = 200;

interface Version {
  key: ThreadKey;
  incarnation: string;
  revision: number;
}

/** The long transcripts that an engine has lately committed to, so that the next turn need not read them. */
export class TranscriptCache {
  readonly #maxWeight: number;
  /** The most recently written last. */
  readonly #pages = new Map<string, Version & { page: MessagePage }>();
  #weight = 0;

  constructor(maxMemoryBytes: number) {
    this.#maxWeight = maxMemoryBytes / 8;
  }

  /** Nothing once anybody else has committed, or the thread has been deleted. */
  get({ key, incarnation, revision }: Version): MessagePage | undefined {
    const found = this.#pages.get(threadName(key));
    return found?.incarnation === incarnation && found.revision === revision ? found.page : undefined;
  }

  set({ key, incarnation, revision }: Version, page: MessagePage): void {
    this.delete(key);
    if (page.bytes < MIN_BYTES || weightOf(page) > this.#maxWeight) return;
    this.#pages.set(threadName(key), { key, incarnation, revision, page });
    this.#weight += weightOf(page);
    for (const oldest of this.#pages.values()) {
      if (this.#weight <= this.#maxWeight) break;
      this.delete(oldest.key);
    }
  }

  delete(key: ThreadKey): void {
    const found = this.#pages.get(threadName(key));
    if (!found) return;
    this.#pages.delete(threadName(key));
    this.#weight -= weightOf(found.page);
  }
}

function weightOf({ bytes, entries }: MessagePage): number {
  return 2 * bytes + ENTRY_BYTES * entries.length;
}
