import { AsyncLocalStorage, AsyncResource } from "node:async_hooks";

/** Where Node keeps a resource's `AsyncLocalStorage` values: before version 24, and from then on. */
const CONTEXT_KEYS = new Set<string | undefined>(["kResourceStore", "context_frame"]);

const asAtImport = AsyncLocalStorage.snapshot();

/**
 * Runs `work`, and all that follows from it, outside every `AsyncLocalStorage`, OpenTelemetry's included.
 *
 * Node has no call for that. The context of the import is empty unless a request caused the import, so it is also
 * cleared by hand. Each call has its own resource, because `enterWith` writes to it.
 */
export function detached<Result>(work: () => Result): Result {
  const resource = asAtImport(() => new AsyncResource("waystate"));
  for (const key of Object.getOwnPropertySymbols(resource))
    if (CONTEXT_KEYS.has(key.description)) Reflect.set(resource, key, undefined);
  return resource.runInAsyncScope(work);
}
