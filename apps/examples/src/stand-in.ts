import type { Model, ModelMessage, ModelRequest } from "@waystate/core";
import { scriptedModel, type ScriptedReply } from "@waystate/testing";

/** What a stand-in needs to know about a request. */
export interface Cue {
  /** The text of the user's latest message. */
  text: string;
  /** The texts of all of the user's messages, oldest first. */
  said: string[];
  /** The call that the model's latest reply made. The user may have written since. */
  called?: Called;
  /** The value of that call, unless the user has written since. */
  result: unknown;
  request: ModelRequest;
}

export interface Called {
  name: string;
  /** Its result, parsed. */
  value: unknown;
  /** Why it failed or did not run. */
  error?: string;
}

export const reply = (text: string): string => `${text} (offline stand-in)`;
export const call = (name: string, args: object = {}): ScriptedReply => ({ toolCalls: [{ name, args }] });

/** Whether a message is only a greeting, thanks or a goodbye. */
export const isSmallTalk = (text: string): boolean =>
  /^(\b(hi|hello|hey|there|help|ok|okay|great|many|thanks?|thx|you|a lot|bye|goodbye)\b|[\s\p{P}])*$/iu.test(
    text,
  );

/** A model that follows plain rules, so that the examples run with no API key. */
export function standIn(rule: (cue: Cue) => ScriptedReply): Model {
  return {
    provider: "offline",
    name: "stand-in",
    stream(request) {
      const { messages } = request;
      const said = messages.map(userText).filter(Boolean);
      const sinceUser = messages.slice(messages.findLastIndex(userText) + 1);
      const called = lastCall(messages);
      const result = sinceUser.at(-1)?.role === "tool" ? called?.value : undefined;
      const next = rule({ text: said.at(-1) ?? "", said, called, result, request });
      const step = repeats(next, sinceUser) ? reply("I cannot take this any further.") : next;
      return scriptedModel([step]).stream(request);
    },
  };
}

/** Rules have no memory, so one that makes a call twice for one message would make it for ever. */
function repeats(next: ScriptedReply, earlier: readonly ModelMessage[]): boolean {
  const [wanted] = (typeof next === "object" && "toolCalls" in next && next.toolCalls) || [];
  return earlier
    .flatMap((message) => (message.role === "assistant" && message.toolCalls) || [])
    .some(
      ({ function: made }) => made.name === wanted?.name && made.arguments === JSON.stringify(wanted.args),
    );
}

/** What Waystate puts between a result and a message that the user sent while the call was open. */
const NO_REPLY = "[No reply was given here.]";
/** How Waystate tells a model of an approver's edit. */
const EDITED = /^The user changed the arguments to \{.*?\}\. Result: /s;

function lastCall(messages: readonly ModelMessage[]): Called | undefined {
  const replies = messages.filter((message) => message.role === "assistant");
  const [made] = replies.findLast(({ content }) => content !== NO_REPLY)?.toolCalls ?? [];
  const answer = messages.findLast((message) => message.role === "tool" && message.toolCallId === made?.id);
  if (!made || !answer) return undefined;
  const value = parsed(textOf(answer.content).replace(EDITED, ""));
  const { error } = fieldsOf(value);
  return {
    name: made.function.name,
    value,
    ...(typeof error === "string" && { error }),
  };
}

/** Waystate's own cues to a model are user messages too, and some providers join them to the user's. */
const CUE =
  /^(It is your turn\.$|\[The conversation begins\.]$|\S+ has handed the conversation to you\.|That reply does not fit)/;

/** What the user wrote in a message, which is nothing if it is not theirs. */
export function userText({ role, content }: ModelMessage): string {
  if (role !== "user") return "";
  const texts = typeof content === "string" ? [content] : content.map((part) => textOf([part]));
  return texts.filter((text) => text && !CUE.test(text)).join(" ");
}

export function textOf(content: ModelMessage["content"]): string {
  return typeof content === "string"
    ? content
    : (content ?? []).map((part) => (part.type === "text" ? part.text : "")).join(" ");
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
