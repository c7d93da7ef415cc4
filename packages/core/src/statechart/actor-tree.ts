import {
  type AnyActorLogic,
  type AnyStateMachine,
  createActor,
  type EventObject,
  type InspectionEvent,
} from "xstate";
import { type Clock, frozenCopy, WaystateError } from "../base/index.js";
import type { Outcome, Report } from "../contracts/index.js";
import { ActorNode, nodeOf, type TakenTransition } from "./actor-node.js";
import { Capturer } from "./capture.js";
import { firedDelays, fitTimers, type Restoring } from "./delays.js";
import { freezeContext } from "./freeze-context.js";
import { host } from "./hosts.js";
import {
  internal,
  type InternalActor,
  type InternalMachineSnapshot,
  isRunning,
  machineSnapshot,
  type Relay,
} from "./internals.js";
import { EXPIRE, settleEvent } from "./leaf-logic.js";
import { leavingTimes } from "./leaving-times.js";
import { divert, isPlain, type PlainActor } from "./plain-actors.js";
import { restoreTimers, restoreValues, skeleton } from "./restore.js";
import { StoredValues } from "./stored-values.js";
import { type TaggedState, watchTaggedStates } from "./tagged-states.js";
import { Timers } from "./timers.js";
import type { TreeRecord } from "./tree-record.js";

/** An event from a plain promise, callback or observable, waiting for its turn. */
export interface Stimulus {
  deliver: () => void;
  /** What a plain promise rejected with. */
  rejection?: { error: unknown };
}

export interface TreeHooks {
  clock: Pick<Clock, "now">;
  newId(): string;
  inspect?(event: InspectionEvent): void;
  onStimulus(stimulus: Stimulus): void;
  /** Takes the place of each plain actor that is about to start. */
  onPlain?: (actor: PlainActor) => Promise<unknown> | undefined;
  /** A machine has settled after an event. That event is named if the machine took it. */
  onTransition(node: ActorNode, event: string | undefined, taken: TakenTransition[]): void;
  onReport(node: ActorNode, report: Report): void;
  /** To throw on an entry fails the move before the state has done anything. */
  onTagged(node: ActorNode, state: TaggedState, change: "enter" | "exit"): void;
}

const MAX_MICROSTEPS = 100_000;

/** XState's actors stay in memory until a full collection. Those that have stopped must not keep their run there too. */
const UNHOOKED: TreeHooks = {
  clock: { now: () => 0 },
  newId: () => "",
  onStimulus() {},
  onTransition() {},
  onReport() {},
  onTagged() {},
};

/**
 * A tree of real XState actors that moves only when it is told to.
 *
 * XState is synchronous, so when a move returns every mailbox is empty and the tree can be captured.
 * Events that actors send in between are handed to `onStimulus`. A move that leaves an error
 * unhandled throws it, after which the tree is only good for stopping.
 */
export class ActorTree {
  readonly root: ActorNode;
  /** What became of the stored timers. It is `"added"` if today's machine has delays that the stored one lacked. */
  readonly retimed: "added" | "changed" | undefined;
  #hooks: TreeHooks;
  readonly #values = new StoredValues();
  readonly #capturer = new Capturer(this.#values);
  readonly #timers = new Timers(() => this.#hooks.clock.now());
  /** The active actors as of the last move, and those created since. */
  #active: ActorNode[] = [];
  #relay: Relay = () => {};
  #phase: "resting" | "moving" | "stopped" = "resting";
  #microsteps = 0;
  #hookFailure?: { error: unknown };
  #restoring: boolean;
  /** The restored snapshots that a parent listens to. XState announces each again as its actor starts. */
  readonly #announced = new Set<unknown>();

  /** Builds a new or a stored tree, and starts nothing. */
  constructor(logic: AnyActorLogic, from: { input: unknown; origin: string } | Restoring, hooks: TreeHooks) {
    this.#hooks = hooks;
    this.#restoring = "record" in from;
    const inspect = (event: InspectionEvent): void => this.#observe(event);
    const options = "record" in from ? { snapshot: skeleton(from.record.root) } : { input: from.input };
    const actor = internal(createActor(logic, { id: "root", inspect, ...options }));
    this.root = nodeOf(actor) as ActorNode;
    // Without a listener, XState rethrows the root's error where nobody can catch it.
    actor.subscribe({ error: () => {} });
    if ("record" in from) restoreValues(this.root, from.record.root, this.#values);
    else this.root.origin = from.origin;
    this.#restoring = false;
    this.#sweep();
    if (!("record" in from)) {
      // Before the first capture, which can then share a large context in place of copying it.
      for (const { machine } of this.#active) if (machine) machine.context = frozenCopy(machine.context);
      return;
    }

    for (const node of this.#active) {
      node.reported = node.machine;
      if (node.actor._syncSnapshot) this.#announced.add(node.actor._snapshot);
    }
    const { timers, added } = fitTimers(this.#active, from);
    restoreTimers(this.root, timers, this.#values, this.#timers);
    if (timers !== from.record.timers) this.retimed = added ? "added" : "changed";
  }

  /** Every active actor, parents first. */
  get active(): readonly ActorNode[] {
    return this.#active;
  }

  /** Whether a plain promise, callback or observable may still move the tree. */
  get busy(): boolean {
    return this.#active.some((node) => isPlain(node) && !node.passive);
  }

  /** When the next timer is due. Those of passive actors count only with `passive`. */
  nextDueAt({ passive = true } = {}): number | undefined {
    return this.#timers.all.find((timer) => passive || !nodeOf(timer.source)?.passive)?.dueAt;
  }

  leavingTimes(): (node: ActorNode) => number | undefined {
    return leavingTimes(this.#timers.all);
  }

  start(): void {
    this.#move(() => this.root.actor.start());
    this.#announced.clear();
  }

  send(target: ActorNode, event: EventObject): void {
    this.#deliver(undefined, target.actor, event);
  }

  /** Replaces the root's context from outside the machine. */
  setContext(context: Record<string, unknown>): void {
    const { actor } = this.root;
    actor._snapshot = Object.assign({}, actor._snapshot, { context: frozenCopy(context) });
  }

  settle(leaf: ActorNode, outcome: Outcome): void {
    this.#deliver(undefined, leaf.actor, settleEvent(outcome));
  }

  /** Sets the timer that ends a pause, unless it has one as in a fork. Returns when that is due. */
  expire({ actor }: ActorNode, dueAt: number): number {
    const timer = this.#timers.all.find(({ source }) => source === actor);
    if (timer) return timer.dueAt;
    this.#timers.add({ dueAt, id: undefined, source: actor, target: actor, event: { type: EXPIRE } });
    return dueAt;
  }

  fireNextTimer(): void {
    const timer = this.#timers.takeFirst();
    if (timer) this.#deliver(timer.source, timer.target, timer.event);
  }

  capture(): TreeRecord {
    const record: TreeRecord = {
      root: this.#capturer.capture(this.root),
      timers: this.#timers.capture(this.#values),
    };
    const fired = firedDelays(this.#active, this.#timers.all);
    if (fired.length > 0) record.fired = fired;
    return record;
  }

  /** Stops every actor. No exit action runs. */
  stop(): void {
    this.#phase = "stopped";
    this.#hooks = UNHOOKED;
    for (const { actor, isMachine } of this.#active) {
      if (!isRunning(actor)) continue;
      // XState would copy the list of children once for each of them, and they are all stopped here.
      if (isMachine) actor._snapshot = Object.assign({}, actor._snapshot, { children: {} });
      actor._stop();
    }
  }

  #deliver(source: InternalActor | undefined, target: InternalActor, event: EventObject): void {
    if (isRunning(target) && target._snapshot.status === "active" && (!source || isRunning(source)))
      this.#move(() => this.#relay(source, target, event));
  }

  #move(move: () => void): void {
    this.#phase = "moving";
    this.#microsteps = 0;
    this.#timers.beginMove();
    try {
      move();
      if (this.root.status === "error") throw this.root.error;
      if (this.#hookFailure) throw this.#hookFailure.error;
      this.#sweep();
    } finally {
      this.#phase = "resting";
    }
  }

  /** Lists the active actors. A throwing action leaves its machine's children running, so it stops those. */
  #sweep(): void {
    const active = new Set<ActorNode>();
    const visit = (node: ActorNode): void => {
      if (node.status !== "active") return;
      active.add(node);
      if (node.traits.leaf) node.input = (node.actor._snapshot as { input?: unknown }).input;
      for (const child of node.children) visit(child);
    };
    visit(this.root);
    const gone = this.#active.filter((node) => !active.has(node));
    this.#active = [...active];
    if (this.#phase !== "moving") return;
    for (const node of gone) {
      if (isRunning(node.actor)) node.actor._stop();
      if (node.traits.abandoned && node.status !== "done") {
        this.#hooks.onReport(node, node.traits.abandoned(node.context));
      }
    }
  }

  #observe(event: InspectionEvent): void {
    if (this.#phase === "stopped") return;
    const actor = internal(event.actorRef);
    if (event.type === "@xstate.actor") this.#adopt(actor);
    this.#hooks.inspect?.(event);

    if (event.type === "@xstate.microstep") {
      // Thrown inside the transition, so XState ends the loop as it does for a throwing action.
      // The move has failed already, and an `onError` that starts the same child again would go on for ever.
      if (this.#hookFailure) throw this.#hookFailure.error;
      if (++this.#microsteps > MAX_MICROSTEPS) {
        const message = `The machine took ${MAX_MICROSTEPS} transitions without settling. Look for a cycle of "always" transitions or raised events.`;
        this.#hookFailure = { error: new WaystateError("UNSETTLED", message) };
        throw this.#hookFailure.error;
      }
      nodeOf(actor)?.noteStep(event._transitions, event.snapshot as InternalMachineSnapshot);
    } else if (event.type === "@xstate.snapshot" && machineSnapshot(actor)) {
      this.#guard(() => this.#settled(nodeOf(actor) as ActorNode, event.event));
    }
  }

  #settled(node: ActorNode, { type, actorId }: EventObject & { actorId?: string }): void {
    const before = node.reported;
    const { machine } = node;
    // A change in place would never be stored, so it must throw where it is written.
    if (machine) machine.context = frozenCopy(machine.context);
    node.reported = machine;
    const child = actorId === undefined ? undefined : before?.children[actorId];
    // The type of a done or an error event ends with the id of its actor.
    const shown = child && nodeOf(child)?.hidden ? type.split(".", 3).join(".") : type;
    const taken = node.taken.splice(0);
    this.#hooks.onTransition(node, machine === before && taken.length === 0 ? undefined : shown, taken);
  }

  #adopt(actor: InternalActor): void {
    const node = new ActorNode(actor, this.#hooks.newId());
    this.#active.push(node);
    const { parent, isMachine, traits } = node;
    const isEffect = traits.leaf?.type === "work" && traits.leaf.effect !== undefined;
    if (parent && !this.#restoring && (isMachine || isEffect)) node.origin = parent.bear(node.key);
    if (isMachine) {
      watchTaggedStates(actor.logic as AnyStateMachine);
      freezeContext(actor);
      if (!this.#restoring) node.noteStart();
    }
    if (this.#hooks.onPlain && isPlain(node)) divert(node, this.#hooks.onPlain);
    if (actor._parent) return;

    const { system } = actor;
    this.#relay = system._relay;
    system.scheduler = this.#timers;
    // XState copies each event to add the root's id, which only an inspector needs.
    if (!this.#hooks.inspect) system._sendInspectionEvent = this.#observe.bind(this);
    system._relay = this.#route.bind(this);
    host(system, {
      onReport: (from, report) => {
        if (this.#phase === "moving")
          this.#guard(() => this.#hooks.onReport(nodeOf(from) as ActorNode, report));
      },
      onTagged: (from, state, change) => {
        if (this.#phase !== "moving") return;
        this.#guard(() => this.#hooks.onTagged(nodeOf(from) as ActorNode, state, change));
        if (this.#hookFailure) throw this.#hookFailure.error;
      },
    });
  }

  #route(source: InternalActor | undefined, target: InternalActor, event: EventObject): void {
    if (this.#announced.size > 0 && "snapshot" in event && this.#announced.delete(event.snapshot)) return;
    if (this.#phase === "moving") this.#relay(source, target, event);
    else if (this.#phase === "resting") {
      const rejected = event.type === "xstate.promise.reject" && "data" in event;
      const deliver = (): void => this.#deliver(source, target, event);
      this.#hooks.onStimulus({ deliver, rejection: rejected ? { error: event.data } : undefined });
    }
  }

  /** A hook that throws fails the move, and must not look to the machine like an error of its own. */
  #guard(hook: () => void): void {
    try {
      if (this.root.status !== "error") hook();
    } catch (error) {
      this.#hookFailure ??= { error };
    }
  }
}
