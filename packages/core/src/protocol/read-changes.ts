import type { Message, UserMessage } from "@ag-ui/core";
import { messageReceipt, type OpenThread, type Thread } from "../thread/index.js";
import type { Workflow } from "../workflow/index.js";
import { contentDigest, sameContent, withAttachments } from "./message-content.js";
import { NO_ID } from "./normalise-request.js";
import { distinct, userMessagesIn } from "./read-messages.js";

/** The thread has taken an edit, so a content that it knows may be an old one. */
export const EDITED = "edited";

const contentReceipt = (message: UserMessage): string => `content:${contentDigest(message)}`;
const replacedReceipt = (content: string): string => `replaced:${content}`;

/**
 * A run that ends with a snapshot reads the transcript anyway, and compares a request with that. Any other
 * keeps receipts of what each user message says, and so knows unchanged history without reading it.
 */
function keepsContents({ options }: Workflow): boolean {
  return options.emitMessagesSnapshot === false;
}

/** The receipts of the user messages among `messages`. */
export function receiptsOf(messages: Message[], workflow: Workflow): string[] {
  return namedUserMessages(messages).flatMap((message) =>
    keepsContents(workflow)
      ? [messageReceipt(message.id), contentReceipt(message)]
      : messageReceipt(message.id),
  );
}

export function editReceipts(before: UserMessage, after: UserMessage): string[] {
  return [EDITED, replacedReceipt(contentReceipt(before)), contentReceipt(after)];
}

/** A user message that has come under a known id, and does not say what the thread holds. */
export interface Change {
  message: UserMessage;
  /** It says what an edit has since replaced. */
  outdated: boolean;
}

function namedUserMessages(messages: Message[]): UserMessage[] {
  return distinct(messages.filter((each): each is UserMessage => each.role === "user" && each.id !== NO_ID));
}

/**
 * How far a request's user messages are the thread's own, in its order and unchanged, as an index into `messages`. Those
 * need no closer look. The last is never among them, since it may be a wish to have it answered again.
 */
export async function countKnown(messages: Message[], { thread, workflow }: OpenThread): Promise<number> {
  const end = messages.findLastIndex(({ role }) => role === "user");
  const isNamed = ({ id, role }: Message, index: number): boolean =>
    index < end && role === "user" && id !== NO_ID;
  if (keepsContents(workflow) || !messages.some(isNamed)) return 0;
  const stored = await userMessagesIn(thread.transcript);
  for (let [index, position] = [0, 0]; index < end; index++) {
    const message = messages[index];
    if (message?.role !== "user") continue;
    const twin = stored[position++];
    if (twin?.id !== message.id || !sameContent(message.content, twin.content)) return index;
  }
  return end;
}

/** The changed messages after the first `known`, in order, and receipts for those that only looked changed. */
export async function readChanges(
  messages: Message[],
  { known, seen }: { known: number; seen: Set<string> },
  { thread, workflow }: OpenThread,
): Promise<{ changes: Change[]; receipts: string[] }> {
  async function outdatedAmong(among: UserMessage[]): Promise<Set<UserMessage>> {
    if (!seen.has(EDITED) || among.length === 0) return new Set();
    const names = among.map((message) => replacedReceipt(contentReceipt(message)));
    const found = await thread.received(names);
    return new Set(among.filter((_, index) => found.has(names[index] ?? "")));
  }

  let doubtful = namedUserMessages(messages.slice(known)).filter(({ id }) => seen.has(messageReceipt(id)));
  if (keepsContents(workflow)) {
    const outdated = await outdatedAmong(doubtful);
    doubtful = doubtful.filter((message) => outdated.has(message) || !seen.has(contentReceipt(message)));
  }
  if (doubtful.length === 0) return { changes: [], receipts: [] };

  const stored = new Map((await userMessagesIn(thread.transcript)).map(({ id, content }) => [id, content]));
  // Of several messages with one id, only the first counts.
  const settled = new Set(namedUserMessages(messages.slice(0, known)).map(({ id }) => id));
  const changed: UserMessage[] = [];
  const receipts: string[] = [];
  for (const message of doubtful) {
    if (settled.has(message.id)) continue;
    const content = stored.get(message.id);
    if (content === undefined) {
      // One that lies too far back to be read is taken to be unchanged.
      if (thread.transcript.horizon === 0) changed.push(message);
    } else if (!sameContent(message.content, content))
      changed.push({ ...message, content: withAttachments(message.content, content) });
    else if (keepsContents(workflow)) receipts.push(contentReceipt({ ...message, content }));
  }
  const outdated = await outdatedAmong(changed);
  return { changes: changed.map((message) => ({ message, outdated: outdated.has(message) })), receipts };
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
