import { hash } from "node:crypto";
import { setImmediate } from "node:timers";
import { WaystateError } from "../base/index.js";
import type { ThreadKey, ThreadStatus } from "../contracts/index.js";
import { type Dispatcher, isMisplaced } from "../dispatch/index.js";
import { deadlinesOf, members } from "../statechart/index.js";
import { allRows, fitting, OpenThread, statesOf, Thread } from "../thread/index.js";
import { bareListing, versionOf, type Workflow } from "../workflow/index.js";

/** Something that a deploy may owe to the threads which are at rest. Any run would see to it, but none may ever come. */
interface Duty {
  marker: string;
  /** What it depends on. With none, there is nothing to do. */
  terms: unknown[];
  /** `undefined` stands for all. */
  statuses: (ThreadStatus | undefined)[];
  visit(key: ThreadKey): Promise<void>;
  failure: string;
}

/**
 * Gives stored threads the deadlines, approvers, titles and indexed fields that a deploy has added. It looks through a
 * workflow's threads only if those differ from the last look that was finished. That goes on in the background, until `done`.
 */
export async function applyDeploy(
  dispatcher: Dispatcher,
  workflow: Workflow,
): Promise<{ done?: Promise<unknown> }> {
  const { name, machine, options } = workflow;
  const rules = members(machine).flatMap(({ traits: { leaf } }) =>
    leaf?.type === "pause" ? [leaf.rulesText, ...Object.values(leaf.followUp ?? {})].filter(Boolean) : [],
  );
  const duties: Duty[] = [
    {
      marker: `deploy ${name}`,
      terms: [...deadlinesOf(machine), ...rules, ...(options.migrate ? ["migrate"] : [])],
      statuses: ["waiting", "parked", "failed"],
      visit: (key) => dispatcher.bringUpToDate(key),
      failure: "Some threads were not given new deadlines and rules. The next start tries again",
    },
    {
      marker: `listing ${name}`,
      terms: [String(options.title), String(options.index)],
      statuses: [undefined],
      visit: (key) => relist(dispatcher, workflow, key),
      failure: "Some threads were not indexed anew. The next start tries again",
    },
  ];
  const looks = await Promise.all(duties.map((duty) => begin(dispatcher, workflow, duty)));
  return { done: Promise.all(looks.flatMap(({ done }) => done ?? [])) };
}

async function begin(
  dispatcher: Dispatcher,
  workflow: Workflow,
  duty: Duty,
): Promise<{ done?: Promise<void> }> {
  const { store, logger } = dispatcher.services;
  const { name } = workflow;
  const { marker, terms } = duty;
  const digest = terms.length > 0 ? hash("sha256", JSON.stringify([versionOf(workflow), terms])) : "";
  function report(err: unknown): void {
    if (!dispatcher.closed) logger.error({ workflow: name, err }, duty.failure);
  }
  try {
    if (store.readonly || ((await store.marker(marker)) ?? "") === digest) return {};
    if (digest && (await store.threads({ workflow: name, limit: 1 })).length > 0)
      return {
        done: lookThrough(dispatcher, name, duty)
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
async function lookThrough(dispatcher: Dispatcher, workflow: string, duty: Duty): Promise<void> {
  const { store } = dispatcher.services;
  let missed: { error: unknown } | undefined;
  for (const status of duty.statuses) {
    for await (const { key } of allRows((query) => store.threads({ ...query, workflow, status }), {
      limit: 100,
    })) {
      try {
        await duty.visit(key);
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

/** It makes no commit, so a finished thread's history and its age for retention stay as they are. */
async function relist(dispatcher: Dispatcher, workflow: Workflow, key: ThreadKey): Promise<void> {
  const { services } = dispatcher;
  await new Promise(setImmediate);
  await services.scheduler.turn(key);
  if (dispatcher.closed) throw new WaystateError("ENGINE_CLOSED", "The server is stopping.");
  const thread = await Thread.load(services, key);
  if (!thread.checkpoint) return;
  const open = fitting(() => new OpenThread(services, workflow, thread));
  await services.store.relist(
    thread,
    open instanceof OpenThread
      ? {
          states: statesOf(open.machine.record.root),
          listing: open.listing ?? bareListing(key.threadId),
          deadlines: open.pauses.open.flatMap(({ id, question: { deadline } }) =>
            deadline === undefined ? [] : { id, deadline },
          ),
        }
      : { states: statesOf(thread.checkpoint.tree.root) },
  );
}
