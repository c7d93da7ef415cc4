import type { ModelMessage, ModelRequest } from "@waystate/core";
import type { OpenAI } from "openai";
import type { ContentReader, Part } from "./content-reader.js";
import { parseObject } from "./json.js";
import type { ChatParams } from "./options.js";
import { outputFormat } from "./output-format.js";
import { IN_REASONING_FIELD } from "./reasoning-field.js";
import { toolChoice } from "./tool-choice.js";

type AssistantMessage = Extract<ModelMessage, { role: "assistant" }>;
type ReasoningMessage = Extract<ModelMessage, { role: "reasoning" }>;

/** The body of a Chat Completions request. */
export function chatRequest(
  model: string,
  request: ModelRequest,
  content: ContentReader,
  params: ChatParams = {},
): OpenAI.Chat.ChatCompletionCreateParamsStreaming {
  const { tool_choice, parallel_tool_calls, stream_options = { include_usage: true }, ...rest } = params;
  const tools = request.tools.map(({ name, description, parameters }) => ({
    type: "function" as const,
    function: { name, description, parameters },
  }));
  return {
    ...rest,
    model,
    messages: chatMessages(request, content),
    stream: true,
    ...(stream_options && { stream_options }),
    // Servers refuse an empty list, and tool settings with no tools.
    ...(tools.length > 0 && { tools, tool_choice: toolChoice(request, tool_choice), parallel_tool_calls }),
    ...(request.output && {
      response_format: { type: "json_schema", json_schema: outputFormat(request.output) },
    }),
  };
}

function chatMessages(
  request: ModelRequest,
  content: ContentReader,
): OpenAI.Chat.ChatCompletionMessageParam[] {
  const messages: OpenAI.Chat.ChatCompletionMessageParam[] = [];
  if (request.instructions) messages.push({ role: "system", content: request.instructions });
  let reasoning: ReasoningMessage[] = [];
  for (const message of request.messages) {
    if (message.role === "reasoning") {
      reasoning.push(message);
      continue;
    }
    if (message.role === "user") {
      messages.push({ role: "user", content: content.read(message, userPart) });
    } else if (message.role === "tool") {
      const result = content.read(message, textPart);
      messages.push({ role: "tool", tool_call_id: message.toolCallId, content: result });
    } else if (message.toolCalls?.length) {
      messages.push({ ...callingMessage(message), ...reasoningFields(reasoning) });
    } else if (message.content) {
      messages.push({ role: "assistant", content: message.content });
    }
    reasoning = [];
  }
  return messages;
}

function callingMessage(message: AssistantMessage): OpenAI.Chat.ChatCompletionAssistantMessageParam {
  return {
    role: "assistant",
    content: message.content || null,
    tool_calls: message.toolCalls?.map((call) => ({
      id: call.id,
      type: "function",
      function: { name: call.function.name, arguments: call.function.arguments },
      extra_content: parseObject(call.encryptedValue ?? "")?.extra_content,
    })),
  };
}

function reasoningFields(reasoning: ReasoningMessage[]): { reasoning_content?: string; reasoning?: string } {
  const textOf = (encryptedValue?: string): string | undefined =>
    reasoning
      .filter((message) => message.encryptedValue === encryptedValue)
      .map((message) => message.content)
      .join("") || undefined;
  return { reasoning_content: textOf(undefined), reasoning: textOf(IN_REASONING_FIELD) };
}

function textPart(part: Part): OpenAI.Chat.ChatCompletionContentPartText | undefined {
  return part.kind === "text" ? { type: "text", text: part.text } : undefined;
}

function userPart(part: Part): OpenAI.Chat.ChatCompletionContentPart | undefined {
  switch (part.kind) {
    case "image-url":
      return { type: "image_url", image_url: { url: part.url } };
    case "audio":
      return { type: "input_audio", input_audio: { data: part.data, format: part.format } };
    case "document-data":
      return { type: "file", file: { filename: part.filename, file_data: part.dataUrl } };
    case "document-file":
      return { type: "file", file: { file_id: part.fileId } };
    default:
      return textPart(part);
  }
}
