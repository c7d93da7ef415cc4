import type { ModelMessage, ModelRequest } from "@waystate/core";
import type { OpenAI } from "openai";
import type { ContentReader, Part } from "./content-reader.js";
import type { HostedTool, ResponsesParams } from "./options.js";
import { outputFormat } from "./output-format.js";
import { phasedMessages } from "./phases.js";
import { fieldOf } from "./reasoning-field.js";
import { toolChoice } from "./tool-choice.js";

type InputItem = OpenAI.Responses.ResponseInputItem;

/** These models do not reason, and may refuse a request for encrypted reasoning. */
const WITHOUT_REASONING = /^(ft:)?(gpt-[34]|chatgpt-|gpt-5-chat)/;

/** The body of a Responses API request. */
export function responsesRequest(
  model: string,
  request: ModelRequest,
  content: ContentReader,
  { params = {}, hostedTools = [] }: { params?: ResponsesParams; hostedTools?: HostedTool[] },
): OpenAI.Responses.ResponseCreateParamsStreaming {
  const { tool_choice, parallel_tool_calls, ...rest } = params;
  const tools: OpenAI.Responses.Tool[] = [
    // Left to its default, this API rewrites a schema so that its optional arguments are required.
    ...request.tools.map(({ name, description, parameters }) => ({
      type: "function" as const,
      name,
      description,
      parameters,
      strict: false,
    })),
    ...hostedTools,
  ];
  return {
    ...rest,
    model,
    instructions: request.instructions || undefined,
    input: inputItems(request.messages, content),
    stream: true,
    store: params.store ?? false,
    include: params.include ?? (WITHOUT_REASONING.test(model) ? undefined : ["reasoning.encrypted_content"]),
    ...(tools.length > 0 && { tools, tool_choice: toolChoice(request, tool_choice), parallel_tool_calls }),
    ...(request.output && {
      text: { ...params.text, format: { type: "json_schema", ...outputFormat(request.output) } },
    }),
  };
}

function inputItems(messages: ModelMessage[], content: ContentReader): InputItem[] {
  const items: InputItem[] = [];
  let reasoning: InputItem[] = [];
  for (const message of messages) {
    if (message.role === "reasoning") {
      reasoning.push(...reasoningItems(message));
      continue;
    }
    if (message.role === "user") {
      items.push({ role: "user", content: content.read(message, inputPart) });
    } else if (message.role === "tool") {
      const output = content.read(message, inputPart);
      items.push({ type: "function_call_output", call_id: message.toolCallId, output });
    } else {
      const reply = replyItems(message);
      // The API refuses reasoning that leads to nothing.
      if (reply.length > 0) items.push(...reasoning, ...reply);
    }
    reasoning = [];
  }
  return items;
}

function reasoningItems({
  id,
  content,
  encryptedValue,
}: Extract<ModelMessage, { role: "reasoning" }>): InputItem[] {
  const field = fieldOf(encryptedValue);
  if (field === "content") {
    return [
      {
        type: "reasoning",
        id: `rs_${id}`,
        summary: [],
        content: [{ type: "reasoning_text", text: content }],
      },
    ];
  }
  if (field) return [];
  // The SDK's type demands an id, but the API does not. With one, it looks for the stored item, and
  // for the item that followed it.
  const item: Omit<OpenAI.Responses.ResponseReasoningItem, "id"> = {
    type: "reasoning",
    summary: content ? [{ type: "summary_text", text: content }] : [],
    encrypted_content: encryptedValue,
  };
  return [item as InputItem];
}

function replyItems({
  content,
  toolCalls = [],
  encryptedValue,
}: Extract<ModelMessage, { role: "assistant" }>): InputItem[] {
  const calls = toolCalls.map((call): InputItem => ({
    type: "function_call",
    call_id: call.id,
    name: call.function.name,
    arguments: call.function.arguments,
  }));
  return content ? [...phasedMessages(content, encryptedValue), ...calls] : calls;
}

function inputPart(part: Part): OpenAI.Responses.ResponseInputContent | undefined {
  switch (part.kind) {
    case "text":
      return { type: "input_text", text: part.text };
    case "image-url":
      return { type: "input_image", image_url: part.url, detail: "auto" };
    case "image-file":
      return { type: "input_image", file_id: part.fileId, detail: "auto" };
    case "document-data":
      return { type: "input_file", filename: part.filename, file_data: part.dataUrl };
    case "document-url":
      return { type: "input_file", file_url: part.url };
    case "document-file":
      return { type: "input_file", file_id: part.fileId };
    case "audio":
      return undefined;
  }
}
