import type { Arbitrary, Random } from "fast-check";

/** The choices of one run, all made from its share of fast-check's seed. */
export class Dice {
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  int(least: number, most: number): number {
    return this.#random.nextInt(least, most);
  }

  chance(share: number): boolean {
    return this.#fraction() < share;
  }

  /** `items` must not be empty. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)] as Item;
  }

  /** Returns nothing if no item has any weight. */
  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    const weights = items.map(weightOf);
    let left = this.#fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    return items.find((_, index) => (left -= weights[index] ?? 0) < 0);
  }

  /** An item from one of the lists that have any, which are chosen by their weights. */
  from<Item>(...lists: [weight: number, items: readonly Item[]][]): Item | undefined {
    const list = this.weighted(lists, ([weight, items]) => (items.length > 0 ? weight : 0));
    return list && this.pick(list[1]);
  }

  sample<Value>(arbitrary: Arbitrary<Value>): Value {
    return arbitrary.generate(this.#random, undefined).value;
  }

  #fraction(): number {
    return this.int(0, 2 ** 30 - 1) / 2 ** 30;
  }
}
