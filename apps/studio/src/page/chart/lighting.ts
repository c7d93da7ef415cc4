import type { ChartActor, ChartMachine, ChartState, Json, Transition } from "@waystate/core";
import { isRecord } from "../parts/json.js";
import { type Graph, type Link, stateIdOf } from "./graph.js";

/** `$machine`, or one of its `children`. */
export interface RunningMachine {
  value: Json;
  children: Record<string, RunningMachine>;
  /** Only the root has it. */
  runId?: string;
  waiting?: { id: string; message: string; votes: number; needed: number }[];
}

/** The ids of the states that a state value names, with the states around them. */
export function activeStates(state: ChartState, value: unknown): string[] {
  const inner = state.states.flatMap((child) => {
    if (value === child.key) return child.id;
    return isRecord(value) && Object.hasOwn(value, child.key) ? activeStates(child, value[child.key]) : [];
  });
  return [state.id, ...inner];
}

export function invokesOf(state: ChartState): ChartActor[] {
  return descend(state).flatMap(({ invokes }) => invokes);
}

/** The running copies of `actor` below `parents`. A spawned one has no known id, and is told by its states. */
export function instancesOf(
  parents: RunningMachine[],
  parent: ChartMachine,
  actor: ChartActor,
  own: ChartMachine,
): RunningMachine[] {
  const invoked = new Set(invokesOf(parent.root).map(({ id }) => id));
  const spawned = parent.spawns.includes(actor);
  const alone = parent.spawns.filter(({ machine }) => machine !== undefined).length === 1;
  return parents.flatMap(({ children }) =>
    Object.entries(children).flatMap(([key, child]) => {
      if (!spawned) return key === actor.id ? child : [];
      const fits = !invoked.has(key) && activeStates(own.root, child.value).length > 1;
      return fits && (alone || key.includes(actor.id)) ? child : [];
    }),
  );
}

/** The values that the machine at `place` went through. A child's start from its latest start. */
export function valuesOf(steps: readonly Transition[], place: string | undefined): Json[] {
  let values: Json[] = [];
  let last: string | undefined;
  for (const { machine, event, value } of steps) {
    if (machine !== place) continue;
    if (event === "xstate.init" && place !== undefined) [values, last] = [[], undefined];
    const text = JSON.stringify(value);
    if (text !== last) values.push(value);
    last = text;
  }
  return values;
}

/** Where a machine has been. */
export interface Trail {
  states: Set<string>;
  links: Set<Link>;
  /** The links of its latest move. */
  latest: Link[];
}

export function trailOf({ root, links }: Graph, values: Json[]): Trail {
  const trail: Trail = { states: new Set(), links: new Set(), latest: [] };
  const leaving = new Map<string, Link[]>();
  for (const link of links)
    leaving.set(stateIdOf(link.source), [...(leaving.get(stateIdOf(link.source)) ?? []), link]);

  /** The shortest ways from `from` into `entered`, through states that a machine passes without stopping. */
  function way(from: string[], entered: Set<string>): Link[] {
    const seen = new Set(from);
    let ways = from
      .flatMap((id) => leaving.get(id) ?? [])
      .map((link) => ({ end: link.target, links: [link] }));
    while (ways.length > 0) {
      const arrived = ways.filter(({ end }) => entered.has(end));
      if (arrived.length > 0) return arrived.flatMap((each) => each.links);
      ways = ways
        .filter(({ end }) => !seen.has(end) && seen.add(end))
        .flatMap((each) =>
          (leaving.get(each.end) ?? [])
            .filter(isAlways)
            .map((link) => ({ end: link.target, links: [...each.links, link] })),
        );
    }
    return [];
  }

  const states = new Map(root.state ? descend(root.state).map((state) => [state.id, state]) : []);
  const isFinal = (id: string): boolean => states.get(id)?.type === "final";

  /** A state that has completed was left from a final state, which the machine passed within the same step. */
  function lastLegs(link: Link, left: string[]): Link[] {
    const source = states.get(link.source);
    if (!source || !link.transitions.every(({ trigger }) => trigger === "completed")) return [];
    const inner = new Set(descend(source).map(({ id }) => id));
    return left.flatMap((id) => {
      const legs = inner.has(id)
        ? (leaving.get(id) ?? []).filter(({ target }) => inner.has(target) && isFinal(target))
        : [];
      return legs.length === 1 ? legs : [];
    });
  }

  let before = root.state ? initialStates(root.state) : [];
  for (const [index, value] of values.entries()) {
    const now = root.state ? activeStates(root.state, value) : [];
    const entered = new Set(now.filter((id) => !before.includes(id)));
    const left = before.filter((id) => !now.includes(id));
    trail.latest = way(left, entered);
    if (trail.latest.length === 0) trail.latest = way(before, entered);
    // A fork starts anywhere, and has not come there from the initial state.
    if (index === 0 && !trail.latest.every(isAlways)) trail.latest = [];
    const taken = trail.latest.flatMap((link) => [link, ...lastLegs(link, left)]);
    for (const link of taken) trail.links.add(link);
    for (const id of [...now, ...taken.flatMap(({ source, target }) => [stateIdOf(source), target])])
      trail.states.add(id);
    before = now;
  }
  return trail;
}

function isAlways({ transitions }: Link): boolean {
  return transitions.some(({ trigger }) => trigger === "always");
}

function descend(state: ChartState): ChartState[] {
  return [state, ...state.states.flatMap(descend)];
}

function initialStates(state: ChartState): string[] {
  const inner = state.states.filter(({ id }) => state.type === "parallel" || id === state.initial);
  return [state.id, ...inner.flatMap(initialStates)];
}
