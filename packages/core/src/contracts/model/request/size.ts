import type { ContentPart } from "@ag-ui/core";
import type { ModelMessage } from "../model.js";
import { attachmentsOf, partsOf } from "./parts.js";

// Sizes are in estimated tokens. No tokeniser is right for every model, and a provider corrects a low estimate
// by refusing the request.

const BYTES_PER_TOKEN = 4;
const MESSAGE_TOKENS = 8;
const ATTACHMENT_TOKENS = 1000;

export function textSize(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function sizeOf(messages: ModelMessage[]): number {
  let size = 0;
  for (const message of messages) {
    const { content } = message;
    if (typeof content === "string" && !("toolCalls" in message)) size += textSize(content) + MESSAGE_TOKENS;
    else size += sum(textsOf(message).map(textSize)) + fixedSize([message]);
  }
  return size;
}

/** Cuts the longest texts, all to one length, until the messages are no larger than `size`. */
export function cutTo(size: number, messages: ModelMessage[]): ModelMessage[] {
  const sizes = messages.flatMap(textsOf).map(textSize);
  let room = size - fixedSize(messages);
  if (sum(sizes) <= room) return messages;
  sizes.sort((a, b) => b - a);
  while (sizes.length > 1 && (sizes.at(-1) ?? 0) <= room / sizes.length) room -= sizes.pop() ?? 0;
  const each = room / sizes.length;
  return messages.flatMap((message) => {
    if (textsOf(message).every((text) => cutText(text, each) === text)) return message;
    // A signature covers the whole of its reasoning.
    return message.role === "reasoning" ? [] : cutMessage(message, each);
  });
}

const SHORTEST_CUT = 50;
const MARK_TOKENS = 20;

/** The start and the end of `text`, with a mark where the middle was. */
export function cutText(text: string, size: number): string {
  const [whole, allowed] = [textSize(text), Math.max(size, SHORTEST_CUT)];
  if (whole <= allowed) return text;
  const kept = Math.floor((text.length * (allowed - MARK_TOKENS)) / whole);
  const tail = Math.floor(kept / 4);
  const mark = `\n[${text.length - kept} characters are left out here, because the whole is too long.]\n`;
  return text.slice(0, kept - tail) + mark + text.slice(text.length - tail);
}

function cutMessage(message: ModelMessage, size: number): ModelMessage {
  const cutPart = (part: ContentPart): ContentPart =>
    part.type === "text" ? { ...part, text: cutText(part.text, size) } : part;
  const { content } = message;
  const toolCalls =
    message.role === "assistant" &&
    message.toolCalls?.map((call) => {
      const cut = cutText(call.function.arguments, size);
      if (cut === call.function.arguments) return call;
      return { ...call, function: { ...call.function, arguments: JSON.stringify({ cut }) } };
    });
  return {
    ...message,
    ...(content && { content: typeof content === "string" ? cutText(content, size) : content.map(cutPart) }),
    ...(toolCalls && { toolCalls }),
  } as ModelMessage;
}

function textsOf(message: ModelMessage): string[] {
  const texts = partsOf(message).flatMap((part) => (part.type === "text" ? part.text : []));
  const calls = (message.role === "assistant" && message.toolCalls) || [];
  return [...texts, ...calls.map((call) => call.function.arguments)];
}

export function attachmentsSize(messages: ModelMessage[]): number {
  return messages.flatMap(attachmentsOf).length * ATTACHMENT_TOKENS;
}

/** What no cut can take away. A call counts twice, for its id and its name. */
function fixedSize(messages: ModelMessage[]): number {
  const calls = messages.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
  return (messages.length + 2 * calls.length) * MESSAGE_TOKENS + attachmentsSize(messages);
}
