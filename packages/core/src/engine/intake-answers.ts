import type { Message, ResumeEntry, ToolMessage } from "@ag-ui/core";
import { isOwner, mayAnswer } from "../actors/approvers.js";
import type { Answer, Reading } from "../actors/leaf.js";
import { WaystateError } from "../errors/waystate-error.js";
import { toJson } from "../json/json-copier.js";
import { type Json, jsonEqual, type JsonObject } from "../json/json.js";
import type { Follower } from "../protocol/follower.js";
import type { Clock } from "./clock.js";
import type { Identity } from "./identity.js";
import { writableFields } from "./intake-edit.js";
import type { OpenThread } from "./open-thread.js";
import { isFrontendCall, type OpenQuestion } from "./questions.js";

/** An answer to an open question. One that came as a tool result has its `message`, even if it is not valid. */
export type Reply = { id: string; answer: Answer; message?: ToolMessage } & (
  | { reading: Reading; identity: Identity }
  | { problem: string; forbidden?: true }
);

export const answerReceipt = (id: string): string => `answer:${id}`;

export function spentRemark(follower: Follower, id: string): void {
  const message = `The interrupt ${JSON.stringify(id)} is unknown, already answered or past its deadline. Its answer was skipped.`;
  follower.notice("INTERRUPT_NOT_OPEN", message);
}

/** What an answer from `identity` would do. Every answer comes through here, by whatever route. */
export async function readAnswer(
  { questions, thread }: OpenThread,
  open: OpenQuestion,
  given: Pick<Answer, "status" | "payload" | "writable">,
  identity: Identity,
  clock: Clock,
): Promise<Reply> {
  const answer = {
    status: given.status,
    payload: given.payload,
    writable: given.writable,
    by: identity.user,
    at: new Date(clock.now()).toISOString(),
  };
  const withdraws = given.status === "cancelled" && isOwner(identity, thread.key);
  if (!withdraws && !mayAnswer(open.question, identity, thread.key)) {
    return {
      id: open.id,
      answer,
      forbidden: true,
      problem: "This approval is up to other people. You can only withdraw it, with the status cancelled.",
    };
  }
  const read = unstorable(open, answer) ?? (await questions.read(open, answer));
  return { id: open.id, answer, ...("problem" in read ? read : { reading: read, identity }) };
}

/** The audit trail keeps all of an answer, and a failure to store it there would end the run that takes it. */
function unstorable({ question }: OpenQuestion, { payload }: Answer): { problem: string } | undefined {
  try {
    if (!isFrontendCall(question)) toJson(payload, "payload");
    return undefined;
  } catch (error) {
    if (WaystateError.is(error, "NOT_JSON")) return { problem: error.message };
    throw error;
  }
}

/**
 * Has an entry that came with only a `toolCallId` name that call's interrupt. After an approver's edit it does not, since
 * the call's id cannot say which data the answer was given on.
 */
export function byInterruptId(resume: ResumeEntry[], thread: OpenThread | undefined): ResumeEntry[] {
  if (!thread || resume.length === 0) return resume;
  const gates = new Map(
    thread.questions.open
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
  identity: Identity,
  clock: Clock,
): Promise<Map<string, Reply>> {
  const replies = new Map<string, Reply>();
  for (const entry of resume) {
    const open = thread.questions.find(entry.interruptId);
    if (!open || isFrontendCall(open.question)) continue;
    const { id } = open;
    const answer = replies.get(id)?.answer;
    if (!answer) replies.set(id, await readAnswer(thread, open, entry, identity, clock));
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
  identity: Identity,
  clock: Clock,
): Promise<Reply[]> {
  const waiting = new Map(thread.questions.open.map((open) => [open.question.callId, open]));
  const writable = (fields: JsonObject): Promise<JsonObject> => writableFields(fields, edit, thread);
  const replies: Reply[] = [];
  for (const message of messages) {
    const open = message.role === "tool" && waiting.get(message.toolCallId);
    if (!open) continue;
    waiting.delete(message.toolCallId);
    const frontend = isFrontendCall(open.question);
    const status = message.error && !frontend ? "cancelled" : "resolved";
    let reply = await readAnswer(
      thread,
      open,
      { status, payload: frontend ? message : parsed(message.content), writable },
      identity,
      clock,
    );
    if ("problem" in reply) {
      // A client sends the text 42 and the number 42 alike.
      const asText = await readAnswer(thread, open, { status, payload: message.content }, identity, clock);
      if (!("problem" in asText)) reply = asText;
    }
    replies.push({ ...reply, message });
  }
  return replies;
}

function parsed(content: ToolMessage["content"]): unknown {
  try {
    return typeof content === "string" ? JSON.parse(content) : content;
  } catch {
    return content;
  }
}
