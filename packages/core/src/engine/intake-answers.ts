import type { Message, ResumeEntry, ToolMessage } from "@ag-ui/core";
import type { Answer, Reading } from "../actors/leaf.js";
import { type Json, jsonEqual } from "../json/json.js";
import type { Follower } from "../protocol/follower.js";
import { isFrontendCall, type Questions } from "./questions.js";

/** An answer to an open question. One that came as a tool result has its `message`, even if it is not valid. */
export type Reply = { id: string; message?: ToolMessage } & ({ reading: Reading } | { problem: string });

export const answerReceipt = (id: string): string => `answer:${id}`;

export function spentRemark(follower: Follower, id: string): void {
  const message = `The interrupt ${JSON.stringify(id)} is unknown, already answered or past its deadline. Its answer was skipped.`;
  follower.notice("INTERRUPT_NOT_OPEN", message);
}

/** Reads the `resume` entries that name an open interrupt. */
export async function readResume(
  resume: ResumeEntry[],
  questions: Questions,
  from: Pick<Answer, "by" | "at">,
): Promise<Reply[]> {
  const replies = new Map<string, Reply>();
  const firsts = new Map<string, ResumeEntry>();
  for (const entry of resume) {
    const { interruptId: id, status, payload } = entry;
    const open = questions.find(id);
    if (!open || isFrontendCall(open.question)) continue;
    const first = firsts.get(id);
    if (!first) {
      firsts.set(id, entry);
      replies.set(id, toReply(id, await questions.read(open, { status, payload, ...from })));
    } else if (!jsonEqual(first as Json, entry as Json)) {
      replies.set(id, { id, problem: "resume holds two different answers to this interrupt: send one" });
    }
  }
  return [...replies.values()];
}

/** Reads the tool messages that answer a call which the thread has left open. Any other is ignored. */
export async function readResults(
  messages: Message[],
  questions: Questions,
  from: Pick<Answer, "by" | "at">,
): Promise<Reply[]> {
  const waiting = new Map(questions.open.map((open) => [open.question.callId, open]));
  const replies: Reply[] = [];
  for (const message of messages) {
    const open = message.role === "tool" && waiting.get(message.toolCallId);
    if (!open) continue;
    waiting.delete(message.toolCallId);
    const answer: Pick<Answer, "status" | "payload"> = isFrontendCall(open.question)
      ? { status: "resolved", payload: message }
      : { status: message.error ? "cancelled" : "resolved", payload: parsed(message.content) };
    let read = await questions.read(open, { ...answer, ...from });
    // A client sends the text 42 and the number 42 alike.
    if ("problem" in read && answer.payload !== message.content) {
      const asText = await questions.read(open, { ...answer, payload: message.content, ...from });
      if (!("problem" in asText)) read = asText;
    }
    replies.push({ ...toReply(open.id, read), message });
  }
  return replies;
}

function toReply(id: string, read: Reading | { problem: string }): Reply {
  return "problem" in read ? { id, problem: read.problem } : { id, reading: read };
}

function parsed(content: ToolMessage["content"]): unknown {
  try {
    return typeof content === "string" ? JSON.parse(content) : content;
  } catch {
    return content;
  }
}
