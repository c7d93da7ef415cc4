import { WaystateError } from "../base/index.js";
import type { EffectOrphanedEvent, Outcome, WorkSpec } from "../contracts/index.js";
import { isLeaf, type Leaf } from "../statechart/index.js";
import type { Journal } from "./journal.js";
import {
  type Effect,
  hasOutcome,
  type LeafRecord,
  type Progress,
  reviveOutcome,
  type StoredOutcome,
  storeOutcome,
  unknownOutcome,
} from "./leaf-record.js";
import type { Machine } from "./machine.js";

export type WorkLeaf = Leaf<WorkSpec>;

/** The record of failures and retries that belong to no open leaf, such as a plain promise's. */
export const NO_LEAF = "machine";

export function workName(leaf: WorkLeaf): string {
  return leaf.traits.leaf.name?.(leaf.input) ?? leaf.name;
}

/**
 * The records of a thread's leaves, and the one place where they change. A leaf with no record is ready. A record
 * goes once the machine has taken its outcome.
 */
export class Ledger {
  readonly #machine: Machine;
  readonly #journal: Journal;
  readonly #records: Map<string, LeafRecord>;

  constructor(machine: Machine, journal: Journal, stored: Record<string, LeafRecord>) {
    this.#machine = machine;
    this.#journal = journal;
    this.#records = new Map(Object.entries(stored));
  }

  capture(): Record<string, LeafRecord> {
    // Each id is new, and an ordinary object would get a hidden class for each.
    const records = Object.create(null) as Record<string, LeafRecord>;
    for (const [id, record] of this.#records) records[id] = record;
    return records;
  }

  get(id: string): LeafRecord | undefined {
    return this.#records.get(id);
  }

  /** The ids of the effects whose state was left. */
  get orphans(): string[] {
    return [...this.#records].flatMap(([id, { effect }]) =>
      effect && !this.#machine.leaves.has(id) ? id : [],
    );
  }

  /** When waiting work is to be tried again with nobody asking. */
  get nextRetry(): number | undefined {
    const times = [...this.#records.values()].flatMap((record) =>
      "nextAt" in record ? (record.nextAt ?? []) : [],
    );
    return times.length > 0 ? Math.min(...times) : undefined;
  }

  /** Whether the leaf is in the tree and has no outcome yet. */
  isOpen(id: string): boolean {
    return this.#machine.leaves.has(id) && !hasOutcome(this.#records.get(id));
  }

  /** The work with this status. */
  work(status: "ready" | "waiting"): WorkLeaf[] {
    return this.#work().filter(({ id }) => (this.#records.get(id)?.status ?? "ready") === status);
  }

  /** Records an attempt. Commit before it starts. Throws what the leaf's own `key` function throws. */
  begin(leaf: WorkLeaf): void {
    const { id, input, traits } = leaf;
    const record = this.#records.get(id);
    const isPlain = !traits.leaf.effect && traits.leaf.repeatable(input);
    if (isPlain) return record && this.#set(id, { status: "running" });
    const effect = effectOf(leaf, record?.effect?.key ?? traits.leaf.businessKey?.(input) ?? id);
    this.#set(id, { status: "running" }, { effect, attempts: (record?.attempts ?? 0) + 1 });
    if (traits.leaf.effect) this.#journal.marks.push("effect");
  }

  /** Lets work start. */
  release(id: string): void {
    this.#set(id, { status: "ready" });
  }

  /** Keeps work from starting until input releases it, or until `nextAt`. */
  postpone(id: string, nextAt?: number): void {
    this.#set(id, { status: "waiting", ...(nextAt !== undefined && { nextAt }) });
  }

  /** Leaves waiting work to input alone. */
  cancelRetries(): void {
    for (const [id, record] of this.#records) if ("nextAt" in record) this.postpone(id);
  }

  /** Notes that an attempt may have had its effect, though nobody has heard so. */
  doubt(id: string): void {
    const record = this.#records.get(id);
    if (record?.effect && !record.effect.readOnly) this.#records.set(id, { ...record, uncertain: true });
  }

  /** Notes that the failure of `id` has ended a run. Returns how many it has ended. */
  countFailure(id: string): number {
    const record = this.#records.get(id) ?? { status: "ready" };
    const failures = (record.failures ?? 0) + 1;
    this.#records.set(id, { ...record, failures });
    return failures;
  }

  /** Stores an outcome for the next run to deliver. */
  store(id: string, outcome: StoredOutcome): void {
    this.#set(id, outcome);
  }

  /** Takes an operator's word that no attempt has had its effect, or that this is its `outcome`. */
  overrule(id: string, outcome?: StoredOutcome): void {
    this.#set(id, outcome ?? { status: "ready" }, { uncertain: undefined });
  }

  forget(id: string): void {
    this.#records.delete(id);
  }

  clear(): void {
    this.#records.clear();
  }

  /** Delivers what earlier runs left. An effect that was caught in flight runs again, or has an unknown outcome. */
  recover(): void {
    for (const [id, record] of Array.from(this.#records)) {
      const { status, effect } = record;
      if (hasOutcome(record)) this.settle(id, reviveOutcome(record));
      else if (status === "running" && effect && !this.#mayRunAgain(id, effect))
        this.settle(id, unknownOutcome(effect));
      else if (status === "running") {
        this.doubt(id);
        this.release(id);
      }
      // The run that was backing off before this attempt is gone.
      else if (record.attempts && "nextAt" in record) this.release(id);
    }
  }

  /** Ends the records of work whose state was left between two attempts. */
  sweep(): void {
    for (const [id, { status, effect, uncertain }] of this.#records) {
      if (id === NO_LEAF || this.#machine.leaves.has(id) || (status !== "ready" && status !== "waiting"))
        continue;
      if (effect && uncertain) this.settle(id, unknownOutcome(effect));
      else this.#records.delete(id);
    }
  }

  /** Gives the machine an outcome. If it cannot take it now, the record keeps it. */
  settle(id: string, given: Outcome): void {
    const leaf = this.#machine.leaves.get(id);
    const record = this.#records.get(id);
    const { effect, uncertain } = record ?? {};
    // A later attempt that fails says nothing of an earlier one.
    const unsure = effect && uncertain && given.status === "error";
    const outcome =
      unsure && !WaystateError.is(given.error, "OUTCOME_UNKNOWN")
        ? unknownOutcome(effect, given.error)
        : given;
    const isWork = isLeaf(leaf, "work");
    if (
      record?.status === "running" &&
      isWork &&
      leaf.traits.leaf.effect &&
      (leaf.gated || !effect?.idempotent)
    )
      this.#journal.marks.push("spent");

    const taken = leaf
      ? this.#machine.settle(leaf, outcome)
      : !effect || effect.readOnly || this.#orphaned(effect, outcome);
    if (taken) return this.forget(id);
    const stored = { ...storeOutcome(outcome), ...(record && "final" in record && { final: true as const }) };
    const runsAgain = isWork && leaf.traits.leaf.repeatable(leaf.input) && effect?.idempotent !== false;
    if (stored.status === "done" || stored.final || !runsAgain) return this.store(id, stored);
    if (stored.status === "unknown") this.doubt(id);
    this.#set(id, { status: "ready" }, { attempts: undefined });
  }

  /** It must have been idempotent when it started, and still be so after any deploy. */
  #mayRunAgain(id: string, { idempotent }: Effect): boolean {
    const leaf = this.#machine.leaves.get(id);
    return idempotent && (!isLeaf(leaf, "work") || leaf.traits.leaf.repeatable(leaf.input));
  }

  #orphaned({ name, key }: Effect, outcome: Outcome): boolean {
    const event: EffectOrphanedEvent = {
      type: "effect.orphaned",
      effect: name,
      idempotencyKey: key,
      outcome,
    };
    if (this.#machine.send(event)) return true;
    if (this.#machine.halted) return false;
    const message = `"${name}" ended after its state was left, and the machine does not handle "effect.orphaned".`;
    this.#machine.fail({ error: new WaystateError("EFFECT_ORPHANED", message) });
    return false;
  }

  #set(id: string, progress: Progress, changes?: Omit<LeafRecord, "status">): void {
    const { effect, attempts, failures, uncertain } = Object.assign({}, this.#records.get(id), changes);
    const record: LeafRecord = Object.assign({}, progress);
    if (effect) record.effect = effect;
    if (attempts) record.attempts = attempts;
    if (failures) record.failures = failures;
    if (uncertain) record.uncertain = uncertain;
    this.#records.set(id, record);
  }

  #work(): WorkLeaf[] {
    const work: WorkLeaf[] = [];
    for (const leaf of this.#machine.leaves.values()) if (isLeaf(leaf, "work")) work.push(leaf);
    return work;
  }
}

function effectOf(leaf: WorkLeaf, key: string): Effect {
  const { input, traits, place, hidden } = leaf;
  const effect: Effect = { name: workName(leaf), place, key, idempotent: traits.leaf.repeatable(input) };
  if (traits.leaf.effect?.(input).readOnly) effect.readOnly = true;
  if (hidden) effect.hidden = true;
  return effect;
}
