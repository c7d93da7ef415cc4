import type { Message } from "@ag-ui/core";
import type { Entry } from "../contracts/index.js";

/**
 * The conversation when the client keeps the history: its messages, then the stored entries that are
 * `current` and that it has not sent. A result that the server has recorded replaces the client's.
 */
export function overClientHistory(
  history: Message[],
  stored: Entry[],
  current: (entry: Entry) => boolean,
): Entry[] {
  const byId = new Map(stored.map((entry) => [entry.message.id, entry]));
  const sent = new Set(history.map(({ id }) => id));
  const unsent = stored.filter((entry) => !sent.has(entry.message.id) && current(entry));
  const answered = new Set(
    unsent.flatMap(({ message }) => (message.role === "tool" ? message.toolCallId : [])),
  );
  const theirs = history
    .filter((message) => message.role !== "tool" || !answered.has(message.toolCallId))
    .map((message) => ({ position: -1, ...byId.get(message.id), message }));
  return [...theirs, ...unsent];
}
