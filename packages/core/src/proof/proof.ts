import type { Approvals } from "./approvals.js";
import { doneOfState, isCompletion, isWildcard } from "./events.js";
import { Derivation, Fact } from "./facts.js";
import type { Graph, State, Transition } from "./graph.js";
import { branchesTo, contains, regionsBeside, subtree } from "./hierarchy.js";
import { initialMove, type Move } from "./move.js";
import type { Moves } from "./moves.js";

// A yes is a token that one active state holds. A transition carries it from the states that it leaves to
// one of those that it enters, and a tagged state uses it up. No rule copies it, so there are never more
// entries than yeses. The proof finds, for each state, the worst standing in which it can be active. It
// looks at regions one by one and never at their combinations, so parallel states cost no more than others.

/** It holds an unused yes. */
const HOLDING = 0;
/** It holds none. */
const EMPTY = 1;
/** It holds none, and its latest approval has not said yes. A yes in another region does not make up for that. */
const UNANSWERED = 2;
const STANDINGS = [HOLDING, EMPTY, UNANSWERED] as const;
type Standing = (typeof STANDINGS)[number];

/** For each standing, that a state can be in it or in a worse one. */
type Ladder = Record<Standing, Fact>;

/** The states that must have a yes, and those that use one up. The first are among the second. */
export interface Demand {
  requires: (state: State) => boolean;
  spends: (state: State) => boolean;
}

/** Follows every yes through one machine. */
export class Proof {
  /** The tagged states that may be entered without a yes. */
  readonly unproved = new Set<State>();
  readonly approvals: Approvals;
  readonly #demand: Demand;
  readonly #rules = new Derivation();
  readonly #ladders = { active: new Map<State, Ladder>(), done: new Map<State, Ladder>() };
  readonly #needs = new Map<State, number>();
  /** A move has the same result whichever transition makes it, so it is followed once in each standing. */
  readonly #followed = STANDINGS.map(() => new Set<Move>());
  readonly #root: State;

  constructor(
    { root, states }: Graph,
    moves: Moves,
    approvals: Approvals,
    sent: Set<string>,
    demand: Demand,
  ) {
    this.#root = root;
    this.#demand = demand;
    this.approvals = approvals;
    for (const state of states) this.#gather(state);
    for (const [transition, move] of moves.all) {
      const { source } = transition;
      const whenDone =
        isCompletion(transition) &&
        !isWildcard(transition.event) &&
        !sent.has(doneOfState(source)) &&
        states.every((other) => other === source || other.id !== source.id) &&
        !moves.completesLate(source);
      this.#carry(transition, move, this.#ladder(whenDone ? "done" : "active", source));
    }
    this.#enter(initialMove(root), EMPTY);
    this.#rules.run();
  }

  reaches(state: State): boolean {
    return this.#ladder("active", state)[HOLDING].holds;
  }

  /** Whether the machine can finish, and only ever with an unused yes. */
  get endsWithYes(): boolean {
    const done = this.#ladder("done", this.#root);
    return done[HOLDING].holds && !done[EMPTY].holds;
  }

  #ladder(kind: "active" | "done", state: State): Ladder {
    const ladder = this.#ladders[kind].get(state) ?? [new Fact(), new Fact(), new Fact()];
    this.#ladders[kind].set(state, ladder as Ladder);
    return ladder as Ladder;
  }

  /** A state's standing follows from those of its children. */
  #gather(state: State): void {
    const { type, children } = state;
    const active = (each: State): Ladder => this.#ladder("active", each);
    const done = (each: State): Ladder => this.#ladder("done", each);
    const derive = (premises: Fact[], fact: Fact): void =>
      this.#rules.when(premises, () => this.#rules.establish(fact));

    for (const standing of STANDINGS) {
      if (type === "final") derive([active(state)[standing]], done(state)[standing]);
      if (type !== "parallel") {
        for (const child of children) {
          derive([active(child)[standing]], active(state)[standing]);
          if (child.type === "final") derive([active(child)[standing]], done(state)[standing]);
        }
        continue;
      }
      for (const ladderOf of [active, done]) {
        const regions = children.map((region) => ladderOf(region)[standing]);
        const whole = ladderOf(state);
        if (standing !== UNANSWERED) derive(regions, whole[standing]);
        else
          for (const region of regions)
            for (const worse of [EMPTY, UNANSWERED] as const) derive([whole[HOLDING], region], whole[worse]);
      }
    }
  }

  #carry(transition: Transition, move: Move, from: Ladder): void {
    const { source, targets } = transition;
    const arrive = (standing: Standing, ...others: Fact[]): void =>
      this.#rules.when([from[standing], ...others], () => this.#enter(move, standing));
    arrive(HOLDING);
    if (this.approvals.isYes(transition)) return;
    arrive(UNANSWERED);

    // What a transition to history leaves depends on the record, and a yes in a state that stays must stay too.
    const histories = targets.filter(({ type }) => type === "history");
    if (histories.some(({ parent }) => parent && contains(parent, source.parent)))
      this.#rules.when([from[HOLDING]], () => this.#enter(move, EMPTY));
    const alsoLeft = histories.length > 0 ? [] : regionsBeside(source, move.domain);
    arrive(EMPTY, ...alsoLeft.map((region) => this.#ladder("active", region)[EMPTY]));
  }

  #enter(move: Move, standing: Standing): void {
    if (this.#followed[standing]?.has(move)) return;
    this.#followed[standing]?.add(move);
    const { entered } = move;
    const route = branchesTo(entered);

    const descend = (state: State, held: Standing): void => {
      if (entered.has(state) && this.#demand.spends(state)) {
        if (held !== HOLDING && this.#demand.requires(state)) this.unproved.add(state);
        held = EMPTY;
      }
      if (entered.has(state) && this.approvals.asks(state)) held = UNANSWERED;
      if (state.children.length === 0)
        for (const each of STANDINGS.slice(0, held + 1))
          this.#rules.establish(this.#ladder("active", state)[each]);

      const next = route.get(state) ?? [];
      const forks = state.type === "parallel" && next.length > 1;
      const heir = forks && held === HOLDING ? this.#heirAmong(next, entered) : undefined;
      for (const child of next) descend(child, !forks || child === heir ? held : EMPTY);
    };
    if (entered.size > 0) descend(this.#root, standing);
  }

  /** One region gets the yes. Any choice is sound, and the one that needs it proves the most. */
  #heirAmong(regions: State[], entered: Set<State>): State | undefined {
    const first = [...entered].find(
      (state) => this.#demand.requires(state) && regions.some((r) => contains(r, state)),
    );
    if (first) return regions.find((region) => contains(region, first));
    return regions.reduce((best, region) => (this.#need(region) > this.#need(best) ? region : best));
  }

  #need(region: State): number {
    let need = this.#needs.get(region);
    if (need === undefined) {
      const states = subtree(region);
      need =
        (states.some(this.#demand.requires) ? 2 : 0) +
        (states.some((each) => this.approvals.asks(each)) ? 0 : 1);
      this.#needs.set(region, need);
    }
    return need;
  }
}
