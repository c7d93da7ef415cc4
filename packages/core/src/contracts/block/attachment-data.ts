import { hash } from "node:crypto";
import type { ContentPart, Message } from "@ag-ui/core";

// A large attachment is stored apart from its message. The message then has the hash of the data in place of the data,
// and its length beside that, as `$stored`.

/** Data of this length or more is stored apart. */
export const LARGE_ATTACHMENT = 32_768;

/** The data of one attachment, as its message holds it. */
export interface AttachmentData {
  /** The data, or its hash if that is stored apart. */
  text: string;
  size: number;
  isApart: boolean;
}

type Swap = (data: AttachmentData) => AttachmentData;

const HASH = /^[\w-]{43}$/;
const DATA_URL = /^data:[^,]{0,256};base64,/;

export function attachmentHash(data: string): string {
  return hash("sha256", data, "base64url");
}

/** Nothing for text, a link or a provider's file. */
export function dataOf(part: ContentPart): AttachmentData | undefined {
  let found: AttachmentData | undefined;
  swapPart(part, (data) => (found = data));
  return found;
}

/** The data of a message's attachments, or of the file that it shows. */
export function dataIn(message: Message): AttachmentData[] {
  const found: AttachmentData[] = [];
  swapData(message, (data) => (found.push(data), data));
  return found;
}

/** How much longer `message` is once its attachments have been read. */
export function sizeApart(message: Message): number {
  return dataIn(message).reduce((sum, { text, size }) => sum + size - text.length, 0);
}

/** The message with other data for its attachments. One that has none comes back as it is. */
export function swapData<M extends Message>(message: M, swap: Swap): M {
  const { content } = message;
  if (Array.isArray(content)) return { ...message, content: swapParts(content, swap) };
  if (message.role !== "activity" || message.activityType !== "file") return message;
  return { ...message, content: swapField(message.content, "data", swap) };
}

export function swapParts(parts: ContentPart[], swap: Swap): ContentPart[] {
  return parts.map((part) => swapPart(part, swap));
}

function swapPart(part: ContentPart, swap: Swap): ContentPart {
  if (part.type === "text" || (part.source.type !== "data" && !DATA_URL.test(part.source.value))) return part;
  const source = swapField(part.source, "value", swap);
  return source === part.source ? part : { ...part, source };
}

function swapField<Holder extends object>(holder: Holder, field: string, swap: Swap): Holder {
  const { $stored, ...fields } = holder as Record<string, unknown>;
  const value = fields[field];
  if (typeof value !== "string") return holder;
  const [prefix = ""] = DATA_URL.exec(value) ?? [];
  const text = value.slice(prefix.length);
  const isApart = typeof $stored === "number" && $stored >= LARGE_ATTACHMENT && HASH.test(text);
  const data = { text, size: isApart ? $stored : text.length, isApart };
  const next = swap(data);
  if (next === data) return holder;
  return { ...fields, [field]: prefix + next.text, ...(next.isApart && { $stored: next.size }) } as Holder;
}
