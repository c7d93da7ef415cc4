import type { Interrupt } from "@ag-ui/core";
import { audienceOf, type Ballot } from "../actors/approvers.js";
import type { ErrorCode } from "../errors/waystate-error.js";
import type { ThreadKey } from "../store/store.js";
import type { Checkpoint } from "./checkpoint.js";
import { checkpointOf, type OpenThread } from "./open-thread.js";
import { describe, isFrontendCall } from "./questions.js";
import type { Services } from "./services.js";
import { toStored } from "./stored-json.js";

/** An open interrupt as it is stored for the inbox. */
export interface StoredInterrupt extends Ballot {
  interrupt: Interrupt;
}

export type Notification =
  | { type: "interrupt"; id: string }
  | { type: "held"; key: ThreadKey; code?: ErrorCode; message?: string };

/** Commits the thread as it stands, with the changes to its inbox entries and the hooks that they call for. */
export function save(
  open: OpenThread,
  now: Pick<Checkpoint, "runId" | "status" | "stall">,
  flush: boolean,
  { hooks }: Services,
): Promise<void> {
  const { thread, questions } = open;
  const { key, checkpoint: last } = thread;
  const next = checkpointOf(open, now);
  const [before, after] = [answerable(last), answerable(next)];
  const changed = questions.open.filter(
    ({ id, question }) => after[id] !== before[id] && after[id] && !isFrontendCall(question),
  );

  const notifications: Notification[] = hooks.onInterrupt
    ? changed.flatMap(({ id }) => (before[id] ? [] : { type: "interrupt", id }))
    : [];
  if (hooks.onHeld && next.status === "held" && next.stall !== last?.stall) {
    notifications.push({ type: "held", key, code: next.stall?.code, message: next.stall?.message });
  }
  return thread.commit(next, {
    flush,
    notifications: notifications.map(toStored),
    closeInterrupts: Object.keys(before).filter((id) => !after[id]),
    openInterrupts: changed.map((each) => {
      const { approvers, votes } = each.question;
      const stored: StoredInterrupt = { interrupt: describe(each), approvers, votes };
      return { id: each.id, json: toStored(stored), audience: audienceOf(stored, key) };
    }),
  });
}

/** Nobody can answer for a held thread until an operator has released it. */
function answerable(checkpoint: Checkpoint | undefined): Checkpoint["questions"] {
  return checkpoint && checkpoint.status !== "held" ? checkpoint.questions : {};
}
