import type { UserMessage } from "@ag-ui/core";
import { WaystateError } from "../errors/waystate-error.js";
import { cloneJson, type JsonObject } from "../json/json.js";
import type { RunRequest } from "../protocol/parse-request.js";
import { machineInput } from "../workflow/machine-input.js";
import type { Workflow } from "../workflow/workflow.js";
import type { Identity } from "./identity.js";
import { type OpenThread, openThread } from "./open-thread.js";
import type { Services } from "./services.js";
import type { Thread } from "./thread.js";

interface Beginning {
  request: RunRequest;
  identity: Identity;
  message: UserMessage | undefined;
  /** Values that the client has given to editable fields. */
  seed: JsonObject | undefined;
}

/** Builds a thread's machine in its initial state. */
export async function openAnew(
  services: Services,
  workflow: Workflow,
  thread: Thread,
  beginning: Beginning,
): Promise<OpenThread> {
  const { request, identity, message, seed = {} } = beginning;
  const { threadId, runId, forwardedProps } = request;
  try {
    const input = await machineInput(
      workflow,
      { identity, threadId, runId, forwardedProps },
      message && structuredClone(message),
    );
    return openThread(services, workflow, thread, {
      input,
      seed: cloneJson(seed),
      runId,
      roles: identity.roles && [...identity.roles],
    });
  } catch (cause) {
    throw WaystateError.from(cause, "WORKFLOW_FAILED", "The workflow could not start.");
  }
}
