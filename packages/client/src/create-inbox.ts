import type { InboxItem, PageOptions } from "@waystate/core";
import { checkOptions, is, type Rules } from "@waystate/core/options";
import { type ApiOptions, createApi, type InboxFilter } from "./create-api.js";
import { type Answer, ENDPOINT, invalidOption } from "./options.js";
import type { InterruptFor, Untyped } from "./typed.js";
import { type ListSnapshot, type LiveList, liveList } from "./watch/live-list.js";

/** The options of {@link createInbox}. `limit` is the size of a page. */
export interface InboxOptions extends ApiOptions, InboxFilter, Pick<PageOptions, "limit"> {}

/** What the caller may answer, at one moment. */
export type InboxSnapshot<Of = Untyped> = ListSnapshot<InterruptFor<Of, InboxItem>>;

/** One person's inbox. Its functions need no `this`. */
export interface Inbox<Of = Untyped> extends LiveList<InterruptFor<Of, InboxItem>> {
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
  const { remove, ...list } = liveList<InboxItem>(options, {
    topic: "inbox",
    page: (cursor, signal) => inbox.list({ ...query, cursor, signal }),
    idOf: ({ id }) => id,
  });
  return {
    ...list,
    async answer(interruptId, answer) {
      const answered = await inbox.answer(interruptId, answer);
      if (answered.result === "settled") remove(interruptId);
      return answered;
    },
    delegate: inbox.delegate,
  };
}
