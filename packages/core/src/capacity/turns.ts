/** A waiting line in which tenants take turns, and each one's own items keep their order. */
export class Turns<Item> {
  /** The tenant whose turn is next comes first. */
  readonly #lines = new Map<string, Set<Item>>();

  add(tenant: string, item: Item): void {
    this.#lines.set(tenant, (this.#lines.get(tenant) ?? new Set()).add(item));
  }

  remove(tenant: string, item: Item): void {
    const line = this.#lines.get(tenant);
    if (line?.delete(item) && line.size === 0) this.#lines.delete(tenant);
  }

  /** Takes the first item of the next tenant that `may` go, which then goes to the back. */
  next(may: (tenant: string) => boolean): Item | undefined {
    for (const [tenant, line] of this.#lines) {
      if (!may(tenant)) continue;
      const [item] = line;
      line.delete(item as Item);
      this.#lines.delete(tenant);
      if (line.size > 0) this.#lines.set(tenant, line);
      return item;
    }
    return undefined;
  }
}
