import { WaystateError } from "../errors/waystate-error.js";
import { withWaiting } from "../protocol/view.js";
import type { Intake, Visit } from "./intake.js";
import type { OpenThread } from "./open-thread.js";
import { pendingFor, waitingFor } from "./pending.js";

/** Shows a client a thread at rest: its state, messages and open interrupts. Nothing executes. */
export async function hydrate(
  open: OpenThread,
  intake: Intake,
  { follower, identity, request }: Visit,
  { refused }: { refused: boolean },
): Promise<void> {
  const { stall, runId, status } = open.thread.stored;
  const held = status === "held";
  const reason = `This thread is held for an operator. ${stall?.message ?? ""}`.trim();
  // A snapshot would delete the refused message from the client, which holds the only copy.
  const messages = refused ? undefined : await open.thread.transcript.forClient();
  // A client that repeats a run to learn how it ended must hear of its failure.
  const failure =
    runId === request.runId && stall?.code ? new WaystateError(stall.code, stall.message ?? "") : undefined;

  follower.open(withWaiting(open.stage.view.state, waitingFor(open, identity)));
  for (const remark of intake.remarks) remark(follower);
  if (messages) follower.showMessages(messages);
  if (held && !refused) follower.notice("THREAD_HELD", reason);
  follower.finish({
    ...(held ? { interrupts: [] } : pendingFor(open, identity)),
    error: refused ? new WaystateError("THREAD_HELD", reason) : failure,
  });
}
