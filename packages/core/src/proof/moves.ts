import { doneOfState, handles, isCompletion } from "./events.js";
import type { Graph, State, Transition } from "./graph.js";
import { coexist, contains, finalsOf, lineage, regionsBeside, subtree } from "./hierarchy.js";
import { type Move, mover } from "./move.js";

/** Where the transitions of one machine lead, if every guard may pass and every event may come. */
export class Moves {
  /** The transitions that have a target. */
  readonly all = new Map<Transition, Move>();
  readonly #graph: Graph;
  /** As `all`, but a history state can restore anything. */
  readonly #rough = new Map<Transition, Move>();
  readonly #instant: Set<Transition>;
  readonly #futures = new Map<Move | undefined, Set<State>>();
  /** For each parent of a history state, the descendants that can be on its record. */
  readonly #records = new Map<State, Set<State>>();

  constructor(graph: Graph) {
    this.#graph = graph;
    const moving = graph.transitions.filter(({ targets }) => targets.length > 0);
    const roughly = mover(() => true);
    for (const transition of moving) this.#rough.set(transition, roughly(transition));
    const closely = mover((history, state) => this.#recalls(history, state));
    for (const transition of moving) this.all.set(transition, closely(transition));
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
    let record = this.#records.get(parent);
    if (!record) {
      const exits = [...this.#rough.keys()].filter((each) => this.leaves(each, parent));
      const returning = exits.filter((each) => this.#futureOf(each).has(parent)).map(({ source }) => source);
      // The root is left, and entered again, by a transition with `reenter`.
      const sources = new Set(parent.parent ? returning : [parent]);
      record = new Set([...sources].flatMap(companions));
      this.#records.set(parent, record);
    }
    return record.has(state);
  }

  #futureOf(transition: Transition): Set<State> {
    const move = this.#rough.get(transition);
    const future = this.#futures.get(move) ?? this.#future([transition], () => true);
    this.#futures.set(move, future);
    return future;
  }

  /** The states that can be active after one of `first`, and any number of `allowed` transitions. */
  #future(first: Transition[], allowed: (transition: Transition) => boolean): Set<State> {
    const active = new Set<State>();
    const domains = new Set<State>();
    const taken = new Set<Move>();
    const take = (transition: Transition): void => {
      const move = this.#rough.get(transition);
      if (!move || taken.has(move) || endsMachine(move)) return;
      taken.add(move);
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

/** The states that can be active together with `state`. */
function companions(state: State): State[] {
  return [...lineage(state), ...[state, ...regionsBeside(state)].flatMap(subtree)];
}

function endsMachine({ domain, entered }: Move): boolean {
  if (domain.parent || domain.type !== "compound" || entered.size === 0) return false;
  return [...entered].every(({ type, parent }) => type === "final" && parent === domain);
}
