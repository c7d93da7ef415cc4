import { WaystateError } from "../errors/waystate-error.js";
import type { Follower } from "../protocol/follower.js";
import type { OpenThread } from "./open-thread.js";

/** Shows a client a thread at rest: its state, messages and open interrupts. Nothing executes. */
export async function hydrate(
  { thread, stage, questions }: OpenThread,
  follower: Follower,
  { refused = false } = {},
): Promise<void> {
  const held = thread.checkpoint?.status === "held";
  const reason = `This thread is held for an operator. ${thread.checkpoint?.stall?.message ?? ""}`.trim();
  // A snapshot would delete the refused message from the client, which holds the only copy.
  const messages = refused ? undefined : await thread.transcript.forClient();
  follower.open(stage.view.state);
  if (held && !refused) follower.notice("THREAD_HELD", reason);
  follower.finish({
    interrupts: held ? [] : questions.open.map((id) => questions.describe(id)),
    messages,
    error: refused ? new WaystateError("THREAD_HELD", reason) : undefined,
  });
}
