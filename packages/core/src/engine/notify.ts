import { inboxItem } from "../threads/inbox.js";
import type { Notification } from "./save.js";
import type { Services } from "./services.js";
import { fromStored } from "./stored-json.js";

/** Hooks are called one at a time, so one that hangs must not keep the others waiting for ever. */
const HOOK_TIMEOUT_MS = 20_000;

/** Calls the hook that a stored notification is for. */
export async function notify(json: string, { store, hooks }: Services): Promise<void> {
  const notification = fromStored<Notification>(json);
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`The hook took over ${HOOK_TIMEOUT_MS} ms.`)), HOOK_TIMEOUT_MS);
  });
  async function call(): Promise<unknown> {
    if (notification.type === "held")
      return hooks.onHeld?.({ ...notification.key, code: notification.code, message: notification.message });
    const row = await store.interrupt(notification.id);
    return row && hooks.onInterrupt?.(inboxItem(row));
  }
  await Promise.race([call(), timeout]).finally(() => clearTimeout(timer));
}
