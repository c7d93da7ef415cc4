import type { Model, ModelRequest } from "@waystate/core";

export type WireName = "chat" | "responses" | "anthropic" | "gemini";

/** A request, whatever its wire format. Message ids are made up, and signatures are as they were sent. */
export interface View extends Omit<ModelRequest, "signal"> {
  wire: WireName;
  model: string;
  /** The parsed body. */
  body: Record<string, unknown>;
}

export interface Reply {
  text?: string;
  reasoning?: string;
  /** A string is sent as it is, so it may be broken JSON, except by Gemini, which sends only objects. */
  calls?: { name: string; args?: unknown }[];
  /** `input` includes `cached`, and `output` includes `reasoning`. By default they are estimated. */
  usage?: { input: number; output: number; cached?: number; reasoning?: number };
  /** Default: the wire's word for a normal end. */
  finish?: "length" | "filter";
  /** After the content, the stream stays silent until this settles. */
  hang?: Promise<unknown>;
  /** After the content, the socket is cut, the body ends cleanly, or an overload is reported in the stream. */
  breakOff?: "socket" | "end" | "error";
}

export type Failure =
  | { failure: "overloaded" | "wrong-key" | "content-filter" }
  | { failure: "rate-limit"; retryAfterSeconds: number };

export type Answer = string | Reply | Failure;

/** Decides what an accepted request gets. */
export type Answerer = Model | ((view: View) => Answer | Promise<Answer>);

export async function answerOf(answerer: Answerer, view: View, signal: AbortSignal) {
  if (typeof answerer === "function") {
    const answer = await answerer(view);
    return typeof answer === "string" ? { text: answer } : answer;
  }
  return replyOf(answerer, view, signal);
}

/** What a Waystate model says to a request. */
export async function replyOf(model: Model, view: View, signal = new AbortController().signal) {
  const { instructions, messages, tools, toolChoice, output } = view;
  const said = { text: "", reasoning: "" };
  const calls = new Map<number, { name: string; args: string }>();
  for await (const chunk of model.stream({ instructions, messages, tools, toolChoice, output, signal })) {
    if (chunk.type === "text" || chunk.type === "reasoning") said[chunk.type] += chunk.text;
    else if (chunk.type === "tool-call") calls.set(chunk.call, { name: chunk.name, args: "" });
    else if (chunk.type === "tool-arguments") calls.get(chunk.call)!.args += chunk.text;
  }
  const reply: Reply = { ...said, calls: [...calls.values()] };
  return reply;
}

const ATTACHMENT_TOKENS = 100;

/** The provider's count: a token for every four characters, and a flat rate for an attachment. */
export function tokensOf({
  instructions,
  messages,
  tools,
}: Pick<View, "instructions" | "messages" | "tools">) {
  const parts = messages.flatMap((message) => [
    ...partsOf(message),
    ...(message.role === "assistant" ? (message.toolCalls ?? []) : []).map((call) => ({
      type: "text" as const,
      text: call.function.name + call.function.arguments,
    })),
  ]);
  const characters = parts.reduce(
    (sum, part) => sum + (part.type === "text" ? part.text.length : ATTACHMENT_TOKENS * 4),
    instructions.length + (tools.length > 0 ? JSON.stringify(tools).length : 0),
  );
  return Math.ceil(characters / 4);
}

export type Message = View["messages"][number];
export type Part = Exclude<Extract<Message, { role: "user" }>["content"], string>[number];

export function partsOf({ content }: Message): Part[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
}

/** The text parts of a message, joined. */
export function textOf(message: Message | undefined) {
  return (message ? partsOf(message) : []).map((part) => (part.type === "text" ? part.text : "")).join("");
}
