import { type Json, setOwn, WaystateError } from "../base/index.js";
import type { ActorNode } from "./actor-node.js";
import type { InternalMachineSnapshot } from "./internals.js";
import { originOf } from "./origins.js";
import type { StoredValues } from "./stored-values.js";
import type { ActorRecord } from "./tree-record.js";

/** Turns an actor and those under it into records. One that has not changed yields the same record. */
export class Capturer {
  readonly #values: StoredValues;

  constructor(values: StoredValues) {
    this.#values = values;
  }

  capture(node: ActorNode): ActorRecord {
    const snapshot = node.actor._snapshot;
    const nodes = node.status === "active" ? node.children.filter((child) => child.status !== "stopped") : [];
    const children = nodes.map((child) => this.capture(child));
    const last = node.captured;
    const sameChildren =
      last?.children.length === children.length && last.children.every((child, i) => child === children[i]);
    if (last?.snapshot === snapshot && sameChildren) return last.record;

    const record = this.#record(node);
    if (nodes.length > 0) {
      const byKey: Record<string, ActorRecord> = {};
      nodes.forEach((child, i) => setOwn(byKey, child.key, children[i] as ActorRecord));
      record.children = byKey;
    }
    node.captured = { snapshot, children, record };
    return record;
  }

  #record(node: ActorNode): ActorRecord {
    const { actor, traits, machine } = node;
    const label = node.parent ? `${node.name}'s ` : "";
    const { status, output, error } = actor._snapshot;
    const persisted = machine ? { status, output, error } : actor.logic.getPersistedSnapshot(actor._snapshot);
    const record: ActorRecord = { snapshot: this.#values.store(persisted, `${label}snapshot`) };

    const kind = machine ? "machine" : traits.leaf?.kind;
    if (kind) [record.id, record.kind] = [node.id, kind];
    if (traits.format) record.format = traits.format;
    if (node.parent) record.src = restorableSource(node, node.parent);
    if (node.origin !== originOf(node.parent?.births, node.key)) record.origin = node.origin;
    if (node.births) record.births = node.births;
    const { invoke } = node;
    if (invoke) record.invoked = true;
    if (invoke?.hasTwin) record.hint = invoke.hint();
    if (actor.systemId) record.systemId = actor.systemId;
    if (actor._syncSnapshot) record.syncSnapshot = true;
    if (!machine) return record;

    record.value = machine.value as Json;
    record.context = this.#values.store(machine.context, `${label}context`);
    const history = Object.entries(machine.historyValue).map(([id, states]) => [
      id,
      states.map((state) => state.id),
    ]);
    if (history.length > 0) record.history = Object.fromEntries(history);
    const stopped = status === "active" ? missingInvokes(machine) : [];
    if (stopped.length > 0) record.stopped = stopped;
    return record;
  }
}

/** The invokes of the active states that have no child. */
export function missingInvokes({ _nodes, children }: InternalMachineSnapshot): string[] {
  const missing: string[] = [];
  for (const { invoke } of _nodes) for (const { id } of invoke) if (!children[id]) missing.push(id);
  return missing;
}

function restorableSource({ actor }: ActorNode, parent: ActorNode): string {
  if (typeof actor.src !== "string") {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `"${parent.name}" spawns inline logic, which cannot be restored. List it in setup({ actors }) and spawn it by name.`,
    );
  }
  if (actor.id === actor.sessionId) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `"${parent.name}" spawns "${actor.src}" without an id, which would collide after a restart. Give it one: spawn("${actor.src}", { id }).`,
    );
  }
  return actor.src;
}
