import type { Message } from "@ag-ui/core";
import { NO_ID } from "./normalise-request.js";
import type { RunRequest } from "./parse-request.js";
import type { Change } from "./read-changes.js";
import type { RequestReading } from "./request-reading.js";

/** The message that a history ends with. Some clients add instructions after it. */
export function lastSaid(messages: Message[]): Message | undefined {
  return messages.findLast(({ role }) => role !== "system" && role !== "developer");
}

/**
 * Adds to `reading` the rewind that a request asks for, and a notice for each change that is not taken.
 * `repeated` is the stored message that the request's last one, which has no id, was taken for.
 */
export function readRewind(
  request: RunRequest,
  reading: RequestReading,
  {
    changes,
    repeated,
    clientKeepsHistory,
  }: { changes: Change[]; repeated?: string; clientKeepsHistory: boolean },
): void {
  const { resume = [], forwardedProps: { rewindTo } = {} } = request;
  const goesOn = reading.messages.length + reading.replies.length > 0 || reading.event !== undefined;
  const last = lastSaid(request.messages);
  // An official client must cancel its open interrupts before it can send anything, an edit included.
  const answers = reading.replies.some(({ answer, message }) => message ?? answer.status !== "cancelled");
  const open = unanswered(request.messages, reading);
  const edit = changes.find(({ message, outdated }) => !outdated && message.id === open);

  if (typeof rewindTo === "string") {
    const change = changes.find(({ message }) => message.id === rewindTo);
    const isReplaced = change?.outdated && reading.messages.length > 0;
    reading.rewindTo = {
      messageId: rewindTo,
      by: "rewindTo",
      edited: isReplaced ? undefined : change?.message,
    };
  } else if (edit && !answers && !(clientKeepsHistory && reading.messages.length > 0)) {
    reading.rewindTo = { messageId: edit.message.id, by: "edit", edited: edit.message };
  } else if (last?.role === "user" && !goesOn && resume.length === 0) {
    if (last.id === NO_ID)
      reading.rewindTo = repeated === undefined ? undefined : { messageId: repeated, by: "repeat" };
    else if (!changes.some(({ message }) => message.id === last.id))
      reading.rewindTo = { messageId: last.id, by: "history" };
  }

  // There, any run shows its models the request's messages as they are.
  if (clientKeepsHistory && (goesOn || reading.rewindTo)) return;
  const left = changes.filter(({ message }) => message.id !== reading.rewindTo?.messageId);
  const outdated = left.filter((change) => change.outdated).map(({ message }) => message.id);
  const fresh = left.filter((change) => !change.outdated).map(({ message }) => message.id);
  refuseChanges(
    reading,
    outdated,
    "an edit has replaced that text. To go back to it, name the message in forwardedProps.rewindTo",
  );
  refuseChanges(
    reading,
    fresh,
    answers
      ? "the request also answers what followed from the old text"
      : "later messages came with it. Drop them, or name the message in forwardedProps.rewindTo",
  );
}

/** A message with no id goes by its index. */
export function refuseChanges(reading: RequestReading, ids: (string | number)[], reason: string): void {
  if (ids.length === 0) return;
  const more = ids.length > 1 ? ` and ${ids.length - 1} more` : "";
  const name = typeof ids[0] === "number" ? `messages[${ids[0]}]` : `message ${JSON.stringify(ids[0])}`;
  const text = `The change to ${name}${more} was not taken: ${reason}.`;
  reading.notices.push((stream) => stream.notice("REWIND_REFUSED", text));
}

/** The id of the last user message that the thread knows, if the request holds no reply to it. */
function unanswered(messages: Message[], reading: RequestReading): string | undefined {
  const fresh = new Set([NO_ID, ...reading.messages.map(({ id }) => id)]);
  const last = messages.findLast(
    ({ id, role }) => role === "assistant" || role === "tool" || (role === "user" && !fresh.has(id)),
  );
  return last?.role === "user" ? last.id : undefined;
}
