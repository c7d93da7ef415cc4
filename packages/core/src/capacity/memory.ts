import { WaystateError } from "../base/index.js";
import type { Waits } from "./line.js";
import { type Owner, Tally, userName } from "./owner.js";
import type { Pacer } from "./pacer.js";

/**
 * What each kind of thing takes on the heap, for a byte of its JSON. Text may take two bytes for a character, and most
 * things exist both as text and as objects. A state is also captured, published and compared.
 */
const ARRIVING = { fixed: 1, body: 2, request: 2, written: 2, output: 4, backlog: 3 };
const STORED = { state: 6, read: 2, rows: 4, response: 3 };
const WEIGHTS = { ...ARRIVING, ...STORED };

/**
 * No wait makes what is stored any smaller. So it counts for at most this share of the budget, and the largest thread
 * can still be read, moved or ended, with room left for its owner's stream.
 */
const STORED_SHARE = 1 / 3;

type Part = keyof typeof WEIGHTS;

/** Sizes are rounded down to this, so that most changes cost one comparison. */
const GRAIN = 16_384;

/** A step on what takes this much memory may hold the event loop for long. */
const LARGE = 4 * 2 ** 20;

/** The process's budget of memory. */
export class Memory {
  held = 0;
  readonly size: number;
  readonly #tenants = new Tally();
  readonly #users = new Tally();
  readonly pacer: Pacer;

  constructor(size: number, pacer: Pacer) {
    this.pacer = pacer;
    this.size = size;
  }

  footprint(owner: Owner): Footprint {
    return new Footprint(this, owner);
  }

  /**
   * Changes what a footprint of `own` bytes holds. One may grow while what is then free covers a quarter of itself, and
   * besides all else that its user holds and a third of all else that its tenant does. So nobody can take the last of it.
   */
  change(owner: Owner, own: number, change: number): void {
    const user = userName(owner);
    if (change > 0) {
      // What is refused has mostly been read already, so it has cost its time too.
      this.pacer.grew(owner, change);
      const room = this.size - this.held - change - (own + change) / 4;
      const ofUser = this.#users.of(user) - own;
      const ofTenant = owner.tenant === "" ? 0 : (this.#tenants.of(owner.tenant) - own) / 3;
      if (Math.max(ofUser, ofTenant) > room) throw this.#refusal(ofUser > Math.max(ofTenant, 0));
    }
    this.held += change;
    this.#users.add(user, change);
    this.#tenants.add(owner.tenant, change);
  }

  #refusal(isOwnDoing: boolean): WaystateError {
    const limit = `${this.size} bytes of memory (maxMemoryBytes)`;
    return isOwnDoing
      ? new WaystateError(
          "TOO_MANY_REQUESTS",
          `Your other requests hold your share of the server's ${limit}. Try again shortly.`,
        )
      : new WaystateError(
          "OVERLOADED",
          `There is no room for this now in the server's ${limit}. Try again shortly.`,
        );
  }
}

/** The memory that one request, run or reader holds. */
export class Footprint {
  readonly #memory: Memory;
  readonly #owner: Owner;
  readonly #waits: Waits = new Set();
  #parts: Partial<Record<Part, number>> | undefined = {};
  #total = 0;
  /** The weight of the parts that are stored, whatever they count for. */
  #stored = 0;

  constructor(memory: Memory, owner: Owner) {
    this.#memory = memory;
    this.#owner = owner;
  }

  /** Sets the size of one part, as JSON. Throws, and changes nothing, if there is no room for its growth. */
  hold(part: Part, bytes: number): void {
    const parts = this.#parts;
    const weight = Math.floor((bytes * WEIGHTS[part]) / GRAIN) * GRAIN;
    const change = weight - (parts?.[part] ?? 0);
    if (change === 0 || !parts) return;
    const most = Math.floor(this.#memory.size * STORED_SHARE);
    const stored = part in STORED ? this.#stored + change : this.#stored;
    const counted = part in STORED ? Math.min(stored, most) - Math.min(this.#stored, most) : change;
    this.#memory.change(this.#owner, this.#total, counted);
    parts[part] = weight;
    this.#stored = stored;
    this.#total += counted;
  }

  /** Wait for this before a pass over all that it holds. Returns nothing unless that is large. */
  turn(): Promise<void> | undefined {
    return this.#total >= LARGE ? this.#memory.pacer.largeStep(this.#owner, this.#waits) : undefined;
  }

  /** Wait for this where `owner`'s work can pause with no harm. Returns nothing if it may go on at once. */
  pause(owner: Owner): Promise<void> | undefined {
    return this.#parts && this.#memory.pacer.step(owner, this.#waits);
  }

  /** After this it holds nothing, whatever it is told. Its waits end too, since they would keep in memory what is no longer counted. */
  end(): void {
    if (this.#total > 0) this.#memory.change(this.#owner, this.#total, -this.#total);
    this.#parts = undefined;
    this.#total = 0;
    for (const go of this.#waits) go();
  }
}

/** Whether the same work may well be taken a moment later. */
export function isOverload(error: unknown): error is WaystateError {
  return WaystateError.is(error, "OVERLOADED") || WaystateError.is(error, "TOO_MANY_REQUESTS");
}
