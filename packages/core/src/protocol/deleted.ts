import { isRecord, WaystateError } from "../base/index.js";
import type { Store } from "../contracts/index.js";
import { type AuditEntry, auditOf, type OpenThread, type Thread } from "../thread/index.js";
import type { Workflow } from "../workflow/index.js";
import type { RunRequest } from "./parse-request.js";

// A deleted thread's id can be used again. A page that was still open must not fill the new thread with the old one's
// messages, or start its work a second time.

function deleted(): WaystateError {
  return new WaystateError(
    "THREAD_DELETED",
    "This thread was deleted, and the request still holds its messages or its state. Nothing was taken. Start anew without them.",
  );
}

/** For a request that finds no thread. Returns the first message of the last one that had its key. */
export async function refuseIfDeleted(
  store: Store,
  { key }: Thread,
  { options }: Workflow,
  request: RunRequest,
): Promise<string | undefined> {
  const deletions: AuditEntry[] = [];
  for await (const { entry } of auditOf(store, key)) {
    // A client that keeps the history may go on after the server's copy has expired.
    if (entry.action === "delete" && !(entry.by === "" && options.transcript === "client"))
      deletions.push(entry);
  }
  if (deletions.length === 0) return undefined;

  const said = request.messages.filter(
    ({ role }) => role === "user" || role === "assistant" || role === "tool",
  );
  const first = said.find(({ role }) => role === "user");
  const hasHistory =
    first !== undefined &&
    (first !== said.at(-1) || deletions.some(({ firstMessageId }) => firstMessageId === first.id));
  const { state, forwardedProps } = request;
  const startsAgain =
    (forwardedProps?.input ?? undefined) !== undefined &&
    isRecord(state) &&
    isRecord(state.$machine) &&
    state.$machine.runId !== undefined;
  if (hasHistory || startsAgain) throw deleted();
  return deletions.at(-1)?.firstMessageId as string | undefined;
}

/** For a request that finds another thread in the deleted one's place. */
export function refuseIfSupplanted({ supplants }: OpenThread, { messages }: RunRequest): void {
  if (supplants !== undefined && messages.some(({ id }) => id === supplants)) throw deleted();
}
