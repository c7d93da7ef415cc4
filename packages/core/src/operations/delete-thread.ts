import { type Identity, WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import { type Dispatcher, type Services, Wait } from "../dispatch/index.js";
import { firstEntry, type Thread, unheard, unusedClaims } from "../thread/index.js";
import { isAwaited } from "./child-steering.js";
import { endThread } from "./terminate.js";

export function deleteThread(dispatcher: Dispatcher, key: ThreadKey, identity: Identity): Promise<void> {
  return dispatcher.exclusively<void>({ key, identity, action: "delete" }, async ({ thread, live }) => {
    if (live && !live.run.accepting) return new Wait(live.ended);
    if (live || thread.stored.life.status === "running")
      throw new WaystateError("THREAD_BUSY", "A running thread cannot be deleted. Cancel its run first.");
    if (thread.stored.life.status === "held") {
      throw new WaystateError(
        "THREAD_HELD",
        "A held thread cannot be deleted until an operator has released or terminated it.",
      );
    }
    return remove(dispatcher.services, thread, identity);
  });
}

/** The entry names the thread's first message, by which a page that still holds the conversation is known. */
export async function remove(services: Services, thread: Thread, { user: by }: Identity): Promise<void> {
  if (thread.stored.life.status === "finished" && (await isAwaited(services, thread)))
    throw new WaystateError(
      "THREAD_BUSY",
      "This thread's parent has yet to hear how it has ended. Try again shortly.",
    );
  // A greeting that the client has brought may open its next thread too.
  const first = await firstEntry(
    thread.transcript,
    ({ message: { role }, sent, hidden }) => role === "user" || (role === "assistant" && !sent && !hidden),
  );
  const { stored } = thread;
  // A delete tells nobody, so a thread whose end somebody waits for is ended first.
  if (stored.life.status !== "finished" && (stored.parent ?? stored.children ?? services.hooks.onFailed))
    await endThread(thread, "This thread was deleted before its end.");
  thread.journal.freedClaims = unusedClaims(thread.stored);
  return thread.delete({
    action: "delete",
    by,
    ...(first && { firstMessageId: first.message.id }),
    ...unheard(stored),
  });
}
