import { Tally } from "./owner.js";
import { Turns } from "./turns.js";

/** A tenant may hold this many times what is free. So one alone leaves a fifth, and there is always room for the next. */
const SHARE = 4;

/** Gives back what was taken. A second call does nothing. */
export type Release = () => void;

/** A number of things that may go on at once. */
export class Slots {
  readonly #size: number;
  readonly #held = new Tally();
  readonly #waiting = new Turns<() => void>();
  #taken = 0;

  constructor(size: number) {
    this.#size = size;
  }

  get isFull(): boolean {
    return this.#taken >= this.#size;
  }

  tryTake(tenant: string): Release | undefined {
    return this.#hasRoom(tenant) ? this.#give(tenant) : undefined;
  }

  /** Waits its turn. Rejects only when `signal` aborts. */
  take(tenant: string, signal: AbortSignal): Promise<Release> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      if (this.#hasRoom(tenant)) return resolve(this.#give(tenant));
      const grant = (): void => {
        signal.removeEventListener("abort", leave);
        resolve(this.#give(tenant));
      };
      const leave = (): void => {
        this.#waiting.remove(tenant, grant);
        reject(signal.reason);
      };
      signal.addEventListener("abort", leave);
      this.#waiting.add(tenant, grant);
    });
  }

  #hasRoom(tenant: string): boolean {
    return (tenant === "" ? 0 : this.#held.of(tenant)) < SHARE * (this.#size - this.#taken);
  }

  #give(tenant: string): Release {
    let isHeld = true;
    this.#count(tenant, 1);
    return () => {
      if (!isHeld) return;
      isHeld = false;
      this.#count(tenant, -1);
      for (let grant; !this.isFull && (grant = this.#waiting.next((next) => this.#hasRoom(next)));) grant();
    };
  }

  #count(tenant: string, change: number): void {
    this.#taken += change;
    this.#held.add(tenant, change);
  }
}
