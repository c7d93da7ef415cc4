import type { Interrupt } from "@ag-ui/core";
import type { Confirmation } from "../actors/confirmation.js";
import type { Answer, PauseSpec, Question, Reading } from "../actors/leaf.js";
import { WaystateError } from "../errors/waystate-error.js";
import { ownedBy } from "../protocol/span-events.js";
import { subagentIdOf } from "../protocol/view.js";
import { isLeaf, type Leaf } from "../statechart/actor-node.js";
import type { Ledger } from "./ledger.js";
import type { Stage } from "./stage.js";

export interface OpenQuestion {
  id: string;
  leaf: Leaf<PauseSpec>;
  question: Question;
}

/** A frontend tool call waits like a question, but is not an interrupt. */
export function isFrontendCall({ reason }: Question): boolean {
  return reason === "frontend_tool";
}

/** An answer to an earlier round was given on other data, so it must not find the question. */
const idOf = (leafId: string, { round }: Question): string => (round ? `${leafId}~${round}` : leafId);
const leafIdOf = (id: string): string => id.replace(/~\d+$/, "");

/** What a thread is waiting to hear. Each question belongs to a pause in the tree, and takes its id from it. */
export class Questions {
  readonly #stage: Stage;
  readonly #ledger: Ledger;
  readonly #wording: Confirmation | undefined;
  /** By the id of their pause. */
  readonly #asked: Map<string, Question>;

  constructor(
    stage: Stage,
    ledger: Ledger,
    wording: Confirmation | undefined,
    stored: Record<string, Question> = {},
  ) {
    this.#stage = stage;
    this.#ledger = ledger;
    this.#wording = wording;
    this.#asked = new Map(Object.entries(stored).map(([id, question]) => [leafIdOf(id), question]));
  }

  get open(): OpenQuestion[] {
    const open: OpenQuestion[] = [];
    for (const [leafId, question] of this.#asked) {
      const found = this.find(idOf(leafId, question));
      if (found) open.push(found);
      else this.#asked.delete(leafId);
    }
    return open;
  }

  /** The pauses that the tree has reached, and whose question has not been put yet. */
  get unasked(): Leaf<PauseSpec>[] {
    if (this.#stage.frozen) return [];
    return [...this.#stage.leaves.values()].filter(
      (leaf): leaf is Leaf<PauseSpec> =>
        isLeaf(leaf, "pause") && !this.#asked.has(leaf.id) && this.#ledger.isOpen(leaf.id),
    );
  }

  capture(): Record<string, Question> {
    return Object.fromEntries(this.open.map(({ id, question }) => [id, question]));
  }

  /** The question with this id, if it is open. */
  find(id: string): OpenQuestion | undefined {
    const leafId = leafIdOf(id);
    const leaf = this.#stage.leaves.get(leafId);
    const question = this.#asked.get(leafId);
    const isCurrent = question !== undefined && idOf(leafId, question) === id;
    return isCurrent && isLeaf(leaf, "pause") && this.#ledger.isOpen(leafId)
      ? { id, leaf, question }
      : undefined;
  }

  /** Puts the question of every pause that has none yet. */
  async ask(): Promise<void> {
    for (const leaf of this.unasked) {
      try {
        if (this.#ledger.isOpen(leaf.id)) await this.#put(leaf);
      } catch (error) {
        this.#ledger.settle(leaf.id, { status: "error", error });
      }
    }
  }

  async #put(leaf: Leaf<PauseSpec>): Promise<void> {
    const { expiresInMs } = leaf.traits.leaf;
    const question = await leaf.traits.leaf.ask(leaf.input, this.#wording);
    if (expiresInMs === undefined) return void this.#asked.set(leaf.id, question);
    const dueAt = this.#stage.expire(leaf, expiresInMs);
    if (dueAt !== undefined)
      this.#asked.set(leaf.id, { ...question, expiresAt: new Date(dueAt).toISOString() });
  }

  revise({ leaf, question }: OpenQuestion, changes: Partial<Question>): void {
    this.#asked.set(leaf.id, { ...question, ...changes });
  }

  /** What an answer would do. It changes nothing. */
  async read({ leaf, question }: OpenQuestion, answer: Answer): Promise<Reading | { problem: string }> {
    try {
      return await leaf.traits.leaf.read(answer, question, leaf.input, this.#wording);
    } catch (cause) {
      throw WaystateError.from(
        cause,
        "WORKFLOW_FAILED",
        "The answer could not be checked. It was not taken.",
      );
    }
  }
}

/** The question as an AG-UI interrupt. A call that the client has never seen is not named. */
export function describe({ id, leaf, question }: OpenQuestion): Interrupt {
  const { reason, message, toolCallId, data, metadata, expiresAt } = question;
  const unseenCall = toolCallId !== undefined && leaf.hidden;
  return {
    id,
    reason: unseenCall ? "confirmation" : reason,
    ...(message !== undefined && { message }),
    ...(toolCallId !== undefined && !unseenCall && { toolCallId }),
    responseSchema: leaf.traits.leaf.responseSchema(leaf.input),
    ...(expiresAt !== undefined && { expiresAt }),
    ...ownedBy(subagentIdOf(leaf)),
    ...((data !== undefined || metadata) && {
      metadata: { ...metadata, ...(data !== undefined && { data }) },
    }),
  };
}
