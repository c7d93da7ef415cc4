import type { FoundThread, PageOptions } from "@waystate/core";
import { checkOptions, is, type Rules } from "@waystate/core/options";
import { type ApiOptions, createApi, type ThreadsFilter } from "./create-api.js";
import { ENDPOINT, invalidOption } from "./options.js";
import { type LiveList, liveList } from "./watch/live-list.js";

/** The options of {@link createThreads}. `limit` is the size of a page. */
export interface ThreadsOptions extends ApiOptions, ThreadsFilter, Pick<PageOptions, "limit"> {}

const OPTIONS: Rules<ThreadsOptions> = {
  ...ENDPOINT,
  // These often come from a person or an address. The server's refusal then shows in the snapshot.
  workflow: is.checkedLater,
  user: is.checkedLater,
  status: is.checkedLater,
  state: is.checkedLater,
  where: is.checkedLater,
  text: is.checkedLater,
  limit: is.count(1),
};

/** Makes a list of the threads that `api.threads.search` finds. It sends nothing until it is asked to. */
export function createThreads(options: ThreadsOptions): LiveList<FoundThread> {
  checkOptions("createThreads()", options, OPTIONS, invalidOption);
  const { url, headers, fetch, ...filter } = options;
  const { threads } = createApi({ url, headers, fetch });
  const { remove: _, ...list } = liveList<FoundThread>(options, {
    topic: "threads",
    page: (cursor, signal) => threads.search({ ...filter, cursor, signal }),
    idOf: ({ workflow, user, threadId }) => JSON.stringify([workflow, user, threadId]),
  });
  return list;
}
