import { isRecord, WaystateError } from "../base/index.js";
import type { Store } from "../contracts/index.js";
import { deletionsOf, type OpenThread, supplanted, type Thread } from "../thread/index.js";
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

/** For a request that finds no thread. Returns what a new one `supplants`. */
export async function refuseIfDeleted(
  store: Store,
  thread: Thread,
  { options }: Workflow,
  request: RunRequest,
): Promise<string[] | undefined> {
  // A client that keeps the history may go on after the server's copy has expired.
  const deletions = (await deletionsOf(store, thread)).filter(
    ({ by }) => by !== "" || options.transcript !== "client",
  );
  if (deletions.length === 0) return undefined;

  const supplants = supplanted(deletions);
  refuseIfSupplanted({ supplants }, request);
  const said = request.messages.filter(
    ({ role }) => role === "user" || role === "assistant" || role === "tool",
  );
  const hasHistory = said.slice(0, -1).some(({ role }) => role === "user");
  const { state, forwardedProps } = request;
  const startsAgain =
    (forwardedProps?.input ?? undefined) !== undefined &&
    isRecord(state) &&
    isRecord(state.$machine) &&
    state.$machine.runId !== undefined;
  if (hasHistory || startsAgain) throw deleted();
  return supplants;
}

/** For a request that finds another thread in the deleted one's place. */
export function refuseIfSupplanted(
  { supplants }: Pick<OpenThread, "supplants">,
  { messages }: RunRequest,
): void {
  if (supplants && messages.some(({ id }) => supplants.includes(id))) throw deleted();
}
