import type { ContentPart, Message } from "@ag-ui/core";

/** The official client gives up on a frame of 10 MB. */
const MAX_SNAPSHOT_BYTES = 9_000_000;

function sizeOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** The text that takes an attachment's place. */
export function standInFor({ type }: ContentPart): string {
  return `[${type} too large to show]`;
}

/**
 * `messages` itself if it fits in one frame. Otherwise attachments give way to a line of text, oldest
 * first, and then the oldest messages go.
 */
export function fitFrame(messages: Message[]): Message[] {
  let excess = sizeOf(messages) - MAX_SNAPSHOT_BYTES;
  if (excess <= 0) return messages;
  const lighter = messages.map((message) => {
    if (excess <= 0 || !Array.isArray(message.content)) return message;
    const content = message.content.map((part) =>
      part.type === "text" || part.source.type !== "data" ? part : { type: "text", text: standInFor(part) },
    );
    excess -= sizeOf(message.content) - sizeOf(content);
    return { ...message, content } as Message;
  });
  let first = 0;
  while (excess > 0) excess -= sizeOf(lighter[first++]);
  return lighter.slice(first);
}
