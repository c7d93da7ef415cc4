import type { InboxItem, Page, PageOptions } from "@waystate/core";
import { checkOptions, is, type Rules } from "@waystate/core/options";
import { ClientError } from "./client-error.js";
import { type Api, type ApiOptions, createApi, type InboxFilter } from "./create-api.js";
import { Endpoint } from "./endpoint.js";
import { type Answer, ENDPOINT, invalidOption } from "./options.js";
import { share } from "./share.js";
import { Snapshots, type Subscribable } from "./snapshots.js";
import type { InterruptFor, Untyped } from "./typed.js";
import { UNWATCHED, Watch, type Watched } from "./watch/watch.js";

/** The options of {@link createInbox}. `limit` is the size of a page. */
export interface InboxOptions extends ApiOptions, InboxFilter, Pick<PageOptions, "limit"> {}

/** An inbox at one moment. It never changes: each change makes a new one. */
export interface InboxSnapshot<Of = Untyped> extends Watched {
  /** What the caller may answer. It is empty until `watch()` has read it. */
  readonly items: readonly InterruptFor<Of, InboxItem>[];
  /** Whether `showMore()` would add to them. */
  readonly hasMore: boolean;
}

/** One person's inbox. Its functions need no `this`. */
export interface Inbox<Of = Untyped> extends Subscribable<InboxSnapshot<Of>> {
  /** Loads it, and keeps it current until the function that it returns is called. All callers share one connection. */
  watch: () => () => void;
  /** Keeps one more page current. */
  showMore: () => void;
  /** Resolves once the answer is committed: `"counted"` for a yes that needs more, and else `"settled"`. */
  answer: (interruptId: string, answer: Answer<Of>) => Promise<{ result: "settled" | "counted" }>;
  /** Lets the user `to` answer in the caller's place. */
  delegate: (interruptId: string, to: string) => Promise<void>;
}

const OPTIONS: Rules<InboxOptions> = {
  ...ENDPOINT,
  workflow: is.string,
  reason: is.string,
  requester: is.string,
  sort: is.oneOf("oldest", "deadline"),
  limit: is.count(1),
};

/**
 * Makes the caller's inbox on a Waystate server. It sends nothing until it is asked to.
 *
 * @typeParam Of The type of the workflow that the `workflow` option names, or a union of all that the server has.
 */
export function createInbox<Of = Untyped>(options: InboxOptions): Inbox<Of>;
export function createInbox(options: InboxOptions): Inbox {
  checkOptions("createInbox()", options, OPTIONS, invalidOption);
  const { url, headers, fetch, ...query } = options;
  const { inbox } = createApi({ url, headers, fetch });
  const endpoint = new Endpoint(options);
  const snapshots = new Snapshots<InboxSnapshot>({ ...UNWATCHED, items: [], hasMore: false });
  const show = (change: Partial<InboxSnapshot>): void =>
    snapshots.update(share(snapshots.snapshot, { ...snapshots.snapshot, ...change }));
  let [heard, read] = [0, 0];
  let [pagesWanted, pagesRead] = [1, 1];

  const watch = new Watch(endpoint, {
    url: () => endpoint.route(["-", "inbox", "watch"]),
    hear: () => heard++,
    isDue: () => heard > read || pagesWanted > pagesRead,
    async read(signal) {
      const began = [heard, pagesWanted] as const;
      const { items, next } = await readPages(inbox, { ...query, signal }, pagesWanted);
      return () => {
        [read, pagesRead] = began;
        show({ items, hasMore: next !== undefined });
      };
    },
    show,
  });

  return {
    ...snapshots.subscribable,
    watch: () => watch.hold(),
    showMore() {
      if (!snapshots.snapshot.hasMore || pagesWanted > pagesRead) return;
      pagesWanted++;
      watch.overtake();
    },
    async answer(interruptId, answer) {
      const answered = await inbox.answer(interruptId, answer);
      if (answered.result === "settled") {
        // A read that began before the answer would bring the item back.
        watch.overtake();
        show({ items: snapshots.snapshot.items.filter(({ id }) => id !== interruptId) });
      }
      return answered;
    },
    delegate: inbox.delegate,
  };
}

async function readPages(
  inbox: Api["inbox"],
  query: Parameters<Api["inbox"]["list"]>[0],
  count: number,
): Promise<Page<InboxItem>> {
  // An item whose deadline moves between two requests may be on both pages.
  const items = new Map<string, InboxItem>();
  let next: string | undefined;
  for (let pages = 0; pages === 0 || (pages < count && next !== undefined); pages++) {
    const page = await inbox.list({ ...query, cursor: next });
    if (!Array.isArray(page.items))
      throw new ClientError("INVALID_RESPONSE", "The server's answer is not an inbox. Check the URL.");
    for (const item of page.items) items.set(item.id, item);
    next = page.next;
  }
  return { items: [...items.values()], next };
}
