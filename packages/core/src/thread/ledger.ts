import { WaystateError } from "../base/index.js";
import type { EffectOrphanedEvent, Outcome, WorkSpec } from "../contracts/index.js";
import { isLeaf, type Leaf } from "../statechart/index.js";
import { unusedClaims } from "./checkpoint.js";
import type { Yes } from "./grant.js";
import type { Journal } from "./journal.js";
import {
  type Effect,
  hasOutcome,
  isRefusal,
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

export function reconciles({ traits, input }: WorkLeaf): boolean {
  return traits.leaf.effect?.(input).reconcile !== undefined;
}

/**
 * The records of a thread's leaves, and the one place where they change. A leaf with no record is ready. A record
 * goes once the machine has taken its outcome.
 */
export class Ledger {
  readonly #machine: Machine;
  readonly #journal: Journal;
  readonly #records: Map<string, LeafRecord>;

  constructor(machine: Machine, journal: Journal, stored: LeafRecord[]) {
    this.#machine = machine;
    this.#journal = journal;
    this.#records = new Map(stored.map((record) => [record.id, record]));
  }

  capture(): LeafRecord[] {
    return [...this.#records.values()];
  }

  get(id: string): LeafRecord | undefined {
    return this.#records.get(id);
  }

  /** The ids of the effects whose state was left. */
  get orphans(): string[] {
    const ids: string[] = [];
    for (const { id, effect } of this.#records.values())
      if (effect && !this.#machine.leaves.has(id)) ids.push(id);
    return ids;
  }

  /** The ids of the effects whose `reconcile` is to be asked. */
  get doubted(): string[] {
    const ids: string[] = [];
    for (const [id, { status }] of this.#records) if (status === "doubted") ids.push(id);
    return ids;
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

  /** Records an attempt, with the grant that it spends. Commit before it starts. */
  begin(leaf: WorkLeaf, { key, grant, revision }: { key: string; grant?: Yes; revision: number }): void {
    const { id, input, traits } = leaf;
    const record = this.#records.get(id);
    const isPlain = !traits.leaf.effect && traits.leaf.repeatable(input);
    if (isPlain) return record && this.#set(id, { status: "running" });
    const attempts = (record?.attempts ?? 0) + 1;
    this.#set(
      id,
      { status: "running" },
      { effect: effectOf(leaf, key, revision), attempts, grant, claim: counted(record, 1) },
    );
    if (traits.leaf.effect) this.#journal.marks.push("effect");
  }

  /** Records the claim that an effect is about to ask for. */
  wish(id: string, claim: LeafRecord["claim"]): void {
    this.#set(id, { status: "ready" }, { claim });
  }

  /** Notes that the latest attempt has done nothing. */
  refused(id: string): void {
    const record = this.#records.get(id);
    if (record?.claim) this.#records.set(id, { ...record, claim: counted(record, -1) });
  }

  /** Leaves it to the effect's `reconcile` to say how it ended. */
  question(id: string, how?: { overruled: true } | { lingers: true }): void {
    this.#set(id, { status: "doubted", ...how }, { uncertain: true });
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

  /** Notes a cancel with each effect, since a hold for one of them would forget it. */
  cancel(): void {
    this.cancelRetries();
    for (const [id, record] of this.#records)
      if (record.effect) this.#records.set(id, { ...record, effect: { ...record.effect, cancelled: true } });
  }

  /** Notes that an attempt may have had its effect, though nobody has heard so. */
  doubt(id: string): void {
    const record = this.#records.get(id);
    if (record?.effect && !record.effect.readOnly) this.#records.set(id, { ...record, uncertain: true });
  }

  /** Notes that the failure of `id` has ended a run. Returns how many it has ended. */
  countFailure(id: string): number {
    const record = this.#records.get(id) ?? { id, status: "ready" };
    const failures = (record.failures ?? 0) + 1;
    this.#records.set(id, { ...record, failures });
    return failures;
  }

  /** Stores an outcome for the next run to deliver. */
  store(id: string, outcome: StoredOutcome): void {
    this.#set(id, outcome);
  }

  /** Takes the word of an operator or a `reconcile` that no attempt has had its effect, or that this is its `outcome`. */
  overrule(id: string, outcome?: StoredOutcome): void {
    const held = this.#records.get(id)?.claim;
    const attempts = outcome ? held?.attempts || Number(outcome.status === "done") : 0;
    const claim = held && { ...held, attempts };
    this.#set(id, outcome ?? { status: "ready" }, { uncertain: undefined, claim });
  }

  forget(id: string): void {
    this.#freeUnusedClaim(id);
    this.#records.delete(id);
  }

  clear(): void {
    for (const id of this.#records.keys()) this.forget(id);
  }

  /** Delivers what earlier runs left. An effect that was caught in flight is looked up, runs again, or has an unknown outcome. */
  recover(): void {
    for (const [id, record] of Array.from(this.#records)) {
      const { status } = record;
      if (hasOutcome(record)) this.settle(id, reviveOutcome(record));
      else if (status === "running" || status === "doubted") this.#recoverCutOff(id, record);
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
      else this.forget(id);
    }
  }

  /** Gives the machine an outcome. If it cannot take it now, the record keeps it. */
  settle(id: string, given: Outcome): void {
    this.#freeUnusedClaim(id);
    const leaf = this.#machine.leaves.get(id);
    const record = this.#records.get(id);
    const effect = record?.effect;
    const isWork = isLeaf(leaf, "work");
    const outcome = heardAs(given, record, isWork ? leaf : undefined);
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

  #recoverCutOff(id: string, { status, effect }: LeafRecord): void {
    const found = this.#machine.leaves.get(id);
    const leaf = isLeaf(found, "work") ? found : undefined;
    if (leaf ? reconciles(leaf) : effect?.revision)
      return status === "running" ? this.question(id) : undefined;
    // It must have been idempotent when it started, and still be so after any deploy.
    const runsAgain = !effect || (effect.idempotent && (!leaf || leaf.traits.leaf.repeatable(leaf.input)));
    if (!runsAgain) return this.settle(id, unknownOutcome(effect));
    this.doubt(id);
    this.release(id);
  }

  #freeUnusedClaim(id: string): void {
    const record = this.#records.get(id);
    if (!record?.claim || record.claim.attempts) return;
    this.#journal.freedClaims.push(...unusedClaims({ ledger: [record] }));
    this.#records.set(id, { ...record, claim: undefined });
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

  #set(id: string, progress: Progress, changes?: Omit<LeafRecord, "id" | "status">): void {
    const { effect, grant, claim, attempts, failures, uncertain } = Object.assign(
      {},
      this.#records.get(id),
      changes,
    );
    const record: LeafRecord = Object.assign({ id }, progress);
    if (effect) record.effect = effect;
    if (grant) record.grant = grant;
    if (claim) record.claim = claim;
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

function effectOf(leaf: WorkLeaf, key: string, revision: number): Effect {
  const { input, traits, place, hidden } = leaf;
  const effect: Effect = { name: workName(leaf), place, key, idempotent: traits.leaf.repeatable(input) };
  if (traits.leaf.effect?.(input).readOnly) effect.readOnly = true;
  if (hidden) effect.hidden = true;
  if (reconciles(leaf)) effect.revision = revision;
  return effect;
}

/** The record's claim, with more or fewer attempts that may have acted under it. */
function counted(record: LeafRecord | undefined, change: number): LeafRecord["claim"] {
  const claim = record?.claim;
  return claim && { ...claim, attempts: Math.max((claim.attempts ?? 0) + change, 0) };
}

/** What the machine is told of an outcome. */
function heardAs(given: Outcome, record: LeafRecord | undefined, leaf: WorkLeaf | undefined): Outcome {
  if (given.status === "done" || WaystateError.is(given.error, "OUTCOME_UNKNOWN")) return given;
  // A later attempt that fails says nothing of an earlier one.
  if (record?.effect && record.uncertain) return unknownOutcome(record.effect, given.error);
  const output = isRefusal(given.error) ? leaf?.traits.leaf.refused?.(given.error.message) : undefined;
  return output === undefined ? given : { status: "done", output };
}
