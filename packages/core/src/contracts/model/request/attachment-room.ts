import { dataOf } from "../../block/attachment-data.js";
import type { ModelMessage } from "../model.js";
import type { Notice } from "./notice.js";
import { keyOf } from "./omissions.js";
import { type Attachment, attachmentsOf, replaceAttachments } from "./parts.js";

/** The attachments of one request, as base64. Few providers take a larger body. */
export const MAX_REQUEST_ATTACHMENT_BYTES = 32 * 1024 * 1024;

const NO_ROOM = "[An attachment is left out here, because later ones take up the room for it.]";

export const NO_ROOM_NOTICE: Notice = {
  code: "ATTACHMENT_SKIPPED",
  message: `A request holds at most ${MAX_REQUEST_ATTACHMENT_BYTES} bytes of attachments, so older ones are left out of what the model is sent. The thread keeps all of them.`,
};

/**
 * The messages with the attachments that one request has room for, newest first, and a remark for each of the others.
 * The newest always stays, and one that is `omitted` takes no room. `lastCrowded` is the last message that loses any.
 */
export function withinRoom(
  messages: ModelMessage[],
  omitted: ReadonlySet<string> = new Set(),
): { messages: ModelMessage[]; lastCrowded?: string } {
  const kept = [...messages];
  let used = 0;
  let lastCrowded: string | undefined;
  for (let at = messages.length - 1; at >= 0; at--) {
    const message = messages[at];
    if (typeof message?.content !== "object") continue;
    const crowded = new Set<Attachment>();
    for (const part of attachmentsOf(message).reverse()) {
      if (omitted.size > 0 && omitted.has(keyOf.attachment(message, part))) continue;
      const size = dataOf(part)?.size ?? 0;
      if (size === 0 || used === 0 || used + size <= MAX_REQUEST_ATTACHMENT_BYTES) used += size;
      else crowded.add(part);
    }
    if (crowded.size === 0) continue;
    lastCrowded ??= message.id;
    kept[at] = replaceAttachments(message, (part) => (crowded.has(part) ? NO_ROOM : undefined));
  }
  return { messages: kept, lastCrowded };
}
