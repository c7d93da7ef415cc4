import type { AnyStateMachine, AnyStateNode } from "xstate";
import type { ActorNode } from "./actor-node.js";
import { type InternalActor, isMachine, machineSnapshot, pathOf } from "./internals.js";
import { members } from "./members.js";
import { misfit } from "./misfit.js";
import { pairUp } from "./pairs.js";
import type { DelayRecord, TimerRecord, TreeRecord } from "./tree-record.js";

/** One entry of an active state's `after`. Its `id` is also the type of its event. */
interface Delay {
  id: string;
  delay: number | string;
  state: AnyStateNode;
}

/** How a stored tree meets today's machine. */
export interface Restoring {
  record: TreeRecord;
  /** When it was stored. A delay that was added since counts from then. Without it, none is added. */
  storedAt?: number;
  migrated?: boolean;
}

export function isDelay(id: string | undefined): id is string {
  return id?.startsWith("xstate.after.") === true;
}

function delaysOf(actor: InternalActor): Delay[] {
  const delays: Delay[] = [];
  for (const state of (machineSnapshot(actor)?._nodes ?? []) as unknown as AnyStateNode[]) {
    if (!state.config.after) continue;
    for (const { eventType: id, delay } of state.after)
      if (delays.at(-1)?.id !== id) delays.push({ id, delay: delay as Delay["delay"], state });
  }
  return delays;
}

/** Where a delay leads, which is what tells a changed delay from a new one. */
export function purposeOf(actor: InternalActor, id: string): string | undefined {
  const transitions = delaysOf(actor)
    .find((delay) => delay.id === id)
    ?.state.transitions.get(id);
  return transitions?.map(({ target = [] }) => target.map(({ key }) => key).join()).join();
}

/** The delays of active states that have no timer, so that a restore does not take them for new ones. */
export function firedDelays(
  active: readonly ActorNode[],
  timers: readonly { id: string | undefined; source: InternalActor }[],
): DelayRecord[] {
  const fired: DelayRecord[] = [];
  let set: Set<string> | undefined;
  for (const { actor } of active) {
    for (const { id } of delaysOf(actor)) {
      set ??= new Set(timers.map((timer) => `${timer.source.sessionId} ${timer.id}`));
      if (!set.has(`${actor.sessionId} ${id}`))
        fired.push({ id, source: pathOf(actor), to: purposeOf(actor, id) });
    }
  }
  return fired;
}

/** Names every `after` of a machine and of those under it, and the number of its pauses that expire. */
export function deadlinesOf(root: AnyStateMachine): string[] {
  return members(root).flatMap(({ logic, traits: { leaf } }) => {
    if (isMachine(logic)) return logic.events.filter(isDelay);
    return leaf?.type === "pause" && leaf.expiresInMs !== undefined ? "expiry" : [];
  });
}

/**
 * The stored timers, fitted to today's delays. One whose delay has changed keeps its due time, and a delay that is new
 * gets a timer. A timer whose delay is gone makes a misfit, unless a migration has dealt with the change.
 */
export function fitTimers(
  active: readonly ActorNode[],
  { record: { timers, fired = [] }, storedAt, migrated = false }: Restoring,
): { timers: TimerRecord[]; added: boolean } {
  const byActor = new Map<string, (TimerRecord | DelayRecord)[]>();
  for (const stored of [...timers, ...(fired === "unknown" ? [] : fired)]) {
    const place = JSON.stringify(stored.source);
    if (isDelay(stored.id)) byActor.set(place, [...(byActor.get(place) ?? []), stored]);
  }

  const changed = new Map<object, TimerRecord[]>();
  const added: TimerRecord[] = [];
  for (const node of active) {
    const { actor } = node;
    if (!node.isMachine) continue;
    const source = pathOf(actor);
    const [stored, delays] = [byActor.get(JSON.stringify(source)) ?? [], delaysOf(actor)];
    const leadsAlike = ({ to }: DelayRecord | TimerRecord, { id }: Delay): boolean =>
      to === purposeOf(actor, id);
    const paired = pairUp(stored, delays, [
      (old, { id }) => old.id === id,
      (old, delay) => old.id?.endsWith(`.${delay.state.id}`) === true && leadsAlike(old, delay),
      (old, { delay }) => migrated && old.id?.startsWith(`xstate.after.${delay}.`) === true,
      (old, delay) => migrated && (old.to === undefined || leadsAlike(old, delay)),
    ]);
    const timerOf = (id: string, dueAt: number): TimerRecord => ({
      dueAt,
      id,
      source,
      event: { type: id },
      to: purposeOf(actor, id),
    });

    for (const old of stored) {
      const id = paired.get(old)?.id;
      if (id === old.id || !("dueAt" in old)) continue;
      if (id === undefined && !migrated) throw misfit(`the delay of "${old.id}" is gone`, { migrate: true });
      changed.set(old, id === undefined ? [] : [timerOf(id, old.dueAt)]);
    }
    const known = new Set(paired.values());
    for (const delay of delays) {
      if (storedAt === undefined || known.has(delay) || (fired === "unknown" && !alwaysLeaves(delay)))
        continue;
      const ms = lengthOf(delay, node);
      if (typeof ms === "number" && ms !== Infinity)
        added.push(timerOf(delay.id, storedAt + (ms > 0 ? ms : 0)));
    }
  }
  if (changed.size + added.length === 0) return { timers, added: false };
  const all = [...timers.flatMap((timer) => changed.get(timer) ?? timer), ...added];
  return { timers: all.sort((a, b) => a.dueAt - b.dueAt), added: added.length > 0 };
}

/** Such a delay cannot have fired, since its state is still active. */
function alwaysLeaves({ id, state }: Delay): boolean {
  const isInside = (other: AnyStateNode | undefined): boolean =>
    other !== undefined && (other === state || isInside(other.parent));
  const transitions = state.transitions.get(id) ?? [];
  return (
    transitions.some(({ guard }) => !guard) &&
    transitions.every(({ target }) => target?.some((one) => !isInside(one)))
  );
}

function lengthOf({ id, delay }: Delay, { actor, context }: ActorNode): unknown {
  const named: unknown =
    typeof delay === "string" ? (actor.logic as AnyStateMachine).implementations.delays[delay] : delay;
  try {
    // The event that entered the state is long gone.
    return typeof named === "function"
      ? named({ context, event: { type: "xstate.init" }, self: actor })
      : named;
  } catch (cause) {
    throw misfit(`the new delay of "${id}" cannot be worked out`, {
      migrate: "give stored.context what that delay reads",
      cause,
    });
  }
}
