// Which interrupt a test means when it names none.

import type { Engine, Identity, ThreadRef } from "@waystate/core";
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

/** The id of the one that `thread` has in a person's inbox. */
export async function onlyInInbox(engine: Engine, thread: ThreadRef, identity: Identity): Promise<string> {
  const name = typeof thread.workflow === "string" ? thread.workflow : thread.workflow.name;
  const ids: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await engine.inbox.list({ identity, cursor });
    for (const { id, workflow, threadId, requester } of page.items)
      if (workflow === name && threadId === thread.threadId && requester === thread.identity.user)
        ids.push(id);
    cursor = page.next;
  } while (cursor !== undefined);
  const [first, second] = ids;
  if (second) throw new Error(SEVERAL);
  if (first) return first;
  throw new Error(
    `No interrupt of this thread is open to "${identity.user}". Check their roles and their tenant.`,
  );
}
