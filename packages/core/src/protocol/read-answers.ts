import type { Message, ResumeEntry, ToolMessage } from "@ag-ui/core";
import type { Permit } from "../access/index.js";
import {
  checkSize,
  haveMoreValues,
  type Json,
  jsonEqual,
  type JsonObject,
  type Limits,
} from "../base/index.js";
import { type AnswerServices, type CheckedAnswer, readAnswer } from "../run/index.js";
import { isFrontendCall, type OpenThread } from "../thread/index.js";
import { writableFields } from "./read-edit.js";

/**
 * Has an entry that came with only a `toolCallId` name that call's interrupt. After an approver's edit it does not, since
 * the call's id cannot say which data the answer was given on.
 */
export function byInterruptId(resume: ResumeEntry[], thread: OpenThread | undefined): ResumeEntry[] {
  if (!thread || resume.length === 0) return resume;
  const gates = new Map(
    thread.pauses.open
      .filter(({ question }) => question.reason === "tool_call" && !question.round)
      .map(({ id, question }) => [question.toolCallId, id]),
  );
  return resume.map((entry) => ({
    ...entry,
    interruptId: (entry.metadata?.namesCall ? gates.get(entry.interruptId) : undefined) ?? entry.interruptId,
  }));
}

/** Reads the `resume` entries that name an open interrupt. */
export async function readResume(
  resume: ResumeEntry[],
  thread: OpenThread,
  permit: Permit,
  services: AnswerServices,
): Promise<Map<string, CheckedAnswer>> {
  const replies = new Map<string, CheckedAnswer>();
  for (const entry of resume) {
    const open = thread.pauses.find(entry.interruptId);
    if (!open || isFrontendCall(open.question)) continue;
    const { id } = open;
    const answer = replies.get(id)?.answer;
    if (!answer) replies.set(id, await readAnswer(thread, open, entry, permit, services));
    else if (answer.status !== entry.status || !jsonEqual(answer.payload as Json, entry.payload as Json)) {
      replies.set(id, {
        id,
        answer,
        problem: "resume holds two different answers to this interrupt: send one",
      });
    }
  }
  return replies;
}

/** Reads the tool messages that answer a call which the thread has left open. Any other is ignored. */
export async function readResults(
  messages: Message[],
  edit: JsonObject | undefined,
  thread: OpenThread,
  permit: Permit,
  services: AnswerServices & Required<Limits>,
): Promise<CheckedAnswer[]> {
  if (thread.pauses.open.length === 0) return [];
  const waiting = new Map(thread.pauses.open.map((open) => [open.question.callId, open]));
  const writable = (fields: JsonObject): Promise<JsonObject> => writableFields(fields, edit, thread);
  const replies: CheckedAnswer[] = [];
  for (const message of messages) {
    const open = message.role === "tool" && waiting.get(message.toolCallId);
    if (!open) continue;
    waiting.delete(message.toolCallId);
    const frontend = isFrontendCall(open.question);
    const status = message.error && !frontend ? "cancelled" : "resolved";
    let reply = await readAnswer(
      thread,
      open,
      { status, payload: frontend ? message : parsed(message.content, services), writable },
      permit,
      services,
    );
    if ("problem" in reply) {
      // A client sends the text 42 and the number 42 alike.
      const asText = await readAnswer(thread, open, { status, payload: message.content }, permit, services);
      if (!("problem" in asText)) reply = asText;
    }
    replies.push({ ...reply, message });
  }
  return replies;
}

/** JSON that is past the limits of an answer stays text. A refusal would meet every request that sends this history again. */
function parsed(content: ToolMessage["content"], limits: Required<Limits>): unknown {
  if (typeof content !== "string" || haveMoreValues(limits.maxValues, [content])) return content;
  try {
    const value: unknown = JSON.parse(content);
    checkSize(value, limits);
    return value;
  } catch {
    return content;
  }
}
