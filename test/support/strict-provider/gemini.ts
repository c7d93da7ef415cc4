import { z } from "zod";
import { Conversation, dataPart, textPart, urlPart } from "./conversation.js";
import type { Part, View } from "./exchange.js";
import { geminiOpenApi, geminiOutput, subsetFaults } from "./schema-rules.js";
import { isThoughtSignature, seal } from "./signatures.js";
import { type Fault, type Frame, type FullReply, type HttpError, pieces, type Wire } from "./wire.js";

// Models named `gemini-3` sign their calls and want the signatures back. Older ones take no JSON output beside tools.

const Struct = z.record(z.string(), z.unknown());
const Inline = z.object({ mimeType: z.string(), data: z.string() });
const named = { id: z.string().optional(), name: z.string() };
const WirePart = z.strictObject({
  text: z.string().optional(),
  thought: z.boolean().optional(),
  thoughtSignature: z.string().optional(),
  inlineData: Inline.optional(),
  fileData: z.object({ mimeType: z.string().optional(), fileUri: z.string() }).optional(),
  functionCall: z.object({ ...named, args: z.unknown().optional() }).optional(),
  functionResponse: z
    .object({ ...named, response: Struct, parts: z.array(z.object({ inlineData: Inline })).default([]) })
    .optional(),
});
type WirePart = z.infer<typeof WirePart>;
const Declared = z.object({
  name: z.string(),
  description: z.string().default(""),
  parameters: Struct.optional(),
  parametersJsonSchema: Struct.optional(),
});
const Body = z.object({
  systemInstruction: z.object({ parts: z.array(z.object({ text: z.string() })) }).default({ parts: [] }),
  contents: z.array(z.object({ role: z.enum(["user", "model"]), parts: z.array(WirePart) })),
  tools: z.array(z.looseObject({ functionDeclarations: z.array(Declared).optional() })).default([]),
  toolConfig: z.object({ functionCallingConfig: z.object({ mode: z.string() }).optional() }).optional(),
  generationConfig: z
    .object({
      responseMimeType: z.string().optional(),
      responseSchema: Struct.optional(),
      responseJsonSchema: Struct.optional(),
    })
    .default({}),
});

const PATH = /^\/v1beta\/models\/([^/:]+):streamGenerateContent$/;
const signsCalls = (model: string) => model.startsWith("gemini-3");

function partOf({ text = "", inlineData, fileData }: WirePart): Part {
  const [family] = (inlineData ?? fileData)?.mimeType?.split("/") ?? [];
  const kind = family === "image" || family === "audio" || family === "video" ? family : "document";
  if (inlineData) return dataPart(kind, inlineData.mimeType, inlineData.data);
  return fileData ? urlPart(kind, fileData.fileUri) : textPart(text);
}

function readMessages(contents: z.infer<typeof Body>["contents"], faults: Fault[]) {
  const conversation = new Conversation();
  // Results are paired with calls by name and order, and must all be in the next turn.
  let open: { id: string; name: string }[] = [];
  for (const [at, { role, parts }] of contents.entries()) {
    if (parts.length === 0 || parts.some((part) => part.text === "" && !part.thoughtSignature))
      faults.push({ rule: "blank", at });
    if (parts.some(({ thoughtSignature: value }) => value && !isThoughtSignature("gemini", value)))
      faults.push({ rule: "altered-signature" });
    const results = parts.flatMap((part) => part.functionResponse ?? []);
    if (open.length > results.length) faults.push({ rule: "unanswered-call" });
    for (const { name, response, parts: media } of results) {
      const call = open.find((candidate) => candidate.name === name);
      open = open.filter((candidate) => candidate !== call);
      const { content = response } = response;
      const text = typeof content === "string" ? content : JSON.stringify(content);
      conversation.result(call?.id ?? "", [textPart(text), ...media.map(partOf)]);
    }
    open = [];

    const plain = parts.filter((part) => !part.functionCall && !part.functionResponse && !part.thought);
    if (role === "user") {
      if (plain.length > 0) conversation.user(plain.map(partOf));
      continue;
    }
    for (const { thought, text = "", thoughtSignature } of parts)
      if (thought) conversation.reasoning(text, thoughtSignature);
    const calls = parts.filter((part) => part.functionCall);
    if (calls.length > 0 && contents[at - 1]?.role === "model") faults.push({ rule: "alternation", at });
    conversation.assistant(plain.length > 0 ? plain.map(({ text }) => text).join("") : undefined);
    for (const [index, { functionCall, thoughtSignature }] of calls.entries()) {
      const { id = `call-${at}-${index}`, name, args = {} } = functionCall!;
      conversation.call(id, name, JSON.stringify(args), thoughtSignature);
      open.push({ id, name });
    }
  }
  return conversation;
}

function read(raw: unknown, path: string) {
  const body = Body.parse(raw);
  const model = PATH.exec(path)![1]!;
  const faults: Fault[] = [];
  const declared = body.tools.flatMap((tool) => tool.functionDeclarations ?? []);
  const mode = body.toolConfig?.functionCallingConfig?.mode;
  const { responseMimeType, responseSchema, responseJsonSchema } = body.generationConfig;
  const isJson = responseMimeType === "application/json";
  if (body.tools.some((tool) => tool.functionDeclarations?.length === 0))
    faults.push({ rule: "empty-tools" });
  if (mode && declared.length === 0) faults.push({ rule: "choice-without-tools" });
  if (isJson && declared.length > 0 && (mode === "ANY" || !signsCalls(model)))
    faults.push({ rule: "format-with-tools" });
  if (responseSchema)
    faults.push(...subsetFaults(geminiOutput, responseSchema, "generation_config.response_schema"));
  for (const [at, { parameters = {} }] of declared.entries())
    faults.push(
      ...subsetFaults(geminiOpenApi, parameters, `tools[0].function_declarations[${at}].parameters`),
    );
  if (body.systemInstruction.parts.some(({ text }) => !text)) faults.push({ rule: "blank" });

  // Gemini 3 takes text that follows a result in the same turn for the model's own.
  const closing = body.contents.at(-1)?.parts ?? [];
  if (signsCalls(model) && closing.some((part) => part.functionResponse) && closing.at(-1)?.text)
    faults.push({ rule: "last-role" });

  const { messages, currentTurn } = readMessages(body.contents, faults);
  for (const message of signsCalls(model) ? currentTurn : []) {
    const [first] = (message.role === "assistant" && message.toolCalls) || [];
    if (first && !first.encryptedValue)
      faults.push({ rule: "missing-signature", subject: first.function.name });
  }
  const request = {
    model,
    instructions: body.systemInstruction.parts.map(({ text }) => text).join("\n"),
    messages,
    tools: declared.map(({ name, description, parameters, parametersJsonSchema }) => ({
      name,
      description,
      parameters: parameters ?? parametersJsonSchema ?? { type: "object", properties: {} },
    })),
    ...(mode &&
      mode !== "NONE" && { toolChoice: mode === "ANY" ? ("required" as const) : ("auto" as const) }),
    ...(isJson && { output: { name: "output", schema: responseSchema ?? responseJsonSchema ?? {} } }),
  };
  return { request, faults };
}

const FINISH = { length: "MAX_TOKENS", filter: "SAFETY" };

function write({ serial, text, reasoning, calls, usage, finish }: FullReply, { model }: View) {
  const chunk = (parts: object[], candidate: object = {}, rest: object = {}): Frame => ({
    data: {
      candidates: [{ content: { role: "model", parts }, index: 0, ...candidate }],
      modelVersion: model,
      responseId: `response-${serial}`,
      ...rest,
    },
  });
  // The signature is on the first call or, where there is none, on an empty last part.
  const signed = signsCalls(model) && { thoughtSignature: seal("gemini", serial) };
  const content = [
    ...pieces(reasoning).map((piece) => chunk([{ text: piece, thought: true }])),
    ...pieces(text).map((piece) => chunk([{ text: piece }])),
    ...calls.map(({ name, args }, index) =>
      chunk([{ functionCall: { name, args: JSON.parse(args || "{}") }, ...(index === 0 && signed) }]),
    ),
  ];
  const usageMetadata = {
    promptTokenCount: usage.input,
    cachedContentTokenCount: usage.cached,
    candidatesTokenCount: usage.output - usage.reasoning,
    thoughtsTokenCount: usage.reasoning,
    totalTokenCount: usage.input + usage.output,
  };
  const last = { text: "", ...(calls.length === 0 && signed) };
  return {
    content,
    closing: [chunk([last], { finishReason: finish ? FINISH[finish] : "STOP" }, { usageMetadata })],
  };
}

function error(message: string, status = "INVALID_ARGUMENT", code = 400, details?: object[]): HttpError {
  return { status: code, body: { error: { code, message, status, details } } };
}
const overloaded = error("The model is overloaded. Please try again later.", "UNAVAILABLE", 503);
const wrongKey = error("API key not valid. Please pass a valid API key.");
const callOrder = () =>
  error(
    "Please ensure that function call turn comes immediately after a user turn or after a function response turn.",
  );
const declaration = (at: number, problem: string) =>
  error(`* GenerateContentRequest.tools[0].function_declarations[${at}].${problem}`);

export const gemini: Wire = {
  name: "gemini",
  path: PATH,
  key: (headers) => headers["x-goog-api-key"],
  read,
  callId: /^/,
  toolName: /^[A-Za-z_][\w.:-]{0,63}$/,
  mediaTypes:
    /^(image\/(png|jpeg|webp|hei[cf])|audio\/(wav|mp3|mpeg|aiff|aac|ogg|flac)|video\/(mp4|mpeg|mov|webm)|application\/pdf|text\/plain)$/,
  words: {
    key: () => wrongKey,
    json: () => error("Invalid JSON payload received."),
    surrogate: () => error("Invalid JSON payload received. Missing low surrogate."),
    shape: (problem) => error(`Invalid JSON payload received. ${problem}`),
    "no-user": () => error("* GenerateContentRequest.contents: contents is not specified"),
    "first-role": callOrder,
    alternation: callOrder,
    "last-role": () => error("Requests ending with a model turn are not supported."),
    "unanswered-call": () =>
      error(
        "Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.",
      ),
    "orphan-result": () =>
      error("Please ensure that function response turn comes immediately after a function call turn."),
    arguments: (_, at) =>
      error(
        `Invalid value at 'contents[${at}].parts[0].function_call.args' (type.googleapis.com/google.protobuf.Struct)`,
      ),
    blank: () => error("Unable to submit request because it must have a text parameter."),
    "tool-name": (_, at) =>
      declaration(at, "name: Invalid function name. Must start with a letter or an underscore."),
    "repeated-tool": (name) => error(`Duplicate function declaration found: ${name}`),
    "empty-tools": () =>
      error(
        "* GenerateContentRequest.tools[0].tool_type: required one_of 'tool_type' must have one initialized field",
      ),
    "choice-without-tools": () => error("Function calling config is set without function_declarations."),
    "schema-root": (name) =>
      error(
        `Unable to submit request because \`${name}\` functionDeclaration parameters schema should be of type OBJECT.`,
      ),
    "schema-subset": (problem) => error(`Invalid JSON payload received. ${problem}`),
    "format-with-tools": () =>
      error("Function calling with a response mime type: 'application/json' is unsupported"),
    "missing-signature": (name) =>
      error(
        `Function call is missing a thought_signature in functionCall parts. Additional data, function call \`default_api:${name}\`.`,
      ),
    "altered-signature": () => error("Corrupted thought signature."),
    "media-type": (type) => error(`Unsupported MIME type: ${type}`),
    "media-bytes": (type) =>
      error(type.startsWith("image/") ? "Unable to process input image." : "The document has no pages."),
  },
  tooLong: (used, limit) =>
    error(`The input token count (${used}) exceeds the maximum number of tokens allowed (${limit}).`),
  fail(failure) {
    if (failure.failure === "overloaded") return overloaded;
    if (failure.failure === "wrong-key") return wrongKey;
    if (failure.failure !== "rate-limit")
      return [{ data: { promptFeedback: { blockReason: "PROHIBITED_CONTENT" } } }];
    return error(
      "You exceeded your current quota, please check your plan and billing details.",
      "RESOURCE_EXHAUSTED",
      429,
      [{ "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay: `${failure.retryAfterSeconds}s` }],
    );
  },
  streamError: { data: overloaded.body },
  write,
};
