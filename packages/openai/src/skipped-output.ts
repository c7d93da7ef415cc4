import type { ModelChunk } from "@waystate/core";

const LONGEST_NAME = 100;

/** The kinds of output in one reply that could not be passed on. They share one notice. */
export class SkippedOutput {
  readonly #kinds = new Set<string>();

  add(kind: unknown): void {
    this.#kinds.add(typeof kind === "string" && kind ? kind.slice(0, LONGEST_NAME) : "output with no type");
  }

  *notice(): Generator<ModelChunk> {
    if (this.#kinds.size === 0) return;
    yield {
      type: "notice",
      code: "OUTPUT_SKIPPED",
      message: `Skipped output of the model that cannot be passed on: ${[...this.#kinds].join(", ")}.`,
    };
  }
}
