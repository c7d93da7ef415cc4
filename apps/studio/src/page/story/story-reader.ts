import type { Api, ApiThread } from "@waystate/client";
import type { Relative } from "@waystate/core";
import { codeOf } from "../parts/failures.js";
import { Chronicle, type Moment, momentOf } from "./moments.js";

/** How many lines a story opens with, and "Show more" adds. */
const PAGE = 200;
/** Many commits in a row may have nothing to tell, and one press must not read them for ever. */
const MOST_REQUESTS = 20;
/** A thread that commits without a pause must not use up its reader's rate limit. */
const REST_MS = 300;

export interface StoryView {
  /** Absent until the first read. */
  moments?: Moment[];
  parent?: Relative;
  hasMore: boolean;
  isReading: boolean;
  /** Whether the user may read the history, and not the audit trail. */
  lacksAudit?: boolean;
  error?: unknown;
}

/** How far the history or the audit trail has been read. */
interface Track {
  cursor?: string;
  /** The time of its latest item. */
  at: string;
  isAtEnd: boolean;
}

/** Reads a thread's history and its audit trail side by side, and no part of either twice. */
export class StoryReader {
  view: StoryView = { hasMore: false, isReading: false };
  readonly #api: Api;
  readonly #thread: ApiThread;
  readonly #listeners = new Set<() => void>();
  readonly #chronicle = new Chronicle();
  readonly #entries: Moment[] = [];
  readonly #history: Track = { at: "", isAtEnd: false };
  readonly #audit: Track = { at: "", isAtEnd: false };
  #wanted = PAGE;
  #isDue = false;
  #isBusy = false;

  constructor(api: Api, thread: ApiThread) {
    this.#api = api;
    this.#thread = thread;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Reads what has been stored since, unless there is more to show before it. */
  catchUp = async (): Promise<void> => {
    this.#isDue = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#isDue && this.#listeners.size > 0) {
      this.#isDue = this.#history.isAtEnd = this.#audit.isAtEnd = false;
      await this.#read().catch((error: unknown) => this.#show({ error, isReading: false }));
      await new Promise((rested) => setTimeout(rested, REST_MS));
    }
    this.#isBusy = false;
  };

  showMore = (): void => {
    this.#wanted = (this.view.moments?.length ?? 0) + PAGE;
    this.#show({ isReading: true });
    void this.catchUp();
  };

  async #read(): Promise<void> {
    const [history, audit] = [this.#history, this.#audit];
    if (!this.view.moments) {
      const { parent } = await this.#api.threads.get({ ...this.#thread, before: 0 });
      this.#show({ parent });
    }
    let known = this.#known();
    for (let count = 0; count < MOST_REQUESTS && known.length <= this.#wanted; count++) {
      if (history.isAtEnd && audit.isAtEnd) break;
      const isBehind = !history.isAtEnd && (audit.isAtEnd || history.at <= audit.at);
      await (isBehind ? this.#readHistory() : this.#readAudit());
      known = this.#known();
    }
    const hasMore = known.length > this.#wanted || !history.isAtEnd || !audit.isAtEnd;
    const moments = known.slice(0, this.#wanted);
    // A read that stops short knows less than one that had come to the end.
    const isProgress = moments.length >= (this.view.moments?.length ?? 0);
    this.#show({ ...(isProgress && { moments }), hasMore, isReading: false, error: undefined });
  }

  async #readHistory(): Promise<void> {
    const track = this.#history;
    const { items, next } = await this.#api.threads.history({
      ...this.#thread,
      cursor: track.cursor,
      limit: 500,
    });
    for (const item of items) {
      this.#chronicle.add(item);
      [track.cursor, track.at] = [String(item.revision), item.at];
    }
    track.isAtEnd = next === undefined;
  }

  async #readAudit(): Promise<void> {
    const track = this.#audit;
    const page = await this.#api.threads
      .audit({ ...this.#thread, cursor: track.cursor, limit: PAGE })
      .catch((error: unknown) => {
        if (codeOf(error) !== "FORBIDDEN") throw error;
      });
    for (const item of page?.items ?? []) {
      // The trail outlives its thread, so all up to a deletion is of an earlier one with this id.
      if (item.action === "delete") this.#entries.length = 0;
      else this.#entries.push(momentOf(item, this.#entries.length));
      track.at = item.at;
    }
    track.cursor = page?.last ?? track.cursor;
    track.isAtEnd = page?.next === undefined;
    this.#show({ lacksAudit: !page });
  }

  /** The lines before which nothing is unread. */
  #known(): Moment[] {
    const { moments } = this.#chronicle;
    const open = [this.#history, this.#audit].filter(({ isAtEnd }) => !isAtEnd);
    const start = moments[0]?.at ?? "";
    return this.#chronicle
      .interleave(this.#entries)
      .filter(({ at }) => at >= start && open.every((track) => at <= track.at));
  }

  #show(change: Partial<StoryView>): void {
    this.view = { ...this.view, ...change };
    for (const listener of this.#listeners) listener();
  }
}
