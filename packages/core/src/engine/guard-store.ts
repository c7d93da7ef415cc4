import { WaystateError } from "../base/index.js";
import type { Store } from "../contracts/index.js";

/** The store, with whatever it throws classed as its failure. Only an error from here is ever blamed on it. */
export function guardStore(store: Store): Store {
  async function guarded<Result>(call: () => Promise<Result>): Promise<Result> {
    try {
      return await call();
    } catch (cause) {
      throw WaystateError.from(cause, "STORE_FAILED", "The store could not be reached. Try again.");
    }
  }
  return {
    replicas: store.replicas,
    // Whoever starts or stops the server is meant to see why that failed.
    open: (host) => store.open(host),
    close: () => store.close(),
    isTransient: (error) => store.isTransient?.((error as Error).cause ?? error) === true,
    commit: (commit) => guarded(() => store.commit(commit)),
    delete: (fence) => guarded(() => store.delete(fence)),
    purge: (query) => guarded(() => store.purge(query)),
    read: (key, revision) => guarded(() => store.read(key, revision)),
    messages: (key, range) => guarded(() => store.messages(key, range)),
    received: (key, receipts) => guarded(() => store.received(key, receipts)),
    interrupt: (id) => guarded(() => store.interrupt(id)),
    inbox: (query) => guarded(() => store.inbox(query)),
    threads: (query) => guarded(() => store.threads(query)),
    history: (key, page) => guarded(() => store.history(key, page)),
    audit: (key, page) => guarded(() => store.audit(key, page)),
  };
}
