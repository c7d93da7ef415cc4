import type { Message } from "@ag-ui/core";
import { isRecord } from "../base/index.js";

// Most clients send the whole conversation with every turn, and nearly all of it in a few forms. To tell those by
// sight takes a tenth of the time that it takes to normalise them and put them to the schema.

/** Whether a message is valid and normalised as it stands. `false` says nothing about it. */
export function isPlainMessage(message: unknown): message is Message {
  if (!isRecord(message)) return false;
  const { id, role, content, name, toolCallId, toolCalls, subagentRunId } = message;
  const texts = 2 + textCount(content) + textCount(subagentRunId);
  if (typeof id !== "string") return false;
  if (role === "assistant") {
    const hasCalls = Array.isArray(toolCalls) && toolCalls.every(isPlainCall);
    return keyCount(message) === texts + textCount(name) + (hasCalls ? 1 : 0);
  }
  if (typeof content !== "string") return false;
  if (role === "tool") return typeof toolCallId === "string" && keyCount(message) === texts + 1;
  return (role === "user" || role === "reasoning") && keyCount(message) === texts;
}

function isPlainCall(call: unknown): boolean {
  return (
    isRecord(call) &&
    call.type === "function" &&
    typeof call.id === "string" &&
    isRecord(call.function) &&
    typeof call.function.name === "string" &&
    typeof call.function.arguments === "string" &&
    keyCount(call) === 3 &&
    keyCount(call.function) === 2
  );
}

function textCount(field: unknown): number {
  return typeof field === "string" ? 1 : 0;
}

function keyCount(fields: object): number {
  return Object.keys(fields).length;
}
