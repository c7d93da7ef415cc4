import { useSyncExternalStore } from "react";

/** The inbox, a workflow's new thread, or one of its threads. With nothing set, the first workflow. */
export interface Route {
  inbox?: boolean;
  workflow?: string;
  threadId?: string;
  /** The thread's owner. Default: the caller. */
  user?: string;
}

export function hrefOf({ inbox, workflow, threadId, user }: Route): string {
  if (inbox) return "#/-/inbox";
  const path = [workflow, threadId].flatMap((part) => (part === undefined ? [] : encodeURIComponent(part)));
  const owner = threadId === undefined || user === undefined ? "" : `?user=${encodeURIComponent(user)}`;
  return `#/${path.join("/")}${owner}`;
}

function routeOf(hash: string): Route {
  const [path = "", ...query] = hash.split("?");
  const [, workflow, threadId] = path.split("/").map(decoded);
  const user = (threadId && new URLSearchParams(query.join("?")).get("user")) || undefined;
  return workflow === "-"
    ? { inbox: true }
    : { workflow: workflow || undefined, threadId: threadId || undefined, user };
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
