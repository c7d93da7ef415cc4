import { WaystateError } from "../errors/waystate-error.js";
import type { Follower } from "../protocol/follower.js";
import type { OpenThread } from "./open-thread.js";

/** Shows a client a thread at rest: its state, messages and open interrupts. Nothing executes. */
export async function hydrate(
  { thread, stage, questions }: OpenThread,
  follower: Follower,
  { refused = false } = {},
): Promise<void> {
  const { stall, runId } = thread.checkpoint ?? {};
  // A client that repeats a run to learn how it ended must hear of its failure.
  const failure =
    runId === follower.runId && stall?.code ? new WaystateError(stall.code, stall.message ?? "") : undefined;
  const held = thread.checkpoint?.status === "held";
  const reason = `This thread is held for an operator. ${thread.checkpoint?.stall?.message ?? ""}`.trim();
  // A snapshot would delete the refused message from the client, which holds the only copy.
  const messages = refused ? undefined : await thread.transcript.forClient();
  follower.open(stage.view.state);
  if (messages) follower.showMessages(messages);
  if (held && !refused) follower.notice("THREAD_HELD", reason);
  follower.finish({
    ...(held ? { interrupts: [] } : questions.pending),
    error: refused ? new WaystateError("THREAD_HELD", reason) : failure,
  });
}
