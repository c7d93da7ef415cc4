import type { AnyStateMachine, EventObject } from "xstate";
import { applyRecipe } from "../actors/index.js";
import { cloneJson, type Json, type JsonObject, jsonSize, toJson, WaystateError } from "../base/index.js";
import type { Outcome, UserStateEvent } from "../contracts/index.js";
import {
  type ActorNode,
  ActorTree,
  describesType,
  type Leaf,
  members,
  type Restoring,
  type Stimulus,
  stoppedTree,
  type TreeHooks,
  type TreeRecord,
} from "../statechart/index.js";
import { checkContext, type SharedState, sharedStateOf, type Workflow } from "../workflow/index.js";
import { Grants, type StoredGrants } from "./grants.js";
import { type Happening, Happenings } from "./happenings.js";
import type { Objection } from "./objections.js";
import type { ThreadServices } from "./thread-services.js";
import { Publisher, type View } from "./view.js";

/** An event that a guard refuses only waits for timers that are due this soon after it. */
const REFUSED_EVENT_MS = 5000;

/** An error that no machine handled. `leaf` or `rejection` is set when that error is its own. */
export interface Fault {
  error: unknown;
  leaf?: Leaf;
  rejection?: boolean;
  /** Nothing is wrong with the machine, and the next message may continue it. */
  resumable?: boolean;
  /** No `onError` was offered it, and no retry would mend it. */
  forOperator?: boolean;
}

/** The run that drives a machine. */
interface MachineListener {
  onStimulus(stimulus: Stimulus): void;
  onHappenings(happenings: Happening[]): void;
}

/** What a new machine starts from: its input, and values for its shared state. */
export interface Fresh {
  input: unknown;
  seed: Record<string, unknown>;
  /** How many machines the thread has had, with this one. Default 1. */
  count?: number;
}

/** What a stored machine goes on from. */
export interface Stored extends Restoring {
  failedLeaf?: string;
  /** Its grants, given the restored actors. */
  grants?: (active: readonly ActorNode[]) => StoredGrants;
}

/**
 * A thread's actor tree, moved one event at a time, all or nothing. `record`, `view`, `leaves` and `objections`
 * always describe the tree after its last good move. After a fault or a halt, it moves no more.
 */
export class Machine {
  record: TreeRecord;
  view: View;
  leaves = new Map<string, Leaf>();
  objections: Objection[];
  fault: Fault | undefined;
  transitions = 0;
  firedTimers = 0;
  readonly grants: Grants;
  /** Whether today's chart has given the stored machine a timer. */
  readonly gainedTimer: boolean;
  listener: MachineListener | undefined;
  readonly #services: ThreadServices;
  readonly #logic: AnyStateMachine;
  readonly #shared: SharedState;
  readonly #publisher: Publisher;
  readonly #isRestored: boolean;
  #runId: string;
  #tree: ActorTree;
  /** Those of the move that is under way. */
  #happenings: Happenings | undefined;
  #halted = false;

  /** Starts nothing. Throws if the tree cannot be built, or no longer fits its record. */
  constructor(services: ThreadServices, workflow: Workflow, from: Fresh | Stored, runId: string) {
    this.#services = services;
    this.#logic = workflow.machine;
    this.#shared = sharedStateOf(workflow);
    this.#publisher = new Publisher(this.#shared);
    if ("record" in from) this.#publisher.failedLeaf = from.failedLeaf;
    this.#runId = runId;
    this.#isRestored = "record" in from;
    this.#tree = this.#build(from);
    if ("record" in from && this.root.status !== "stopped")
      checkContext(workflow, this.#shared.read(this.root.context));
    this.grants = new Grants(
      workflow.machine,
      ("record" in from && from.grants?.(this.#tree.active)) || {},
      this.#tree.active,
    );
    this.objections = this.grants.objections.capture();
    this.gainedTimer = this.#tree.retimed === "added";
    this.record = "record" in from && !this.#tree.retimed ? from.record : this.#capture();
    this.view = this.#look();
    this.#listLeaves();
  }

  get root(): ActorNode {
    return this.#tree.root;
  }

  /** Every active actor, parents first. */
  get active(): readonly ActorNode[] {
    return this.#tree.active;
  }

  get halted(): boolean {
    return this.#halted;
  }

  get hasFiredTimer(): boolean {
    return this.firedTimers > 0;
  }

  /** Whether the root has reached a final state, or was terminated. */
  get finished(): boolean {
    return (this.record.root.snapshot as { status: string }).status !== "active";
  }

  /** Whether plain actors are at work, or a timer is due by `time`. */
  busyUntil(time: number): boolean {
    return (
      !this.#halted && (this.#tree.busy || (this.#tree.nextDueAt({ passive: false }) ?? Infinity) <= time)
    );
  }

  /** When the next timer is due, unless the machine is halted. */
  get nextDueAt(): number | undefined {
    return this.#halted ? undefined : this.#tree.nextDueAt();
  }

  /** Tells when an `after` may first stop an actor. */
  leavingTimes(): (node: ActorNode) => number | undefined {
    return this.#tree.leavingTimes();
  }

  /** Marks what follows as the work of `runId`. */
  enter(runId: string): void {
    this.#runId = runId;
    this.view = this.#look();
  }

  start(): boolean {
    return this.#move(() => {
      if (this.#isRestored) this.grants.resume(this.#tree.active);
      this.#tree.start();
    });
  }

  /** Replaces a finished machine with a new one. */
  restart(input: unknown): boolean {
    return this.#move(() => {
      const seed = this.#shared.carried(this.root.context);
      this.#tree.stop();
      this.#tree = this.#build({ input, seed, count: (Number(this.root.origin) || 1) + 1 });
      this.#tree.start();
    });
  }

  /** After a fault: takes back what the call that failed had predicted. */
  withdrawPrediction(): void {
    const leaf = this.fault?.leaf;
    if (!leaf?.parent?.traits.predicts?.(leaf.parent.context)) return;
    this.#publisher.failedLeaf = leaf.id;
    this.#publishHalted(this.record);
  }

  /** Ends the machine where it stands. No action runs. */
  terminate(): void {
    this.#tree.stop();
    this.grants.list = [];
    this.objections = [];
    this.record = stoppedTree(this.record);
    this.#tree = this.#build({ record: this.record });
    this.view = this.#look();
    this.#listLeaves();
    this.listener?.onHappenings([{ type: "view", view: this.view }]);
  }

  /**
   * Sends `event` to the root, or with `nested` to the outermost machine that can take it. Returns
   * false if none did.
   */
  send(event: EventObject, { nested = false } = {}): boolean {
    let taker: ActorNode | undefined;
    const moved = this.#move(() => {
      taker = (nested ? this.#tree.active : [this.root]).find((node) => node.can(event));
      if (taker) this.#tree.send(taker, event);
    });
    return moved && taker !== undefined;
  }

  /** Writes a client's edit to the shared state, and announces it. */
  edit(state: JsonObject): void {
    const event: UserStateEvent = { type: "user.state", state: cloneJson(state) };
    this.#move(
      () => {
        this.#share((values) => ({ ...values, ...cloneJson(state) }));
        this.#tree.send(this.root, event);
      },
      (error) => ({ resumable: WaystateError.is(error, "STATE_TOO_LARGE") }),
    );
  }

  /** Applies a tool's recipe to the shared state. If the recipe throws, so does this, and nothing changes. */
  update(recipe: (draft: unknown) => unknown): void {
    if (!this.#halted) {
      const values = applyRecipe(this.#shared.read(this.root.context), recipe);
      return void this.#move(() => this.#share(() => values));
    }
    // An effect that is allowed to finish keeps its changes, though the tree has stopped.
    const { root } = this.record;
    const stored = root.context as JsonObject;
    const context: Json = toJson(
      this.#shared.write(stored, applyRecipe(this.#shared.read(stored), recipe)),
      "context",
    );
    this.#publishHalted({ ...this.record, root: { ...root, context } });
  }

  settle(leaf: Leaf, outcome: Outcome): boolean {
    const isOwn = (error: unknown): boolean => outcome.status === "error" && outcome.error === error;
    const move = (): void => {
      if (outcome.status === "done") {
        const { input, parent, traits } = leaf;
        const fields = traits.leaf.writes?.(input, outcome.output);
        if (fields) this.#share((values) => ({ ...values, ...cloneJson(fields) }));
        const event = traits.leaf.sends?.(outcome.output);
        if (event && !parent?.can(event)) return;
        if (event && parent) this.#tree.send(parent, event);
      }
      this.#tree.settle(leaf, outcome);
    };
    return this.#move(move, (error) => (isOwn(error) ? { leaf } : {}));
  }

  deliver({ deliver, rejection }: Stimulus): void {
    this.#move(deliver, (error) => ({ rejection: rejection !== undefined && rejection.error === error }));
  }

  /** Gives a pause a deadline, unless it has one, and returns that. A halted machine sets none. */
  expire(leaf: Leaf, wanted: number): number | undefined {
    let dueAt: number | undefined;
    return this.#move(() => (dueAt = this.#tree.expire(leaf, wanted))) ? dueAt : undefined;
  }

  /** Returns false if none is due by `now`. */
  fireTimer(now: number): boolean {
    if ((this.nextDueAt ?? Infinity) > now) return false;
    this.firedTimers++;
    return this.#move(() => this.#tree.fireNextTimer());
  }

  /** Whether an active state, at any depth, lists this type of event. */
  lists(type: string): boolean {
    return this.#tree.active.some((node) => node.lists(type));
  }

  /** Whether a timer may yet make the machine take an event of this type, which arrived at `at`. */
  mayComeToTake(type: string, at: number): boolean {
    if (this.lists(type))
      return this.busyUntil(at + REFUSED_EVENT_MS) && this.#tree.active.some((node) => node.guards(type));
    if (!this.busyUntil(Number.MAX_VALUE)) return false;
    return members(this.#logic).some(({ events = [] }) => describesType(events, type));
  }

  fail(fault: Fault): void {
    this.fault ??= fault;
    this.halt();
  }

  halt(): void {
    this.#halted = true;
    this.#tree.stop();
  }

  #move(move: () => void, blame?: (error: unknown) => Omit<Fault, "error">): boolean {
    if (this.#halted) return false;
    const happenings = (this.#happenings = new Happenings(this.view, () => this.#look()));
    const { list } = this.grants;
    try {
      move();
      this.grants.settle(this.#tree.active, this.leaves);
      const record = this.#capture();
      this.#checkOutlook(record);
      this.record = record;
    } catch (error) {
      this.grants.list = list;
      this.fail({ error, ...blame?.(error) });
      return false;
    }
    this.view = happenings.view;
    this.objections = this.grants.objections.capture();
    this.#listLeaves();
    this.listener?.onHappenings(happenings.list);
    return true;
  }

  #capture(): TreeRecord {
    const record = this.#tree.capture();
    const { maxStateBytes } = this.#services;
    if (jsonSize(record.root) + jsonSize(this.grants.list) <= maxStateBytes) return record;
    throw new WaystateError(
      "STATE_TOO_LARGE",
      `The thread's state would be over the limit of ${maxStateBytes} bytes (maxStateBytes).`,
    );
  }

  /** Work that is bound to outgrow the state ends before it has had its effects. */
  #checkOutlook(record: TreeRecord): void {
    const { maxStateBytes } = this.#services;
    for (const node of this.#tree.active) {
      const outlook = node.traits.outlook?.(node.context);
      if (!outlook || jsonSize(record.root) + outlook.bytes <= maxStateBytes) continue;
      throw new WaystateError(
        "STATE_TOO_LARGE",
        `The thread's state would grow past the limit of ${maxStateBytes} bytes (maxStateBytes). ${node.hidden ? "" : outlook.advice}`.trim(),
      );
    }
  }

  #build(from: Fresh | Restoring): ActorTree {
    const { clock, newId, inspect, director } = this.#services;
    const hooks: TreeHooks = {
      clock,
      newId,
      inspect,
      onStimulus: (stimulus) => this.listener?.onStimulus(stimulus),
      onPlain: director && ((actor) => director.plain(actor)),
      onTransition: (node, event, taken) => {
        this.transitions++;
        director?.onTransition(node.actor.logic as AnyStateMachine, taken);
        this.#happenings?.noteTransition(node, event, taken);
      },
      onReport: (node, report) => this.#happenings?.noteReport(node, report),
      onTagged: (node, state, change) => {
        if (change === "exit") return this.grants.exit(node, state);
        this.grants.enter(node, state, this.#tree.active);
        this.#happenings?.list.push({ type: "spent" });
      },
    };
    const start = "record" in from ? from : { input: from.input, origin: String(from.count ?? 1) };
    const build = (): ActorTree => new ActorTree(this.#logic, start, hooks);
    const tree = "seed" in from ? this.#shared.seeding(from.seed, build) : build();
    if (tree.root.status === "error") throw tree.root.error;
    return tree;
  }

  #share(change: (values: Record<string, unknown>) => Record<string, unknown>): void {
    const { context } = this.root;
    this.#tree.setContext(this.#shared.write(context, change(this.#shared.read(context))));
    this.#happenings?.noteView();
  }

  /** A halted tree may be in pieces, and only a record says what the state is. */
  #publishHalted(record: TreeRecord): void {
    const { state } = this.#publisher.view(this.#build({ record }).root, this.#runId);
    this.record = record;
    this.view = { ...this.view, state };
    this.listener?.onHappenings([{ type: "view", view: this.view }]);
  }

  #look(): View {
    return this.#publisher.view(this.#tree.root, this.#runId);
  }

  #listLeaves(): void {
    this.leaves = new Map();
    for (const node of this.#tree.active) if (node.traits.leaf) this.leaves.set(node.id, node as Leaf);
  }
}
