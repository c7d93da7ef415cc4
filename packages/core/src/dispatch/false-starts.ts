import { hash, randomUUID } from "node:crypto";
import { type Store, threadName } from "../contracts/index.js";
import type { Thread } from "../thread/index.js";

/** Notes outlive their use, since nothing deletes one. Threads therefore share this many, by their hash. */
const NOTE_DIGITS = 3;

/**
 * Finds the runs that end their process before they commit, as an action that fills the heap does. Such a run leaves
 * its thread as it was, so each engine first notes in the store which revision it is about to move.
 */
export class FalseStarts {
  readonly #store: Store;
  readonly #engine = randomUUID().slice(0, 8);

  constructor(store: Store) {
    this.#store = store;
  }

  /** How many other engines have set out from this revision. Call `note` before this one does. */
  async of({ key, incarnation, revision }: Thread): Promise<{ count: number; note: () => Promise<void> }> {
    const digest = hash("sha256", threadName(key) + incarnation);
    const [name, subject] = [`start ${digest.slice(0, NOTE_DIGITS)}`, `${digest.slice(-16)}@${revision}`];
    const [noted, ...engines] = (await this.#store.marker(name))?.split(" ") ?? [];
    const others = noted === subject ? engines.filter((engine) => engine !== this.#engine) : [];
    return {
      count: others.length,
      note: () => this.#store.setMarker(name, [subject, ...others, this.#engine].join(" ")),
    };
  }
}
