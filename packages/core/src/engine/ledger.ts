import type { Outcome } from "../actors/leaf.js";
import { OutcomeUnknownError } from "../errors/outcome-unknown-error.js";
import { errorFields, reviveError } from "../errors/stored-error.js";
import { WaystateError } from "../errors/waystate-error.js";
import { cloneJson, type Json } from "../json/json.js";
import { isLeaf } from "../statechart/actor-node.js";
import type { EffectOrphanedEvent } from "../workflow/events.js";
import type { LedgerEntry, StoredOutcome } from "./checkpoint.js";
import type { Stage } from "./stage.js";

/**
 * Keeps what is settled settled. It records that an effect is starting, and holds any outcome or
 * answer that the machine could not take, until a later run can deliver it.
 */
export class Ledger {
  readonly #stage: Stage;
  readonly #entries: Map<string, LedgerEntry>;

  constructor(stage: Stage, stored: Record<string, LedgerEntry> = {}) {
    this.#stage = stage;
    this.#entries = new Map(Object.entries(stored));
  }

  capture(): Record<string, LedgerEntry> {
    for (const [id, { effect }] of this.#entries) {
      if (!this.#stage.leaves.has(id) && effect?.repeatable !== false) this.#entries.delete(id);
    }
    return Object.fromEntries(this.#entries);
  }

  /** Whether the leaf is in the tree and has no outcome yet. */
  isOpen(id: string): boolean {
    return this.#stage.leaves.has(id) && this.#entries.get(id)?.outcome === undefined;
  }

  effect(id: string): LedgerEntry["effect"] {
    return this.#entries.get(id)?.effect;
  }

  /** The places of the effects that have started and must not run twice. */
  occupiedPlaces(): Set<string> {
    return new Set(
      [...this.#entries.values()].flatMap(({ effect }) => (effect?.repeatable === false ? effect.place : [])),
    );
  }

  /** Whether the leaf has done its work, though the machine has not taken the result. */
  succeeded(id: string): boolean {
    return this.#entries.get(id)?.outcome?.status === "done";
  }

  /** Lets a leaf run again, whatever became of it. It keeps its key. */
  reopen(id: string): void {
    const effect = this.effect(id);
    this.#entries.set(id, effect ? { effect: { ...effect, repeatable: true } } : {});
  }

  /** Forgets the effects whose state was left. Returns whether there were any. */
  dismissOrphans(): boolean {
    const orphans = [...this.#entries.keys()].filter((id) => !this.#stage.leaves.has(id));
    for (const id of orphans) this.#entries.delete(id);
    return orphans.length > 0;
  }

  begin(id: string, effect: LedgerEntry["effect"]): void {
    this.#entries.set(id, { effect });
  }

  /** Delivers what earlier runs left. An effect that was caught in flight has an unknown outcome. */
  redeliver(): void {
    for (const [id, { effect, outcome }] of Array.from(this.#entries)) {
      if (outcome) this.settle(id, reviveOutcome(outcome));
      else if (effect?.repeatable === false) {
        this.settle(id, {
          status: "error",
          error: new OutcomeUnknownError({ effect: effect.name, idempotencyKey: effect.key }),
        });
      }
    }
  }

  settle(id: string, outcome: Outcome): void {
    const leaf = this.#stage.leaves.get(id);
    const effect = this.effect(id);
    const taken = leaf
      ? this.#stage.settle(leaf, outcome)
      : effect?.repeatable !== false || this.#orphaned(effect, outcome);
    if (taken) return void this.#entries.delete(id);

    const runsAgain =
      outcome.status === "error" && isLeaf(leaf, "work") && leaf.traits.leaf.repeatable(leaf.input);
    if (!runsAgain || effect?.repeatable === false) this.record(id, outcome);
  }

  /** Stores an outcome for the next run to deliver. */
  record(id: string, outcome: Outcome): void {
    const effect = this.effect(id);
    this.#entries.set(id, { ...(effect && { effect }), outcome: storeOutcome(outcome) });
  }

  #orphaned({ name, key }: { name: string; key: string }, outcome: Outcome): boolean {
    const event: EffectOrphanedEvent = {
      type: "effect.orphaned",
      effect: name,
      idempotencyKey: key,
      outcome,
    };
    if (this.#stage.send(event)) return true;
    if (this.#stage.frozen) return false;
    const message = `"${name}" ended after its state was left, and the machine does not handle "effect.orphaned".`;
    this.#stage.fail({ error: new WaystateError("EFFECT_ORPHANED", message) });
    return false;
  }
}

function storeOutcome(outcome: Outcome): StoredOutcome {
  if (outcome.status === "error") {
    const error =
      outcome.error instanceof Error ? outcome.error : new Error(JSON.stringify(asJson(outcome.error)));
    return { status: "error", error: errorFields(error), own: WaystateError.is(error) };
  }
  const output = asJson(outcome.output);
  return output === undefined ? { status: "done" } : { status: "done", output };
}

/** An effect that succeeded must be recorded as such, so here a result keeps whatever JSON can carry. */
function asJson(value: unknown): Json | undefined {
  try {
    return JSON.parse(JSON.stringify(value)) as Json;
  } catch {
    return undefined;
  }
}

function reviveOutcome(stored: StoredOutcome): Outcome {
  if (stored.status === "done") return { status: "done", output: cloneJson(stored.output) };
  return { status: "error", error: reviveError(stored.error, stored.own) };
}
