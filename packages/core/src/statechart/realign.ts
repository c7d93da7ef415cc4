import type { AnyActorLogic, AnyStateMachine, AnyStateNode, StateValue } from "xstate";
import type { JsonObject } from "../base/index.js";
import { isMachine } from "./internals.js";
import { traitsOf } from "./traits.js";
import type { ActorRecord, TimerRecord, TreeRecord } from "./tree-record.js";

interface Invoke {
  id: string;
  src: string;
  logic: AnyActorLogic | undefined;
}

/**
 * XState derives the ids of invoked actors and of delays from state names. After a migration has renamed
 * a state, this gives them their new ids, wherever only one match is possible. It changes `tree` in place.
 */
export function realign(machine: AnyStateMachine, tree: TreeRecord): TreeRecord {
  function visit(logic: AnyActorLogic | undefined, record: ActorRecord, path: string[]): void {
    if (!logic || !isMachine(logic) || (record.snapshot as JsonObject).status !== "active") return;
    const states = activeStates(logic, record.value as StateValue);
    const invokes = states.flatMap((state) => invokesOf(logic, state));
    const children = (record.children ??= {});

    const strays = Object.keys(children).filter((key) => !invokes.some(({ id }) => id === key));
    const missing = invokes.filter(({ id }) => !children[id]);
    for (const [key, invoke] of pairs(strays, missing, (key, invoke) => isSameActor(children[key], invoke))) {
      children[invoke.id] = { ...(children[key] as ActorRecord), src: invoke.src };
      delete children[key];
      for (const timer of tree.timers)
        for (const route of [timer.source, timer.target]) reroute(route, path, key, invoke.id);
    }
    realignDelays(
      states,
      tree.timers.filter(({ source }) => source.join("\0") === path.join("\0")),
    );
    if (record.history)
      record.history = Object.fromEntries(
        Object.entries(record.history).filter(([, ids]) => ids.every((id) => hasState(logic, id))),
      );

    for (const [key, child] of Object.entries(children)) {
      visit(invokes.find(({ id }) => id === key)?.logic ?? namedActor(logic, child.src ?? ""), child, [
        ...path,
        key,
      ]);
    }
  }
  visit(machine, tree.root, []);
  return tree;
}

/** A timer keeps its due time, so a changed delay applies from the state's next entry. */
function realignDelays(states: AnyStateNode[], timers: TimerRecord[]): void {
  const delayOf = (type: string | undefined): string | undefined => type?.split(".")[2];
  const wanted = states.flatMap((state) => state.after.map(({ eventType }) => eventType));
  for (const matches of [
    (timer: TimerRecord, type: string) => delayOf(timer.id) === delayOf(type),
    () => true,
  ]) {
    const strays = timers.filter(({ id = "" }) => id.startsWith("xstate.after.") && !wanted.includes(id));
    const missing = [...new Set(wanted)].filter((type) => !timers.some(({ id }) => id === type));
    for (const [timer, type] of pairs(strays, missing, matches))
      Object.assign(timer, { id: type, event: { type } });
  }
}

/** The pairs in which each side matches nothing but the other. */
function pairs<A, B>(left: A[], right: B[], matches: (a: A, b: B) => boolean): [A, B][] {
  return left.flatMap((a): [A, B][] => {
    const [b, another] = right.filter((candidate) => matches(a, candidate));
    return b !== undefined && another === undefined && left.filter((other) => matches(other, b)).length === 1
      ? [[a, b]]
      : [];
  });
}

function isSameActor(child: ActorRecord | undefined, { src, logic }: Invoke): boolean {
  const isInline = (name = ""): boolean => name.startsWith("xstate.invoke.");
  if (!isInline(src) || !isInline(child?.src)) return child?.src === src;
  return logic !== undefined && child?.kind === (isMachine(logic) ? "machine" : traitsOf(logic).leaf?.kind);
}

function reroute(route: string[] | undefined, parent: string[], from: string, to: string): void {
  if (route?.[parent.length] === from && parent.every((key, index) => route[index] === key))
    route[parent.length] = to;
}

function namedActor(machine: AnyStateMachine, name: string): AnyActorLogic | undefined {
  return machine.implementations.actors[name] as AnyActorLogic | undefined;
}

function invokesOf(machine: AnyStateMachine, state: AnyStateNode): Invoke[] {
  const configs = [state.config.invoke ?? []].flat() as { src: string | AnyActorLogic }[];
  return state.invoke.map(({ id, src }, index) => {
    const given = configs[index]?.src;
    return { id, src: src as string, logic: typeof given === "string" ? namedActor(machine, given) : given };
  });
}

/** None for a value that does not fit, which the restore then reports. */
function activeStates(machine: AnyStateMachine, value: StateValue): AnyStateNode[] {
  try {
    return machine.resolveState({ value, context: {} })._nodes;
  } catch {
    return [];
  }
}

function hasState(machine: AnyStateMachine, id: string): boolean {
  return (machine as unknown as { idMap: Map<string, unknown> }).idMap.has(id);
}
