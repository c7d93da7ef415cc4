/** A statement that is true once a rule has derived it. */
export class Fact<Cause> {
  /** How it was first derived. */
  cause: Cause | undefined;
  readonly waiting: (() => void)[] = [];
}

/** Derives all that follows from a set of rules, nearest first, in time linear in their size. */
export class Derivation<Cause> {
  readonly #queue: Fact<Cause>[] = [];

  /** Calls `conclude` once, with the last of `premises` to become true. */
  when(premises: Fact<Cause>[], conclude: (last: Fact<Cause>) => void): void {
    let missing = premises.length;
    for (const premise of premises) premise.waiting.push(() => --missing === 0 && conclude(premise));
  }

  establish(fact: Fact<Cause>, cause: Cause): void {
    if (fact.cause !== undefined) return;
    fact.cause = cause;
    this.#queue.push(fact);
  }

  run(): void {
    for (const fact of this.#queue) for (const notify of fact.waiting) notify();
  }
}
