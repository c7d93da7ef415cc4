// Which interrupt a test means when it names none.

import { type Engine, type Identity, type ThreadRef, WaystateError } from "@waystate/core";
import type { RunResult } from "./run-result.js";

const SEVERAL = "Several interrupts are open. Say which to answer with { interrupt }.";

/** The id of the one that the owner's last run has left open. */
export function onlyInterrupt(last: RunResult | undefined): string {
  const [first, second] = last?.interrupts ?? [];
  if (second) throw new Error(SEVERAL);
  if (first) return first.id;
  if (last?.error)
    throw new Error(`No interrupt is open: the run failed with ${last.error.code}. See errors.`);
  if (last?.state.$machine?.waiting)
    throw new Error("The open approval is up to other people. Answer it as one of them, with { as }.");
  throw new Error("No interrupt is open.");
}

/** The id of the one that `thread`, or a thread under it, has in a person's inbox. */
export async function onlyInInbox(engine: Engine, thread: ThreadRef, identity: Identity): Promise<string> {
  const family = new Set(await familyOf(engine, thread));
  const ids: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await engine.inbox.list({ identity, cursor });
    for (const { id, workflow, threadId, requester } of page.items)
      if (family.has(nameOf(workflow, threadId)) && requester === thread.identity.user) ids.push(id);
    cursor = page.next;
  } while (cursor !== undefined);
  const [first, second] = ids;
  if (second) throw new Error(SEVERAL);
  if (first) return first;
  throw new Error(
    `No interrupt of this thread is open to "${identity.user}". Check their roles and their tenant.`,
  );
}

async function familyOf(engine: Engine, thread: ThreadRef): Promise<string[]> {
  const { children } = await engine.threads.get({ ...thread, before: 0 });
  const below = await Promise.all(
    children.map((child) =>
      familyOf(engine, { ...thread, ...child }).catch((error: unknown) => {
        // A child that a cancel has reached first has not started.
        if (WaystateError.is(error, "NOT_FOUND")) return [];
        throw error;
      }),
    ),
  );
  return [nameOf(thread.workflow, thread.threadId), ...below.flat()];
}

function nameOf(workflow: ThreadRef["workflow"], threadId: string): string {
  return `${typeof workflow === "string" ? workflow : workflow.name}/${threadId}`;
}
