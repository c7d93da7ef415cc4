import type { ServerResponse } from "node:http";
import { failureOf } from "@waystate/core";
import { APIConnectionError, AuthenticationError, BadRequestError, OpenAI } from "openai";
import { describe, expect, it } from "vitest";
import { openai } from "./index.js";
import { collect, delta, exchange, finish, sendEvents, startProvider } from "./provider.fixture.js";

const [passing, lasting, tooLong] = [{ kind: "passing" }, { kind: "lasting" }, { kind: "too-long" }];
const words = "The context window is full.";
const refuse =
  (status: number, body: unknown, headers = {}) =>
  (response: ServerResponse) =>
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));

describe.each(["chat", "responses"] as const)("a failed %s request", (api) => {
  it.each([
    ["OpenAI's body", { error: { message: words } }],
    ["vLLM's and Mistral's body", { object: "error", message: words }],
    ["Gemini's array", [{ error: { code: 400, message: words } }]],
    ["FastAPI's body", { detail: words }],
    ["plain text", words],
  ])("is diagnosed from the words in %s, with any client", async (_, body) => {
    const { baseURL } = await startProvider(refuse(400, body), refuse(400, body));
    for (const options of [{ baseURL }, { client: new OpenAI({ baseURL, apiKey: "own" }) }]) {
      const { error } = await collect(openai("m", { api, ...options }));
      expect(error).toBeInstanceOf(BadRequestError);
      expect([failureOf(error), String(error)]).toEqual([tooLong, expect.stringContaining(words)]);
    }
  });

  it("is sent once, and says how long to wait", async () => {
    const { baseURL, requests } = await startProvider(refuse(429, "", { "retry-after": "0" }));
    const { error } = await collect(openai("m", { api, baseURL }));
    expect([failureOf(error), requests.length]).toEqual([{ ...passing, retryAfterMs: 0 }, 1]);
  });

  it("is lasting with a wrong key", async () => {
    const { error } = (await exchange(refuse(401, ""), {}, { api })).result;
    expect([error, failureOf(error)]).toEqual([expect.any(AuthenticationError), lasting]);
  });

  it("is passing when the connection fails", async () => {
    const { error } = (await exchange((response) => response.destroy(), {}, { api })).result;
    expect([error, failureOf(error)]).toEqual([expect.any(APIConnectionError), passing]);
  });

  it.each([
    ["ends early", (response: ServerResponse) => response.end()],
    ["ends within an event", (response: ServerResponse) => response.end('data: {"cho\n\n')],
    ["is cut", (response: ServerResponse) => response.write("\n", () => response.destroy())],
  ])("is passing when the stream %s", async (_, end) => {
    const { result } = await exchange((response) => (sendEvents(response, []), end(response)), {}, { api });
    expect(failureOf(result.error)).toEqual(passing);
  });
});

const failed = (error?: object) => ({ type: "response.failed", response: { error } });
const incomplete = (reason: string) => ({
  type: "response.incomplete",
  response: { incomplete_details: { reason } },
});
const refusedText = { kind: "refused-input", part: "text" };

it.each([
  ["chat", [{ error: { code: "context_length_exceeded", message: "No." } }], tooLong],
  ["chat", [{ error: { code: 502, message: "The upstream left." } }], passing],
  ["chat", [{ error: "Overloaded" }], passing],
  ["chat", [finish("error")], passing],
  ["chat", [finish("content_filter")], refusedText],
  ["chat", [delta({ content: "Well" }), finish("content_filter")], lasting],
  ["chat", [finish("length")], lasting],
  ["chat", [finish("model_length")], tooLong],
  ["responses", [failed({ code: "server_error", message: "No." })], passing],
  [
    "responses",
    [failed({ code: "invalid_image", message: "No." })],
    { kind: "refused-input", part: "attachment" },
  ],
  ["responses", [failed()], passing],
  ["responses", [{ type: "error", code: "context_length_exceeded", message: "No." }], tooLong],
  ["responses", [{ type: "error", error: { code: "insufficient_quota", message: "No." } }], lasting],
  ["responses", [incomplete("content_filter")], refusedText],
] as const)("a %s stream of %j fails as %j", async (api, events, failure) => {
  const { error } = (await exchange([...events], {}, { api })).result;
  expect([error, failureOf(error)]).toEqual([expect.any(Error), failure]);
});
