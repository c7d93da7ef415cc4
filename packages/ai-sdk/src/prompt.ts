import type {
  LanguageModelV3Message as Message,
  LanguageModelV3ReasoningPart as ReasoningPart,
  LanguageModelV3TextPart as TextPart,
  LanguageModelV3ToolResultOutput as ToolOutput,
} from "@ai-sdk/provider";
import type { ModelMessage, ModelRequest } from "@waystate/core";
import type { Attachments } from "./attachments.js";
import { unseal } from "./metadata.js";

type AssistantMessage = Extract<ModelMessage, { role: "assistant" }>;
type ToolMessage = Extract<ModelMessage, { role: "tool" }>;

const textPart = (text: string): TextPart => ({ type: "text", text });

/**
 * The conversation as an AI SDK prompt. Past calls are written as text when no tools are offered, because Bedrock
 * would otherwise be sent neither them nor their results.
 */
export function toPrompt(request: ModelRequest, attachments: Attachments): Message[] {
  const prompt: Message[] = request.instructions ? [{ role: "system", content: request.instructions }] : [];
  const callsAsText = request.tools.length === 0;
  const toolNames = new Map<string, string>();
  let reasoning: ReasoningPart[] = [];

  for (const message of request.messages) {
    const last = prompt.at(-1);
    if (message.role === "reasoning") {
      reasoning.push({ type: "reasoning", text: message.content, ...unseal(message.encryptedValue) });
    } else if (message.role === "assistant") {
      for (const call of message.toolCalls ?? []) toolNames.set(call.id, call.function.name);
      prompt.push(callsAsText && message.toolCalls?.length ? toldReply(message) : reply(message, reasoning));
      reasoning = [];
    } else if (message.role === "tool" && !callsAsText) {
      const { toolCallId } = message;
      const output = toolOutput(message, attachments);
      const result = {
        type: "tool-result" as const,
        toolCallId,
        toolName: toolNames.get(toolCallId) ?? "",
        output,
      };
      // Gemini wants the results of one reply in one message.
      if (last?.role === "tool") last.content.push(result);
      else prompt.push({ role: "tool", content: [result] });
    } else {
      const content = attachments
        .userParts(message)
        .map((part) => (typeof part === "string" ? textPart(part) : part));
      if (message.role === "tool")
        content.unshift(textPart(`[The result of ${toolNames.get(message.toolCallId)}]`));
      if (message.role === "tool" && last?.role === "user") last.content.push(...content);
      else prompt.push({ role: "user", content });
    }
  }
  return prompt;
}

function reply(
  { content, toolCalls = [], encryptedValue }: AssistantMessage,
  reasoning: ReasoningPart[],
): Message {
  return {
    role: "assistant",
    content: [
      ...reasoning,
      ...(content?.trim() ? [{ ...textPart(content), ...unseal(encryptedValue) }] : []),
      ...toolCalls.map((call) => ({
        type: "tool-call" as const,
        toolCallId: call.id,
        toolName: call.function.name,
        input: JSON.parse(call.function.arguments) as unknown,
        ...unseal(call.encryptedValue),
      })),
    ],
  };
}

/** Signatures vouch for a reply as it was given, so this one has none. */
function toldReply({ content, toolCalls = [] }: AssistantMessage): Message {
  const calls = toolCalls.map((call) => `[Called ${call.function.name} with ${call.function.arguments}]`);
  return { role: "assistant", content: [textPart([content ?? "", ...calls].join("\n").trim())] };
}

/** Gemini 2 makes a function response of each text, and must get exactly one. */
function toolOutput(message: ToolMessage, attachments: Attachments): ToolOutput {
  const parts = attachments.resultParts(message);
  const text = parts.filter((part) => typeof part === "string").join("\n");
  const files = parts.filter((part) => typeof part !== "string");
  if (files.length > 0)
    return { type: "content", value: [textPart(text || "The result is attached."), ...files] };
  return { type: message.error ? "error-text" : "text", value: text };
}
