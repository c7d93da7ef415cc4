import type { Interrupt } from "@ag-ui/core";
import { type Clock, type Identity, type JsonObject, workflowFailure } from "../base/index.js";
import {
  type Answer,
  awaits,
  type Confirmation,
  type PauseSpec,
  type Question,
  type Reading,
  type ThreadKey,
} from "../contracts/index.js";
import { isLeaf, type Leaf } from "../statechart/index.js";
import { pauseIdOf } from "./grant.js";
import type { Ledger } from "./ledger.js";
import type { Machine } from "./machine.js";
import { ownedBy, subagentIdOf } from "./view.js";

export interface OpenPause {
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

/** What a thread is waiting to hear. Each question belongs to a pause in the tree, and takes its id from it. */
export class Pauses {
  readonly #machine: Machine;
  readonly #ledger: Ledger;
  readonly #clock: Clock;
  readonly #wording: Confirmation | undefined;
  /** By the id of their pause. */
  readonly #asked: Map<string, Question>;

  constructor(
    machine: Machine,
    ledger: Ledger,
    clock: Clock,
    wording: Confirmation | undefined,
    stored: Record<string, Question> = {},
  ) {
    this.#machine = machine;
    this.#ledger = ledger;
    this.#clock = clock;
    this.#wording = wording;
    this.#asked = new Map(Object.entries(stored).map(([id, question]) => [pauseIdOf(id), question]));
  }

  get open(): OpenPause[] {
    const open: OpenPause[] = [];
    for (const [leafId, question] of this.#asked) {
      const found = this.find(idOf(leafId, question));
      if (found) open.push(found);
      else this.#asked.delete(leafId);
    }
    return open;
  }

  /** The pauses that the tree has reached, and whose question has not been put yet. */
  get unasked(): Leaf<PauseSpec>[] {
    if (this.#machine.halted) return [];
    return [...this.#machine.leaves.values()].filter(
      (leaf): leaf is Leaf<PauseSpec> =>
        isLeaf(leaf, "pause") && !this.#asked.has(leaf.id) && this.#ledger.isOpen(leaf.id),
    );
  }

  capture(): Record<string, Question> {
    return Object.fromEntries(this.open.map(({ id, question }) => [id, question]));
  }

  /** The question with this id, if it is open. */
  find(id: string): OpenPause | undefined {
    const leafId = pauseIdOf(id);
    const leaf = this.#machine.leaves.get(leafId);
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
        // Its onError would take this for a no, which nobody has said.
        return this.#machine.fail({ error, leaf, forOperator: true });
      }
    }
  }

  /** Gives a deadline, counted from `since`, to the open questions that lack the one which their pause has today. */
  addDeadlines(since: number): boolean {
    const lacking = this.open.filter(
      ({ leaf, question }) => leaf.traits.leaf.expiresInMs !== undefined && !question.expiresAt,
    );
    for (const { leaf, question } of lacking) this.#keep(leaf, question, since);
    return lacking.length > 0;
  }

  async #put(leaf: Leaf<PauseSpec>): Promise<void> {
    const question = await leaf.traits.leaf.ask(leaf.input, this.#wording);
    this.#keep(leaf, question, this.#clock.now());
  }

  #keep(leaf: Leaf<PauseSpec>, question: Question, since: number): void {
    const { expiresInMs } = leaf.traits.leaf;
    if (expiresInMs === undefined) return void this.#asked.set(leaf.id, question);
    const dueAt = this.#machine.expire(leaf, since + expiresInMs);
    if (dueAt !== undefined)
      this.#asked.set(leaf.id, { ...question, expiresAt: new Date(dueAt).toISOString() });
  }

  revise({ leaf, question }: OpenPause, changes: Partial<Question>): void {
    this.#asked.set(leaf.id, { ...question, ...changes });
  }

  /** What an answer would do. It changes nothing. */
  async read({ leaf, question }: OpenPause, answer: Answer): Promise<Reading | { problem: string }> {
    try {
      return await leaf.traits.leaf.read(answer, question, leaf.input, this.#wording);
    } catch (cause) {
      throw workflowFailure(cause, "The answer could not be checked. It was not taken.");
    }
  }
}

/** The question as an AG-UI interrupt. A call that the client has never seen is not named. */
export function interruptOf({ id, leaf, question }: OpenPause): Interrupt {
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

/** The value of `$machine.waiting`: the approvals that are up to other people. */
export function waitingFor(open: OpenPause[], identity: Identity, key: ThreadKey): JsonObject[] {
  return open.flatMap(({ id, question }) => {
    const { message = "", approvers, votes = [] } = question;
    return approvers && !awaits(question, identity, key)
      ? { id, message, votes: votes.length, needed: approvers.count ?? 1 }
      : [];
  });
}
