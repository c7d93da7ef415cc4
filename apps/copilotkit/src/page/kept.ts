import { useSyncExternalStore } from "react";
import { threadId } from "./thread-id.js";

export interface Kept<Value> {
  get: () => Value | undefined;
  set: (value: Value | undefined) => void;
  subscribe: (listener: () => void) => () => void;
}

/** Something that a person typed or decided in this tab. It outlives its component, and a reload. */
export function kept<Value>(name: string): Kept<Value> {
  const key = `${threadId}/${name}`;
  const listeners = new Set<() => void>();
  let current = ifAllowed(() => (JSON.parse(sessionStorage.getItem(key) ?? "{}") as { value?: Value }).value);
  return {
    get: () => current,
    set(value) {
      current = value;
      ifAllowed(() => sessionStorage.setItem(key, JSON.stringify({ value })));
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function useKept<Value>({ subscribe, get }: Kept<Value>): Value | undefined {
  return useSyncExternalStore(subscribe, get);
}

/** Where the browser forbids storage, a value lasts as long as the page. */
function ifAllowed<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
