import { z } from "zod";
import { Conversation, dataPart, textPart, urlPart } from "./conversation.js";
import {
  Declared,
  Format,
  OPENAI_NAME,
  openaiError,
  openaiFailure,
  openaiKey,
  openaiWords,
  readTools,
} from "./openai.js";
import { isThoughtSignature, seal } from "./signatures.js";
import { type Fault, type Frame, type HttpError, pieces, type Wire } from "./wire.js";

// Chat Completions, with the rules of the servers that copy it. The model's name adds those that contradict
// OpenAI's: `gemini-3` and `deepseek` want their reasoning back, `gemini-2` takes no response format beside
// tools, and `gemma` wants roles to alternate.

const Text = z.object({ type: z.literal("text"), text: z.string() });
const Texts = z.union([z.string().transform((text) => [text]), z.array(Text.transform(({ text }) => text))]);
const UserPart = z.union([
  Text.transform(({ text }) => textPart(text)),
  z
    .object({ type: z.literal("image_url"), image_url: z.object({ url: z.string() }) })
    .transform(({ image_url }) => urlPart("image", image_url.url)),
  z
    .object({
      type: z.literal("input_audio"),
      input_audio: z.object({ data: z.string(), format: z.string() }),
    })
    .transform(({ input_audio }) => dataPart("audio", `audio/${input_audio.format}`, input_audio.data)),
  z
    .object({ type: z.literal("file"), file: z.object({ filename: z.string(), file_data: z.string() }) })
    .transform(({ file }) => urlPart("document", file.file_data)),
  z
    .object({ type: z.literal("file"), file: z.object({ file_id: z.string() }) })
    .transform(({ file }) => urlPart("document", file.file_id)),
]);
const Call = z.object({
  id: z.string(),
  type: z.literal("function"),
  function: z.object({ name: z.string(), arguments: z.string() }),
  extra_content: z.object({ google: z.object({ thought_signature: z.string() }) }).optional(),
});
const Message = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["system", "developer"]), content: Texts }),
  z.object({
    role: z.literal("user"),
    content: z.union([z.string().transform((text) => [textPart(text)]), z.array(UserPart)]),
  }),
  z.object({
    role: z.literal("assistant"),
    content: Texts.nullish(),
    reasoning_content: z.string().optional(),
    tool_calls: z.array(Call).min(1).optional(),
  }),
  z.object({ role: z.literal("tool"), tool_call_id: z.string(), content: Texts }),
]);
const Body = z.object({
  model: z.string(),
  stream: z.literal(true),
  messages: z.array(Message),
  tools: z
    .array(z.object({ type: z.literal("function"), function: Declared }))
    .max(128)
    .optional(),
  tool_choice: z.unknown().optional(),
  parallel_tool_calls: z.boolean().optional(),
  response_format: z.object({ type: z.string(), json_schema: Format.optional() }).optional(),
});

function read(raw: unknown) {
  const body = Body.parse(raw);
  const { model } = body;
  const declared = (body.tools ?? []).map((tool) => tool.function);
  const { request, faults } = readTools(body, declared, body.response_format?.json_schema);
  if (model.startsWith("gemini-2") && body.response_format && body.tools)
    faults.push({ rule: "format-with-tools" });

  const system: string[] = [];
  const conversation = new Conversation();
  const lastUser = body.messages.findLastIndex(({ role }) => role === "user");
  for (const [at, message] of body.messages.entries()) {
    if (message.role === "user") conversation.user(message.content);
    else if (message.role === "tool")
      conversation.result(message.tool_call_id, message.content.map(textPart));
    else if (message.role === "assistant") {
      if (message.reasoning_content) conversation.reasoning(message.reasoning_content);
      conversation.assistant(message.content?.join(""));
      for (const { id, function: call, extra_content } of message.tool_calls ?? [])
        conversation.call(id, call.name, call.arguments, extra_content?.google.thought_signature);
      faults.push(...signatureFaults(model, message, at, at > lastUser));
    } else {
      if (conversation.messages.length > 0) faults.push({ rule: "shape", subject: `'messages[${at}].role'` });
      system.push(...message.content);
    }
  }
  return {
    request: { ...request, model, instructions: system.join("\n"), messages: conversation.messages },
    faults,
  };
}

function* signatureFaults(
  model: string,
  { tool_calls: calls, reasoning_content }: Extract<z.infer<typeof Message>, { role: "assistant" }>,
  at: number,
  inCurrentTurn: boolean,
): Generator<Fault> {
  if (!calls) return;
  const signatures = calls.map((call) => call.extra_content?.google.thought_signature);
  if (signatures.some((value) => value && !isThoughtSignature("chat", value)))
    yield { rule: "altered-signature" };
  if (inCurrentTurn && model.startsWith("gemini-3") && !signatures[0])
    yield {
      rule: "missing-signature",
      subject: "Function call is missing a thought_signature in functionCall parts.",
    };
  if (inCurrentTurn && model.startsWith("deepseek") && reasoning_content === undefined)
    yield {
      rule: "missing-signature",
      subject: `Missing \`reasoning_content\` field in the assistant message at message index ${at}.`,
    };
}

/** The form of Mistral's and vLLM's errors. */
function flatError(message: string, type = "invalid_request_message_order", code = "3230"): HttpError {
  return { status: 400, body: { object: "error", message, type, param: null, code } };
}
const templateError = (message: string) => flatError(message, "BadRequestError", "400");

const FINISH = { length: "length", filter: "content_filter" };

export const chat: Wire = {
  name: "chat",
  path: /^\/(v1|openai\/v1|openai\/deployments\/[^/]+)\/chat\/completions$/,
  key: openaiKey,
  read,
  callId: /^[A-Za-z0-9]{9}$/,
  toolName: OPENAI_NAME,
  mediaTypes: /^(image\/(png|jpeg|gif|webp)|audio\/(wav|mp3)|application\/pdf)$/,
  words: {
    ...openaiWords,
    "no-user": () => templateError("No user query found in messages."),
    "first-role": () => flatError("Unexpected role 'assistant' after role 'system'"),
    "last-role": () =>
      flatError(
        "Expected last role User or Tool (or Assistant with prefix True) for serving but got assistant",
      ),
    "user-after-tool": () => flatError("Unexpected role 'user' after role 'tool'"),
    alternation: () => templateError("Conversation roles must alternate user/assistant/user/assistant/..."),
    "unanswered-call": (ids) =>
      openaiError(
        `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: ${ids}`,
      ),
    "orphan-result": () =>
      openaiError(
        "Invalid parameter: messages with role 'tool' must be a response to a preceeding message with 'tool_calls'.",
      ),
    "call-id": (id) =>
      flatError(
        `Tool call id was ${id} but must be a-z, A-Z, 0-9, with a length of 9.`,
        "invalid_function_call",
        "3280",
      ),
    "repeated-call-id": (id) =>
      openaiError(`Invalid parameter: Duplicate value for 'tool_call_id' of '${id}'.`),
    arguments: () => templateError("Expecting value: line 1 column 1 (char 0)"),
    blank: (role, at) =>
      openaiError(`Invalid request: the message at position ${at} with role '${role}' must not be empty`),
    "repeated-tool": () => openaiError("Tool names must be unique."),
    "empty-tools": () =>
      openaiError("Invalid 'tools': empty array. Expected an array with minimum length 1.", "empty_array"),
    "format-with-tools": () =>
      openaiError("Function calling with a response mime type: 'application/json' is unsupported"),
    "missing-signature": (message) => openaiError(message),
    "altered-signature": () => openaiError("Corrupted thought signature."),
  },
  tooLong: (used, limit) =>
    openaiError(
      `This model's maximum context length is ${limit} tokens. However, your messages resulted in ${used} tokens. Please reduce the length of the messages.`,
      "context_length_exceeded",
    ),
  fail: openaiFailure,
  streamError: {
    data: openaiError("The server had an error while processing your request.", null, 500).body,
  },

  write({ serial, text, reasoning, calls, usage, finish }, { model, body }) {
    const chunk = (fields: object): Frame => ({
      data: { id: `chatcmpl-${serial}`, object: "chat.completion.chunk", created: 1, model, ...fields },
    });
    const delta = (fields: object, reason: string | null = null) =>
      chunk({ choices: [{ index: 0, delta: fields, finish_reason: reason }] });
    const thought = reasoning || (model.startsWith("deepseek") ? "Let me see." : "");
    const signed = model.startsWith("gemini-3") && {
      extra_content: { google: { thought_signature: seal("chat", serial) } },
    };
    const content = [
      delta({ role: "assistant", content: "" }),
      ...pieces(thought).map((piece) => delta({ reasoning_content: piece })),
      ...pieces(text).map((piece) => delta({ content: piece })),
      ...calls.flatMap(({ name, args }, index) => {
        const opening = {
          id: `call_${serial}_${index}`,
          type: "function",
          function: { name, arguments: "" },
        };
        return [
          delta({ tool_calls: [{ index, ...opening, ...(index === 0 && signed) }] }),
          ...pieces(args).map((piece) => delta({ tool_calls: [{ index, function: { arguments: piece } }] })),
        ];
      }),
    ];
    const totals = {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      total_tokens: usage.input + usage.output,
      prompt_tokens_details: { cached_tokens: usage.cached },
      completion_tokens_details: { reasoning_tokens: usage.reasoning },
    };
    const wantsUsage = (body.stream_options as { include_usage?: boolean } | undefined)?.include_usage;
    const closing = [
      delta({}, finish ? FINISH[finish] : calls.length > 0 ? "tool_calls" : "stop"),
      ...(wantsUsage ? [chunk({ choices: [], usage: totals })] : []),
      { data: "[DONE]" },
    ];
    return { content, closing };
  },
};
