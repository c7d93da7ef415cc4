import type { UserMessage } from "@ag-ui/core";
import { cloneJson, type JsonObject, workflowFailure } from "../base/index.js";
import type { RunInfo } from "../contracts/index.js";
import { type GivenInput, machineInput, type Workflow } from "../workflow/index.js";
import type { Checkpoint } from "./checkpoint.js";
import { OpenThread } from "./open-thread.js";
import type { ThreadServices } from "./thread-services.js";
import type { Thread } from "./thread.js";

interface Beginning extends Pick<Checkpoint, "parent" | "case"> {
  run: RunInfo;
  message: UserMessage | undefined;
  /** Values that the client has given to editable fields. */
  seed?: JsonObject;
  given?: GivenInput;
}

/** Builds a thread's machine in its initial state. */
export async function openAnew(
  services: ThreadServices,
  workflow: Workflow,
  thread: Thread,
  beginning: Beginning,
): Promise<OpenThread> {
  const { run, message, seed = {}, given } = beginning;
  const { identity, runId } = run;
  try {
    const input = await machineInput(workflow, run, message && cloneJson(message), given);
    return new OpenThread(services, workflow, thread, {
      input,
      seed: cloneJson(seed),
      runId,
      parent: beginning.parent,
      case: beginning.case,
      roles: identity.roles && [...identity.roles],
    });
  } catch (cause) {
    throw workflowFailure(cause, "The workflow could not start.");
  }
}
