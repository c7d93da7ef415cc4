import type { Message, UserMessage } from "@ag-ui/core";
import { type Json, jsonEqual } from "../json/json.js";
import { NO_ID } from "../protocol/normalise-request.js";
import type { Transcript } from "./transcript.js";

export const messageReceipt = (id: string): string => `message:${id}`;

/** The indexes of the user messages that a thread has not seen. */
export async function unseenIndexes(
  messages: Message[],
  seen: Set<string>,
  transcript: Transcript,
): Promise<Set<number>> {
  const lastReply = messages.findLastIndex((message) => message.role === "assistant");
  const unseen = new Set<number>();
  let stored: Message[] | undefined;
  let position = -1;
  for (const [index, message] of messages.entries()) {
    if (message.role !== "user") continue;
    position++;
    if (message.id !== NO_ID) {
      if (!seen.has(messageReceipt(message.id))) unseen.add(index);
    } else if (index > lastReply) {
      // Without an id, a message has been seen if it has a reply after it, or if the transcript has
      // the same content at its position among the user's messages.
      stored ??= (await transcript.read())
        .map((entry) => entry.message)
        .filter(({ role }) => role === "user");
      if (!jsonEqual(stored[position]?.content as Json, message.content as Json)) unseen.add(index);
    }
  }
  return unseen;
}

/** The first message with each id. */
export function distinct<M extends Message>(messages: M[]): M[] {
  const ids = new Set<string>();
  return messages.filter(({ id }) => !ids.has(id) && ids.add(id));
}

/** The message that starts a new thread. History that ends with a reply has nothing left to answer. */
export function openingMessage(history: Message[]): UserMessage | undefined {
  const last = history.findLast(({ role }) => role === "user" || role === "assistant" || role === "tool");
  return last?.role === "assistant" ? undefined : history.findLast((message) => message.role === "user");
}
