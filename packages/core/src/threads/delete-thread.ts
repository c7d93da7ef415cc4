import { type Dispatcher, Wait } from "../engine/dispatcher.js";
import type { Identity } from "../engine/identity.js";
import { Thread } from "../engine/thread.js";
import { WaystateError } from "../errors/waystate-error.js";
import type { ThreadKey } from "../store/store.js";

export function deleteThread(dispatcher: Dispatcher, key: ThreadKey, { user }: Identity): Promise<void> {
  return dispatcher.exclusively<void>(key, async (current) => {
    if (!(current instanceof Thread) && !current.run.accepting) return new Wait(current.ended);
    if (!(current instanceof Thread) || current.stored.status === "running") {
      throw new WaystateError("THREAD_BUSY", "A running thread cannot be deleted. Cancel its run first.");
    }
    if (current.stored.status === "held")
      throw new WaystateError(
        "THREAD_HELD",
        "A held thread cannot be deleted until an operator has released it.",
      );
    return current.delete({ action: "delete", by: user });
  });
}
