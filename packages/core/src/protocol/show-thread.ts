import { WaystateError } from "../base/index.js";
import { errorOf, type OpenThread, type Thread, waitingFor, withWaiting } from "../thread/index.js";
import type { Workflow } from "../workflow/index.js";
import { snapshotOf } from "./fit-frame.js";
import { pendingFor } from "./pending.js";
import { stateBeforeThread } from "./read-edit.js";
import type { Caller, RequestReading } from "./request-reading.js";

/** Shows a client a thread at rest: its state, messages and open interrupts. Nothing executes. */
export async function showThread(
  open: OpenThread,
  reading: RequestReading,
  { stream, identity, request }: Caller,
  { refused }: { refused: boolean },
): Promise<void> {
  const { thread, life, machine, pauses } = open;
  const error = errorOf(life);
  const reason = `This thread is held for an operator. ${error?.message ?? ""}`.trim();
  // A snapshot would delete the refused message from the client, which holds the only copy.
  const { transcript } = thread;
  const snapshot = refused ? undefined : await snapshotOf(transcript, await transcript.forClient());
  // A client that repeats a run to learn how it ended must hear of its failure.
  const failure =
    thread.stored.runId === request.runId && error ? new WaystateError(error.code, error.message) : undefined;

  stream.open(withWaiting(machine.view.state, waitingFor(pauses.open, identity, thread.key)));
  for (const write of reading.notices) write(stream);
  if (snapshot) stream.showMessages(snapshot);
  if (life.status === "held" && !refused) stream.notice("THREAD_HELD", reason);
  stream.finish({
    ...pendingFor(open, identity),
    error: refused ? new WaystateError("THREAD_HELD", reason) : failure,
  });
}

/** Shows the conversation of a thread that today's workflow cannot open, and says why it cannot. */
export async function showMisfit(
  { transcript }: Thread,
  error: WaystateError,
  { stream, request }: Caller,
): Promise<void> {
  const messages = await transcript.forClient();
  const known = new Set(messages.map(({ id }) => id));
  // A snapshot would delete a new message from the client, which holds the only copy.
  const bringsNone = request.messages.every(
    ({ id, role }) => (role !== "user" && role !== "tool") || known.has(id),
  );
  const snapshot = bringsNone && (await snapshotOf(transcript, messages));
  stream.open();
  if (snapshot) stream.showMessages(snapshot);
  stream.abort(error);
}

/** Answers a request that names no stored thread, and brings nothing that would start one. */
export async function showNoThread(
  workflow: Workflow,
  reading: RequestReading,
  { stream, request }: Caller,
): Promise<void> {
  stream.open(await stateBeforeThread(request.state, reading.edit, workflow));
  for (const write of reading.notices) write(stream);
  if (reading.event)
    stream.notice("EVENT_IGNORED", "An event cannot start a thread. Send a message or forwardedProps.input.");
  stream.finish({
    interrupts: [],
    snapshot: request.messages.length === 0 ? { messages: [], isCut: false } : undefined,
  });
}
