import type { Store } from "@waystate/core";

/** Calls `before` ahead of each of the store's methods. What it throws is that call's failure. */
export function intercept(store: Store, before: (method: string, args: unknown[]) => void): Store {
  const methods = Object.entries(store).map(([method, call]) => [
    method,
    typeof call === "function" ? async (...args: unknown[]) => (before(method, args), call(...args)) : call,
  ]);
  return Object.fromEntries(methods);
}
