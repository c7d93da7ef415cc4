import type { Message } from "@ag-ui/core";

/**
 * The official client applies a `MESSAGES_SNAPSHOT` by keeping what it holds in its own order, and adding the rest at the
 * end. A message that was sent from here would so stay ahead of older ones that this client had missed.
 *
 * This gives what to hold instead, so that the snapshot's order comes out, or nothing if it would anyway. A message
 * that is not in the snapshot stays after the one that it followed.
 */
export function inOrderOf(snapshot: readonly Message[], held: readonly Message[]): Message[] | undefined {
  const known = new Set(snapshot.map(({ id }) => id));
  if (held.filter(({ id }) => known.has(id)).every(({ id }, at) => id === snapshot[at]?.id)) return undefined;

  const leading: Message[] = [];
  const following = new Map<string, Message[]>();
  let group = leading;
  for (const message of held) {
    if (known.has(message.id)) following.set(message.id, (group = []));
    else group.push(message);
  }
  const once = new Map(snapshot.map((message) => [message.id, message]));
  return [...leading, ...[...once].flatMap(([id, message]) => [message, ...(following.get(id) ?? [])])];
}
