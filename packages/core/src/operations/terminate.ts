import { checkSize, type Identity, WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import { type Dispatcher, Elsewhere, Wait } from "../dispatch/index.js";
import { stoppedTree } from "../statechart/index.js";
import { nextLife, type Thread, unheard, unusedClaims } from "../thread/index.js";

/** Why a thread is ended. */
export interface Termination {
  /** For the audit trail. The thread's owner can read it there, unless the thread is a case. */
  reason: string;
}

const MESSAGE = "An operator has ended this thread.";

/** Ends a thread where it stands. It needs no machine, so it also works on one that no longer fits its workflow. */
export async function terminate(
  dispatcher: Dispatcher,
  key: ThreadKey,
  { identity, reason }: Termination & { identity: Identity },
): Promise<void> {
  if (typeof reason !== "string" || !reason.trim())
    throw new WaystateError("INVALID_REQUEST", "reason: expected a text that says why");
  checkSize(reason, dispatcher.services);

  await dispatcher.exclusively<void>({ key, identity, action: "terminate" }, async ({ thread, live }) => {
    if (live) {
      live.run.abandon(new WaystateError("TERMINATED", MESSAGE));
      return new Wait(live.ended);
    }
    if (thread.runner) throw new Elsewhere(key, thread.runner);
    if (thread.stored.life.status === "finished")
      throw new WaystateError("CONFLICT", "This thread has ended already.");
    return endThread(thread, MESSAGE, { by: identity.user, reason });
  });
}

/** For a thread with no live run, under its lock. */
export function endThread(
  thread: Thread,
  message: string,
  audit?: { by: string; reason: string },
): Promise<void> {
  const { stored, journal } = thread;
  if (audit) journal.audit.push({ action: "terminate", ...audit, ...unheard(stored) });
  journal.marks.push("answer");
  journal.freedClaims = unusedClaims(stored);
  const life = nextLife(stored.life, { type: "terminate", error: { code: "TERMINATED", message } });
  const gone = {
    grants: undefined,
    objections: undefined,
    recordedYeses: undefined,
    children: undefined,
    cancelled: undefined,
  };
  const ended = {
    ...stored,
    ...gone,
    life,
    tree: stoppedTree(stored.tree),
    ledger: [],
    questions: {},
    queue: [],
  };
  return thread.commit(ended, { flush: true, pauses: [] });
}
