import { MIMEType } from "node:util";
import type { ModelMessage } from "../model.js";
import type { Notice } from "./notice.js";
import {
  type Attachment,
  attachmentsOf,
  describeAttachment,
  fileNameOf,
  replaceAttachments,
  unanswered,
} from "./parts.js";
import type { Prompt } from "./prompt.js";

const TEXT_TYPE = /^\s*(text\/|application\/([\w.-]+\+)?(json|xml|(x-)?yaml|x-ndjson)\s*(;|$))/i;
const UNREADABLE = "[An attachment was left out, because it is not text in the character set that it names.]";

/** Turns text attachments into text. One that its declared charset cannot read is left out, never garbled. */
export async function readTextAttachments(
  messages: ModelMessage[],
  { transcript }: Prompt,
  notices: Notice[],
): Promise<ModelMessage[]> {
  const texts = new Map<Attachment, Attachment>();
  for (const message of messages) {
    if (typeof message.content !== "object") continue;
    // The message's other attachments stay unread, since the request may not come to hold them.
    const content = attachmentsOf(message).filter((part) => TEXT_TYPE.test(inlineData(part)?.mimeType ?? ""));
    if (content.length === 0) continue;
    const [whole] = (await transcript?.withAttachments([{ id: message.id, role: "user", content }])) ?? [];
    const read = whole ? attachmentsOf(whole) : content;
    content.forEach((part, at) => texts.set(part, read[at] ?? part));
  }
  if (texts.size === 0) return messages;

  const fresh = new Set(unanswered(messages));
  return messages.map((message) =>
    replaceAttachments(message, (attachment) => {
      const text = texts.get(attachment);
      const inline = text && inlineData(text);
      if (!inline) return undefined;
      try {
        const name = fileNameOf(attachment);
        return `${name ? `[Attachment: ${name}]\n` : ""}${decode(inline)}`;
      } catch {
        // History is sent again with every request. Only its latest input is news to the client.
        if (fresh.has(message)) {
          notices.push({
            code: "ATTACHMENT_SKIPPED",
            message: `Skipped ${describeAttachment(attachment)}, which is not text in its charset (by default UTF-8). Name the right one, as in "text/csv; charset=windows-1252".`,
          });
        }
        return UNREADABLE;
      }
    }),
  );
}

interface Inline {
  mimeType: string;
  base64: string;
}

function inlineData({ source }: Attachment): Inline | undefined {
  if (source.type === "file") return undefined;
  const url = /^data:([^,]*);base64,/i.exec(source.value);
  if (url) return { mimeType: url[1] ?? "", base64: source.value.slice(url[0].length) };
  return source.type === "data" ? { mimeType: source.mimeType, base64: source.value } : undefined;
}

function decode({ mimeType, base64 }: Inline): string {
  const decoder = new TextDecoder(new MIMEType(mimeType).params.get("charset") ?? "utf-8", { fatal: true });
  // Unless it streams, Node 20 reads windows-1252 as Latin-1, and so garbles the euro sign and curly quotes.
  return decoder.decode(Buffer.from(base64, "base64"), { stream: true }) + decoder.decode();
}
