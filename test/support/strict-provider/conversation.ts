import type { Message, Part } from "./exchange.js";

/** Builds the wire-neutral messages, in the order in which a wire meets them. */
export class Conversation {
  readonly messages: Message[] = [];

  get #id() {
    return `m${this.messages.length}`;
  }

  user(parts: Part[]) {
    this.messages.push({ id: this.#id, role: "user", content: contentOf(parts) });
  }

  result(toolCallId: string, parts: Part[]) {
    this.messages.push({ id: this.#id, role: "tool", toolCallId, content: contentOf(parts) });
  }

  reasoning(content: string, encryptedValue?: string) {
    this.messages.push({
      id: this.#id,
      role: "reasoning",
      content,
      ...(encryptedValue && { encryptedValue }),
    });
  }

  assistant(content?: string) {
    this.messages.push({ id: this.#id, role: "assistant", ...(content !== undefined && { content }) });
  }

  /** Joins the assistant's message, if that is the last one. */
  call(id: string, name: string, args: string, encryptedValue?: string) {
    if (this.messages.at(-1)?.role !== "assistant") this.assistant();
    const message = this.messages.at(-1) as Extract<Message, { role: "assistant" }>;
    (message.toolCalls ??= []).push({
      id,
      type: "function",
      function: { name, arguments: args },
      ...(encryptedValue && { encryptedValue }),
    });
  }

  /** What has followed the user's last message. */
  get currentTurn() {
    return this.messages.slice(this.messages.findLastIndex(({ role }) => role === "user") + 1);
  }
}

function contentOf(parts: Part[]) {
  const [first] = parts;
  return parts.length === 1 && first?.type === "text" ? first.text : parts;
}

type MediaKind = Exclude<Part["type"], "text">;

export const textPart = (text: string): Part => ({ type: "text", text });

export function dataPart(type: MediaKind, mimeType: string, value: string): Part {
  return { type, source: { type: "data", mimeType, value } };
}

/** A `data:` URL becomes its bytes. Nothing is ever fetched. */
export function urlPart(type: MediaKind, url: string): Part {
  const [, mimeType, value] = /^data:(.*?);base64,(.*)$/s.exec(url) ?? [];
  return value === undefined
    ? { type, source: { type: "url", value: url } }
    : dataPart(type, mimeType!, value);
}
