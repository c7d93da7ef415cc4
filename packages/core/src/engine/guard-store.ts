import { WaystateError } from "../base/index.js";
import { type Change, type Store, STORE_CONTRACT } from "../contracts/index.js";

/** A process that gets no traffic makes no commit that could clear its name. */
const FAILURE_COUNTS_FOR_MS = 15_000;

export interface GuardedStore extends Store {
  /** Whether the latest commit has failed, and not long ago. */
  isFailing(): boolean;
}

/**
 * The store, with whatever it throws classed as its failure. Only an error from here is ever blamed on it.
 * Even a write that fails may have been made, so each is reported as a change.
 */
export function guardStore(store: Store, onChange: (change: Change) => void): GuardedStore {
  checkContract(store);
  let failedAt = -Infinity;
  async function guarded<Result>(call: () => Promise<Result>): Promise<Result> {
    try {
      return await call();
    } catch (cause) {
      throw WaystateError.from(cause, "STORE_FAILED", "The store could not be reached. Try again.");
    }
  }
  return {
    contract: store.contract,
    replicas: store.replicas,
    readonly: store.readonly,
    // Whoever starts or stops the server is meant to see why that failed.
    open: (host) => store.open(host),
    close: () => store.close(),
    isTransient: (error) => store.isTransient?.((error as Error).cause ?? error) === true,
    isFailing: () => performance.now() - failedAt < FAILURE_COUNTS_FOR_MS,
    commit: (commit) =>
      guarded(async () => {
        try {
          await store.commit(commit);
          failedAt = -Infinity;
        } catch (error) {
          if (!WaystateError.is(error, "THREAD_LOST")) failedAt = performance.now();
          throw error;
        } finally {
          onChange(commit);
        }
      }),
    delete: (fence) => guarded(() => store.delete(fence)).finally(() => onChange(fence)),
    relist: (thread, appearance) => guarded(() => store.relist(thread, appearance)),
    read: (key, revision, ahead) => guarded(() => store.read(key, revision, ahead)),
    messages: (key, range) => guarded(() => store.messages(key, range)),
    attachment: (key, hash) => guarded(() => store.attachment(key, hash)),
    received: (key, receipts) => guarded(() => store.received(key, receipts)),
    interrupt: (id) => guarded(() => store.interrupt(id)),
    inbox: (query) => guarded(() => store.inbox(query)),
    threads: (query) => guarded(() => store.threads(query)),
    counts: (query) => guarded(() => store.counts(query)),
    expired: (query) => guarded(() => store.expired(query)),
    history: (key, page) => guarded(() => store.history(key, page)),
    audit: (key, page) => guarded(() => store.audit(key, page)),
    claim: (claim) => guarded(() => store.claim(claim)),
    readClaim: (key) => guarded(() => store.readClaim(key)),
    freeClaim: (claim, entry) => guarded(() => store.freeClaim(claim, entry)),
    keysOf: (query) => guarded(() => store.keysOf(query)),
    scrub: (key, reduce) => guarded(() => store.scrub(key, reduce)),
    purge: () => guarded(() => store.purge()),
    marker: (name) => guarded(() => store.marker(name)),
    setMarker: (name, value) => guarded(() => store.setMarker(name, value)),
  };
}

/** An older store would ignore what it does not know, such as the claims that a commit frees. */
function checkContract({ contract = 1 }: { contract?: unknown }): void {
  if (contract === STORE_CONTRACT) return;
  const remedy =
    typeof contract === "number" && contract > STORE_CONTRACT
      ? "Upgrade Waystate."
      : `Upgrade the store's package. If the store is your own, bring it up to the Store interface, pass storeConformance from @waystate/testing, and set contract: ${STORE_CONTRACT}.`;
  throw new WaystateError(
    "STORE_INCOMPATIBLE",
    `The store implements contract ${JSON.stringify(contract)}, and this Waystate needs contract ${STORE_CONTRACT}. ${remedy}`,
  );
}
