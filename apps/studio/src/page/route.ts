import { useSyncExternalStore } from "react";

const VIEWS = ["threads", "dashboard", "schedules", "queues"] as const;
const FILTERS = ["text", "workflow", "status", "state", "user", "where"] as const;

/** Which threads a list shows, as its address has it. `where` is JSON text. */
export type Filter = Partial<Record<(typeof FILTERS)[number], string>>;

/** The inbox, a view of many threads, a workflow's new thread, or one of its threads. With nothing set, the first workflow. */
export interface Route {
  inbox?: boolean;
  view?: (typeof VIEWS)[number];
  filter?: Filter;
  workflow?: string;
  threadId?: string;
  /** The thread's owner. Default: the caller. */
  user?: string;
}

export function hrefOf({ inbox, view, filter = {}, workflow, threadId, user }: Route): string {
  if (inbox) return "#/-/inbox";
  if (view) return `#/-/${view}${queryOf(filter)}`;
  const path = [workflow, threadId].flatMap((part) => (part === undefined ? [] : encodeURIComponent(part)));
  return `#/${path.join("/")}${queryOf(threadId === undefined ? {} : { user })}`;
}

function queryOf(filter: Filter): string {
  const query = new URLSearchParams(FILTERS.flatMap((name) => (filter[name] ? [[name, filter[name]]] : [])));
  return query.size > 0 ? `?${query.toString()}` : "";
}

function routeOf(hash: string): Route {
  const [path = "", ...rest] = hash.split("?");
  const [, workflow, threadId] = path.split("/").map(decoded);
  const query = new URLSearchParams(rest.join("?"));
  const filter: Filter = Object.fromEntries(FILTERS.map((name) => [name, query.get(name) || undefined]));
  if (workflow !== "-")
    return { workflow: workflow || undefined, ...(threadId && { threadId, user: filter.user }) };
  const view = VIEWS.find((name) => name === threadId);
  if (!view) return { inbox: true };
  return { view, filter, workflow: view === "dashboard" ? filter.workflow : undefined };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

let freshStarts = 0;

/** Opens a new thread, also where the address stays as it is. */
export function startThread(workflow: string): void {
  freshStarts++;
  go({ workflow });
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** A number that changes with each {@link startThread}. */
export function useFreshStarts(): number {
  return useSyncExternalStore(subscribe, () => freshStarts);
}

export function go(route: Route): void {
  location.hash = hrefOf(route);
}

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function useRoute(): Route {
  return routeOf(useSyncExternalStore(subscribe, () => location.hash));
}
