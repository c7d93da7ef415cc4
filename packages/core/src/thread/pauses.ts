import { type Clock, type Json, jsonEqual, workflowFailure } from "../base/index.js";
import {
  type Answer,
  type Approvers,
  type Confirmation,
  followedUp,
  type PauseSpec,
  type Question,
  type Reading,
  underRules,
} from "../contracts/index.js";
import { isLeaf, type Leaf, misfit } from "../statechart/index.js";
import type { Checkpoint } from "./checkpoint.js";
import { pauseIdOf } from "./grant.js";
import type { Ledger } from "./ledger.js";
import type { Machine } from "./machine.js";
import { excludedFrom, type Voters, withVoter } from "./voters.js";

/** The latest time that a date can show. */
const LAST_DATE = 8.64e15;

/** What a valid answer does, with the rules that hold for the data if it edits that. */
export type RuledReading = Reading & { rules: (Approvers | undefined)[] };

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
  voters: Voters[];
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
    { questions = {}, voters = [] }: Partial<Pick<Checkpoint, "questions" | "voters">> = {},
  ) {
    this.#machine = machine;
    this.#ledger = ledger;
    this.#clock = clock;
    this.#wording = wording;
    this.#asked = new Map(Object.entries(questions).map(([id, question]) => [pauseIdOf(id), question]));
    this.voters = voters;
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

  /** When the next reminder or escalation is due. */
  get nextAt(): number {
    return this.open.reduce((time, { question }) => Math.min(time, question.nextAt ?? time), Infinity);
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

  /** Holds the open questions to the rules of today's workflow as well. Returns whether that has changed one. */
  addRules(): boolean {
    const before = this.open;
    for (const pause of before) {
      const { leaf, question } = pause;
      const { data, earlier = [], also, votes = [] } = question;
      const rulesFor = (given: Json | undefined): (Approvers | undefined)[] =>
        leaf.traits.leaf.rulesFor?.(given, leaf.input) ?? [];
      let rules: (Approvers | undefined)[];
      try {
        rules = [...earlier, data].flatMap(rulesFor);
      } catch (cause) {
        throw misfit(
          `the approvers of "${leaf.name}" cannot be worked out from the data that it is showing`,
          { instead: "No migration changes that data, so let the approvers function accept it.", cause },
        );
      }
      const today = underRules(question, rules);
      if (!jsonEqual(today as Json, also as Json)) this.revise(pause, { also: today });
      // The first format has no other record of these.
      for (const user of votes) this.voters = withVoter(this.voters, leaf, user);
    }
    this.#exclude();
    return this.open.some(({ question }, index) => question !== before[index]?.question);
  }

  /**
   * Brings the deadline, the reminders and the escalation of each open question up to `now`, or only in line with
   * today's workflow. One that does not say when it was put counts from `since`. Returns whether that has changed more
   * than a deadline, which only repeats what a timer says.
   */
  followUp({ now, since }: { now?: number; since: number }): boolean {
    const open = this.open.filter(({ question }) => !isFrontendCall(question));
    // A halted tree has lost its timers.
    const leavesAt = open.length > 0 && !this.#machine.halted ? this.#machine.leavingTimes() : undefined;
    let hasChanged = false;
    for (const pause of open) {
      const { leaf, question } = pause;
      const { followUp = {} } = leaf.traits.leaf;
      const askedAt = question.askedAt ?? ((followUp.remindEveryMs ?? followUp.escalate) && since);
      const expiry = question.expiresAt ? Date.parse(question.expiresAt) : Infinity;
      const deadline = Math.ceil(Math.min(expiry, leavesAt?.(leaf) ?? Infinity));
      const changes: Partial<Question> = {
        ...(askedAt !== undefined && followedUp({ ...question, askedAt }, followUp, now)),
        ...(leavesAt && { deadline: deadline <= LAST_DATE ? deadline : undefined }),
      };
      const fields = Object.keys(changes) as (keyof Question)[];
      const changed = fields.filter((field) => !jsonEqual(changes[field] as Json, question[field] as Json));
      if (changed.length > 0) this.revise(pause, changes);
      hasChanged ||= changed.some((field) => field !== "deadline");
    }
    return hasChanged;
  }

  /** Notes a yes, which keeps that user from the approvals that are distinct from this one. */
  voted({ leaf }: OpenPause, user: string): void {
    this.voters = withVoter(this.voters, leaf, user);
    this.#exclude();
  }

  #exclude(): void {
    for (const pause of this.open) {
      const excluded = excludedFrom(this.voters, pause.leaf, this.#machine.root);
      if (!jsonEqual(excluded, pause.question.excluded)) this.revise(pause, { excluded });
    }
  }

  async #put(leaf: Leaf<PauseSpec>): Promise<void> {
    const question = await leaf.traits.leaf.ask(leaf.input, this.#wording);
    const excluded = excludedFrom(this.voters, leaf, this.#machine.root);
    const askedAt = this.#clock.now();
    this.#keep(leaf, { ...question, askedAt, ...(excluded && { excluded }) }, askedAt);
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
  async read({ leaf, question }: OpenPause, answer: Answer): Promise<RuledReading | { problem: string }> {
    try {
      const spec = leaf.traits.leaf;
      const reading = await spec.read(answer, question, leaf.input, this.#wording);
      if ("problem" in reading) return reading;
      const edit = reading.yes?.edit;
      return { ...reading, rules: (edit && spec.rulesFor?.(edit.data, leaf.input)) ?? [] };
    } catch (cause) {
      throw workflowFailure(cause, "The answer could not be checked. It was not taken.");
    }
  }
}
