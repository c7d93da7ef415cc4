import { setImmediate } from "node:timers";

/** Does one job at a time for each name. What is added while one is under way makes up the next. */
export class Batches<Item, Result> {
  readonly #run: (items: [Item, ...Item[]]) => Promise<Result>;
  readonly #latest = new Map<string, { items?: Item[]; done: Promise<Result> }>();

  constructor(run: (items: [Item, ...Item[]]) => Promise<Result>) {
    this.#run = run;
  }

  /** The job that takes `item` begins after this call. */
  add(name: string, item: Item): Promise<Result> {
    const before = this.#latest.get(name);
    if (before?.items) return (before.items.push(item), before.done);
    const items: [Item, ...Item[]] = [item];
    const batch: { items?: Item[]; done: Promise<Result> } = {
      items,
      done: Promise.allSettled([before?.done])
        .then(() => new Promise(setImmediate))
        .then(() => ((batch.items = undefined), this.#run(items)))
        .finally(() => this.#latest.get(name) === batch && this.#latest.delete(name)),
    };
    this.#latest.set(name, batch);
    return batch.done;
  }
}
