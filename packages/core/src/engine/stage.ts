import type { EventObject } from "xstate";
import type { Outcome } from "../actors/leaf.js";
import type { Report } from "../actors/report.js";
import { Publisher, subagentIdOf, type View } from "../protocol/view.js";
import type { ActorNode, Leaf } from "../statechart/actor-node.js";
import { ActorTree, type Stimulus } from "../statechart/actor-tree.js";
import type { TreeRecord } from "../statechart/tree-record.js";
import type { Workflow } from "../workflow/workflow.js";
import type { Services } from "./services.js";

/** Something that a move did, for the transcript and the client. */
export type Happening =
  | { type: "view"; view: View }
  | { type: "report"; report: Report; agent: ActorNode; subagentRunId: string | undefined };

/** An error that no machine handled. `leaf` or `rejection` is set when that error is its own. */
export interface Fault {
  error: unknown;
  leaf?: Leaf;
  rejection?: boolean;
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
  onStimulus: (stimulus: Stimulus) => void = () => {};
  onHappenings: (happenings: Happening[]) => void = () => {};
  readonly #services: Services;
  readonly #workflow: Workflow;
  readonly #publisher: Publisher;
  #runId: string;
  #tree: ActorTree;
  #staged: Happening[] = [];
  #frozen = false;

  /** Starts nothing. Throws if the tree cannot be built, or no longer fits its record. */
  constructor(
    services: Services,
    workflow: Workflow,
    from: { input: unknown } | { record: TreeRecord },
    runId: string,
  ) {
    this.#services = services;
    this.#workflow = workflow;
    this.#publisher = new Publisher(workflow);
    this.#runId = runId;
    this.#tree = this.#plant(from);
    this.record = "record" in from ? from.record : this.#tree.capture();
    this.view = this.#look();
    this.#listLeaves();
  }

  get root(): ActorNode {
    return this.#tree.root;
  }

  get frozen(): boolean {
    return this.#frozen;
  }

  /** Whether the root has reached a final state. */
  get finished(): boolean {
    return (this.record.root.snapshot as { status: string }).status === "done";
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
      this.#tree.stop();
      this.#tree = this.#plant({ input });
      this.#tree.start();
    });
  }

  /** Sends `event` to the root. Returns false if the machine did not take it. */
  send(event: EventObject): boolean {
    let taken = false;
    const moved = this.#move(() => {
      taken = this.#tree.can(event);
      if (taken) this.#tree.send(event);
    });
    return moved && taken;
  }

  settle(leaf: Leaf, outcome: Outcome): boolean {
    const isOwn = (error: unknown): boolean => outcome.status === "error" && outcome.error === error;
    return this.#move(
      () => this.#tree.settle(leaf, outcome),
      (error) => (isOwn(error) ? { leaf } : {}),
    );
  }

  deliver({ deliver, rejection }: Stimulus): void {
    this.#move(deliver, (error) => ({ rejection: rejection !== undefined && rejection.error === error }));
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
      this.record = this.#tree.capture();
    } catch (error) {
      this.view = view;
      this.fail({ error, ...blame?.(error) });
      return false;
    }
    this.#listLeaves();
    this.onHappenings(this.#staged);
    return true;
  }

  #plant(from: { input: unknown } | { record: TreeRecord }): ActorTree {
    const { clock, newId, inspect } = this.#services;
    const tree = new ActorTree(this.#workflow.machine, from, {
      clock,
      newId,
      inspect,
      onStimulus: (stimulus) => this.onStimulus(stimulus),
      onTransition: () => this.#stageView(),
      onReport: (node, report) => this.#stageReport(node, report),
    });
    if (tree.root.status === "error") throw tree.root.error;
    return tree;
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
    if (speaker.parent && speaker.status === "active" && !isOpen(speaker.id)) this.#stageView();
    while (speaker.parent && !isOpen(speaker.id)) speaker = speaker.parent.owner;
    this.#staged.push({ type: "report", report, agent: node.owner, subagentRunId: subagentIdOf(speaker) });
  }

  #listLeaves(): void {
    this.leaves = new Map();
    for (const node of this.#tree.active) if (node.traits.leaf) this.leaves.set(node.id, node as Leaf);
  }
}
