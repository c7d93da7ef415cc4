import { doneOfState, handles, isCompletion } from "./events.js";
import type { Graph, State, Transition } from "./graph.js";
import { coexist, contains, finalsOf, lineage, regionsBeside, subtree } from "./hierarchy.js";
import { type Move, moveOf } from "./move.js";

/** Where the transitions of one machine lead, if every guard may pass and every event may come. */
export class Moves {
  /** The transitions that have a target. */
  readonly all = new Map<Transition, Move>();
  readonly #graph: Graph;
  /** As `all`, but a history state can restore anything. */
  readonly #rough = new Map<Transition, Move>();
  readonly #instant: Set<Transition>;
  readonly #futures = new Map<Transition, Set<State>>();
  readonly #returning = new Map<State, State[]>();

  constructor(graph: Graph) {
    this.#graph = graph;
    const moving = graph.transitions.filter(({ targets }) => targets.length > 0);
    for (const transition of moving)
      this.#rough.set(
        transition,
        moveOf(transition, () => true),
      );
    for (const transition of moving)
      this.all.set(
        transition,
        moveOf(transition, (history, state) => this.#recalls(history, state)),
      );
    this.#instant = new Set(moving.filter((transition) => this.#isInstant(transition)));
  }

  /** Whether `transition` can be taken while `state` is active, and then leaves it. */
  leaves(transition: Transition, state: State): boolean {
    const move = this.#rough.get(transition);
    return move !== undefined && contains(move.domain, state.parent) && coexist(transition.source, state);
  }

  /**
   * XState queues the done event of a state, and takes `always` transitions and older events first. If those
   * can leave a final state and come back into `state`, its `onDone` is taken when it is not done.
   */
  completesLate(state: State): boolean {
    const finals = finalsOf(state);
    const first = [...this.#instant].filter(
      (each) =>
        !(each.source === state && isCompletion(each)) && finals.some((final) => this.leaves(each, final)),
    );
    return this.#future(first, (each) => this.#instant.has(each)).has(state);
  }

  /** Whether it can be taken with no new event from outside, before the machine settles. */
  #isInstant(transition: Transition): boolean {
    const { event } = transition;
    const { raises, raisesAny, states } = this.#graph;
    if (event === "" || event.startsWith("xstate.done.state.")) return true;
    if (raisesAny && (!event.startsWith("xstate.") || event.endsWith("*") || event === "xstate.route"))
      return true;
    const queued = event.endsWith("*") ? [...raises, ...states.map(doneOfState)] : raises;
    return queued.some((type) => handles(transition, type));
  }

  /** A record counts only if the machine can come back after the transition that made it. */
  #recalls(history: State, state: State): boolean {
    const { parent } = history;
    if (!parent) return false;
    let sources = this.#returning.get(parent);
    if (!sources) {
      const exits = [...this.#rough.keys()].filter((each) => this.leaves(each, parent));
      sources = exits.filter((each) => this.#futureOf(each).has(parent)).map(({ source }) => source);
      // The root is left, and entered again, by a transition with `reenter`.
      this.#returning.set(parent, (sources = parent.parent ? sources : [parent]));
    }
    return sources.some((source) => coexist(source, state));
  }

  #futureOf(transition: Transition): Set<State> {
    const future = this.#futures.get(transition) ?? this.#future([transition], () => true);
    this.#futures.set(transition, future);
    return future;
  }

  /** The states that can be active after one of `first`, and any number of `allowed` transitions. */
  #future(first: Transition[], allowed: (transition: Transition) => boolean): Set<State> {
    const active = new Set<State>();
    const domains = new Set<State>();
    const take = (transition: Transition): void => {
      const move = this.#rough.get(transition);
      if (!move || endsMachine(move)) return;
      for (const state of move.entered) active.add(state);
      if (domains.has(move.domain)) return;
      domains.add(move.domain);
      for (const state of [...lineage(move.domain), ...regionsBeside(move.domain).flatMap(subtree)])
        active.add(state);
    };
    first.forEach(take);
    for (const state of active) state.transitions.filter(allowed).forEach(take);
    return active;
  }
}

function endsMachine({ domain, entered }: Move): boolean {
  if (domain.parent || domain.type !== "compound" || entered.size === 0) return false;
  return [...entered].every(({ type, parent }) => type === "final" && parent === domain);
}
