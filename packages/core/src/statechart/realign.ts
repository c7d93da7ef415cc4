import type { AnyActorLogic, AnyStateMachine, AnyStateNode } from "xstate";
import { isJsonObject, type Json, type JsonObject } from "../base/index.js";
import { isMachine } from "./internals.js";
import { type Invoke, invokesOf, invokesUnder, isInline, isSameActor, namedActor } from "./invokes.js";
import { childAt, misfit } from "./misfit.js";
import { originOf } from "./origins.js";
import { pairUp } from "./pairs.js";
import { withActorPaths } from "./stored-values.js";
import type { ActorRecord, TreeRecord } from "./tree-record.js";

type Child = [key: string, record: ActorRecord];

/** The children of one actor that have another key today, and the same for those under them, by their old keys. */
type Moves = Map<string, { key: string; under: Moves }>;

/**
 * XState knows an invoked actor by its state's name and its position there. This gives each stored one the place that
 * the same invoke has today, so that no other hears its outcome. After a migration, that may be in a state of another
 * name. It returns `tree` itself if nothing has moved.
 */
export function realign(machine: AnyStateMachine, tree: TreeRecord, migrated: boolean): TreeRecord {
  const moves: Moves = new Map();
  const stored = migrated && tree.fired === "unknown" ? withInvoked(machine, tree.root) : tree.root;
  const root = realignActor(machine, stored, migrated, moves, "stored");
  if (root === tree.root) return tree;
  const reroute = (path: string[], level: Moves = moves): string[] => {
    const move = level.get(path[0] ?? "");
    return move ? [move.key, ...reroute(path.slice(1), move.under)] : path;
  };
  const rerouted = <Timer extends { source: string[]; target?: string[] }>(timer: Timer): Timer => ({
    ...timer,
    source: reroute(timer.source),
    ...(timer.target && { target: reroute(timer.target) }),
  });
  const { timers, fired } = tree;
  const moved = {
    root,
    timers: timers.map(rerouted),
    fired: Array.isArray(fired) ? fired.map(rerouted) : fired,
  };
  return withActorPaths(moved as Json, reroute) as TreeRecord;
}

function realignActor(
  logic: AnyActorLogic | undefined,
  record: ActorRecord,
  migrated: boolean,
  moves: Moves,
  at: string,
): ActorRecord {
  if (!logic || !isMachine(logic) || !isActive(record)) return record;
  const states = activeStates(logic.root, record.value);
  if (!states.every((state) => state !== undefined)) return record;
  const invokes = states.flatMap(invokesOf);
  const stored = Object.entries(record.children ?? {});
  const paired = match(stored, invokes, migrated);

  const children = stored.flatMap((entry): Child[] => {
    const [key, child] = entry;
    const invoke = paired.get(entry);
    const isOusted = !invoke && invokes.some(({ id }) => id === key);
    if (isOusted || (!invoke && child.invoked)) {
      // It ends as if its state had been left. Outside that state, an effect would escape the state's tag.
      if (migrated || !isActive(child)) return [];
      throw misfit(
        `the invoke "${key}" no longer has the actor "${isInline(child.src) ? child.kind : child.src}"`,
        {
          migrate: `set ${childAt(at, key)}.src to that actor's new name. If the invoke has moved to another state, such as a new inner one, set ${at}.value to that`,
        },
      );
    }
    const under: Moves = new Map();
    let next = realignActor(
      invoke?.logic ?? namedActor(logic, child.src ?? ""),
      child,
      migrated,
      under,
      childAt(at, key),
    );
    if (invoke && (invoke.id !== key || invoke.src !== child.src))
      next = { ...next, src: invoke.src, origin: child.origin ?? originOf(record.births, key) };
    if (next !== child) moves.set(key, { key: invoke?.id ?? key, under });
    return [[invoke?.id ?? key, next]];
  });
  if (!migrated && moves.size === 0 && children.length === stored.length) return record;

  // An invoke that the machine has stopped has no record, and gets the place that the others have left free.
  const vacated = new Map([...moves].map(([from, { key }]) => [key, from]));
  const stopped = record.stopped?.map(function vacancy(id): string {
    const left = vacated.get(id);
    return left === undefined || left === id ? id : vacancy(left);
  });
  const history = Object.entries(record.history ?? {}).filter(
    ([, ids]) => !migrated || ids.every((id) => hasState(logic, id)),
  );
  return {
    ...record,
    children: Object.fromEntries(children),
    stopped,
    history: record.history && Object.fromEntries(history),
  };
}

/** For the first format, which did not say: marks the children that go by the id of an invoke, or by one that XState made up. */
function withInvoked(logic: AnyActorLogic | undefined, record: ActorRecord): ActorRecord {
  if (!logic || !isMachine(logic)) return record;
  const invokes = invokesUnder(logic.root);
  const children = Object.entries(record.children ?? {}).map(([key, child]): Child => {
    const invoke = invokes.find((each) => each.id === key && isSameActor(child, each));
    const isInvoked =
      invoke !== undefined || isInline(child.src) || key.replace(/^\d+/, "#").startsWith(`#.${logic.id}.`);
    const inner = withInvoked(invoke?.logic ?? namedActor(logic, child.src ?? ""), child);
    return [key, isInvoked ? { ...inner, invoked: true } : inner];
  });
  return { ...record, children: Object.fromEntries(children) };
}

function match(stored: Child[], invokes: Invoke[], migrated: boolean): Map<Child, Invoke> {
  const inPlace = ([key, child]: Child, invoke: Invoke): boolean =>
    key === invoke.id && isSameActor(child, invoke);
  const inState = ([key, child]: Child, invoke: Invoke): boolean =>
    /^\d+\.(.*)$/s.exec(key)?.[1] === invoke.state.id && isSameActor(child, invoke);
  const anywhere = ([, child]: Child, invoke: Invoke): boolean => migrated && isSameActor(child, invoke);
  const hinted =
    (part: 0 | 1) =>
    (entry: Child, invoke: Invoke): boolean =>
      entry[1].hint !== undefined &&
      (inState(entry, invoke) || anywhere(entry, invoke)) &&
      entry[1].hint[part] === invoke.hint()[part];
  // One that has lost its twin may stand where that stood.
  const keepsItsPlace = (entry: Child, invoke: Invoke): boolean =>
    inPlace(entry, invoke) && (invoke.hasTwin || !entry[1].hint);
  return pairUp(stored, invokes, [
    (entry, invoke) => !invoke.hasTwin && keepsItsPlace(entry, invoke),
    hinted(1),
    hinted(0),
    keepsItsPlace,
    inState,
    anywhere,
  ]);
}

function isActive({ snapshot }: ActorRecord): boolean {
  return (snapshot as JsonObject | undefined)?.status === "active";
}

/** A state that is gone is `undefined`, and is left for the restore to report. */
function activeStates(state: AnyStateNode, value: Json | undefined): (AnyStateNode | undefined)[] {
  const branches: JsonObject = typeof value === "string" ? { [value]: {} } : isJsonObject(value) ? value : {};
  const below = Object.entries(branches).flatMap(([key, inner]) =>
    Object.hasOwn(state.states, key) ? activeStates(state.states[key] as AnyStateNode, inner) : [undefined],
  );
  return [state, ...below];
}

function hasState(machine: AnyStateMachine, id: string): boolean {
  return (machine as unknown as { idMap: Map<string, unknown> }).idMap.has(id);
}
