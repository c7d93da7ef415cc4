/** How often each thing has happened, over many histories. */
export type Tally = Map<string, number>;

/** What has happened in one history, in order. */
export class Journal {
  readonly lines: string[] = [];
  readonly #tally: Tally;

  constructor(tally: Tally) {
    this.#tally = tally;
  }

  /** Returns the line's position, which orders yeses and payments. */
  write(line: string): number {
    return this.lines.push(line);
  }

  count(what: string): void {
    this.#tally.set(what, (this.#tally.get(what) ?? 0) + 1);
  }
}
