import type { State, Transition } from "./graph.js";
import { branchesTo, contains, lineage, subtree } from "./hierarchy.js";

/** What a transition can do to the set of active states. With history, it is more than any one run does. */
export interface Move {
  /** Its active descendants are left. */
  domain: State;
  entered: Set<State>;
}

/** Whether a history state can have `state` on record. */
export type Recalls = (history: State, state: State) => boolean;

/** The start of the machine. */
export function initialMove(root: State): Move {
  const entry = new Entry(() => false);
  entry.enter(root);
  return { domain: root, entered: entry.entered };
}

/** Gives each transition's move. Transitions with the same domain and targets share one. */
export function mover(recalls: Recalls): (transition: Transition) => Move {
  const moves = new Map<string, Move>();
  return (transition) => {
    const { domain, entersDomain } = domainOf(transition);
    const key = [entersDomain, domain.order, ...transition.targets.map(({ order }) => order)].join();
    let move = moves.get(key);
    if (!move) {
      const entry = new Entry(recalls);
      if (entersDomain) entry.entered.add(domain);
      entry.reach(domain, transition.targets);
      moves.set(key, (move = { domain, entered: entry.entered }));
    }
    return move;
  };
}

/** Follows XState, also where it enters a state that it has not left. */
function domainOf({ source, targets, reenter }: Transition): { domain: State; entersDomain: boolean } {
  const reached = targets.flatMap((target) => standIns(target, new Set()));
  const inside = !reenter && reached.every((target) => contains(source, target));
  const shared = inside
    ? source
    : lineage(source.parent).find((ancestor) => reached.every(({ parent }) => contains(ancestor, parent)));
  const domain = shared ?? lineage(source).at(-1) ?? source;
  const entersDomain = (!shared && reenter) || (targets.includes(domain) && (domain !== source || reenter));
  return { domain, entersDomain };
}

/** States that span all that `target` can stand for. */
function standIns(target: State, seen: Set<State>): State[] {
  if (target.type !== "history") return [target];
  if (seen.has(target)) return [];
  seen.add(target);
  return [...(target.parent?.children ?? []), ...target.defaults.flatMap((each) => standIns(each, seen))];
}

class Entry {
  readonly entered = new Set<State>();
  readonly #recalls: Recalls;
  readonly #histories = new Set<State>();

  constructor(recalls: Recalls) {
    this.#recalls = recalls;
  }

  /** Enters `state` and its initial descendants. */
  enter(state: State): void {
    this.entered.add(state);
    this.reach(state, []);
  }

  /** Enters what lies between `top` and `targets`, and initial states wherever no target decides. */
  reach(top: State, targets: State[]): void {
    const below = targets.filter((target) => contains(top, target.parent));
    const histories = below.filter(({ type, parent }) => type === "history" && parent === top);
    for (const history of histories) this.#restore(history, top);

    const aimed = branchesTo(below).get(top) ?? [];
    for (const child of top.type === "parallel" && histories.length === 0 ? top.children : aimed) {
      this.entered.add(child);
      this.reach(child, below);
    }
    const byDefault = below.length === 0 || targets.includes(top);
    if (byDefault && top.defaults.length > 0) this.reach(top, top.defaults);
  }

  #restore(history: State, parent: State): void {
    if (this.#histories.has(history)) return;
    this.#histories.add(history);
    for (const target of history.defaults) if (!contains(parent, target.parent)) this.enter(target);
    this.reach(parent, history.defaults);

    for (const state of history.deep ? parent.children.flatMap(subtree) : parent.children) {
      if (!this.#recalls(history, state)) continue;
      if (history.deep) this.entered.add(state);
      else this.enter(state);
    }
  }
}
