import { type ErrorCode, type Json, within } from "../base/index.js";
import type { Store, ThreadKey } from "../contracts/index.js";
import { fromStored, type Linking, type Notification } from "../thread/index.js";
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

/** Does what a stored notification is for. */
export async function notify(
  json: string,
  store: Store,
  hooks: Hooks,
  follow: (linking: Linking) => Promise<void>,
): Promise<void> {
  async function call(notification: Notification): Promise<unknown> {
    if (notification.type === "links") return follow(notification);
    if (notification.type === "interrupt") {
      const { id, reminder } = notification;
      const row = await store.interrupt(id);
      return (
        row &&
        hooks.onInterrupt?.({ ...inboxItem(row.key, fromStored(row.json)), ...(reminder && { reminder }) })
      );
    }
    const { key } = notification;
    if (notification.type === "completed")
      return hooks.onCompleted?.({ ...key, output: notification.output });
    if (notification.type === "held")
      return hooks.onHeld?.({ ...key, code: notification.code, message: notification.message });
    return hooks.onFailed?.({ ...key, code: notification.code, message: notification.message });
  }
  if (!(await within(HOOK_TIMEOUT_MS, call(fromStored(json)), { ref: false })))
    throw new Error(`The hook took over ${HOOK_TIMEOUT_MS} ms.`);
}
