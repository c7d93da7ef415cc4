import type { Message, ToolCall } from "@ag-ui/core";

/** The tool calls in `messages` that have no result there. */
export function openCalls(messages: readonly Message[]): ToolCall[] {
  const open = new Map<string, ToolCall>();
  for (const message of messages) {
    if (message.role === "tool") open.delete(message.toolCallId);
    if (message.role === "assistant") for (const call of message.toolCalls ?? []) open.set(call.id, call);
  }
  return [...open.values()];
}

/** `messages` without the calls in `ids`, and without a message that held nothing else. */
export function withoutCalls(messages: readonly Message[], ids: ReadonlySet<string>): Message[] {
  return messages.flatMap((message): Message[] => {
    if (message.role !== "assistant" || !message.toolCalls?.some(({ id }) => ids.has(id))) return [message];
    const { toolCalls, ...rest } = message;
    const kept = toolCalls.filter(({ id }) => !ids.has(id));
    if (kept.length > 0) return [{ ...rest, toolCalls: kept }];
    return rest.content ? [rest] : [];
  });
}
