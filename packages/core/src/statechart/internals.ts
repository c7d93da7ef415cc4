import type {
  AnyActorLogic,
  AnyActorRef,
  AnyActorScope,
  AnyStateMachine,
  EventObject,
  InspectionEvent,
  Snapshot,
  StateValue,
} from "xstate";

// The parts of XState 5 that Waystate relies on and that are not public, typed as they really are.
// `check-xstate.ts` looks for each of them at start-up.

export interface InternalStateNode {
  id: string;
  path: string[];
  order: number;
  parent?: InternalStateNode;
  tags: string[];
  config: { invoke?: unknown };
  invoke: { id: string }[];
  transitions: Map<string, InternalTransition[]>;
  always?: InternalTransition[];
}

export interface InternalTransition {
  source: InternalStateNode;
  target?: InternalStateNode[];
  reenter: boolean;
  guard?: unknown;
}

export type InternalMachineSnapshot = Snapshot<unknown> & {
  value: StateValue;
  context: Record<string, unknown>;
  tags: Set<string>;
  children: Record<string, InternalActor | undefined>;
  historyValue: Record<string, InternalStateNode[]>;
  _nodes: InternalStateNode[];
  can(event: EventObject): boolean;
};

export type Relay = (source: InternalActor | undefined, target: InternalActor, event: EventObject) => void;

export interface Scheduler {
  schedule(
    source: InternalActor,
    target: InternalActor,
    event: EventObject,
    delay: number,
    id?: string,
  ): void;
  cancel(source: InternalActor, id: string): void;
  cancelAll(source: InternalActor): void;
}

export interface InternalSystem {
  /** Every event between actors, or from outside, goes through it. */
  _relay: Relay;
  _sendInspectionEvent(event: InspectionEvent): void;
  scheduler: Scheduler;
}

export interface InternalActor {
  id: string;
  sessionId: string;
  systemId?: string;
  src: string | AnyActorLogic;
  logic: AnyActorLogic;
  system: InternalSystem;
  _parent?: InternalActor;
  _snapshot: Snapshot<unknown>;
  _syncSnapshot?: boolean;
  _actorScope: AnyActorScope;
  /** 0 before it starts, 1 while it runs, 2 once it has stopped. */
  _processingStatus: number;
  start(): void;
  _stop(): void;
  subscribe(observer: { error(error: unknown): void }): void;
}

export function internal(actor: Pick<AnyActorRef, "sessionId">): InternalActor {
  return actor as InternalActor;
}

export function isActor(value: object): value is InternalActor {
  return "_actorScope" in value && "_processingStatus" in value;
}

export function isRunning(actor: InternalActor): boolean {
  return actor._processingStatus === 1;
}

export function isRoot(actor: Pick<AnyActorRef, "sessionId">): boolean {
  return internal(actor)._parent === undefined;
}

export function isMachine(logic: AnyActorLogic): logic is AnyStateMachine {
  return "__xstatenode" in logic;
}

export function machineSnapshot(actor: InternalActor): InternalMachineSnapshot | undefined {
  return isMachine(actor.logic) ? (actor._snapshot as InternalMachineSnapshot) : undefined;
}

/** The ids that lead from the root to `actor`. Unlike a `sessionId`, it is the same in every process. */
export function pathOf(actor: InternalActor): string[] {
  return actor._parent ? [...pathOf(actor._parent), actor.id] : [];
}

export function actorAt(root: InternalActor, path: string[]): InternalActor | undefined {
  return path.reduce<InternalActor | undefined>(
    (actor, id) => actor && machineSnapshot(actor)?.children[id],
    root,
  );
}
