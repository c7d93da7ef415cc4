import {
  type Identity,
  type Json,
  jsonEqual,
  type Logger,
  WaystateError,
  workflowFailure,
} from "../base/index.js";
import { asksOthers, type Listing } from "../contracts/index.js";
import type { ActorRecord } from "../statechart/index.js";
import {
  bareListing,
  type Description,
  descriptionOf,
  isListed,
  listingOf,
  migrated,
  versionOf,
  type Workflow,
} from "../workflow/index.js";
import { type Checkpoint, isDue, postponed, type Queued, sizeOf } from "./checkpoint.js";
import { Children } from "./children.js";
import { grantsFrom, objectionsFrom } from "./format-1-grants.js";
import type { Grant } from "./grant.js";
import { Ledger } from "./ledger.js";
import { errorOf, type Life, type LifeEvent, nextLife } from "./life-cycle.js";
import { assertNoChildId } from "./link.js";
import { type Fresh, Machine, type Stored } from "./machine.js";
import { Pauses } from "./pauses.js";
import type { ThreadServices } from "./thread-services.js";
import type { Thread } from "./thread.js";

/** What a new machine starts from. */
export type Opening = Fresh & Pick<Checkpoint, "runId" | "roles" | "parent" | "case">;

/** A thread with its machine in memory. Nothing in it moves until a run drives it. */
export class OpenThread {
  readonly workflow: Workflow;
  readonly thread: Thread;
  readonly owner: Identity;
  readonly machine: Machine;
  readonly ledger: Ledger;
  readonly pauses: Pauses;
  readonly children: Children;
  /** Whether a deploy has changed its deadlines, its rules or its children in a way that is not stored yet. */
  readonly isOutOfDate: boolean;
  parent: Checkpoint["parent"];
  supplants: Checkpoint["supplants"];
  approved: Checkpoint["approved"];
  queue: Queued[];
  activities: Checkpoint["activities"];
  learnt: Checkpoint["learnt"];
  recoveries: Checkpoint["recoveries"];
  readonly #logger: Logger;
  #listed?: { context: object; description: Description; listing: Listing };
  #life: Life;
  #isCase: boolean;
  /** By the last commit. */
  #firedTimers = 0;

  /** Builds the machine from the thread's checkpoint by default, or from another, or anew. */
  constructor(
    services: ThreadServices,
    workflow: Workflow,
    thread: Thread,
    from: Checkpoint | Opening = asOf(thread, services.clock.now()),
  ) {
    const { user, tenant } = thread.key;
    const stored = "tree" in from ? from : undefined;
    this.workflow = workflow;
    this.thread = thread;
    this.#logger = services.logger;
    this.owner = { user, ...(tenant !== "" && { tenant }), ...(from.roles && { roles: [...from.roles] }) };
    this.#life = stored?.life ?? { status: "waiting" };
    this.queue = stored?.queue ?? [];
    this.approved = stored?.recordedYeses?.length ? true : stored?.approved;
    this.activities = stored?.activities ?? {};
    this.recoveries = stored?.recoveries;
    // No rewind takes these back.
    const latest: Partial<Checkpoint> = thread.checkpoint ?? from;
    this.parent = latest.parent;
    if (!thread.checkpoint && !this.parent) assertNoChildId(thread.key.threadId);
    this.learnt = latest.learnt;
    this.supplants = latest.supplants;
    this.#isCase = latest.case === true;
    const since = "asleep" in this.#life ? services.clock.now() : thread.at;
    try {
      const start = "tree" in from ? restoring(workflow, from, since) : from;
      this.machine = new Machine(services, workflow, start, from.runId);
    } catch (cause) {
      throw workflowFailure(
        cause,
        stored ? "The thread could not be read." : "The workflow could not start.",
      );
    }
    this.ledger = new Ledger(this.machine, thread.journal, stored?.ledger ?? []);
    this.children = new Children(this.machine, this.ledger, stored);
    this.pauses = new Pauses(
      this.machine,
      this.ledger,
      services.clock,
      workflow.options.confirmation,
      stored,
    );
    const [deadlines, rules] = [this.pauses.addDeadlines(since), this.pauses.addRules()];
    this.isOutOfDate =
      this.pauses.followUp({ since }) ||
      deadlines ||
      rules ||
      this.machine.gainedTimer ||
      this.children.haveChanged;
  }

  get life(): Life {
    return this.#life;
  }

  /** The size of what the next commit will leave in its checkpoint. */
  get size(): number {
    const { machine, ledger, pauses, queue } = this;
    return sizeOf({
      tree: machine.record,
      ledger: ledger.capture(),
      questions: pauses.capture(),
      queue,
      grants: machine.grants.list,
    });
  }

  /** Whether it has ever asked somebody other than its owner, or has had a child that may. */
  get isCase(): boolean {
    return (this.#isCase ||=
      this.pauses.open.some(({ question }) => asksOthers(question, this.thread.key)) ||
      this.children.open.some(({ traits }) => traits.leaf.asksOthers));
  }

  /** What lists show of it, unless that cannot have changed. After a fault, the context may be that of a move which was discarded. */
  get listing(): Listing | undefined {
    const { workflow, machine, thread } = this;
    const { threadId } = thread.key;
    if (!isListed(workflow)) return thread.checkpoint ? undefined : bareListing(threadId);
    const { context } = machine.root;
    const last = this.#listed;
    if (last?.context === context || machine.fault) return last?.listing;
    const description = descriptionOf(workflow, context, this.#logger);
    const isSame = last !== undefined && jsonEqual(last.description, description);
    this.#listed = {
      context,
      description,
      listing: isSame ? last.listing : listingOf(threadId, description),
    };
    return this.#listed.listing;
  }

  /** Whether it needs a run, whether or not a client asks. */
  isDue(now: number): boolean {
    const { stored } = this.thread;
    return (
      isDue(stored, now) || (this.isOutOfDate && stored.life.status !== "held" && !("asleep" in stored.life))
    );
  }

  live(event: LifeEvent): void {
    this.#life = nextLife(this.#life, event);
  }

  /** Commits the thread as it stands. */
  save(runId: string, { flush }: { flush: boolean }): Promise<void> {
    const { workflow, thread, owner, machine, ledger, pauses } = this;
    const next: Checkpoint = {
      version: versionOf(workflow),
      roles: owner.roles,
      tree: machine.record,
      ledger: ledger.capture(),
      grants: machine.grants.list.length > 0 ? machine.grants.list : undefined,
      objections: machine.objections.length > 0 ? machine.objections : undefined,
      approved: this.approved,
      case: this.isCase || undefined,
      voters: pauses.voters.length > 0 ? pauses.voters : undefined,
      supplants: this.supplants,
      questions: pauses.capture(),
      children: this.children.capture(),
      cancelled: this.children.cancelled || undefined,
      parent: this.parent,
      messages: thread.transcript.length,
      queue: this.queue,
      activities: this.activities,
      learnt: this.learnt,
      recoveries: this.#life.status === "running" ? this.recoveries : undefined,
      life: this.#life,
      runId,
    };
    const firedTimer = machine.firedTimers > this.#firedTimers;
    this.#firedTimers = machine.firedTimers;
    return thread.commit(next, { flush, pauses: pauses.open, firedTimer, listing: this.listing });
  }
}

/** The open thread, or the reason why today's workflow cannot open it. */
export function fitting(open: () => OpenThread): OpenThread | WaystateError {
  try {
    return open();
  } catch (error) {
    if (WaystateError.is(error)) return error;
    throw error;
  }
}

/** No time passes for a thread that is asleep. */
function asOf({ stored, at }: Thread, now: number): Checkpoint {
  return "asleep" in stored.life ? postponed(stored, now - at) : stored;
}

function restoring(workflow: Workflow, checkpoint: Checkpoint, storedAt: number): Stored {
  const { tree, life, grants = [], objections, recordedYeses = [] } = checkpoint;
  const today = migrated(workflow, checkpoint);
  const moved = today.migrated === true && !jsonEqual(valuesOf(today.record.root), valuesOf(tree.root));
  const kept = moved ? grants.map((grant): Grant => (grant.ran ? { ...grant, moved } : grant)) : grants;
  return {
    storedAt,
    failedLeaf: errorOf(life)?.leaf,
    grants: (active) => ({
      grants: recordedYeses.length > 0 ? grantsFrom(recordedYeses, active, moved) : kept,
      objections: objections === "unknown" ? objectionsFrom(active) : objections,
    }),
    ...today,
  };
}

function valuesOf({ value = null, children = {} }: ActorRecord): Json {
  return [value, ...Object.values(children).map(valuesOf)];
}
