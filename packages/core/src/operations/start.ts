import type { UserMessage } from "@ag-ui/core";
import { checkSize, type Identity, type Json, jsonSize, WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import type { Decision, Dispatcher, Services } from "../dispatch/index.js";
import { type Checkpoint, deletionsOf, messageReceipt, openAnew, type Thread } from "../thread/index.js";
import type { GivenInput, Workflow } from "../workflow/index.js";

/** What a thread with no client starts from. */
export interface Starting {
  /** Names the thread among its owner's. Use the id of what it is about, such as an invoice. Default: a random id. */
  threadId?: string;
  /** The machine's input. It goes through the workflow's `input` option, if there is one. */
  input?: unknown;
  /** A first message from the owner, for a workflow whose agents read the conversation. */
  message?: string;
  /** Takes only an input that the workflow checks, as from a client. Default `false`. */
  declaredOnly?: boolean;
}

export async function startThread(
  dispatcher: Dispatcher,
  workflow: Workflow,
  key: ThreadKey,
  { identity, input, message, declaredOnly = false }: Starting & { identity: Identity },
): Promise<{ duplicate: boolean }> {
  const { services } = dispatcher;
  if (message !== undefined && (typeof message !== "string" || !message.trim()))
    throw new WaystateError("INVALID_REQUEST", "message: expected a text");
  checkSize([input, message], services);

  const trusted = !declaredOnly;
  const bytes = jsonSize([input, message] as Json);
  let duplicate = false;
  await dispatcher.submit({ key, identity, action: "start", trusted, bytes }, async ({ thread, live }) => {
    duplicate = live !== undefined || (await hasBeenStarted(services, thread));
    if (!duplicate) return firstRun(services, workflow, thread, { identity, input, trusted, message });
    // The first start may not be committed yet, and may still fail.
    return live && !thread.checkpoint ? { delivery: { inputs: [] } } : undefined;
  });
  return { duplicate };
}

/** A webhook that is sent again must start nothing, also when its thread has been deleted since. */
export async function hasBeenStarted({ store }: Services, thread: Thread): Promise<boolean> {
  return thread.checkpoint !== undefined || (await deletionsOf(store, thread)).length > 0;
}

export async function firstRun(
  services: Services,
  workflow: Workflow,
  thread: Thread,
  {
    identity,
    message: content,
    input,
    trusted,
    ...family
  }: GivenInput & Pick<Checkpoint, "parent" | "case"> & { identity: Identity; message?: string },
): Promise<Decision> {
  const { newId } = services;
  const message: UserMessage | undefined = content ? { id: newId(), role: "user", content } : undefined;
  const run = { identity, threadId: thread.key.threadId, runId: newId(), forwardedProps: undefined };
  const open = await openAnew(services, workflow, thread, {
    run,
    message,
    given: { input, trusted },
    ...family,
  });
  if (message) thread.transcript.append({ message, sent: true });
  // Nobody could send it again, so it is flushed, and no rewind takes it back.
  thread.journal.marks.push("event");
  return { open, delivery: { inputs: [], receipts: message && [messageReceipt(message.id)] } };
}
