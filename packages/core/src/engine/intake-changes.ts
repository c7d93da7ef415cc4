import type { Message, UserMessage } from "@ag-ui/core";
import { NO_ID } from "../protocol/normalise-request.js";
import { messageReceipt, userMessagesIn } from "./intake-messages.js";
import { contentDigest, sameContent, withAttachments } from "./message-content.js";
import type { Thread } from "./thread.js";

// Receipts say what each user message held, so history that comes back unchanged is known without the transcript.

/** The thread has taken an edit, so a content that it knows may be an old one. */
export const EDITED = "edited";

export const contentReceipt = (message: UserMessage): string => `content:${contentDigest(message)}`;
const replacedReceipt = (content: string): string => `replaced:${content}`;

export function editReceipts(before: UserMessage, after: UserMessage): string[] {
  return [EDITED, replacedReceipt(contentReceipt(before)), contentReceipt(after)];
}

/** A user message that has come under a known id, and does not say what the thread holds. */
export interface Change {
  message: UserMessage;
  /** It says what an edit has since replaced. */
  outdated: boolean;
}

/** The content receipt of each user message that has an id. Where an id is repeated, the first counts. */
export function contentsOf(messages: Message[]): Map<UserMessage, string> {
  const ids = new Set([NO_ID]);
  const named = messages.filter(
    (each): each is UserMessage => each.role === "user" && !ids.has(each.id) && !!ids.add(each.id),
  );
  return new Map(named.map((message) => [message, contentReceipt(message)]));
}

/** The changed messages, in order, and receipts for those that only looked changed. */
export async function readChanges(
  contents: Map<UserMessage, string>,
  seen: Set<string>,
  thread: Thread,
): Promise<{ changes: Change[]; receipts: string[] }> {
  const known = [...contents].filter(([{ id }]) => seen.has(messageReceipt(id)));
  const replacedAmong = async (receipts: string[]): Promise<Set<string>> =>
    seen.has(EDITED) && receipts.length > 0 ? thread.received(receipts.map(replacedReceipt)) : new Set();
  const replaced = await replacedAmong(known.map(([, receipt]) => receipt));
  const doubtful = known.filter(
    ([, receipt]) => !seen.has(receipt) || replaced.has(replacedReceipt(receipt)),
  );
  if (doubtful.length === 0) return { changes: [], receipts: [] };

  const stored = new Map(
    (await userMessagesIn(thread.transcript)).map((message) => [message.id, message.content]),
  );
  const changed: UserMessage[] = [];
  const receipts: string[] = [];
  for (const [message, receipt] of doubtful) {
    const content = stored.get(message.id);
    if (content === undefined) changed.push(message);
    else if (!sameContent(message.content, content))
      changed.push({ ...message, content: withAttachments(message.content, content) });
    // Another form gets no receipt, since an edit could not mark it as replaced.
    else if (receipt === contentReceipt({ ...message, content })) receipts.push(receipt);
  }
  const old = await replacedAmong(changed.map(contentReceipt));
  const changes = changed.map((message) => ({
    message,
    outdated: old.has(replacedReceipt(contentReceipt(message))),
  }));
  return { changes, receipts };
}

/** The ids of replies that the client has rewritten. One that it has only the start of was cut off. */
export async function rewrittenReplies(messages: Message[], { transcript }: Thread): Promise<string[]> {
  if (!messages.some(({ role }) => role === "assistant")) return [];
  const stored = new Map(
    (await transcript.read()).map(({ message, hidden }) => [message.id, !hidden && message.content]),
  );
  return messages.flatMap(({ id, role, content }) => {
    const ours = stored.get(id);
    if (role !== "assistant" || typeof ours !== "string" || typeof content !== "string") return [];
    return ours.trim().startsWith(content.trim()) ? [] : id;
  });
}
