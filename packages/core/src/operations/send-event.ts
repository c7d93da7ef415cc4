import type { AnyEventObject } from "xstate";
import { checkId, checkSize, type Identity, WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import type { Dispatcher } from "../dispatch/index.js";
import { assertRoomForEvent, readEvent } from "../run/index.js";
import { eventReceipt } from "../thread/index.js";
import type { Workflow } from "../workflow/index.js";

/** An event for a thread. */
export interface Sending {
  event: AnyEventObject;
  /** An event whose key the thread has seen is not delivered again. Use the webhook's own id. */
  key?: string;
  /** Takes only the events that the workflow declares, as for a client. Default `false`. */
  declaredOnly?: boolean;
}

export async function sendEvent(
  dispatcher: Dispatcher,
  workflow: Workflow,
  threadKey: ThreadKey,
  { event, key, declaredOnly = false, identity }: Sending & { identity: Identity },
): Promise<{ duplicate: boolean }> {
  if (key !== undefined) checkId(key, "key");
  checkSize(event, dispatcher.services);
  const read = await readEvent(event, workflow, { trusted: !declaredOnly });
  if (read.problem !== undefined) throw new WaystateError("INVALID_REQUEST", read.problem);

  const receipts = key === undefined ? [] : [eventReceipt(key, { fromClient: declaredOnly })];
  let duplicate = false;
  await dispatcher.submit(
    { key: threadKey, identity, action: "send", trusted: !declaredOnly },
    async ({ thread, live, open }) => {
      duplicate = (await thread.received(receipts)).size > 0;
      // In a live run the first copy may not be committed yet, so its repeat waits for a commit too.
      if (duplicate) return live && { delivery: { inputs: [] } };
      assertRoomForEvent(open(), read.value, dispatcher.services.maxStateBytes);
      return { delivery: { inputs: [{ type: "event", event: read.value }], receipts } };
    },
  );
  return { duplicate };
}
