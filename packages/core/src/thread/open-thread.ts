import { type Identity, workflowFailure } from "../base/index.js";
import { migrated, versionOf, type Workflow } from "../workflow/index.js";
import type { Checkpoint, Queued } from "./checkpoint.js";
import { Ledger } from "./ledger.js";
import { errorOf, type Life, type LifeEvent, nextLife } from "./life-cycle.js";
import { type Fresh, Machine } from "./machine.js";
import { Pauses } from "./pauses.js";
import type { ThreadServices } from "./thread-services.js";
import type { Thread } from "./thread.js";

/** What a new machine starts from. */
export type Opening = Fresh & Pick<Checkpoint, "runId" | "roles">;

/** A thread with its machine in memory. Nothing in it moves until a run drives it. */
export class OpenThread {
  readonly workflow: Workflow;
  readonly thread: Thread;
  readonly owner: Identity;
  readonly machine: Machine;
  readonly ledger: Ledger;
  readonly pauses: Pauses;
  queue: Queued[];
  activities: Checkpoint["activities"];
  learnt: Checkpoint["learnt"];
  recoveries: Checkpoint["recoveries"];
  #life: Life;

  /** Builds the machine from the thread's checkpoint by default, or from another, or anew. */
  constructor(
    services: ThreadServices,
    workflow: Workflow,
    thread: Thread,
    from: Checkpoint | Opening = thread.stored,
  ) {
    const { user, tenant } = thread.key;
    const stored = "tree" in from ? from : undefined;
    this.workflow = workflow;
    this.thread = thread;
    this.owner = { user, ...(tenant !== "" && { tenant }), ...(from.roles && { roles: [...from.roles] }) };
    this.#life = stored?.life ?? { status: "waiting" };
    this.queue = stored?.queue ?? [];
    this.activities = stored?.activities ?? {};
    this.recoveries = stored?.recoveries;
    // What a provider has refused still holds after a rewind.
    this.learnt = (thread.checkpoint ?? stored)?.learnt;
    try {
      const start =
        "tree" in from ? { record: migrated(workflow, from), failedLeaf: errorOf(from.life)?.leaf } : from;
      this.machine = new Machine(services, workflow, start, from.runId);
    } catch (cause) {
      throw workflowFailure(
        cause,
        stored ? "The thread could not be read." : "The workflow could not start.",
      );
    }
    this.ledger = new Ledger(this.machine, thread.journal, stored?.ledger ?? {});
    this.pauses = new Pauses(this.machine, this.ledger, workflow.options.confirmation, stored?.questions);
  }

  get life(): Life {
    return this.#life;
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
      questions: pauses.capture(),
      messages: thread.transcript.length,
      queue: this.queue,
      activities: this.activities,
      learnt: this.learnt,
      recoveries: this.#life.status === "running" ? this.recoveries : undefined,
      life: this.#life,
      runId,
    };
    return thread.commit(next, { flush, pauses: pauses.open });
  }
}
