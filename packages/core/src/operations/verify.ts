import { type ErrorCode, WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import type { Services } from "../dispatch/index.js";
import { allRows, errorOf, OpenThread, Thread } from "../thread/index.js";
import type { Workflow } from "../workflow/index.js";

/** A stored thread that today's workflow cannot open. */
export interface Misfit extends ThreadKey {
  code: ErrorCode;
  /** Why, and what to do. It may quote private context. */
  message: string;
}

export async function verify(services: Services, workflows: readonly Workflow[]): Promise<Misfit[]> {
  const misfits: Misfit[] = [];
  for (const workflow of workflows) {
    for await (const { key } of allRows(
      (query) => services.store.threads({ ...query, workflow: workflow.name }),
      { limit: 100 },
    )) {
      try {
        const thread = await Thread.load(services, key);
        // One that an operator has ended is dealt with.
        if (thread.checkpoint && errorOf(thread.checkpoint.life)?.code !== "TERMINATED")
          new OpenThread(services, workflow, thread);
      } catch (error) {
        if (!WaystateError.is(error) || error.code === "STORE_FAILED") throw error;
        const cause = error.cause instanceof Error ? ` Cause: ${error.cause.message}` : "";
        misfits.push({ ...key, code: error.code, message: error.message + cause });
      }
    }
  }
  return misfits;
}
