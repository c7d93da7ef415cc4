import type { AnyActorLogic, AnyStateMachine } from "xstate";
import {
  type ActionFacts,
  implementationsOf,
  outlineOf,
  type OutlineState,
  type OutlineTransition,
  readActions,
} from "../statechart/index.js";

/** A state, as far as it can be known without running the machine. */
export interface State {
  id: string;
  /** The keys from the root, joined by dots. Empty for the root. */
  name: string;
  /** Its place in the document, unique in its machine. */
  order: number;
  type: OutlineState["type"];
  tags: string[];
  parent: State | undefined;
  /** Without history states. */
  children: State[];
  /** The initial state of a compound state, or where a history state leads while it has no record. */
  defaults: State[];
  deep: boolean;
  invokes: Invoke[];
  transitions: Transition[];
}

export interface Invoke {
  id: string;
  /** Its name in `setup({ actors })`, or else its id. */
  name: string;
  /** That name alone, also where the logic is given inline. */
  setupName: string | undefined;
  logic: AnyActorLogic | undefined;
}

export interface Transition {
  source: State;
  /** An event type or a wildcard. Empty for `always`. */
  event: string;
  targets: State[];
  reenter: boolean;
}

/** The shape of one machine, without its guards and with only the evident effects of its actions. */
export interface Graph extends ActionFacts {
  root: State;
  /** In document order, without history states. */
  states: State[];
  transitions: Transition[];
  /** Its `setup({ actors })`. */
  named: { name: string; logic: AnyActorLogic | undefined }[];
  /** Everything that it names, invokes or evidently spawns. */
  actors: { name: string; logic: AnyActorLogic }[];
}

export function graphOf(machine: AnyStateMachine): Graph {
  const named = [...implementationsOf(machine).actors].map(([name, logic]) => ({ name, logic }));
  const states = new Map<OutlineState, State>();
  const statesOf = (outlines: OutlineState[]): State[] => outlines.flatMap((each) => states.get(each) ?? []);

  function add(outline: OutlineState, parent?: State): State {
    const state: State = {
      id: outline.nodeId,
      name: outline.path.join("."),
      order: states.size,
      type: outline.type,
      tags: outline.tags,
      parent,
      children: [],
      defaults: [],
      deep: outline.history === "deep",
      invokes: outline.invokes.map(({ id, src, logic }) => ({
        id,
        name: src ?? id,
        setupName: src ?? named.find((each) => each.logic === logic)?.name,
        logic,
      })),
      transitions: [],
    };
    states.set(outline, state);
    state.children = outline.states
      .map((child) => add(child, state))
      .filter(({ type }) => type !== "history");
    return state;
  }
  const root = add(outlineOf(machine));

  for (const [outline, source] of states) {
    source.defaults = statesOf(defaultsOf(outline));
    source.transitions = candidates(outline.transitions).map(({ event, targets, reenter }) => ({
      source,
      event,
      targets: statesOf(targets),
      reenter,
    }));
  }

  const all = [...states.values()].filter(({ type }) => type !== "history");
  const facts = readActions(machine);
  const actors = [...named, ...all.flatMap(({ invokes }) => invokes), ...facts.spawns];
  return {
    ...facts,
    root,
    named,
    states: all,
    transitions: all.flatMap(({ transitions }) => transitions),
    actors: actors.flatMap(({ name, logic }) => (logic ? { name, logic } : [])),
  };
}

/** For one event, XState takes the first whose guard passes, so none after one without a guard. */
function candidates(transitions: OutlineTransition[]): OutlineTransition[] {
  const settled = new Set<string>();
  return transitions.filter(({ event, guard }) => {
    if (settled.has(event)) return false;
    if (guard === undefined) settled.add(event);
    return true;
  });
}

function defaultsOf({ type, initial, fallback, parent }: OutlineState): OutlineState[] {
  if (type !== "history" || !parent) return initial ? [initial] : [];
  if (fallback.length > 0) return fallback;
  return [parent.initial ?? parent];
}
