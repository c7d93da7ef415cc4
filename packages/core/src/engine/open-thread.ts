import type { Workflow } from "../workflow/workflow.js";
import type { Identity } from "./identity.js";
import { Ledger } from "./ledger.js";
import { Questions } from "./questions.js";
import type { Services } from "./services.js";
import { type Fresh, Stage } from "./stage.js";
import type { Thread } from "./thread.js";

/** A thread with its actor tree in memory. Nothing in it moves until a run drives it. */
export interface OpenThread {
  workflow: Workflow;
  thread: Thread;
  owner: Identity;
  stage: Stage;
  ledger: Ledger;
  questions: Questions;
}

/** Restores a stored thread. With `start`, it builds a new one. */
export function openThread(
  services: Services,
  workflow: Workflow,
  thread: Thread,
  start?: Fresh & { runId: string; roles: string[] | undefined },
): OpenThread {
  const { checkpoint, key } = thread;
  const from = checkpoint ? { record: checkpoint.tree } : { input: start?.input, seed: start?.seed ?? {} };
  const { roles, runId = "" } = checkpoint ?? start ?? {};
  const stage = new Stage(services, workflow, from, runId);
  const ledger = new Ledger(stage, checkpoint?.ledger);
  const owner = {
    user: key.user,
    ...(key.tenant !== "" && { tenant: key.tenant }),
    ...(roles && { roles: [...roles] }),
  };
  return {
    workflow,
    thread,
    owner,
    stage,
    ledger,
    questions: new Questions(stage, ledger, workflow.options.confirmation, checkpoint?.questions),
  };
}
