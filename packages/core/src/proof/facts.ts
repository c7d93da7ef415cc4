/** A statement that is true once a rule has derived it. */
export class Fact {
  holds = false;
  readonly waiting: (() => void)[] = [];
}

/** Derives all that follows from a set of rules, in time linear in their size. */
export class Derivation {
  readonly #queue: Fact[] = [];

  /** Calls `conclude` once, when all of `premises` hold. */
  when(premises: Fact[], conclude: () => void): void {
    let missing = premises.length;
    for (const premise of premises) premise.waiting.push(() => --missing === 0 && conclude());
  }

  establish(fact: Fact): void {
    if (fact.holds) return;
    fact.holds = true;
    this.#queue.push(fact);
  }

  run(): void {
    for (const fact of this.#queue) for (const notify of fact.waiting) notify();
  }
}
