/** Runs tasks that share a name one after another. It holds nothing for a name that is idle. */
export class KeyedMutex {
  readonly #tails = new Map<string, Promise<unknown>>();

  run<T>(name: string, task: () => Promise<T>): Promise<T> {
    const result = this.#tails.get(name)?.then(task) ?? task();
    const release = (): void => {
      if (this.#tails.get(name) === tail) this.#tails.delete(name);
    };
    const tail = result.then(release, release);
    this.#tails.set(name, tail);
    return result;
  }

  /** The tasks that are under way. */
  get pending(): Promise<unknown>[] {
    return [...this.#tails.values()];
  }
}
