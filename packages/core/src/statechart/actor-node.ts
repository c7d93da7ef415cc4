import type { EventObject, Snapshot, StateValue } from "xstate";
import type { LeafSpec } from "../actors/leaf.js";
import {
  type InternalActor,
  type InternalMachineSnapshot,
  type InternalStateNode,
  type InternalTransition,
  isMachine,
  machineSnapshot,
  pathOf,
} from "./internals.js";
import { mayTake } from "./may-take.js";
import { type Traits, traitsOf } from "./traits.js";

/** An active state of a machine. `visit` changes when the state is left and entered again. */
export interface ActiveState {
  path: string;
  visit: number;
}

/** One actor of a running tree, as the rest of the engine may see it. */
export class ActorNode {
  /** Minted for this invocation and stored with it. It names its interrupt, subagent or effect. */
  id: string;
  /** What a leaf was invoked with. */
  input: unknown;
  /** A machine's snapshot as of the last transition that was reported. */
  reported: InternalMachineSnapshot | undefined;
  readonly actor: InternalActor;
  readonly parent: ActorNode | undefined;
  readonly traits: Traits;
  readonly #nodes: WeakMap<InternalActor, ActorNode>;
  #exits?: Map<InternalStateNode, number>;

  constructor(actor: InternalActor, id: string, nodes: WeakMap<InternalActor, ActorNode>) {
    this.id = id;
    this.actor = actor;
    this.parent = actor._parent && nodes.get(actor._parent);
    this.traits = traitsOf(actor.logic);
    this.#nodes = nodes;
  }

  get isMachine(): boolean {
    return isMachine(this.actor.logic);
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
    return machineSnapshot(this.actor)?.context ?? {};
  }

  get value(): StateValue {
    return machineSnapshot(this.actor)?.value ?? {};
  }

  get tags(): string[] {
    return [...(machineSnapshot(this.actor)?.tags ?? [])].sort();
  }

  /** Its id among its parent's children. */
  get key(): string {
    return this.actor.id;
  }

  /** Where it sits in the tree. A state that is entered again starts a new actor at the same place. */
  get place(): string {
    return pathOf(this.actor).join("/");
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

  /** Whether it runs on the strength of a yes. */
  get gated(): boolean {
    const { parent } = this;
    return (
      parent !== undefined &&
      (parent.tags.includes("needs-approval") ||
        parent.traits.gated?.(parent.context) === true ||
        parent.gated)
    );
  }

  /** The tool call that it is a direct part of. */
  get toolCallId(): string | undefined {
    return this.parent?.traits.toolCallId?.(this.parent.context);
  }

  /** The agent or workflow that this actor is, or is a part of. */
  get owner(): ActorNode {
    return this.parent && (!this.isMachine || this.traits.inline) ? this.parent.owner : this;
  }

  get children(): ActorNode[] {
    const children: ActorNode[] = [];
    for (const actor of Object.values(machineSnapshot(this.actor)?.children ?? {})) {
      const node = actor && this.#nodes.get(actor);
      if (node) children.push(node);
    }
    return children;
  }

  /** Outermost first, in document order. */
  get activeStates(): ActiveState[] {
    return (machineSnapshot(this.actor)?._nodes ?? [])
      .filter((state) => state.parent)
      .sort((a, b) => a.order - b.order)
      .map((state) => ({ path: state.path.join("."), visit: this.#visit(state) }));
  }

  can(event: EventObject): boolean {
    return this.status === "active" && machineSnapshot(this.actor)?.can(event) === true;
  }

  mayTake(type: string): boolean {
    const snapshot = machineSnapshot(this.actor);
    return snapshot?.status === "active" && mayTake(snapshot, type);
  }

  /** Notes the states that `transitions` left, so that entering one again can be told from staying. */
  noteExits(transitions: InternalTransition[], active: InternalStateNode[]): void {
    for (const { source, target, reenter } of transitions) {
      if (!target || (!reenter && active.includes(source))) continue;
      this.#exits ??= new Map();
      this.#exits.set(source, (this.#exits.get(source) ?? 0) + 1);
    }
  }

  #visit(state: InternalStateNode | undefined): number {
    return state && this.#exits ? (this.#exits.get(state) ?? 0) + this.#visit(state.parent) : 0;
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
