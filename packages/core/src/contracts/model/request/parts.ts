import type { ContentPart } from "@ag-ui/core";
import { isRecord } from "../../../base/index.js";
import type { ModelMessage } from "../model.js";

export type Attachment = Exclude<ContentPart, { type: "text" }>;

export function partsOf({ content }: ModelMessage): ContentPart[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
}

export function attachmentsOf(message: ModelMessage): Attachment[] {
  return Array.isArray(message.content) ? message.content.filter((part) => part.type !== "text") : [];
}

/** The message with some of its attachments replaced by text. */
export function replaceAttachments(
  message: ModelMessage,
  replace: (attachment: Attachment) => string | undefined,
): ModelMessage {
  if (!Array.isArray(message.content)) return message;
  const content = message.content.map((part): ContentPart => {
    const text = part.type === "text" ? undefined : replace(part);
    return text === undefined ? part : { type: "text", text };
  });
  return { ...message, content } as ModelMessage;
}

export function fileNameOf(attachment: Attachment): string | undefined {
  const metadata: unknown = attachment.metadata;
  return isRecord(metadata) && typeof metadata.filename === "string" ? metadata.filename : undefined;
}

/** How a notice names an attachment. */
export function describeAttachment(attachment: Attachment): string {
  const name = fileNameOf(attachment);
  return `${attachment.source.mimeType ?? attachment.type}${name ? ` ${JSON.stringify(name)}` : ""}`;
}

/** The message as text alone, with its attachments named. */
export function plainText(message: ModelMessage): string {
  return partsOf(message)
    .map((part) => (part.type === "text" ? part.text : `[${describeAttachment(part)}]`))
    .join("\n");
}

/** The user messages and tool results that no reply has followed yet. */
export function unanswered(messages: ModelMessage[]): ModelMessage[] {
  const end = messages.findLastIndex(isInput) + 1;
  return messages.slice(messages.findLastIndex((message, at) => at < end && !isInput(message)) + 1, end);
}

export function isInput({ role }: ModelMessage): boolean {
  return role === "user" || role === "tool";
}
