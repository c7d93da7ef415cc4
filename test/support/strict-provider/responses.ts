import { z } from "zod";
import { Conversation, textPart, urlPart } from "./conversation.js";
import { textOf, type View } from "./exchange.js";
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
import { isSealed, seal } from "./signatures.js";
import { type Frame, type FullReply, pieces, type Wire } from "./wire.js";

const source = z.string().nullish();
const InputPart = z.union([
  z.object({ type: z.literal("input_text"), text: z.string() }).transform(({ text }) => textPart(text)),
  z
    .object({ type: z.literal("input_image"), image_url: source, file_id: source })
    .transform((part) => urlPart("image", part.image_url ?? part.file_id ?? "")),
  z
    .object({ type: z.literal("input_file"), file_data: source, file_url: source, file_id: source })
    .transform((part) => urlPart("document", part.file_data ?? part.file_url ?? part.file_id ?? "")),
]);
const Input = z.union([z.string().transform((text) => [textPart(text)]), z.array(InputPart)]);
const Said = z.union([
  z.string(),
  z
    .array(z.object({ type: z.literal("output_text"), text: z.string() }))
    .transform((parts) => parts.map(({ text }) => text).join("")),
]);
const message = z.literal("message").default("message");
const Item = z.union([
  z.object({ type: message, role: z.enum(["user", "system", "developer"]), content: Input }),
  z.object({ type: message, role: z.literal("assistant"), content: Said }),
  z.object({
    type: z.literal("function_call"),
    call_id: z.string(),
    name: z.string(),
    arguments: z.string(),
  }),
  z.object({ type: z.literal("function_call_output"), call_id: z.string(), output: Input }),
  z.object({
    type: z.literal("reasoning"),
    id: z.string().optional(),
    summary: z.array(z.object({ type: z.literal("summary_text"), text: z.string() })),
    encrypted_content: source,
  }),
  z.object({ type: z.enum(["mcp_list_tools", "mcp_call", "mcp_approval_request", "mcp_approval_response"]) }),
]);
const Body = z.object({
  model: z.string(),
  stream: z.literal(true),
  instructions: z.string().nullish(),
  input: z.array(Item),
  tools: z.array(z.looseObject({ type: z.string() })).optional(),
  tool_choice: z.unknown().optional(),
  text: z.object({ format: z.looseObject({ type: z.string() }).optional() }).optional(),
});

function read(raw: unknown) {
  const body = Body.parse(raw);
  const declared = z.array(Declared).parse((body.tools ?? []).filter(({ type }) => type === "function"));
  const format = body.text?.format?.type === "json_schema" ? Format.parse(body.text.format) : undefined;
  const { request, faults } = readTools(body, declared, format);
  if (body.input.length === 0)
    faults.push({ rule: "shape", subject: "'input': expected at least one item." });

  const system = body.instructions ? [body.instructions] : [];
  const conversation = new Conversation();
  for (const [at, item] of body.input.entries()) {
    if (item.type === "function_call") conversation.call(item.call_id, item.name, item.arguments);
    else if (item.type === "function_call_output") conversation.result(item.call_id, item.output);
    else if (item.type === "reasoning") {
      const { id = "", summary, encrypted_content: sealed } = item;
      conversation.reasoning(summary.map(({ text }) => text).join("\n\n"), sealed ?? undefined);
      // This provider stores nothing, so an id alone names nothing.
      if (!sealed) faults.push({ rule: "missing-signature", subject: id });
      else if (!isSealed("responses", sealed)) faults.push({ rule: "altered-signature" });
      const next = body.input.slice(at + 1).find(({ type }) => type !== "reasoning");
      if (!next || next.type === "function_call_output" || ("role" in next && next.role !== "assistant"))
        faults.push({ rule: "dangling-reasoning", subject: id });
    } else if (item.type === "message") {
      if (item.role === "assistant") conversation.assistant(item.content);
      else if (item.role === "user") conversation.user(item.content);
      else system.push(textOf({ id: "", role: "user", content: item.content }));
    }
  }
  const { model } = body;
  return {
    request: { ...request, model, instructions: system.join("\n"), messages: conversation.messages },
    faults,
  };
}

const INCOMPLETE = { length: "max_output_tokens", filter: "content_filter" };

function write({ serial, text, reasoning, calls, usage, finish }: FullReply, { model, body }: View) {
  let sequence = 0;
  const frame = (type: string, fields: object): Frame => ({
    event: type,
    data: { type, sequence_number: sequence++, ...fields },
  });
  const response = { id: `resp_${serial}`, object: "response", created_at: 1, model };
  const content = [
    frame("response.created", { response: { ...response, status: "in_progress", output: [] } }),
  ];
  const output: object[] = [];
  function add(
    item: { id: string; type: string },
    start: object,
    end: object,
    event: string,
    streamed: string,
  ) {
    const place = { output_index: output.length };
    const part = {
      ...place,
      item_id: item.id,
      [item.type === "reasoning" ? "summary_index" : "content_index"]: 0,
    };
    content.push(frame("response.output_item.added", { ...place, item: { ...item, ...start } }));
    for (const delta of pieces(streamed)) content.push(frame(`response.${event}.delta`, { ...part, delta }));
    content.push(frame("response.output_item.done", { ...place, item: { ...item, ...end } }));
    output.push({ ...item, ...end });
  }

  // A reasoning model thinks before every reply, whether or not it gives a summary.
  if (reasoning || /^(gpt-5|o\d)/.test(model)) {
    const wantsSeal = [body.include].flat().includes("reasoning.encrypted_content");
    const end = {
      summary: reasoning ? [{ type: "summary_text", text: reasoning }] : [],
      ...(wantsSeal && { encrypted_content: seal("responses", serial) }),
    };
    add({ id: `rs_${serial}`, type: "reasoning" }, { summary: [] }, end, "reasoning_summary_text", reasoning);
  }
  const status = finish ? "incomplete" : "completed";
  if (text) {
    const item = { id: `msg_${serial}`, type: "message", role: "assistant" };
    const end = { status, content: [{ type: "output_text", text, annotations: [] }] };
    add(item, { status: "in_progress", content: [] }, end, "output_text", text);
  }
  for (const [index, { name, args }] of calls.entries()) {
    const item = {
      id: `fc_${serial}_${index}`,
      type: "function_call",
      call_id: `call_${serial}_${index}`,
      name,
    };
    add(
      item,
      { status: "in_progress", arguments: "" },
      { status, arguments: args },
      "function_call_arguments",
      args,
    );
  }
  const totals = {
    input_tokens: usage.input,
    output_tokens: usage.output,
    total_tokens: usage.input + usage.output,
    input_tokens_details: { cached_tokens: usage.cached },
    output_tokens_details: { reasoning_tokens: usage.reasoning },
  };
  const details = finish ? { reason: INCOMPLETE[finish] } : null;
  const whole = { ...response, status, incomplete_details: details, output, usage: totals };
  return { content, closing: [frame(`response.${status}`, { response: whole })] };
}

export const responses: Wire = {
  name: "responses",
  path: /^\/(v1|openai\/v1|openai)\/responses$/,
  key: openaiKey,
  read,
  callId: /^.{1,64}$/,
  toolName: OPENAI_NAME,
  mediaTypes: /^(image\/(png|jpeg|gif|webp)|application\/pdf)$/,
  words: {
    ...openaiWords,
    "unanswered-call": (ids) => openaiError(`No tool output found for function call ${ids}.`),
    "orphan-result": (id) => openaiError(`No tool call found for function call output with call_id ${id}.`),
    "call-id": (_, at) =>
      openaiError(
        `Invalid 'input[${at}].call_id': string too long. Expected a string with maximum length 64.`,
        "string_above_max_length",
      ),
    "repeated-call-id": (id) =>
      openaiError(
        `Duplicate item found with id ${id}. Remove duplicate items from your input and try again.`,
      ),
    "missing-signature": (id) =>
      openaiError(
        `Item with id '${id}' not found. Items are not persisted when \`store\` is set to false.`,
        null,
        404,
      ),
    "altered-signature": () =>
      openaiError("The encrypted content could not be verified.", "invalid_encrypted_content"),
    "dangling-reasoning": (id) =>
      openaiError(`Item '${id}' of type 'reasoning' was provided without its required following item.`),
  },
  tooLong: () =>
    openaiError(
      "Your input exceeds the context window of this model. Please adjust your input and try again.",
      "context_length_exceeded",
    ),
  fail: openaiFailure,
  streamError: {
    event: "response.failed",
    data: {
      type: "response.failed",
      response: {
        status: "failed",
        error: { code: "server_error", message: "An error occurred." },
        output: [],
      },
    },
  },
  write,
};
