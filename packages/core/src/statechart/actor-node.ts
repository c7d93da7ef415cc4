import type {
  AnyStateMachine,
  AnyStateNode,
  AnyTransitionDefinition,
  EventObject,
  Snapshot,
  StateValue,
} from "xstate";
import type { LeafSpec } from "../contracts/index.js";
import { describesType, mayTake } from "./event-handling.js";
import {
  type InternalActor,
  type InternalMachineSnapshot,
  type InternalStateNode,
  isMachine,
  pathOf,
} from "./internals.js";
import { inlineSource, type Invoke, invokesOf, isInline } from "./invokes.js";
import { type Births, originOf, withBirth } from "./origins.js";
import { type TaggedState, taggedState } from "./tagged-states.js";
import { arrowsOf, firstArrows, type Remembered, type TakenTransition, withoutLosers } from "./taken.js";
import { type Traits, traitsOf } from "./traits.js";
import type { ActorRecord } from "./tree-record.js";

/** An active state of a machine. Its `key` is new each time that it, or a state around it, has been left. */
export interface ActiveState {
  path: string;
  key: string;
}

export type { TakenTransition };

const nodeKey = Symbol("waystate.node");
const NONE: readonly ActorNode[] = [];

type Adopted = InternalActor & { [nodeKey]?: ActorNode };

export function nodeOf(actor: Adopted): ActorNode | undefined {
  return actor[nodeKey];
}

/** One actor of a running tree, as the rest of the engine may see it. */
export class ActorNode {
  /** Minted for this invocation and stored with it. It names its interrupt, subagent or effect. */
  id: string;
  /** As in `origins.ts`. Only machines and effects have one. */
  origin = "";
  births: Births | undefined;
  /** What a leaf was invoked with. */
  input: unknown;
  /** A machine's snapshot as of the last transition that was reported. */
  reported: InternalMachineSnapshot | undefined;
  /** The transitions that a machine has taken since then. */
  taken: TakenTransition[] = [];
  /** Its last record, and what that was made from. */
  captured: { snapshot: unknown; children: ActorRecord[]; record: ActorRecord } | undefined;
  readonly actor: InternalActor;
  readonly parent: ActorNode | undefined;
  readonly traits: Traits;
  readonly isMachine: boolean;
  #invoke?: Invoke;
  #children?: { actors: object; nodes: ActorNode[] };
  #activeStates?: { nodes: object; states: ActiveState[] };
  #exits?: Map<InternalStateNode, number>;
  /** As of the last microstep. */
  #remembered?: Remembered;

  constructor(actor: InternalActor, id: string) {
    this.id = id;
    this.actor = actor;
    this.parent = actor._parent && nodeOf(actor._parent);
    this.traits = traitsOf(actor.logic);
    this.isMachine = isMachine(actor.logic);
    (actor as Adopted)[nodeKey] = this;
  }

  /** Absent for other logic than a machine. */
  get machine(): InternalMachineSnapshot | undefined {
    return this.isMachine ? (this.actor._snapshot as InternalMachineSnapshot) : undefined;
  }

  get status(): Snapshot<unknown>["status"] {
    return this.actor._snapshot.status;
  }

  get output(): unknown {
    return this.actor._snapshot.output;
  }

  get error(): unknown {
    return this.actor._snapshot.error;
  }

  get context(): Record<string, unknown> {
    return this.machine?.context ?? {};
  }

  get value(): StateValue {
    return this.machine?.value ?? {};
  }

  get tags(): string[] {
    const tags = this.machine?.tags;
    return tags?.size ? [...tags].sort() : [];
  }

  /** Its id among its parent's children. */
  get key(): string {
    return this.actor.id;
  }

  /** Where it sits in the tree. A state that is entered again starts a new actor at the same place. */
  get place(): string {
    return pathOf(this.actor).join("/");
  }

  /** How its owner's chart knows it: as the outermost inline machine around it, if there is one. */
  get listing(): { id: string; src: string } {
    if (this.parent?.traits.inline) return this.parent.listing;
    const { src } = this.actor;
    return { id: this.key, src: this.setupName || (typeof src === "string" ? src : "") };
  }

  /** A machine's id, or else the name under which the parent knows the logic. */
  get name(): string {
    const { logic, src, id } = this.actor;
    if (this.traits.name) return this.traits.name;
    if (isMachine(logic) && logic.config.id) return logic.config.id;
    return typeof src === "string" && !src.startsWith("xstate.") ? src : id;
  }

  get description(): string | undefined {
    return (
      this.traits.description ??
      (isMachine(this.actor.logic) ? this.actor.logic.config.description : undefined)
    );
  }

  get passive(): boolean {
    return this.traits.passive === true || this.parent?.passive === true;
  }

  /** Whether the client may not see it. */
  get hidden(): boolean {
    return this.traits.hidden === true || this.traits.private === true || this.parent?.hidden === true;
  }

  /** The entry that has invoked it, which is kept for when its state has been left. One that was spawned has none. */
  get invoke(): Invoke | undefined {
    if (this.#invoke) return this.#invoke;
    for (const state of this.parent?.machine?._nodes ?? []) {
      if (!state.config.invoke) continue;
      const found = invokesOf(state as unknown as AnyStateNode).find(({ id }) => id === this.key);
      if (found) return (this.#invoke = found);
    }
    return undefined;
  }

  /** Its name in the parent's `setup({ actors })`. It is empty for inline logic that is not listed there. */
  get setupName(): string {
    const { src, logic } = this.actor;
    if (typeof src === "string" && !isInline(src)) return src;
    return Object.entries(this.parent?.actors ?? {}).find(([, listed]) => listed === logic)?.[0] ?? "";
  }

  /** That name, or else how the parent's chart refers to it. */
  get source(): string {
    const { setupName, invoke } = this;
    return setupName || (invoke ? inlineSource(invoke) : "");
  }

  /** A machine's `setup({ actors })`. */
  get actors(): Record<string, unknown> {
    const { logic } = this.actor;
    return isMachine(logic) ? logic.implementations.actors : {};
  }

  /** A machine's active states that need a yes. */
  get taggedStates(): TaggedState[] {
    return this.machine?.tags.size ? this.machine._nodes.flatMap((state) => taggedState(state) ?? []) : [];
  }

  /** The tool call that it is a direct part of. */
  get toolCallId(): string | undefined {
    return this.parent?.traits.toolCallId?.(this.parent.context);
  }

  /** The agent or workflow that this actor is, or is a part of. */
  get owner(): ActorNode {
    return this.parent && (!this.isMachine || this.traits.inline) ? this.parent.owner : this;
  }

  get children(): readonly ActorNode[] {
    const actors = this.machine?.children;
    if (!actors) return NONE;
    // XState replaces the record at each change, and deletes from its copy, which makes that slow to go through.
    if (this.#children?.actors !== actors) {
      const nodes: ActorNode[] = [];
      for (const actor of Object.values(actors)) {
        const node = actor && nodeOf(actor);
        if (node) nodes.push(node);
      }
      this.#children = { actors, nodes };
    }
    return this.#children.nodes;
  }

  /** Outermost first, in document order. */
  get activeStates(): readonly ActiveState[] {
    const nodes = this.machine?._nodes ?? [];
    if (this.#activeStates?.nodes !== nodes) {
      const states = nodes
        .filter((state) => state.parent)
        .sort((a, b) => a.order - b.order)
        .map((state) => {
          const path = state.path.join(".");
          return { path, key: `${this.id} ${this.#exitsOf(state)} ${path}` };
        });
      this.#activeStates = { nodes, states };
    }
    return this.#activeStates.states;
  }

  /** Whether the machine's state at `path` is in a region of a parallel state. */
  isInRegion(path: string[]): boolean {
    return path.some((_, depth) => this.#isParallel(path.slice(0, depth)));
  }

  /** The path of the state around that at `path` which invokes a child with this id. It also holds during a move. */
  invokerAround(path: string[], key: string): string[] | undefined {
    return path
      .map((_, depth) => path.slice(0, depth))
      .find((outer) => this.#stateAt(outer)?.invoke.some(({ id }) => id === key));
  }

  /** Whether the machine is in a parallel state. */
  get hasRegions(): boolean {
    return this.machine?._nodes.some(({ path }) => this.isInRegion(path)) === true;
  }

  /** As much of a stored path as today's chart has states for. */
  knownPartOf(path: string[]): string[] {
    return path.filter((_, depth) => this.#stateAt(path.slice(0, depth + 1)));
  }

  hasInactiveState(path: string[]): boolean {
    const state = this.#stateAt(path);
    return state !== undefined && !this.machine?._nodes.some((active) => active === (state as unknown));
  }

  /** Whether two of the machine's states are in different regions of one parallel state. */
  areSideBySide(a: string[], b: string[]): boolean {
    const depth = a.findIndex((key, index) => key !== b[index]);
    return depth >= 0 && depth < b.length && this.#isParallel(a.slice(0, depth));
  }

  /** Counts a child that is being started, and returns its origin. */
  bear(key: string): string {
    // A machine has no snapshot yet while it starts its first children.
    this.births = withBirth(
      this.births,
      key,
      (this.machine as InternalMachineSnapshot | undefined)?.children ?? {},
    );
    return originOf(this.births, key);
  }

  can(event: EventObject): boolean {
    return this.status === "active" && this.machine?.can(event) === true;
  }

  mayTake(type: string): boolean {
    const snapshot = this.machine;
    return snapshot?.status === "active" && mayTake(snapshot, type);
  }

  /** The types and wildcards of the events that its active states list. An `always` has the empty type. */
  get listed(): string[] {
    return (this.machine?._nodes ?? []).flatMap(({ transitions, always }) => [
      ...transitions.keys(),
      ...(always ? [""] : []),
    ]);
  }

  /** Whether an active state lists this type of event, whatever its guards say. */
  lists(type: string): boolean {
    return this.machine?._nodes.some(({ transitions }) => describesType(transitions.keys(), type)) === true;
  }

  /** Whether an active state lists this type of event with a guard. */
  guards(type: string): boolean {
    const listed = this.machine?._nodes.flatMap(({ transitions }) => [...transitions]) ?? [];
    return listed.some(
      ([descriptor, all]) => describesType([descriptor], type) && all.some(({ guard }) => guard),
    );
  }

  /** Notes that a new machine is about to enter its initial state, which XState does not report. */
  noteStart(): void {
    this.taken = firstArrows((this.actor.logic as AnyStateMachine).root);
  }

  /** Notes one microstep, and the states that it left, so that entering one again can be told from staying. */
  noteStep(
    selected: AnyTransitionDefinition[],
    { _nodes: active, historyValue }: InternalMachineSnapshot,
  ): void {
    const before = this.#remembered ?? ((this.machine?.historyValue ?? {}) as Remembered);
    const after = (this.#remembered = historyValue as Remembered);
    for (const transition of withoutLosers(selected, before)) {
      this.taken.push(...arrowsOf(transition, after));
      const source = transition.source as unknown as InternalStateNode;
      if (!transition.target || (!transition.reenter && active.includes(source))) continue;
      this.#activeStates = undefined;
      this.#exits ??= new Map();
      this.#exits.set(source, (this.#exits.get(source) ?? 0) + 1);
    }
  }

  #isParallel(path: string[]): boolean {
    return this.#stateAt(path)?.type === "parallel";
  }

  #stateAt(path: string[]): AnyStateNode | undefined {
    const { root } = this.actor.logic as AnyStateMachine;
    return path.reduce<AnyStateNode | undefined>((state, key) => state?.states[key], root);
  }

  #exitsOf(state: InternalStateNode | undefined): number {
    return state && this.#exits ? (this.#exits.get(state) ?? 0) + this.#exitsOf(state.parent) : 0;
  }
}

/** An actor that waits for the engine. */
export type Leaf<Spec extends LeafSpec = LeafSpec> = ActorNode & { traits: { leaf: Spec } };

export function isLeaf<Type extends LeafSpec["type"]>(
  node: ActorNode | undefined,
  type: Type,
): node is Leaf<Extract<LeafSpec, { type: Type }>> {
  return node?.traits.leaf?.type === type;
}
