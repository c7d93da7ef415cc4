import type { ErrorCode, Json } from "../base/index.js";
import type { Store, ThreadKey } from "../contracts/index.js";
import { fromStored, type Notification } from "../thread/index.js";
import { inboxItem, type InboxItem } from "./inbox.js";

/** Each is called at least once, soon after the commit, and again later for as long as it throws. */
export interface Hooks {
  /**
   * An interrupt has opened, has been put to more people, or is due a `reminder`, which counts from 1: send the mail or
   * the chat message. It is not called for one that has closed.
   */
  onInterrupt?: (item: InboxItem & { reminder?: number }) => unknown;
  /** A thread needs an operator. */
  onHeld?: (thread: ThreadKey & { code?: ErrorCode; message?: string }) => unknown;
  /** A thread's machine has reached its end. */
  onCompleted?: (thread: ThreadKey & { output: Json | undefined }) => unknown;
  /** A thread has ended without its output, as when an operator has terminated it. */
  onFailed?: (thread: ThreadKey & { code: ErrorCode; message: string }) => unknown;
}

/** Only so many hooks are called at once, so one that hangs must not keep the others waiting for ever. */
const HOOK_TIMEOUT_MS = 20_000;

/** Calls the hook that a stored notification is for. */
export async function notify(json: string, store: Store, hooks: Hooks): Promise<void> {
  const notification = fromStored<Notification>(json);
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise((_, reject) => {
    timer = setTimeout(
      () => reject(new Error(`The hook took over ${HOOK_TIMEOUT_MS} ms.`)),
      HOOK_TIMEOUT_MS,
    ).unref();
  });
  async function call(): Promise<unknown> {
    if (notification.type === "held")
      return hooks.onHeld?.({ ...notification.key, code: notification.code, message: notification.message });
    if (notification.type === "completed")
      return hooks.onCompleted?.({ ...notification.key, output: notification.output });
    if (notification.type === "failed")
      return hooks.onFailed?.({
        ...notification.key,
        code: notification.code,
        message: notification.message,
      });
    const row = await store.interrupt(notification.id);
    const { reminder } = notification;
    return (
      row &&
      hooks.onInterrupt?.({ ...inboxItem(row.key, fromStored(row.json)), ...(reminder && { reminder }) })
    );
  }
  await Promise.race([call(), timeout]).finally(() => clearTimeout(timer));
}
