import type { ThreadKey } from "../store/store.js";

/** Thrown in place of a decision that is not this engine's to take. `runner` is the engine to ask. */
export class Elsewhere extends Error {
  readonly key: ThreadKey;
  readonly runner: string | undefined;

  constructor(key: ThreadKey, runner?: string) {
    super("This engine does not run the thread.");
    this.key = key;
    this.runner = runner;
  }
}
