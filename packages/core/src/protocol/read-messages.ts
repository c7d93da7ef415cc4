import type { Message, UserMessage } from "@ag-ui/core";
import { messageReceipt, type Transcript } from "../thread/index.js";
import { contentDigest, sameContent } from "./message-content.js";
import { NO_ID } from "./normalise-request.js";

/** How a request's user messages stand to its thread. */
export interface Sorted {
  /** The indexes of those that the thread has not seen. */
  unseen: Set<number>;
  /** The stored message that the last one without an id was taken for. */
  repeated?: string;
  /** The indexes of those with no id that have a reply after them, and say what no stored message does. */
  strange: number[];
}

export async function sortMessages(
  messages: Message[],
  { known, seen }: { known: number; seen: Set<string> },
  transcript: Transcript,
): Promise<Sorted> {
  const lastReply = messages.findLastIndex((message) => message.role === "assistant");
  const sorted: Sorted = { unseen: new Set(), strange: [] };
  const answered = new Map<number, UserMessage>();
  let stored: UserMessage[] | undefined;
  let position = -1;
  for (const [index, message] of messages.entries()) {
    if (message.role !== "user") continue;
    position++;
    if (index < known) continue;
    if (message.id !== NO_ID) {
      if (!seen.has(messageReceipt(message.id))) sorted.unseen.add(index);
    } else if (index < lastReply) answered.set(index, message);
    else {
      // Without an id, a message has been seen if it has a reply after it, or if the transcript has
      // the same content at its position among the user's messages, which a partial read cannot tell.
      stored ??= await userMessagesIn(transcript);
      const twin = transcript.horizon > 0 ? undefined : stored[position];
      if (twin && sameContent(message.content, twin.content)) sorted.repeated = twin.id;
      else sorted.unseen.add(index);
    }
  }
  if (answered.size === 0 || messages.at(-1)?.role === "tool") return sorted;
  stored ??= await userMessagesIn(transcript);
  if (transcript.horizon > 0) return sorted;
  const said = new Set(stored.map(({ content }) => contentDigest({ id: NO_ID, content })));
  for (const [place, [index, message]] of [...answered].entries()) {
    const twin = stored[place];
    if (!said.has(contentDigest(message)) && !(twin && sameContent(message.content, twin.content)))
      sorted.strange.push(index);
  }
  return sorted;
}

export async function userMessagesIn(transcript: Transcript): Promise<UserMessage[]> {
  const messages: UserMessage[] = [];
  for (const { message } of await transcript.read()) if (message.role === "user") messages.push(message);
  return messages;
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
