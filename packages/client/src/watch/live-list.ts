import type { Page } from "@waystate/core";
import { ClientError } from "../client-error.js";
import type { ApiOptions } from "../create-api.js";
import { share } from "../share.js";
import { Snapshots, type Subscribable } from "../snapshots.js";
import { follow } from "./follow.js";
import type { Topic } from "./line.js";
import { UNWATCHED, type Watched } from "./watch.js";

/** A list at one moment. It never changes: each change makes a new one. */
export interface ListSnapshot<Item> extends Watched {
  /** It is empty until `watch()` has read it. */
  readonly items: readonly Item[];
  /** Whether `showMore()` would add to them. */
  readonly hasMore: boolean;
}

/** A list that can be kept current. Its functions need no `this`. */
export interface LiveList<Item> extends Subscribable<ListSnapshot<Item>> {
  /**
   * Loads it, and keeps it current until the function that it returns is called. All the lists that have the same `url`,
   * `headers` and `fetch` share one connection.
   */
  watch: () => () => void;
  /** Keeps one more page current. */
  showMore: () => void;
}

interface Pages<Item> {
  topic: Topic;
  page: (cursor: string | undefined, signal: AbortSignal) => Promise<Page<Item>>;
  idOf: (item: Item) => string;
}

/** `remove` takes an item out ahead of the next read. */
export function liveList<Item>(
  options: ApiOptions,
  pages: Pages<Item>,
): LiveList<Item> & { remove: (id: string) => void } {
  const snapshots = new Snapshots<ListSnapshot<Item>>({ ...UNWATCHED, items: [], hasMore: false });
  const show = (change: Partial<ListSnapshot<Item>>): void =>
    snapshots.update(share(snapshots.snapshot, { ...snapshots.snapshot, ...change }));
  let [wanted, shown] = [1, 1];

  const { watch, refresh } = follow(options, pages.topic, {
    async read(signal) {
      const count = wanted;
      const { items, next } = await readPages(pages, count, signal);
      return () => {
        shown = count;
        show({ items, hasMore: next !== undefined });
      };
    },
    show,
  });

  return {
    ...snapshots.subscribable,
    watch,
    showMore() {
      if (!snapshots.snapshot.hasMore || wanted > shown) return;
      wanted++;
      refresh();
    },
    remove(id) {
      // A read that is under way would bring it back.
      refresh();
      show({ items: snapshots.snapshot.items.filter((item) => pages.idOf(item) !== id) });
    },
  };
}

async function readPages<Item>(
  { page, idOf }: Pages<Item>,
  count: number,
  signal: AbortSignal,
): Promise<Page<Item>> {
  // An item that moves between two requests may be on both pages.
  const items = new Map<string, Item>();
  let next: string | undefined;
  for (let pages = 0; pages === 0 || (pages < count && next !== undefined); pages++) {
    const read = await page(next, signal);
    if (!Array.isArray(read.items))
      throw new ClientError("INVALID_RESPONSE", "The server's answer is not a list. Check the URL.");
    for (const item of read.items) items.set(idOf(item), item);
    next = read.next;
  }
  return { items: [...items.values()], next };
}
