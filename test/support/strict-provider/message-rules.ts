import { type Message, partsOf, textOf, type View } from "./exchange.js";
import { isObject } from "./schema-rules.js";
import type { Fault, Wire } from "./wire.js";

export function* messageFaults({ messages: all, model }: View, wire: Wire): Generator<Fault> {
  const messages = all.filter(({ role }) => role !== "reasoning");
  if (!messages.some(({ role }) => role === "user")) yield { rule: "no-user" };
  if (messages[0]?.role === "assistant") yield { rule: "first-role" };
  yield* callFaults(messages, wire);
  for (const [at, message] of messages.entries()) {
    const before = messages[at - 1]?.role;
    if (message.role === "user" && before === "tool") yield { rule: "user-after-tool", at };
    if (model.startsWith("gemma") && message.role === before) yield { rule: "alternation", at };
    if (isBlank(message)) yield { rule: "blank", at, subject: message.role };
  }
  if (messages.at(-1)?.role === "assistant") yield { rule: "last-role", at: messages.length - 1 };
}

function isBlank(message: Message) {
  if (message.role === "tool") return false;
  if (message.role === "assistant") return !message.toolCalls?.length && !textOf(message).trim();
  const parts = partsOf(message);
  return parts.length === 0 || parts.some((part) => part.type === "text" && !part.text.trim());
}

function* callFaults(messages: Message[], wire: Wire): Generator<Fault> {
  const seen = new Set<string>();
  const open = new Set<string>();
  let caller = 0;
  for (const [at, message] of [...messages, undefined].entries()) {
    if (message?.role === "tool") {
      if (!open.delete(message.toolCallId)) yield { rule: "orphan-result", at, subject: message.toolCallId };
      continue;
    }
    if (open.size > 0) yield { rule: "unanswered-call", at: caller, subject: [...open].join(", ") };
    open.clear();
    caller = at;
    for (const { id, function: call } of (message?.role === "assistant" && message.toolCalls) || []) {
      if (!wire.callId.test(id)) yield { rule: "call-id", at, subject: id };
      if (seen.has(id)) yield { rule: "repeated-call-id", at, subject: id };
      if (!wire.toolName.test(call.name)) yield { rule: "call-name", at };
      if (!isObjectText(call.arguments)) yield { rule: "arguments", at };
      seen.add(id);
      open.add(id);
    }
  }
}

function isObjectText(text: string) {
  try {
    return isObject(JSON.parse(text));
  } catch {
    return false;
  }
}
