import type { EventObject } from "xstate";
import type { Outcome } from "../actors/leaf.js";
import type { Report } from "../actors/report.js";
import { applyRecipe } from "../actors/update.js";
import { WaystateError } from "../errors/waystate-error.js";
import { toJson } from "../json/json-copier.js";
import { jsonSize } from "../json/json-size.js";
import { cloneJson, type Json, type JsonObject } from "../json/json.js";
import { Publisher, subagentIdOf, type View } from "../protocol/view.js";
import type { ActorNode, Leaf } from "../statechart/actor-node.js";
import { ActorTree, type Stimulus, type TreeHooks } from "../statechart/actor-tree.js";
import type { TreeRecord } from "../statechart/tree-record.js";
import type { UserStateEvent } from "../workflow/events.js";
import { type SharedState, sharedStateOf } from "../workflow/shared-state.js";
import type { Workflow } from "../workflow/workflow.js";
import type { Transition } from "./journal.js";
import type { Services } from "./services.js";

/** Something that a move did, for the transcript and the client. */
export type Happening =
  | { type: "view"; view: View }
  | { type: "transition"; transition: Transition }
  | { type: "report"; report: Report; node: ActorNode; subagentRunId: string | undefined };

/** An error that no machine handled. `leaf` or `rejection` is set when that error is its own. */
export interface Fault {
  error: unknown;
  leaf?: Leaf;
  rejection?: boolean;
  /** Nothing is wrong with the tree, and the next message may continue it. */
  resumable?: boolean;
}

/** What a new machine starts from: its input, and values for its shared state. */
export interface Fresh {
  input: unknown;
  seed: Record<string, unknown>;
}

/** So that a cycle of zero delays still lets the run commit and yield. */
const MAX_TIMERS_AT_ONCE = 1000;

/**
 * A thread's actor tree, moved one event at a time, all or nothing. `record`, `view` and `leaves`
 * always describe the tree after its last good move. After a fault or a freeze, it moves no more.
 */
export class Stage {
  record: TreeRecord;
  view: View;
  leaves = new Map<string, Leaf>();
  fault: Fault | undefined;
  transitions = 0;
  onStimulus: (stimulus: Stimulus) => void = () => {};
  onHappenings: (happenings: Happening[]) => void = () => {};
  readonly #services: Services;
  readonly #shared: SharedState;
  readonly #publisher: Publisher;
  #runId: string;
  #tree: ActorTree;
  #staged: Happening[] = [];
  #frozen = false;

  /** Starts nothing. Throws if the tree cannot be built, or no longer fits its record. */
  constructor(
    services: Services,
    workflow: Workflow,
    from: Fresh | { record: TreeRecord; failedLeaf?: string },
    runId: string,
  ) {
    this.#services = services;
    this.#shared = sharedStateOf(workflow);
    this.#publisher = new Publisher(this.#shared);
    if ("record" in from) this.#publisher.failedLeaf = from.failedLeaf;
    this.#runId = runId;
    this.#tree = this.#plant(from);
    this.record = "record" in from ? from.record : this.#capture();
    this.view = this.#look();
    this.#listLeaves();
  }

  get root(): ActorNode {
    return this.#tree.root;
  }

  get frozen(): boolean {
    return this.#frozen;
  }

  /** Whether the root has reached a final state, or was terminated. */
  get finished(): boolean {
    return (this.record.root.snapshot as { status: string }).status !== "active";
  }

  /** Whether plain actors are at work, or a timer is due by `time`. */
  busyUntil(time: number): boolean {
    return (
      !this.#frozen && (this.#tree.busy || (this.#tree.nextDueAt({ passive: false }) ?? Infinity) <= time)
    );
  }

  /** When the next timer is due, unless the stage is frozen. */
  get nextDueAt(): number | undefined {
    return this.#frozen ? undefined : this.#tree.nextDueAt();
  }

  /** Marks what follows as the work of `runId`. */
  enter(runId: string): void {
    this.#runId = runId;
    this.view = this.#look();
  }

  start(): boolean {
    return this.#move(() => this.#tree.start());
  }

  /** Replaces a finished machine with a new one. */
  restart(input: unknown): boolean {
    return this.#move(() => {
      const seed = this.#shared.carried(this.root.context);
      this.#tree.stop();
      this.#tree = this.#plant({ input, seed });
      this.#tree.start();
    });
  }

  /** After a fault: takes back what the call that failed had predicted. */
  withdrawPrediction(): void {
    const leaf = this.fault?.leaf;
    if (!leaf?.parent?.traits.predicts?.(leaf.parent.context)) return;
    this.#publisher.failedLeaf = leaf.id;
    this.#publishFrozen(this.record);
  }

  /** Ends the machine where it stands. No action runs. */
  terminate(): void {
    const { children: _, ...root } = this.record.root;
    this.#tree.stop();
    this.record = { root: { ...root, snapshot: { status: "stopped" } }, timers: [] };
    this.#tree = this.#plant({ record: this.record });
    this.view = this.#look();
    this.#listLeaves();
    this.onHappenings([{ type: "view", view: this.view }]);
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
    if (!this.#frozen) {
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
    this.#publishFrozen({ ...this.record, root: { ...root, context } });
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

  /** Gives a pause its deadline, and returns it. A frozen stage sets none. */
  expire(leaf: Leaf, delay: number): number | undefined {
    let dueAt: number | undefined;
    return this.#move(() => (dueAt = this.#tree.expire(leaf, delay))) ? dueAt : undefined;
  }

  fireDueTimers(): void {
    const now = this.#services.clock.now();
    for (let fired = 0; fired < MAX_TIMERS_AT_ONCE && (this.nextDueAt ?? Infinity) <= now; fired++) {
      this.#move(() => this.#tree.fireNextTimer());
    }
  }

  /** Reads every value once more, so that context that was changed in place is not lost. */
  recheck(): void {
    this.#move(() => {
      this.#tree.forget();
      this.#publisher.forget();
      this.#stageView();
    });
  }

  fail(fault: Fault): void {
    this.fault ??= fault;
    this.freeze();
  }

  freeze(): void {
    this.#frozen = true;
    this.#tree.stop();
  }

  #move(move: () => void, blame?: (error: unknown) => Omit<Fault, "error">): boolean {
    if (this.#frozen) return false;
    const { view } = this;
    this.#staged = [];
    try {
      move();
      this.record = this.#capture();
    } catch (error) {
      this.view = view;
      this.fail({ error, ...blame?.(error) });
      return false;
    }
    this.#listLeaves();
    this.onHappenings(this.#staged);
    return true;
  }

  #capture(): TreeRecord {
    const record = this.#tree.capture();
    const { maxStateBytes } = this.#services;
    if (jsonSize(record.root) <= maxStateBytes) return record;
    throw new WaystateError(
      "STATE_TOO_LARGE",
      `The thread's state would be over the limit of ${maxStateBytes} bytes (maxStateBytes).`,
    );
  }

  #plant(from: Fresh | { record: TreeRecord }): ActorTree {
    const { clock, newId, inspect } = this.#services;
    const hooks: TreeHooks = {
      clock,
      newId,
      inspect,
      onStimulus: (stimulus) => this.onStimulus(stimulus),
      onTransition: (node, event) => {
        this.transitions++;
        if (event !== undefined && !node.hidden && !node.traits.inline) {
          const transition = {
            ...(node.parent && { machine: node.place }),
            event,
            value: node.value as Json,
          };
          this.#staged.push({ type: "transition", transition });
        }
        this.#stageView();
      },
      onReport: (node, report) => this.#stageReport(node, report),
    };
    const build = (): ActorTree => new ActorTree(this.#shared.machine, from, hooks);
    const tree = "seed" in from ? this.#shared.seeding(from.seed, build) : build();
    if (tree.root.status === "error") throw tree.root.error;
    return tree;
  }

  #share(change: (values: Record<string, unknown>) => Record<string, unknown>): void {
    const { context } = this.root;
    this.#tree.setContext(this.#shared.write(context, change(this.#shared.read(context))));
    this.#stageView();
  }

  /** A frozen tree may be in pieces, and only a record says what the state is. */
  #publishFrozen(record: TreeRecord): void {
    const { state } = this.#publisher.view(this.#plant({ record }).root, this.#runId);
    this.record = record;
    this.view = { ...this.view, state };
    this.onHappenings([{ type: "view", view: this.view }]);
  }

  #look(): View {
    return this.#publisher.view(this.#tree.root, this.#runId);
  }

  #stageView(): void {
    this.view = this.#look();
    this.#staged.push({ type: "view", view: this.view });
  }

  #stageReport(node: ActorNode, report: Report): void {
    const isOpen = (id: string): boolean => this.view.spans.some((span) => span.key === id);
    let speaker = node.owner;
    // A subagent must have started before it speaks, and its entry actions run before any view has it.
    if (speaker.parent && speaker.status === "active" && !speaker.hidden && !isOpen(speaker.id))
      this.#stageView();
    while (speaker.parent && !isOpen(speaker.id)) speaker = speaker.parent.owner;
    this.#staged.push({ type: "report", report, node, subagentRunId: subagentIdOf(speaker) });
  }

  #listLeaves(): void {
    this.leaves = new Map();
    for (const node of this.#tree.active) if (node.traits.leaf) this.leaves.set(node.id, node as Leaf);
  }
}
