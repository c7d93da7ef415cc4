import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import type { Model, ModelChunk, ModelMessage, ModelRequest } from "@waystate/core";
import { onTestFinished } from "vitest";
import { aiSdk, type AiSdkModel, type AiSdkOptions } from "./index.js";

/** The events of a whole stream, or a function that answers by itself. */
export type Reply = unknown[] | ((response: ServerResponse) => void);

export function sendEvents(response: ServerResponse, events: unknown[]) {
  if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
}

/** Starts a loopback server that gives every request the same reply, and points both provider packages at it. */
export async function startProvider(reply: Reply) {
  const requests: { headers: IncomingHttpHeaders; body: Record<string, unknown> }[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      requests.push({ headers: request.headers, body: body as Record<string, unknown> });
      if (typeof reply === "function") return reply(response);
      sendEvents(response, reply);
      response.end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const settings = { baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, apiKey: "key" };
  return {
    server,
    requests,
    anthropic: createAnthropic(settings),
    google: createGoogleGenerativeAI(settings),
  };
}

/** Everything that a model gave, and the error if it failed. */
export async function collect(model: Model, overrides?: Partial<ModelRequest>) {
  const request = {
    instructions: "",
    messages: [user("Hi")],
    tools: [],
    signal: new AbortController().signal,
  };
  const chunks: ModelChunk[] = [];
  let error: unknown;
  try {
    for await (const chunk of model.stream({ ...request, ...overrides })) chunks.push(chunk);
  } catch (thrown) {
    error = thrown;
  }
  return { chunks: chunks.filter(({ type }) => type !== "usage"), all: chunks, error };
}

/** One request to a fresh provider, through the package that `modelId` belongs to. */
export async function exchange(
  modelId: string,
  reply: Reply,
  overrides?: Partial<ModelRequest>,
  options?: AiSdkOptions,
) {
  const { anthropic, google, requests } = await startProvider(reply);
  const model = aiSdk(modelId.startsWith("claude") ? anthropic(modelId) : google(modelId), options);
  return { ...(await collect(model, overrides)), body: requests[0]?.body ?? {}, requests };
}

export const CLAUDE = "claude-sonnet-4-5";
export const GEMINI = "gemini-3-pro-preview";

/** An Anthropic stream. Each block is its opening content and then its deltas. */
export function message(blocks: [object, ...object[]][], stop_reason = "end_turn", usage: object = {}) {
  return [
    { type: "message_start", message: { id: "msg_1", usage: { input_tokens: 10, ...usage } } },
    ...blocks.flatMap(([content_block, ...deltas], index) => [
      { type: "content_block_start", index, content_block },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 5 } },
    { type: "message_stop" },
  ];
}
export const says = (text: string, ...before: object[]): [object, ...object[]] => [
  { type: "text", text: "" },
  ...before,
  { type: "text_delta", text },
];
export const jsonDelta = (partial_json: string) => ({ type: "input_json_delta", partial_json });

/** A Gemini stream with one part in each event. */
export function candidates(parts: object[], finishReason = "STOP", last: object = {}) {
  return [
    ...parts.map((part) => ({ candidates: [{ content: { role: "model", parts: [part] } }] })),
    { candidates: [{ finishReason, ...last }] },
  ];
}

export const finish = (unified = "stop", raw = unified) => ({
  type: "finish",
  finishReason: { unified, raw },
  usage: { inputTokens: {}, outputTokens: {} },
});

/** A language model that streams the given parts, for what neither of the two packages sends. */
export function streaming(parts: unknown[], overrides: Partial<AiSdkModel> = {}) {
  const calls: Record<string, unknown>[] = [];
  const model: AiSdkModel = {
    specificationVersion: "v3",
    provider: "other.chat",
    modelId: "m",
    supportedUrls: {},
    async doStream(options) {
      calls.push(options);
      return { stream: ReadableStream.from(parts) };
    },
    ...overrides,
  };
  return { model: aiSdk(model), calls };
}

type Content = Extract<ModelMessage, { role: "user" }>["content"];
export const user = (content: Content): ModelMessage => ({ id: "u", role: "user", content });
export const said = (content: string): ModelMessage => ({ id: "a", role: "assistant", content });
export const result = (toolCallId: string, content: Content, error?: string): ModelMessage => ({
  id: "t",
  role: "tool",
  toolCallId,
  content,
  error,
});
export const called = (...ids: string[]): ModelMessage => ({
  id: "a",
  role: "assistant",
  toolCalls: ids.map((id) => ({ id, type: "function", function: { name: "find", arguments: '{"id":"7"}' } })),
});
export const tools = [
  {
    name: "find",
    description: "Finds",
    parameters: { type: "object", properties: { id: { type: "string" } } },
  },
];

export const text = (text: string) => ({ type: "text" as const, text });
export const call = (call: number, name = "find") => ({ type: "tool-call", call, name });
export const args = (call: number, text: string) => ({ type: "tool-arguments", call, text });
export const notice = (code: string) => ({ type: "notice", code });
/** The encrypted values of a reply, in order. */
export const sealed = (chunks: ModelChunk[]) =>
  chunks.flatMap((chunk) => ("encryptedValue" in chunk ? [chunk.encryptedValue] : []));
