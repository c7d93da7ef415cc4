import type { AnyStateNode, AnyTransitionDefinition } from "xstate";
import { historyTargets, joinPath, transitionsOf } from "./outline.js";

// XState tells an inspector which transitions it has selected, and not which it has taken. This works those out.

/** One arrow of a chart. States go by their ids in the chart. */
export type TakenTransition = {
  from: string;
  /** Its place among the transitions of that state, in the chart's order. */
  index: number;
  /** Absent for a transition with no target. */
  to?: string[];
};

/** What each history state remembers, by its id. */
export type Remembered = Record<string, AnyStateNode[] | undefined>;

const arrows = new WeakMap<AnyTransitionDefinition, TakenTransition>();
const withDefaults = new WeakMap<AnyStateNode, boolean>();

/** Where the regions of a parallel state select transitions that would leave the same state, only the first is taken. */
export function withoutLosers(
  selected: AnyTransitionDefinition[],
  remembered: Remembered,
): AnyTransitionDefinition[] {
  if (selected.length < 2) return selected;
  const emptied: AnyStateNode[] = [];
  return selected.filter((transition) => {
    if (!transition.target?.length) return true;
    const domain = domainOf(transition, remembered);
    if (Object.keys(domain.states).length === 0) return true;
    if (emptied.some((other) => other === domain || isBelow(other, domain) || isBelow(domain, other)))
      return false;
    emptied.push(domain);
    return true;
  });
}

/** The arrow of `transition`, and then the defaults of the history states that it has led through. */
export function arrowsOf(transition: AnyTransitionDefinition, remembered: Remembered): TakenTransition[] {
  const { source, target } = transition;
  let arrow = arrows.get(transition);
  if (!arrow)
    arrows.set(transition, (arrow = arrowOf(source, transitionsOf(source).indexOf(transition), target)));
  if (!target?.length || !hasDefaults(source.machine.root)) return [arrow];
  return [arrow, ...defaultsUnder(domainOf(transition, remembered), target, remembered)];
}

/** The defaults of the history states that a machine starts through. */
export function firstArrows(root: AnyStateNode): TakenTransition[] {
  return hasDefaults(root) ? defaultsUnder(root, [], {}) : [];
}

function arrowOf(
  from: AnyStateNode,
  index: number,
  to: readonly AnyStateNode[] | undefined,
): TakenTransition {
  return { from: joinPath(from.path), index, ...(to && { to: to.map(({ path }) => joinPath(path)) }) };
}

function hasDefaults(state: AnyStateNode): boolean {
  let has = withDefaults.get(state);
  if (has === undefined) {
    has = historyTargets(state).length > 0 || Object.values(state.states).some(hasDefaults);
    withDefaults.set(state, has);
  }
  return has;
}

function defaultsUnder(
  domain: AnyStateNode,
  targets: readonly AnyStateNode[],
  remembered: Remembered,
): TakenTransition[] {
  const used: TakenTransition[] = [];
  function enter(state: AnyStateNode, wanted: AnyStateNode[]): void {
    let inner = wanted.filter((each) => isBelow(each, state));
    if (state.type === "compound" && inner.length === 0)
      inner = resolve(state.initial.target, remembered, used);
    for (const child of Object.values(state.states)) {
      if (state.type === "parallel" || inner.some((each) => each === child || isBelow(each, child)))
        enter(child, inner);
    }
  }
  enter(domain, resolve(targets, remembered, used));
  return used;
}

/** `targets`, with each history state replaced by where it leads. The defaults on the way go into `used`. */
function resolve(
  targets: readonly AnyStateNode[],
  remembered: Remembered,
  used: TakenTransition[] = [],
): AnyStateNode[] {
  return targets.flatMap((state) => {
    const { type, id, parent } = state;
    if (type !== "history" || !parent) return state;
    if (remembered[id]) return remembered[id];
    const written = historyTargets(state);
    if (written.length > 0) used.push(arrowOf(state, 0, written));
    const otherwise = parent.type === "parallel" ? [parent] : parent.initial.target;
    return resolve(written.length > 0 ? written : otherwise, remembered, used);
  });
}

/** The state whose active descendants a transition leaves. */
function domainOf(
  { source, target = [], reenter }: AnyTransitionDefinition,
  remembered: Remembered,
): AnyStateNode {
  const targets = resolve(target, remembered);
  if (!reenter && targets.every((each) => each === source || isBelow(each, source))) return source;
  let domain = source.parent ?? source;
  while (domain.parent && !isAboveAll(domain, targets)) domain = domain.parent;
  return domain;
}

function isAboveAll(state: AnyStateNode, others: AnyStateNode[]): boolean {
  return others.every((other) => isBelow(other, state));
}

function isBelow({ parent }: AnyStateNode, other: AnyStateNode): boolean {
  return parent !== undefined && (parent === other || isBelow(parent, other));
}
