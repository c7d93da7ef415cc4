import type { State } from "./graph.js";

/** `state`, and then its ancestors up to the root. */
export function lineage(state: State | undefined): State[] {
  const found: State[] = [];
  for (let each = state; each; each = each.parent) found.push(each);
  return found;
}

/** `state` and its descendants, in document order. */
export function subtree(state: State): State[] {
  return [state, ...state.children.flatMap(subtree)];
}

/** Whether `inner` is `outer` or one of its descendants. */
export function contains(outer: State, inner: State | undefined): boolean {
  while (inner && inner !== outer) inner = inner.parent;
  return inner === outer;
}

/** For each ancestor of `states`, the children that lead to them, in document order. */
export function branchesTo(states: Iterable<State>): Map<State, State[]> {
  const branches = new Map<State, State[]>();
  for (const state of new Set([...states].flatMap(lineage))) {
    if (!state.parent || state.type === "history") continue;
    if (!branches.has(state.parent)) branches.set(state.parent, []);
    branches.get(state.parent)?.push(state);
  }
  for (const children of branches.values()) children.sort((a, b) => a.order - b.order);
  return branches;
}

/** Whether the two are in different regions of a parallel state. */
export function sideBySide(a: State, b: State): boolean {
  const shared = lineage(a).find((ancestor) => contains(ancestor, b));
  return shared !== a && shared !== b && shared?.type === "parallel";
}

/** Whether the two can be active at once. */
export function coexist(a: State, b: State): boolean {
  return contains(a, b) || contains(b, a) || sideBySide(a, b);
}

/** The regions that are active beside `state`, in the parallel states up to and including `top`. */
export function regionsBeside(state: State, top?: State): State[] {
  const found: State[] = [];
  for (let each = state; each !== top && each.parent; each = each.parent)
    if (each.parent.type === "parallel")
      found.push(...each.parent.children.filter((other) => other !== each));
  return found;
}

/** The final states that have a part in completing `state`. */
export function finalsOf(state: State): State[] {
  if (state.type === "parallel") return state.children.flatMap(finalsOf);
  return [state, ...state.children].filter(({ type }) => type === "final");
}
