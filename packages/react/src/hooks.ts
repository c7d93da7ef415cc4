import type {
  Client,
  Inbox,
  InboxSnapshot,
  ListSnapshot,
  Live,
  LiveList,
  LiveSnapshot,
  ThreadSnapshot,
} from "@waystate/client";
import { useWatched } from "./use-watched.js";

/**
 * A thread, kept current for as long as the component is mounted. Act on it through the client, as with `client.send()`.
 *
 * @param client From `createClient()`, and the same one on each render. Components that share it share one connection.
 * @param select Picks what the component needs. It then renders again only when that has changed.
 */
export function useThread<Of, Selected = ThreadSnapshot<Of>>(
  client: Client<Of>,
  select?: (snapshot: ThreadSnapshot<Of>) => Selected,
): Selected {
  return useWatched(client, select);
}

/**
 * What a person may answer, kept current for as long as the component is mounted. Answer with `inbox.answer()`.
 *
 * @param inbox From `createInbox()`, and the same one on each render. Components that share it share one connection.
 * @param select Picks what the component needs. It then renders again only when that has changed.
 */
export function useInbox<Of, Selected = InboxSnapshot<Of>>(
  inbox: Inbox<Of>,
  select?: (snapshot: InboxSnapshot<Of>) => Selected,
): Selected {
  return useWatched(inbox, select);
}

/**
 * A list of threads, kept current for as long as the component is mounted.
 *
 * @param threads From `createThreads()`, and the same one on each render.
 * @param select Picks what the component needs. It then renders again only when that has changed.
 */
export function useThreads<Item, Selected = ListSnapshot<Item>>(
  threads: LiveList<Item>,
  select?: (snapshot: ListSnapshot<Item>) => Selected,
): Selected {
  return useWatched(threads, select);
}

/**
 * Any read of the API, such as a workflow's counts, kept current for as long as the component is mounted.
 *
 * @param live From `createLive()`, and the same one on each render.
 * @param select Picks what the component needs. It then renders again only when that has changed.
 */
export function useLive<Value, Selected = LiveSnapshot<Value>>(
  live: Live<Value>,
  select?: (snapshot: LiveSnapshot<Value>) => Selected,
): Selected {
  return useWatched(live, select);
}
