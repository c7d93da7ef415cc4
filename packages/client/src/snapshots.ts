/** A value that changes, in the form that React's `useSyncExternalStore` and its like take. */
export interface Subscribable<Snapshot> {
  /** The same object until something changes, and then the same for each part that did not. */
  getSnapshot: () => Snapshot;
  /** As it was made, before any request. A server renders this one, and the browser hydrates from it. */
  getInitialSnapshot: () => Snapshot;
  /** Calls `listener` after every change. Returns the function that stops it. */
  subscribe: (listener: (snapshot: Snapshot) => void) => () => void;
}

/** Holds the latest of a series of immutable snapshots. */
export class Snapshots<Snapshot extends object> {
  snapshot: Snapshot;
  readonly initial: Snapshot;
  readonly #listeners = new Set<() => void>();

  constructor(initial: Snapshot) {
    this.snapshot = this.initial = initial;
  }

  update(change: Partial<Snapshot>): void {
    const keys = Object.keys(change) as (keyof Snapshot)[];
    if (keys.every((key) => Object.is(change[key], this.snapshot[key]))) return;
    this.snapshot = { ...this.snapshot, ...change };
    for (const notify of Array.from(this.#listeners)) if (this.#listeners.has(notify)) notify();
  }

  subscribe(listener: (snapshot: Snapshot) => void): () => void {
    const notify = (): void => reportFailure(() => listener(this.snapshot));
    this.#listeners.add(notify);
    return () => void this.#listeners.delete(notify);
  }

  get subscribable(): Subscribable<Snapshot> {
    return {
      getSnapshot: () => this.snapshot,
      getInitialSnapshot: () => this.initial,
      subscribe: (listener) => this.subscribe(listener),
    };
  }
}

/** Calls a listener. What that throws is reported as uncaught, and stops neither the others nor what it was told of. */
export function reportFailure(listener: () => void): void {
  try {
    listener();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
