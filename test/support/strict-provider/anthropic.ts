import { z } from "zod";
import { Conversation, dataPart, textPart, urlPart } from "./conversation.js";
import type { Part, View } from "./exchange.js";
import { anthropicStrict, subsetFaults } from "./schema-rules.js";
import { sign } from "./signatures.js";
import { type Fault, type Frame, type FullReply, type HttpError, pieces, type Wire } from "./wire.js";

const Schema = z.record(z.string(), z.unknown());
const Text = z.object({ type: z.literal("text"), text: z.string() });
const Media = z.object({
  type: z.enum(["image", "document"]),
  source: z.union([
    z.object({ type: z.enum(["base64", "text"]), media_type: z.string(), data: z.string() }),
    z.object({ type: z.literal("url"), url: z.string() }),
  ]),
});
const blocks = <Block extends z.ZodType>(block: Block) =>
  z.preprocess(
    (value) => (typeof value === "string" ? [{ type: "text", text: value }] : value),
    z.array(block),
  );
const Result = z.object({
  type: z.literal("tool_result"),
  tool_use_id: z.string(),
  content: blocks(z.union([Text, Media])).default([]),
  is_error: z.boolean().optional(),
});
const Said = z.discriminatedUnion("type", [
  Text,
  z.object({ type: z.literal("thinking"), thinking: z.string(), signature: z.string().default("") }),
  z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.unknown() }),
]);
const Format = z.object({ type: z.literal("json_schema"), schema: Schema });
const Tool = z.object({
  name: z.string(),
  description: z.string().default(""),
  /** The provider's own tools have none. */
  input_schema: Schema.optional(),
  strict: z.boolean().optional(),
});
const Body = z.object({
  model: z.string(),
  stream: z.literal(true),
  max_tokens: z.number().int().positive(),
  system: blocks(Text).default([]),
  messages: z.array(
    z.discriminatedUnion("role", [
      z.object({ role: z.literal("user"), content: blocks(z.union([Text, Media, Result])) }),
      z.object({ role: z.literal("assistant"), content: blocks(Said) }),
    ]),
  ),
  tools: z.array(Tool).default([]),
  tool_choice: z.object({ type: z.enum(["auto", "any", "tool", "none"]) }).optional(),
  thinking: z.object({ type: z.string() }).optional(),
  output_config: z.object({ format: Format.optional() }).optional(),
});
type Body = z.infer<typeof Body>;

const isForced = ({ tool_choice }: Body) => tool_choice?.type === "any" || tool_choice?.type === "tool";

/** Clients get structured output from older models by forcing a call, which is then to a tool of this name. */
const OUTPUT_TOOL = "json";
const outputTool = (body: Body) => body.tools.find(({ name }) => isForced(body) && name === OUTPUT_TOOL);

function partOf(block: z.infer<typeof Text | typeof Media>): Part {
  if (block.type === "text") return textPart(block.text);
  const { type, source } = block;
  if (source.type === "url") return urlPart(type, source.url);
  return source.type === "text" ? textPart(source.data) : dataPart(type, source.media_type, source.data);
}

function readMessages(body: Body, faults: Fault[]) {
  const conversation = new Conversation();
  for (const [at, { role, content }] of body.messages.entries()) {
    let parts: Part[] = [];
    const flush = () => {
      if (parts.length > 0) conversation.user(parts);
      parts = [];
    };
    if (content.length === 0) faults.push({ rule: "blank", at });
    for (const block of content) {
      if (block.type === "text" && !block.text.trim()) faults.push({ rule: "blank", at });
      if (block.type === "thinking") {
        if (!block.signature) faults.push({ rule: "missing-signature", at });
        else if (block.signature !== sign("anthropic", block.thinking))
          faults.push({ rule: "altered-signature", at });
        conversation.reasoning(block.thinking, block.signature);
      } else if (block.type === "tool_use") {
        conversation.call(block.id, block.name, JSON.stringify(block.input ?? null));
      } else if (block.type === "tool_result") {
        flush();
        if (block.is_error && block.content.every((part) => part.type === "text" && !part.text))
          faults.push({ rule: "blank", at });
        conversation.result(block.tool_use_id, block.content.map(partOf));
      } else if (role === "user") parts.push(partOf(block));
      else if (block.type === "text") conversation.assistant(block.text);
    }
    flush();
    if (content.at(-1)?.type === "thinking") faults.push({ rule: "dangling-reasoning", at });
  }
  if (body.thinking?.type === "enabled" && conversation.currentTurn[0]?.role === "assistant")
    faults.push({ rule: "missing-signature", at: body.messages.length - 2 });
  return conversation.messages;
}

function read(raw: unknown) {
  const body = Body.parse(raw);
  const faults: Fault[] = [];
  if (body.system.some(({ text }) => !text.trim())) faults.push({ rule: "blank" });
  if (body.tool_choice && body.tools.length === 0) faults.push({ rule: "choice-without-tools" });
  if (body.thinking?.type === "enabled" && isForced(body)) faults.push({ rule: "choice-with-thinking" });
  const format = body.output_config?.format?.schema;
  if (format) faults.push(...subsetFaults(anthropicStrict, format, "output_config.format.schema"));
  for (const [at, { strict, input_schema = {} }] of body.tools.entries())
    if (strict) faults.push(...subsetFaults(anthropicStrict, input_schema, `tools.${at}.custom`));

  const forOutput = outputTool(body);
  const schema = format ?? forOutput?.input_schema;
  const request = {
    model: body.model,
    instructions: body.system.map(({ text }) => text).join("\n"),
    messages: readMessages(body, faults),
    tools: body.tools
      .filter((tool) => tool !== forOutput)
      .flatMap(({ name, description, input_schema: parameters }) =>
        parameters ? { name, description, parameters } : [],
      ),
    ...(body.tool_choice?.type === "auto" && { toolChoice: "auto" as const }),
    ...(isForced(body) && !forOutput && { toolChoice: "required" as const }),
    ...(schema && { output: { name: "output", schema } }),
  };
  return { request, faults };
}

const frame = (type: string, fields: object = {}): Frame => ({ event: type, data: { type, ...fields } });
const STOP = { length: "max_tokens", filter: "refusal" };

function write(reply: FullReply, view: View) {
  const { serial, usage, finish } = reply;
  const body = Body.parse(view.body);
  const asCall = outputTool(body) && reply.calls.length === 0;
  const { text, calls } = asCall ? { text: "", calls: [{ name: OUTPUT_TOOL, args: reply.text }] } : reply;
  const thinking = reply.reasoning || (body.thinking?.type === "enabled" ? "Let me see." : "");

  const input = {
    input_tokens: usage.input - usage.cached,
    cache_read_input_tokens: usage.cached,
    cache_creation_input_tokens: 0,
  };
  const message = { id: `msg_${serial}`, type: "message", role: "assistant", model: view.model, content: [] };
  const content = [
    frame("message_start", { message: { ...message, usage: { ...input, output_tokens: 1 } } }),
    frame("ping"),
  ];
  let index = 0;
  function add(block: object, deltas: object[]) {
    content.push(frame("content_block_start", { index, content_block: block }));
    for (const delta of deltas) content.push(frame("content_block_delta", { index, delta }));
    content.push(frame("content_block_stop", { index: index++ }));
  }
  if (thinking) {
    add({ type: "thinking", thinking: "" }, [
      ...pieces(thinking).map((piece) => ({ type: "thinking_delta", thinking: piece })),
      { type: "signature_delta", signature: sign("anthropic", thinking) },
    ]);
  }
  if (text)
    add(
      { type: "text", text: "" },
      pieces(text).map((piece) => ({ type: "text_delta", text: piece })),
    );
  for (const [at, { name, args }] of calls.entries()) {
    // A call without arguments streams one empty piece.
    const json = args === "{}" ? [""] : pieces(args);
    add(
      { type: "tool_use", id: `toolu_${serial}_${at}`, name, input: {} },
      json.map((piece) => ({ type: "input_json_delta", partial_json: piece })),
    );
  }
  const delta = {
    stop_reason: finish ? STOP[finish] : calls.length > 0 ? "tool_use" : "end_turn",
    stop_sequence: null,
  };
  const closing = [
    frame("message_delta", { delta, usage: { ...input, output_tokens: usage.output } }),
    frame("message_stop"),
  ];
  return { content, closing };
}

function error(message: string, type = "invalid_request_error", status = 400): HttpError {
  return { status, body: { type: "error", error: { type, message } } };
}
const overloaded = error("Overloaded", "overloaded_error", 529);
const wrongKey = error("invalid x-api-key", "authentication_error", 401);

export const anthropic: Wire = {
  name: "anthropic",
  path: /^\/v1\/messages$/,
  key: (headers) => headers["x-api-key"],
  read,
  callId: /^[\w-]+$/,
  toolName: /^[\w-]{1,128}$/,
  mediaTypes: /^(image\/(png|jpeg|gif|webp)|application\/pdf)$/,
  words: {
    key: () => wrongKey,
    json: () => error("The request body is not valid JSON"),
    surrogate: () => error("The request body is not valid JSON: no low surrogate in string"),
    shape: (problem) => error(problem),
    "no-user": () => error("messages: at least one message is required"),
    "first-role": () => error('messages: first message must use the "user" role'),
    "last-role": () =>
      error(
        "This model does not support assistant message prefill. The conversation must end with a user message.",
      ),
    "unanswered-call": (ids, at) =>
      error(
        `messages.${at}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${ids}.`,
      ),
    "orphan-result": (id, at) =>
      error(`messages.${at}.content.0: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${id}.`),
    "call-id": (_, at) =>
      error(`messages.${at}.content.0.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'`),
    "call-name": (_, at) =>
      error(`messages.${at}.content.0.tool_use.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'`),
    "repeated-call-id": (_, at) => error(`messages.${at}.content.0: \`tool_use\` ids must be unique`),
    arguments: (_, at) =>
      error(`messages.${at}.content.0.tool_use.input: Input should be a valid dictionary`),
    blank: () => error("messages: text content blocks must contain non-whitespace text"),
    "tool-name": (_, at) =>
      error(`tools.${at}.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'`),
    "repeated-tool": () => error("tools: Tool names must be unique."),
    "choice-without-tools": () => error("tool_choice may only be specified while providing tools"),
    "choice-with-thinking": () => error("Thinking may not be enabled when tool_choice forces tool use."),
    "schema-root": (_, at) =>
      error(
        `tools.${at}.custom.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level`,
      ),
    "schema-subset": (problem) => error(problem),
    "missing-signature": (_, at) =>
      error(
        `messages.${at}.content.0.type: Expected \`thinking\` or \`redacted_thinking\`. When \`thinking\` is enabled, a final \`assistant\` message must start with a thinking block.`,
      ),
    "altered-signature": (_, at) =>
      error(`messages.${at}.content.0: Invalid \`signature\` in \`thinking\` block`),
    "dangling-reasoning": (_, at) =>
      error(`messages.${at}: The final block in an assistant message cannot be \`thinking\`.`),
    "media-type": (_, at) =>
      error(
        `messages.${at}.content.0.image.source.base64.media_type: Input should be 'image/jpeg', 'image/png', 'image/gif' or 'image/webp'`,
      ),
    "media-bytes": (type) =>
      error(type.startsWith("image/") ? "Could not process image" : "The PDF specified was not valid."),
  },
  tooLong: (used, limit) => error(`prompt is too long: ${used} tokens > ${limit} maximum`),
  fail(failure) {
    if (failure.failure === "overloaded") return overloaded;
    if (failure.failure === "wrong-key") return wrongKey;
    if (failure.failure !== "rate-limit") return error("Output blocked by content filtering policy");
    return {
      ...error("This request would exceed the rate limit for your organization.", "rate_limit_error", 429),
      headers: { "retry-after": String(failure.retryAfterSeconds) },
    };
  },
  streamError: { event: "error", data: overloaded.body },
  write,
};
