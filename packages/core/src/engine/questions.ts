import type { Interrupt } from "@ag-ui/core";
import type { Answer, Outcome, PauseSpec, Question } from "../actors/leaf.js";
import { WaystateError } from "../errors/waystate-error.js";
import { ownedBy } from "../protocol/span-events.js";
import { subagentIdOf } from "../protocol/view.js";
import { isLeaf, type Leaf } from "../statechart/actor-node.js";
import type { Ledger } from "./ledger.js";
import type { Stage } from "./stage.js";

/** The open interrupts of a thread. Each belongs to a pause in the tree, and has that pause's id. */
export class Questions {
  readonly #stage: Stage;
  readonly #ledger: Ledger;
  readonly #asked: Map<string, Question>;

  constructor(stage: Stage, ledger: Ledger, stored: Record<string, Question> = {}) {
    this.#stage = stage;
    this.#ledger = ledger;
    this.#asked = new Map(Object.entries(stored));
  }

  get open(): string[] {
    for (const id of this.#asked.keys()) if (!this.#ledger.isOpen(id)) this.#asked.delete(id);
    return [...this.#asked.keys()];
  }

  capture(): Record<string, Question> {
    return Object.fromEntries(this.open.map((id) => [id, this.#find(id).question]));
  }

  isOpen(id: string): boolean {
    return this.#asked.has(id) && this.#ledger.isOpen(id);
  }

  /** The pauses that the tree has reached, and whose question has not been put yet. */
  get unasked(): Leaf<PauseSpec>[] {
    if (this.#stage.frozen) return [];
    return [...this.#stage.leaves.values()].filter(
      (leaf): leaf is Leaf<PauseSpec> =>
        isLeaf(leaf, "pause") && !this.#asked.has(leaf.id) && this.#ledger.isOpen(leaf.id),
    );
  }

  async ask(leaf: Leaf<PauseSpec>): Promise<void> {
    try {
      this.#asked.set(leaf.id, await leaf.traits.leaf.ask(leaf.input));
    } catch (error) {
      this.#ledger.settle(leaf.id, { status: "error", error });
    }
  }

  /** What an answer to the open interrupt `id` would do. It changes nothing. */
  async read(id: string, answer: Answer): Promise<Outcome | { problem: string }> {
    const { leaf, question } = this.#find(id);
    try {
      return await leaf.traits.leaf.read(answer, question, leaf.input);
    } catch (cause) {
      throw WaystateError.from(
        cause,
        "WORKFLOW_FAILED",
        "The answer could not be checked. It was not taken.",
      );
    }
  }

  describe(id: string): Interrupt {
    const { leaf, question } = this.#find(id);
    const { data, ...fields } = question;
    return {
      id,
      ...fields,
      responseSchema: leaf.traits.leaf.responseSchema(leaf.input),
      ...ownedBy(subagentIdOf(leaf)),
      ...(data !== undefined && { metadata: { data } }),
    };
  }

  #find(id: string): { leaf: Leaf<PauseSpec>; question: Question } {
    const leaf = this.#stage.leaves.get(id);
    const question = this.#asked.get(id);
    if (isLeaf(leaf, "pause") && question) return { leaf, question };
    throw new WaystateError("INTERNAL", `The interrupt ${id} is not open.`);
  }
}
