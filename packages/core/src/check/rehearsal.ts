import type { AnyActorLogic, AnyStateMachine } from "xstate";
import type { Clock } from "../base/index.js";
import {
  type Analyses,
  type Analysis,
  approvedBy,
  provenOf,
  type State,
  type Suspect,
  type Transition,
} from "../proof/index.js";
import {
  type ActorNode,
  ActorTree,
  isLeaf,
  type Leaf,
  type Site,
  standIn,
  type TreeHooks,
  type TreeRecord,
} from "../statechart/index.js";
import { grantOf, Grants, Opposed, spendGrants, type StoredGrants } from "../thread/index.js";
import { type AskedGuard, type Assumption, Assumptions } from "./assumptions.js";
import { OPEN, UNKNOWN } from "./unknowns.js";

/** Beyond one for each state, the transitions after which a step is taken to be endless. */
const SPARE_TRANSITIONS = 100;

/** A state, and what is known of its machine. */
export interface Spot {
  analysis: Analysis;
  state: State;
}

/** What the world can do to a thread. `at` is the state that waits for it. */
export type Move = { at?: Spot } & (
  | { type: "start" }
  | { type: "yes" | "no" | "done" | "error"; actor: string; name: string; logic: AnyActorLogic }
  | { type: "event"; event: string }
  | { type: "wait"; ms: number }
);

/** All that decides what a thread can do next. Its timers count from now. */
export interface Position extends Required<StoredGrants> {
  record: TreeRecord;
  assumed: Assumption[];
}

/** An entry into a tagged state, or the start of an `approvedBy` task, that holds the thread. */
export interface Miss extends Spot {
  of: "tag" | "task";
  /** If there was a yes: the state whose approval has not said yes, or the root for one that was spawned. */
  against?: State;
  /** How much of the step's `trail` came before it. */
  after: number;
}

/** How one step went. */
export interface Scene {
  /** Absent if the thread has ended, has failed or is held. */
  next?: { position: Position; actors: readonly ActorNode[] };
  /** What each guard that was free has returned. */
  choices: boolean[];
  guards: (AskedGuard & { at: Spot })[];
  /** The states that were entered, and with an `event` those that took a transition. */
  trail: (Spot & Partial<Pick<Transition, "event">>)[];
  misses: Miss[];
  /** A measure of the time that it took. */
  cost: number;
}

/**
 * Takes a stand-in for a machine one step from any position. It runs on the engine's own actor tree and grants, so
 * what it finds missing is what would hold a thread.
 */
export class Rehearsal {
  readonly assumptions: Assumptions;
  /** The machines that it has stand-ins for. */
  readonly analyses = new Set<Analysis>();
  readonly #root: AnyActorLogic;
  /** By original and by stand-in. */
  readonly #charts = new Map<AnyActorLogic, { analysis: Analysis; states: Map<string, State> }>();
  readonly #suspects: Suspect[];
  readonly #maxTransitions: number;
  #scene: Pick<Scene, "trail" | "misses"> = { trail: [], misses: [] };
  #ids = 0;

  constructor(machine: AnyStateMachine, analyses: Analyses, suspects: Suspect[], editable: string[]) {
    this.#suspects = suspects;
    const assumptions = (this.assumptions = new Assumptions(editable));
    const copies = standIn(machine, {
      context: (...args) => assumptions.context(...args),
      assign: (...args) => assumptions.assign(...args),
      guard: (...args) => assumptions.guard(...args),
      value: (...args) => assumptions.value(...args),
      exact: (...args) => assumptions.exact(...args),
      delay: (...args) => assumptions.delay(...args),
      onEntry: (site) => void this.#scene.trail.push(this.spotAt(site)),
      onTransition: (site, event) => void this.#scene.trail.push({ ...this.spotAt(site), event }),
    });
    this.#root = copies.get(machine) as AnyActorLogic;
    this.#maxTransitions = SPARE_TRANSITIONS;
    for (const [original, copy] of copies) {
      const analysis = analyses.get(original);
      if (!analysis || analysis.builtIn) continue;
      this.analyses.add(analysis);
      const chart = { analysis, states: new Map(analysis.graph.states.map((state) => [state.name, state])) };
      this.#charts.set(original, chart).set(copy, chart);
      this.#maxTransitions += chart.states.size;
    }
  }

  /** The root state of the machine that it starts. */
  get top(): Spot {
    return this.spotAt({ machine: this.#root, path: [] });
  }

  /** A history state counts as its parent. */
  spotAt({ machine, path }: { machine: AnyActorLogic; path: Site["path"] }): Spot {
    const { analysis, states } = this.#charts.get(machine) as {
      analysis: Analysis;
      states: Map<string, State>;
    };
    const state = states.get(path.join("."));
    return state ? { analysis, state } : this.spotAt({ machine, path: path.slice(0, -1) });
  }

  /** The state that has invoked an actor. */
  invokerOf({ parent, invoke }: ActorNode): Spot | undefined {
    return parent && invoke && this.spotAt({ machine: parent.actor.logic, path: invoke.state.path });
  }

  step(from: Position | undefined, move: Move, choices: boolean[]): Scene {
    const { assumptions } = this;
    assumptions.begin(from?.assumed ?? [], choices);
    const scene = (this.#scene = { trail: [], misses: [] });
    const count = { transitions: 0, states: 0 };
    let next: Scene["next"];
    try {
      next = this.#play(from, move, count);
    } catch {
      // The engine would hold or fail the thread here.
    }
    const isEndless = count.transitions > this.#maxTransitions;
    if (isEndless) assumptions.gaps.add("some transitions follow each other for too long");
    const isTrue = !isEndless && !assumptions.isLost;
    return {
      ...(isTrue ? { ...scene, next } : { trail: [], misses: [] }),
      choices: assumptions.choices,
      guards: [...assumptions.asked.values()].map((guard) => ({ ...guard, at: this.spotAt(guard.site) })),
      cost: count.transitions + count.states + scene.trail.length,
    };
  }

  #play(
    from: Position | undefined,
    move: Move,
    count: { transitions: number; states: number },
  ): Scene["next"] {
    let now = 0;
    const hooks: TreeHooks = {
      clock: { now: () => now } as Clock,
      newId: () => String(this.#ids++),
      inspect: ({ type }) => {
        if (type === "@xstate.microstep" && ++count.transitions > this.#maxTransitions)
          throw new Error("Endless");
      },
      onStimulus() {},
      onTransition() {},
      onReport() {},
      onTagged: (node, tagged, change) => {
        if (change === "exit") return grants.exit(node, tagged);
        if (this.#scene.misses.length > 0) return;
        const spot = this.spotAt({ machine: node.actor.logic, path: tagged.path });
        this.#spend(spot, "tag", () => grants.enter(node, tagged, tree.active));
      },
    };
    const tree = new ActorTree(this.#root, from ?? { input: UNKNOWN, origin: "1" }, hooks);
    const grants = new Grants(this.#root, from ?? {}, tree.active, (node) =>
      provenOf(this.#charts.get(node.actor.logic)?.analysis, this.#suspects),
    );
    const leaves = (): Map<string, Leaf> =>
      new Map(tree.active.flatMap((node) => (node.traits.leaf ? [[node.id, node as Leaf]] : [])));
    const settled = (change: () => void): void => {
      const before = leaves();
      change();
      grants.settle(tree.active, before);
    };
    const old = from ? leaves() : new Map<string, Leaf>();
    for (const { machine } of tree.active) count.states += machine?._nodes.length ?? 1;

    settled(() => tree.start());
    if (move.type === "wait") now = move.ms;
    else if (move.type !== "start") settled(() => this.#take(move, tree, grants));
    while ((tree.nextDueAt() ?? Infinity) <= now) settled(() => tree.fireNextTimer());
    for (const leaf of leaves().values()) {
      const spot = this.invokerOf(leaf);
      if (!spot || old.has(leaf.id) || !isLeaf(leaf, "work") || approvedBy(leaf.actor.logic).length === 0)
        continue;
      // Any data may be the data that was approved.
      this.#spend(spot, "task", () => spendGrants(grants, leaf, { isCoveredBy: () => true }, undefined));
    }
    if (tree.root.status !== "active") return undefined;

    const record = tree.capture();
    const position = {
      record: { ...record, timers: record.timers.map((timer) => ({ ...timer, dueAt: timer.dueAt - now })) },
      grants: grants.list,
      objections: grants.objections.capture(),
      assumed: this.assumptions.made.filter(({ lasts }) => lasts),
    };
    return { position, actors: tree.active };
  }

  #take(move: Exclude<Move, { type: "start" | "wait" }>, tree: ActorTree, grants: Grants): void {
    if (move.type === "event") {
      const event = { type: move.event, ...OPEN };
      const taker = tree.active.find((node) => node.can(event));
      return taker && tree.send(taker, event);
    }
    const leaf = tree.active.find(({ place }) => place === move.actor) as Leaf;
    if (move.type === "yes") {
      grants.add(
        grantOf(leaf, { id: leaf.id, data: leaf.input ? "approved" : null, by: [], at: "" }),
        leaf.parent ?? tree.root,
      );
    }
    // A no ends a yes to the same data. Only where there is no input is that known to be the same.
    if (move.type === "no") grants.revoke(leaf, leaf.input ? "declined" : null);
    const fails = move.type === "no" || move.type === "error";
    tree.settle(leaf, fails ? { status: "error", error: UNKNOWN } : { status: "done", output: UNKNOWN });
  }

  #spend(spot: Spot, of: Miss["of"], spend: () => unknown): void {
    try {
      spend();
    } catch (error) {
      const path = error instanceof Opposed ? (error.from ?? []).join(".") : undefined;
      const against = spot.analysis.graph.states.find(({ name }) => name === path);
      this.#scene.misses.push({ ...spot, of, against, after: this.#scene.trail.length });
      throw error;
    }
  }
}
