import { type Identity, WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import { type Dispatcher, Wait } from "../dispatch/index.js";
import { unheard, unusedClaims } from "../thread/index.js";

export function deleteThread(dispatcher: Dispatcher, key: ThreadKey, { user }: Identity): Promise<void> {
  return dispatcher.exclusively<void>(key, async ({ thread, live }) => {
    if (live && !live.run.accepting) return new Wait(live.ended);
    if (live || thread.stored.life.status === "running")
      throw new WaystateError("THREAD_BUSY", "A running thread cannot be deleted. Cancel its run first.");
    if (thread.stored.life.status === "held") {
      throw new WaystateError(
        "THREAD_HELD",
        "A held thread cannot be deleted until an operator has released or terminated it.",
      );
    }
    thread.journal.freedClaims = unusedClaims(thread.stored);
    return thread.delete({ action: "delete", by: user, ...unheard(thread.stored) });
  });
}
