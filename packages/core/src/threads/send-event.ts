import type { Dispatcher } from "../engine/dispatcher.js";
import type { SendOptions } from "../engine/engine.js";
import { assertRoomForEvent, deliverEvent, readEvent } from "../engine/outside-events.js";
import { WaystateError } from "../errors/waystate-error.js";
import { checkId, checkSize } from "../protocol/parse-request.js";
import type { ThreadKey } from "../store/store.js";
import type { Workflow } from "../workflow/workflow.js";

export async function sendEvent(
  dispatcher: Dispatcher,
  workflow: Workflow,
  thread: ThreadKey,
  options: SendOptions,
): Promise<{ duplicate: boolean }> {
  const { event, key, declaredOnly = false } = options;
  if (key !== undefined) checkId(key, "key");
  checkSize(event, dispatcher.services);
  const read = await readEvent(event, workflow, { trusted: !declaredOnly });
  if (read.problem !== undefined) throw new WaystateError("INVALID_REQUEST", read.problem);

  // A client must not be able to use up the key of a webhook that is still to come.
  const receipts = key === undefined ? [] : [`${declaredOnly ? "client-event" : "event"}:${key}`];
  const duplicate = await dispatcher.errand(thread, async (open, live) => {
    const seen = (await open.thread.received(receipts)).size > 0;
    // In a live run the first copy may not be committed yet, so its repeat waits for a commit too.
    if (seen) return live ? () => true : undefined;
    assertRoomForEvent(open.carried);
    open.thread.claim(receipts);
    return (crew) => {
      crew.thread.receive(receipts);
      deliverEvent(read.value, crew);
      return false;
    };
  });
  return { duplicate: duplicate ?? true };
}
