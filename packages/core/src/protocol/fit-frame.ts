import type { ContentPart, Message } from "@ag-ui/core";
import { sizeApart } from "../contracts/index.js";
import type { Transcript } from "../thread/index.js";

/** The official client gives up on a frame of 10 MB. */
const MAX_SNAPSHOT_BYTES = 9_000_000;

/** The messages of one `MESSAGES_SNAPSHOT`. */
export interface Snapshot {
  messages: Message[];
  /** Whether anything of the conversation is left out. */
  isCut: boolean;
}

function sizeOf(message: Message): number {
  return Buffer.byteLength(JSON.stringify(message)) + sizeApart(message) + 1;
}

/** The text that takes an attachment's place. */
export function standInFor({ type }: ContentPart): string {
  return `[${type} too large to show]`;
}

/**
 * All of `messages` if they fit in one frame. Otherwise attachments give way to a line of text, oldest
 * first, and then the oldest messages go. A `closing` snapshot is whole, or is not sent.
 */
export function fitFrame(messages: Message[], { closing = false } = {}): Snapshot {
  let excess = messages.reduce((bytes, message) => bytes + sizeOf(message), -MAX_SNAPSHOT_BYTES);
  if (excess <= 0) return { messages, isCut: false };
  if (closing) return { messages: [], isCut: true };
  const lighter = messages.map((message) => {
    if (excess <= 0 || !Array.isArray(message.content)) return message;
    const content = message.content.map((part) =>
      part.type === "text" || part.source.type !== "data" ? part : { type: "text", text: standInFor(part) },
    );
    const light = { ...message, content } as Message;
    excess -= sizeOf(message) - sizeOf(light);
    return light;
  });
  let first = 0;
  for (const message of lighter) {
    if (excess <= 0) break;
    excess -= sizeOf(message);
    first++;
  }
  return { messages: lighter.slice(first), isCut: true };
}

/** Fits messages of `transcript`, and reads the attachments that stay. */
export async function snapshotOf(
  transcript: Transcript,
  all: Message[],
  { closing = false } = {},
): Promise<Snapshot> {
  const lacksStart = transcript.horizon > 0 && !transcript.clientHistory;
  if (closing && lacksStart) return { messages: [], isCut: true };
  await transcript.turn();
  const { messages, isCut } = fitFrame(all, { closing });
  return {
    messages: await transcript.attachments.putBack(messages).finally(transcript.turn),
    isCut: isCut || lacksStart,
  };
}
