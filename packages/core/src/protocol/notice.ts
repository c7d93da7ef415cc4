import { type Event, EventType } from "@ag-ui/core";

/** A remark for the client that is not a failure. */
export function noticeEvent(code: string, message: string, interruptId?: string): Event {
  return {
    type: EventType.CUSTOM,
    name: "waystate.notice",
    value: { code, message, ...(interruptId !== undefined && { interruptId }) },
  };
}
