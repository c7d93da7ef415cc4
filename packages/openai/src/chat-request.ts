import type { ModelMessage, ModelRequest } from "@waystate/core";
import type { OpenAI } from "openai";
import { signedFields } from "./chat-signature.js";
import type { ContentReader, Part } from "./content-reader.js";
import { parseObject } from "./json.js";
import type { ChatParams } from "./options.js";
import { outputFormat } from "./output-format.js";
import { fieldOf, type ReasoningField } from "./reasoning-field.js";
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
    } else if (message.content || message.toolCalls?.length) {
      messages.push(assistantMessage(message, reasoning, messages.at(-1)?.role === "tool"));
    }
    reasoning = [];
  }
  return messages;
}

function assistantMessage(
  { content, toolCalls = [], encryptedValue }: AssistantMessage,
  reasoning: ReasoningMessage[],
  followsResult: boolean,
): OpenAI.Chat.ChatCompletionAssistantMessageParam {
  const textIn = (field: ReasoningField): string | undefined =>
    reasoning
      .filter((message) => fieldOf(message.encryptedValue) === field)
      .map((message) => message.content)
      .join("") || undefined;
  const thinking = textIn("content");
  const usesTools = toolCalls.length > 0 || followsResult;
  const message = {
    ...signedFields(encryptedValue),
    role: "assistant",
    content: thinking
      ? [
          { type: "thinking", thinking: [{ type: "text", text: thinking }] },
          ...(content ? [{ type: "text", text: content }] : []),
        ]
      : content || null,
    reasoning_text: textIn("reasoning_text"),
    // Servers need these within a turn that uses tools, and ignore or refuse them in any other.
    ...(usesTools && { reasoning_content: textIn("reasoning_content"), reasoning: textIn("reasoning") }),
    ...(toolCalls.length > 0 && {
      tool_calls: toolCalls.map((call) => ({
        id: call.id,
        type: "function",
        function: { name: call.function.name, arguments: call.function.arguments },
        extra_content: parseObject(call.encryptedValue ?? "")?.extra_content,
      })),
    }),
  };
  // The SDK's type has no thinking parts.
  return message as OpenAI.Chat.ChatCompletionAssistantMessageParam;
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
