/** Keeps a run's announcements in order, and holds back those whose commit has not happened yet. */
export class Outbox {
  #held: (() => void)[] = [];

  afterCommit(announce: () => void): void {
    this.#held.push(announce);
  }

  /** For tokens: at once, unless that would overtake something. */
  inOrder(announce: () => void): void {
    if (this.#held.length === 0) announce();
    else this.#held.push(announce);
  }

  release(): void {
    for (const announce of this.#held.splice(0)) announce();
  }
}
