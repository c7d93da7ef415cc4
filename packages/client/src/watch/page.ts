// What a browser says of the page. Elsewhere there is none, so it is never hidden and nothing is heard.

export function isHidden(): boolean {
  return globalThis.document?.visibilityState === "hidden";
}

/** Calls `listener` when the page is hidden or shown, or the network is back, until `signal` aborts. */
export function onPageChange(listener: () => void, signal: AbortSignal): void {
  globalThis.document?.addEventListener("visibilitychange", listener, { signal });
  globalThis.addEventListener?.("online", listener, { signal });
}
