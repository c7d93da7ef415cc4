import type { Message, UserMessage } from "@ag-ui/core";
import type { Outcome } from "../actors/leaf.js";
import { type Json, jsonEqual } from "../json/json.js";
import type { Follower } from "../protocol/follower.js";
import { NO_ID } from "../protocol/normalise-request.js";
import type { RunRequest } from "../protocol/parse-request.js";
import type { Identity } from "./identity.js";
import type { Questions } from "./questions.js";
import type { Services } from "./services.js";
import type { Thread } from "./thread.js";

/** A request, who sent it, and the stream that answers it. */
export interface Visit {
  request: RunRequest;
  identity: Identity;
  follower: Follower;
}

/** What a request brings that its thread has not seen. Reading it changes nothing. */
export interface Intake {
  /** Valid answers to open interrupts. */
  answers: { id: string; outcome: Outcome }[];
  /** Whether it repeats an answer that was taken before. */
  resent: boolean;
  /** A new thread's first messages, up to the one that starts it. */
  history: Message[];
  messages: UserMessage[];
  receipts: string[];
  /** What to tell the client about the parts that were not taken. */
  remarks: ((follower: Follower) => void)[];
}

export const answerReceipt = (id: string): string => `answer:${id}`;
const messageReceipt = (id: string): string => `message:${id}`;

export function spentRemark(follower: Follower, id: string): void {
  follower.notice(
    "INTERRUPT_NOT_OPEN",
    `The interrupt ${JSON.stringify(id)} is unknown, already answered or past its deadline. Its answer was skipped.`,
  );
}

export async function readIntake(
  { request, identity }: Visit,
  thread: Thread,
  questions: Questions | undefined,
  { clock, newId }: Services,
): Promise<Intake> {
  const intake: Intake = { answers: [], resent: false, history: [], messages: [], receipts: [], remarks: [] };
  const { resume = [] } = request;
  const users = request.messages.filter((message) => message.role === "user");
  const runReceipt = `run:${request.runId}`;
  const seen = await thread.received([
    runReceipt,
    ...users.map(({ id }) => messageReceipt(id)),
    ...resume.map(({ interruptId }) => answerReceipt(interruptId)),
  ]);
  if (seen.has(runReceipt)) return intake;

  const at = new Date(clock.now()).toISOString();
  const entries = new Map(resume.map((entry) => [entry.interruptId, entry]));
  const conflicting = new Set(
    resume
      .filter((entry) => !jsonEqual(entry as Json, entries.get(entry.interruptId) as Json))
      .map((entry) => entry.interruptId),
  );
  for (const [id, { status, payload }] of entries) {
    if (!questions?.isOpen(id)) {
      intake.resent ||= seen.has(answerReceipt(id));
      intake.remarks.push((follower) => spentRemark(follower, id));
      continue;
    }
    const read = conflicting.has(id)
      ? { problem: "resume holds two different answers to this interrupt: send one" }
      : await questions.read(id, { status, payload, by: identity.user, at });
    if ("problem" in read) intake.remarks.push((follower) => follower.reject(id, read.problem));
    else intake.answers.push({ id, outcome: read });
  }

  const named = <M extends Message>(messages: M[]): M[] => [
    ...new Map(
      messages
        .map((message) => (message.id === NO_ID ? { ...message, id: newId() } : message))
        .map((message) => [message.id, message]),
    ).values(),
  ];
  if (questions) intake.messages = named(await unseenMessages(request.messages, seen, thread));
  else intake.history = named(request.messages.filter((message) => message.role !== "activity"));
  const taken = [...intake.history, ...intake.messages].filter((message) => message.role === "user");
  intake.receipts = [runReceipt, ...taken.map(({ id }) => messageReceipt(id))];
  return intake;
}

/**
 * A message without an id has been seen if an assistant has replied to it, or if the transcript has
 * the same content at its position among the user's messages.
 */
async function unseenMessages(
  messages: Message[],
  seen: Set<string>,
  thread: Thread,
): Promise<UserMessage[]> {
  const lastReply = messages.findLastIndex((message) => message.role === "assistant");
  const unseen: UserMessage[] = [];
  let stored: Message[] | undefined;
  let position = -1;
  for (const [index, message] of messages.entries()) {
    if (message.role !== "user") continue;
    position++;
    if (message.id !== NO_ID) {
      if (!seen.has(messageReceipt(message.id))) unseen.push(message);
    } else if (index > lastReply) {
      stored ??= (await thread.transcript.read())
        .map((entry) => entry.message)
        .filter(({ role }) => role === "user");
      if (!jsonEqual(stored[position]?.content as Json, message.content as Json)) unseen.push(message);
    }
  }
  return unseen;
}
