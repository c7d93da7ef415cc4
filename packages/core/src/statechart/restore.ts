import type { EventObject, Snapshot } from "xstate";
import { type Json, type JsonObject, setOwn } from "../base/index.js";
import type { ActorNode } from "./actor-node.js";
import { checkStates } from "./check-states.js";
import { actorAt, machineSnapshot } from "./internals.js";
import { childAt, misfit, tooNew } from "./misfit.js";
import { originOf } from "./origins.js";
import type { StoredValues } from "./stored-values.js";
import type { Timers } from "./timers.js";
import type { ActorRecord, TimerRecord } from "./tree-record.js";

// Restoring takes two passes. XState first builds the actors from skeletons. Their values follow,
// because they may refer to any actor, and because XState mistakes some plain data for actor refs.

const PUT_BACK = {
  instead:
    "No migration can stand in for it. Put it back until such threads have got past it, or terminate them.",
};

/** For a step that is gone. Only `verify` and the log tell of one that is `hidden`. */
function unnamed(hidden: boolean, reason: string): Error {
  return hidden
    ? misfit("a step that it is in the middle of is gone", { ...PUT_BACK, cause: new Error(reason) })
    : misfit(reason, PUT_BACK);
}

/** The snapshot from which XState builds the actor of `record`, and those under it. */
export function skeleton(record: ActorRecord): Snapshot<unknown> {
  const { status } = record.snapshot as JsonObject;
  const children = Object.entries(record.children ?? {}).map(([id, child]) => {
    const { src, systemId, syncSnapshot } = child;
    return [id, { src, systemId, syncSnapshot, snapshot: skeleton(child) }];
  });
  const history = Object.entries(record.history ?? {}).map(([id, states]) => [
    id,
    states.map((id) => ({ id })),
  ]);
  return {
    status,
    value: record.value ?? {},
    context: {},
    children: Object.fromEntries(children),
    historyValue: Object.fromEntries(history),
  } as unknown as Snapshot<unknown>;
}

/**
 * Gives the actors their values. XState restores into a changed machine without a word,
 * so this also throws `THREAD_INCOMPATIBLE` for whatever no longer fits.
 */
export function restoreValues(root: ActorNode, stored: ActorRecord, values: StoredValues): void {
  const revive = (json: Json, frozen = false): unknown =>
    values.revive(json, (path) => actorAt(root.actor, path), frozen);

  function restoreActor(node: ActorNode, record: ActorRecord, at: string): void {
    const { actor, traits } = node;
    const machine = machineSnapshot(actor);
    if (record.kind !== (machine ? "machine" : traits.leaf?.kind)) {
      const was = record.kind
        ? `${/^[aeiou]/.test(record.kind) ? "an" : "a"} ${record.kind}`
        : "plain actor logic";
      throw misfit(`"${node.name}" was ${was}, and no longer is`, PUT_BACK);
    }
    if (record.format !== traits.format) {
      if ((record.format ?? 0) > (traits.format ?? Infinity)) throw tooNew(`"${node.name}"`);
      throw misfit(`"${node.name}" is now a different kind of machine`, PUT_BACK);
    }
    if (record.id) node.id = record.id;
    node.births = record.births;
    node.origin = record.origin ?? originOf(node.parent?.births, node.key);
    const snapshot = revive(record.snapshot, traits.leaf !== undefined) as Snapshot<unknown> & {
      input?: unknown;
    };

    if (!machine) {
      actor._snapshot = actor.logic.restoreSnapshot?.(snapshot, actor._actorScope) ?? snapshot;
      node.input = snapshot.input;
      const problem = snapshot.status === "active" && traits.leaf?.misfit?.(snapshot.input);
      if (problem) throw unnamed(node.hidden, problem);
      return;
    }
    if (snapshot.status === "active") checkStates(node, machine, record, at);
    Object.assign(machine, snapshot, { context: revive(record.context ?? {}, true) });
    const children: Record<string, ActorNode> = {};
    for (const child of node.children) setOwn(children, child.key, child);
    for (const [key, child] of Object.entries(record.children ?? {})) {
      const childNode = children[key];
      // Under one of Waystate's own machines it is a tool or a participant, and may have been private.
      if (!childNode && traits.format) throw unnamed(true, `"${node.name}" no longer has "${child.src}"`);
      if (!childNode)
        throw misfit(`"${node.name}" no longer has the actor "${child.src}"`, {
          migrate: `set ${childAt(at, key)}.src to that actor's new name, or delete that child`,
        });
      restoreActor(childNode, child, childAt(at, key));
    }
  }
  restoreActor(root, stored, "stored");
}

export function restoreTimers(
  { actor }: ActorNode,
  stored: TimerRecord[],
  values: StoredValues,
  timers: Timers,
): void {
  for (const record of stored) {
    const source = actorAt(actor, record.source);
    const target = actorAt(actor, record.target ?? record.source);
    const event = values.revive(record.event, (path) => actorAt(actor, path)) as EventObject;
    if (source && target) timers.add({ dueAt: record.dueAt, id: record.id, source, target, event, record });
  }
}
