import { WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";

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

/** Whether nothing of the call was committed, because another engine has the thread or was quicker to take it. */
export function isMisplaced(error: unknown): boolean {
  return error instanceof Elsewhere || WaystateError.is(error, "THREAD_LOST");
}
