import type { Message } from "@ag-ui/core";

/**
 * Puts the messages that a snapshot lists in its order, and leaves the others in their places. AG-UI's client adds
 * the ones that it had missed at the end, after the replies to later ones.
 */
export function inOrderOf(snapshot: readonly Message[], messages: readonly Message[]): readonly Message[] {
  const held = new Map(messages.map((message) => [message.id, message]));
  const listed = new Set(snapshot.map(({ id }) => id));
  const ordered = [...listed].flatMap((id) => held.get(id) ?? []).values();
  const result = messages.map((message) => (listed.has(message.id) && ordered.next().value) || message);
  // The same list spares the transcript a render.
  return result.every((message, index) => message === messages[index]) ? messages : result;
}
