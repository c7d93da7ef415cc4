import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Model, ModelChunk, ModelMessage, ModelRequest } from "@waystate/core";
import { expect, onTestFinished, vi } from "vitest";
import { openai, type OpenAIOptions } from "./index.js";

/** The events of a whole stream, or a function that answers by itself. */
export type Reply = unknown[] | ((response: ServerResponse) => void);

export function sendEvents(response: ServerResponse, events: unknown[]) {
  if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(": open\n\n" + events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
}

/** Starts a loopback provider that gives the replies in order, and hides the developer's own settings. */
export async function startProvider(...replies: Reply[]) {
  for (const name of Object.keys(process.env)) {
    if (/^(AZURE_)?OPENAI_/.test(name)) vi.stubEnv(name, undefined);
  }
  const requests: { url?: string; headers: IncomingHttpHeaders; body: Record<string, unknown> }[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      requests.push({ url: request.url, headers: request.headers, body: body as Record<string, unknown> });
      const reply = replies.shift();
      if (!reply) response.writeHead(400).end("Unexpected request");
      else if (typeof reply === "function") reply(response);
      else {
        sendEvents(response, reply);
        response.end(request.url?.includes("/chat/") ? "data: [DONE]\n\n" : "");
      }
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, baseURL: `${origin}/v1`, requests };
}

export function modelRequest(overrides: Partial<ModelRequest> = {}): ModelRequest {
  return {
    instructions: "",
    messages: [{ id: "u1", role: "user", content: "Hi" }],
    tools: [],
    signal: new AbortController().signal,
    ...overrides,
  };
}

/** Everything that a model gave, and the error if it failed. */
export async function collect(model: Model, overrides?: Partial<ModelRequest>) {
  const chunks: ModelChunk[] = [];
  try {
    for await (const chunk of model.stream(modelRequest(overrides))) chunks.push(chunk);
    return { chunks };
  } catch (error) {
    return { chunks, error };
  }
}

/** One request to a fresh provider. */
export async function exchange(reply: Reply, overrides?: Partial<ModelRequest>, options?: OpenAIOptions) {
  const { baseURL, requests } = await startProvider(reply);
  const result = await collect(openai("m", { baseURL, ...options }), overrides);
  return { result, body: requests[0]?.body };
}

export const delta = (fields: object) => ({ choices: [{ index: 0, delta: fields }] });
export const finish = (reason = "stop") => ({ choices: [{ index: 0, delta: {}, finish_reason: reason }] });
export const completed = (response: object = {}) => ({ type: "response.completed", response });

export const text = (text: string) => ({ type: "text", text });
export const call = (call: number, name: string) => ({ type: "tool-call", call, name });
export const args = (call: number, text: string) => ({ type: "tool-arguments", call, text });
export const span = (start_index: number, end_index: number) => [
  { type: "text_span", start_index, end_index },
];

export const findTool = {
  name: "find",
  description: "Find an order",
  parameters: { type: "object", properties: { id: { type: "string" } } },
};
export const verdict = {
  name: "verdict",
  schema: {
    type: "object",
    properties: { ok: { type: "boolean" } },
    required: ["ok"],
    additionalProperties: false,
  },
};

export function pastCall(id: string, text = "{}", encryptedValue?: string) {
  return { id, type: "function" as const, function: { name: "find", arguments: text }, encryptedValue };
}

export const event = (type: string, output_index: number, fields: object) => ({
  type: `response.${type}`,
  output_index,
  ...fields,
});
export const added = (index: number, item: object) => event("output_item.added", index, { item });
export const done = (index: number, item: object) => event("output_item.done", index, { item });

export const reasoning = (text: string) => ({ type: "reasoning", text });
export const citation = (fields: object) => ({
  type: "annotation",
  annotation: { type: "citation", ...fields },
});
export const skipped = (kinds: string) => ({
  type: "notice",
  code: "OUTPUT_SKIPPED",
  message: expect.stringContaining(`: ${kinds}.`),
});

/** Reads a reply, keeps it as the engine would, and gives what the next request says of it. */
export async function roundTrip(reply: Reply, options?: OpenAIOptions, edit = (text: string) => text) {
  const { result } = await exchange(reply, {}, options);
  const thoughts: Extract<ModelMessage, { role: "reasoning" }>[] = [];
  const said: Extract<ModelMessage, { role: "assistant" }> = { id: "a", role: "assistant" };
  let content = "";
  for (const [at, chunk] of result.chunks.entries()) {
    if (chunk.type.startsWith("reasoning") && result.chunks[at - 1]?.type !== "reasoning") {
      thoughts.push({ id: `r${thoughts.length}`, role: "reasoning", content: "" });
    }
    if (chunk.type === "reasoning") thoughts.at(-1)!.content += chunk.text;
    if (chunk.type === "reasoning-end") thoughts.at(-1)!.encryptedValue = chunk.encryptedValue;
    if (chunk.type === "text") content += chunk.text;
    if (chunk.type === "text-signature") said.encryptedValue = chunk.encryptedValue;
    if (chunk.type === "tool-call") said.toolCalls = [pastCall("c1")];
  }
  const { body } = await exchange(
    [],
    { messages: [...thoughts, { ...said, content: edit(content) }] },
    options,
  );
  return {
    ...result,
    thought: thoughts.map((thought) => thought.content).join(""),
    sent: body?.messages ?? body?.input,
  };
}
