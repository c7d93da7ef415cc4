import { openThread } from "../engine/open-thread.js";
import type { Services } from "../engine/services.js";
import { Thread } from "../engine/thread.js";
import { type ErrorCode, WaystateError } from "../errors/waystate-error.js";
import type { ThreadKey } from "../store/store.js";
import type { Workflow } from "../workflow/workflow.js";
import { allRows } from "./paging.js";

/** A stored thread that today's workflow cannot open. */
export interface Misfit extends ThreadKey {
  code: ErrorCode;
  message: string;
}

export async function verify(services: Services, workflows: readonly Workflow[]): Promise<Misfit[]> {
  const misfits: Misfit[] = [];
  for (const workflow of workflows) {
    for await (const { key } of allRows(
      (query) => services.store.threads({ ...query, workflow: workflow.name }),
      100,
    )) {
      try {
        const thread = await Thread.load(services, key);
        if (thread.checkpoint) openThread(services, workflow, thread);
      } catch (error) {
        if (!WaystateError.is(error) || error.code === "STORE_FAILED") throw error;
        misfits.push({ ...key, code: error.code, message: error.message });
      }
    }
  }
  return misfits;
}
