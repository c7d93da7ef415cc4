import { type Event, EventType } from "@ag-ui/core";
import { WaystateError } from "../base/index.js";
import type { EventQueue } from "./event-queue.js";

/**
 * Passes on the events of a run on another engine. Rejects only before the first, when the request can still be
 * tried again. A reader that has left counts from then on too, so that its input is not dropped on the way.
 */
export async function relayEvents(
  events: AsyncIterable<Event>,
  out: EventQueue,
  leave: () => void,
): Promise<void> {
  let last: Event | undefined;
  const fail = ({ code, message }: WaystateError): void => {
    const isOver = last?.type === EventType.RUN_ERROR || last?.type === EventType.RUN_FINISHED;
    out.end(isOver ? undefined : { type: EventType.RUN_ERROR, code, message });
  };
  try {
    for await (const event of events) {
      if (!last) void out.closed.then(leave);
      const refusal = out.push(event);
      if (refusal) fail(refusal);
      last = event;
    }
    out.end();
  } catch (error) {
    if (!last) throw error;
    const message = "The replica that runs this thread is out of reach. Connect again to follow the run.";
    fail(new WaystateError("THREAD_LOST", message));
  }
}
