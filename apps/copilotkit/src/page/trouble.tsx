import type { ReactElement } from "react";
import { keepFocus } from "./keep-focus.js";
import { type Thread, useThread } from "./thread.js";

interface Report {
  text: string;
  action?: { label: string; act: () => void };
}

/** The approval card and the email field say these in their own words, and the record says that a thread is held. */
const SAID_ELSEWHERE = ["INTERRUPT_NOT_OPEN", "INVALID_STATE", "STALE_STATE", "STATE_LOCKED", "THREAD_HELD"];

function reportOf(thread: Thread): Report | undefined {
  const { contact, silent, record, errorCode, notices, retry } = thread;
  const reconnect = { label: "Reconnect", act: thread.reconnect };
  if (contact === "busy")
    return silent
      ? { text: "Nothing has come from the refund desk for a while.", action: reconnect }
      : undefined;
  if (errorCode === "THREAD_DELETED") return { text: "This request has been deleted. Start a new one." };
  if (contact === "lost")
    return {
      text: "The page has lost touch with the refund desk, and may be out of date.",
      action: reconnect,
    };
  if (record.status === "held")
    return { text: "This request is on hold until an operator has looked at it." };
  if (record.error?.code === "TERMINATED") return { text: "An operator has ended this request." };
  if (record.status === "failed") {
    const text = `The desk could not finish this step. ${record.error?.message ?? ""}`;
    return { text, action: { label: "Try again", act: retry } };
  }
  if (record.status === "parked") return { text: "Stopped.", action: { label: "Continue", act: retry } };
  const notice = notices.findLast(({ code }) => !SAID_ELSEWHERE.includes(code));
  return notice && { text: notice.message };
}

/** Says why nothing is moving, and offers the way on. CopilotKit's chat shows no failure and no notice. */
export function Trouble(): ReactElement | null {
  const report = reportOf(useThread());
  if (!report) return null;
  const { text, action } = report;
  return (
    <div role="alert" className="trouble">
      <p>{text}</p>
      {action && (
        <button
          onClick={() => {
            keepFocus();
            action.act();
          }}
        >
          {action.label}
        </button>
      )}
    </div>
  );
}
