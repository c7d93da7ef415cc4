import { versionOf, migrated } from "../workflow/migrate.js";
import type { Workflow } from "../workflow/workflow.js";
import type { Checkpoint } from "./checkpoint.js";
import type { Identity } from "./identity.js";
import { Ledger } from "./ledger.js";
import { Questions } from "./questions.js";
import type { Services } from "./services.js";
import { type Fresh, Stage } from "./stage.js";
import type { Thread } from "./thread.js";

/** What a thread carries from one run to the next, beside its tree, ledger and questions. */
export type Carried = Pick<Checkpoint, "unread" | "events" | "activities" | "learnt" | "stall">;

/** A thread with its actor tree in memory. Nothing in it moves until a run drives it. */
export interface OpenThread {
  workflow: Workflow;
  thread: Thread;
  owner: Identity;
  stage: Stage;
  ledger: Ledger;
  questions: Questions;
  carried: Carried;
}

/** What a new machine starts from. */
export type Opening = Fresh & Pick<Checkpoint, "runId" | "roles">;

/** Builds a thread's tree: from its checkpoint by default, or from another, or anew. */
export function openThread(
  services: Services,
  workflow: Workflow,
  thread: Thread,
  from: Checkpoint | Opening = thread.stored,
): OpenThread {
  const { key } = thread;
  const stored = "tree" in from ? from : undefined;
  const stage = new Stage(
    services,
    workflow,
    "tree" in from ? { record: migrated(workflow, from), failedLeaf: from.stall?.leaf } : from,
    from.runId,
  );
  const ledger = new Ledger(stage, stored?.ledger);
  const { unread = [], events = [], activities = {}, stall } = stored ?? {};
  // What a provider has refused still holds after a rewind.
  const { learnt } = thread.checkpoint ?? stored ?? {};
  return {
    workflow,
    thread,
    owner: {
      user: key.user,
      ...(key.tenant !== "" && { tenant: key.tenant }),
      ...(from.roles && { roles: [...from.roles] }),
    },
    stage,
    ledger,
    questions: new Questions(stage, ledger, workflow.options.confirmation, stored?.questions),
    carried: { unread, events, activities, learnt, stall },
  };
}

/** The thread as it stands. */
export function checkpointOf(
  open: OpenThread,
  { runId, status, stall }: Pick<Checkpoint, "runId" | "status" | "stall">,
): Checkpoint {
  const { workflow, thread, owner, stage, ledger, questions, carried } = open;
  return {
    version: versionOf(workflow),
    roles: owner.roles,
    tree: stage.record,
    ledger: ledger.capture(),
    questions: questions.capture(),
    messages: thread.transcript.length,
    unread: carried.unread,
    events: carried.events,
    activities: carried.activities,
    learnt: carried.learnt,
    stall,
    runId,
    status,
  };
}
