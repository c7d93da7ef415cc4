import type { AnyActorLogic, AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";

/** What sets a transition off. `completed` is the `onDone` of a state, and `done` that of an actor. */
export type Trigger =
  | { on: "event"; event: string }
  | { on: "always" | "completed" }
  | { on: "after"; delay: string }
  | { on: "done" | "error" | "snapshot"; invoke: OutlineInvoke };

/** A guard, or `and`, `or` or `not` over others. An inline function has an empty name. */
type Guard = { name: string; params?: unknown } | { operator: string; parts: Guard[] };

export interface OutlineTransition {
  trigger: Trigger;
  /** The event type or wildcard that XState matches. Empty for `always`. */
  event: string;
  targets: OutlineState[];
  guard: Guard | undefined;
  actions: string[];
  reenter: boolean;
  description: string | undefined;
}

export interface OutlineInvoke {
  id: string;
  /** Whether the author chose the id. */
  named: boolean;
  /** Absent for inline logic. */
  src: string | undefined;
  /** Its name in `setup`, also if it is invoked inline, or else the one that XState made up. */
  listedAs: string;
  logic: AnyActorLogic | undefined;
}

/** A state of a machine with its targets resolved, and with names in place of functions. */
export interface OutlineState {
  key: string;
  path: string[];
  /** The id that the author gave it, if any. */
  id: string | undefined;
  /** That id, or else the one that XState made up. */
  nodeId: string;
  type: "atomic" | "compound" | "parallel" | "final" | "history";
  description: string | undefined;
  tags: string[];
  parent: OutlineState | undefined;
  states: OutlineState[];
  initial: OutlineState | undefined;
  history: "shallow" | "deep" | undefined;
  /** Where a history state leads before there is any history. */
  fallback: OutlineState[];
  entry: string[];
  exit: string[];
  invokes: OutlineInvoke[];
  transitions: OutlineTransition[];
}

/** The structure of `machine`. `machine.toJSON()` is no use here: it is circular and does not load again. */
export function outlineOf(machine: AnyStateMachine): OutlineState {
  const { actors } = implementationsOf(machine);
  const outlines = new Map<AnyStateNode, OutlineState>();

  function read(node: AnyStateNode, parent?: OutlineState): OutlineState {
    const configs = [node.config.invoke ?? []].flat() as { id?: string; src: string | AnyActorLogic }[];
    const state: OutlineState = {
      key: node.key,
      path: node.path,
      id: node.config.id,
      nodeId: node.id,
      type: node.type,
      description: node.description,
      tags: node.tags,
      parent,
      states: [],
      initial: undefined,
      history: node.type === "history" ? node.history || "shallow" : undefined,
      fallback: [],
      entry: actionNames(node.config.entry),
      exit: actionNames(node.config.exit),
      invokes: configs.map(({ id, src }, index) => ({
        id: node.invoke[index]?.id ?? "",
        named: id !== undefined,
        listedAs:
          [...actors].find(([name, logic]) => src === name || src === logic)?.[0] ??
          (node.invoke[index]?.src as string),
        ...(typeof src === "string" ? { src, logic: actors.get(src) } : { src: undefined, logic: src }),
      })),
      transitions: [],
    };
    outlines.set(node, state);
    state.states = Object.values(node.states).map((child) => read(child, state));
    return state;
  }
  const root = read(machine.root);

  const resolve = (nodes: readonly AnyStateNode[] = []): OutlineState[] =>
    nodes.flatMap((node) => outlines.get(node) ?? []);
  for (const [node, state] of outlines) {
    if (node.type === "compound") [state.initial] = resolve(node.initial.target);
    if (node.type === "history") state.fallback = resolve(historyTargets(node));
    state.transitions = transitionsOf(node).map((transition) => ({
      trigger: triggerOf(transition, node, state),
      event: transition.eventType,
      targets: resolve(transition.target),
      guard: transition.guard === undefined ? undefined : guardOf(transition.guard),
      actions: actionNames(transition.actions),
      reenter: transition.reenter,
      description: transition.description,
    }));
  }
  return root;
}

/** In the chart's order. An event that a state forbids has an entry with no target, so it counts too. */
export function transitionsOf(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...node.transitions.values(), node.always ?? []].flat();
}

/** `state` and all the states under it, in document order. */
export function descend(state: OutlineState): OutlineState[] {
  return [state, ...state.states.flatMap(descend)];
}

/** The actors that `machine` knows by name, and those of its named delays that are plain numbers. */
export function implementationsOf(machine: AnyStateMachine): {
  actors: Map<string, AnyActorLogic | undefined>;
  delays: Map<string, number>;
} {
  const { actors, delays } = machine.implementations;
  return {
    actors: new Map(Object.entries(actors) as [string, AnyActorLogic | undefined][]),
    delays: new Map(
      Object.entries(delays).flatMap(([name, ms]) => (typeof ms === "number" ? [[name, ms] as const] : [])),
    ),
  };
}

/** Keys joined as XState reads a target: a dot or a backslash in a key is escaped. */
export function joinPath(keys: string[]): string {
  return keys.map((key) => key.replaceAll(/[\\.]/g, "\\$&")).join(".");
}

function triggerOf(transition: AnyTransitionDefinition, node: AnyStateNode, state: OutlineState): Trigger {
  const event: string = transition.eventType;
  if ("delay" in transition) return { on: "after", delay: String(transition.delay) };
  if (event === "") return { on: "always" };
  if (event === `xstate.done.state.${node.id}`) return { on: "completed" };
  for (const invoke of state.invokes) {
    if (event === `xstate.done.actor.${invoke.id}`) return { on: "done", invoke };
    if (event === `xstate.error.actor.${invoke.id}`) return { on: "error", invoke };
    if (event === `xstate.snapshot.${invoke.id}`) return { on: "snapshot", invoke };
  }
  return { on: "event", event };
}

/** The default that a history state was given. */
export function historyTargets(node: AnyStateNode): AnyStateNode[] {
  return [node.config.target ?? []].flat().flatMap((target: string) => {
    if (target.startsWith("#")) return node.machine.getStateNodeById(target);
    // XState stops at an empty key, so a leading dot names the parent and not a sibling.
    const written = target.startsWith(".") ? [] : (target.match(/(?:\\.|[^.\\])+/gs) ?? []);
    const keys = written.map((key) => key.replaceAll(/\\(.)/gs, "$1"));
    return keys.reduce<AnyStateNode | undefined>((at, key) => at?.states[key], node.parent) ?? [];
  });
}

function nameOf(reference: unknown): string | undefined {
  if (typeof reference === "string") return reference;
  return typeof reference === "object" && reference !== null && "type" in reference
    ? String(reference.type)
    : undefined;
}

function actionNames(actions: unknown): string[] {
  return [actions].flat().flatMap((action) => nameOf(action) ?? []);
}

function guardOf(guard: unknown): Guard {
  if (typeof guard !== "function")
    return { name: nameOf(guard) ?? "", params: (guard as { params?: unknown }).params };
  if ("guards" in guard) return { operator: guard.name, parts: (guard.guards as unknown[]).map(guardOf) };
  if ("stateValue" in guard) return { name: guard.name, params: guard.stateValue };
  // An inline function takes the name of its property.
  return { name: guard.name === "guard" ? "" : guard.name };
}
