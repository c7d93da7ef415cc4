import { hash } from "node:crypto";
import { WaystateError } from "../base/index.js";
import { type Dispatcher, isMisplaced } from "../dispatch/index.js";
import { deadlinesOf, members } from "../statechart/index.js";
import { allRows } from "../thread/index.js";
import { versionOf, type Workflow } from "../workflow/index.js";

/**
 * Gives waiting threads the deadlines and the approvers that a deploy has added. Any run would, but nothing else might
 * ever wake them. It looks through a workflow's threads only if those differ from the last look that was finished.
 * That goes on in the background, until `done`.
 */
export async function applyDeploy(
  dispatcher: Dispatcher,
  workflow: Workflow,
): Promise<{ done?: Promise<void> }> {
  const { store, logger } = dispatcher.services;
  const { name, machine } = workflow;
  const rules = members(machine).flatMap(
    ({ traits: { leaf } }) => (leaf?.type === "pause" && leaf.rulesText) || [],
  );
  const terms = [...deadlinesOf(machine), ...rules];
  const marker = `deploy ${name}`;
  const digest = terms.length > 0 ? hash("sha256", JSON.stringify([versionOf(workflow), terms])) : "";
  function report(err: unknown): void {
    if (!dispatcher.closed)
      logger.error(
        { workflow: name, err },
        "Some threads were not given new deadlines and rules. The next start tries again",
      );
  }
  try {
    if (store.readonly || ((await store.marker(marker)) ?? "") === digest) return {};
    if (digest && (await store.threads({ workflow: name, limit: 1 })).length > 0)
      return {
        done: lookThrough(dispatcher, name)
          .then(() => store.setMarker(marker, digest))
          .catch(report),
      };
    await store.setMarker(marker, digest);
  } catch (error) {
    report(error);
  }
  return {};
}

/** Rejects if it has missed a thread. */
async function lookThrough(dispatcher: Dispatcher, workflow: string): Promise<void> {
  const { store } = dispatcher.services;
  let missed: { error: unknown } | undefined;
  for (const status of ["waiting", "parked", "failed"] as const) {
    for await (const { key } of allRows((query) => store.threads({ ...query, workflow, status }), {
      limit: 100,
    })) {
      try {
        await dispatcher.bringUpToDate(key);
      } catch (error) {
        if (dispatcher.closed) throw error;
        // Another engine's run does this too, a misfit needs a new version, which brings a new look, and a newer format has a newer engine.
        const isOthers =
          isMisplaced(error) ||
          WaystateError.is(error, "THREAD_INCOMPATIBLE") ||
          WaystateError.is(error, "FORMAT_TOO_NEW");
        if (!isOthers) missed ??= { error };
      }
    }
  }
  if (missed) throw missed.error;
}
