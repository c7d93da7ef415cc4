interface Pending<Result> {
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
  /** Set once its delivery has been taken. */
  taken?: { result: Result };
}

/** The callers who wait for the commit that holds their delivery. */
export class Acknowledgements<Result> {
  readonly #pending = new Set<Pending<Result>>();

  /** Call `ready` once the delivery has been taken. Nobody need wait for `promise`. */
  add(): { promise: Promise<Result>; ready: (result: Result) => void } {
    let pending!: Pending<Result>;
    const promise = new Promise<Result>((resolve, reject) => (pending = { resolve, reject }));
    promise.catch(() => {});
    this.#pending.add(pending);
    return { promise, ready: (result) => (pending.taken = { result }) };
  }

  /** Call it after a commit. It answers those whose delivery had been taken by then. */
  committed(): void {
    for (const pending of this.#pending) {
      if (!pending.taken) continue;
      this.#pending.delete(pending);
      pending.resolve(pending.taken.result);
    }
  }

  reject(error: unknown): void {
    for (const pending of this.#pending) pending.reject(error);
    this.#pending.clear();
  }
}
