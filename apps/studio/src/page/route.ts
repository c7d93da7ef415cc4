import { useSyncExternalStore } from "react";

/** The inbox, a workflow's new thread, or one of its threads. With nothing set, the first workflow. */
export interface Route {
  inbox?: boolean;
  workflow?: string;
  threadId?: string;
}

export function hrefOf({ inbox, workflow, threadId }: Route): string {
  if (inbox) return "#/-/inbox";
  return `#/${[workflow, threadId].flatMap((part) => (part === undefined ? [] : encodeURIComponent(part))).join("/")}`;
}

function routeOf(hash: string): Route {
  const [, workflow, threadId] = hash.split("/").map(decoded);
  return workflow === "-"
    ? { inbox: true }
    : { workflow: workflow || undefined, threadId: threadId || undefined };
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
