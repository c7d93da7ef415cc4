/** Whose share something counts against. The empty tenant is that of a server which has no tenants. */
export interface Owner {
  tenant: string;
  user: string;
}

export function userName({ tenant, user }: Owner): string {
  return `${tenant}\0${user}`;
}

/** Totals by name. It holds nothing for a name whose total is 0. */
export class Tally {
  readonly #totals = new Map<string, number>();

  of(name: string): number {
    return this.#totals.get(name) ?? 0;
  }

  add(name: string, amount: number): void {
    const total = this.of(name) + amount;
    if (total === 0) this.#totals.delete(name);
    else this.#totals.set(name, total);
  }
}
