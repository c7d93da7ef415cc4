import { LLMock } from "@copilotkit/aimock";
import { OpenAI } from "openai";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openai } from "./index.js";
import { args, call, collect, findTool, finish, pastCall, startProvider, text } from "./provider.fixture.js";

describe("openai", () => {
  it("reads the environment at the first request, not before", async () => {
    const { baseURL, requests } = await startProvider([finish()]);
    const model = openai("gpt-5-mini");
    expect(model).toMatchObject({ provider: "openai", name: "gpt-5-mini" });
    vi.stubEnv("OPENAI_BASE_URL", baseURL);
    vi.stubEnv("OPENAI_API_KEY", "from-env");
    expect(await collect(model)).toEqual({ chunks: [] });
    expect(requests).toMatchObject([
      { url: "/v1/chat/completions", headers: { authorization: "Bearer from-env" } },
    ]);
  });

  it.each([
    { apiKey: undefined, env: undefined, sent: undefined },
    { apiKey: "", env: "from-env", sent: undefined },
    { apiKey: "given", env: "from-env", sent: "Bearer given" },
  ])("sends $sent for the key $apiKey and the variable $env", async ({ apiKey, env, sent }) => {
    const { baseURL, requests } = await startProvider([finish()]);
    vi.stubEnv("OPENAI_API_KEY", env);
    expect(await collect(openai("m", { baseURL, apiKey }))).toEqual({ chunks: [] });
    expect(requests.map(({ headers }) => headers.authorization)).toEqual([sent]);
  });

  it("uses the client that it is given", async () => {
    const { baseURL, requests } = await startProvider([finish()]);
    const client = new OpenAI({ baseURL, apiKey: "own", defaultHeaders: { "x-team": "refunds" } });
    await collect(openai("m", { client }));
    expect(requests).toMatchObject([{ headers: { authorization: "Bearer own", "x-team": "refunds" } }]);
  });

  it("has as many retries as the client that it is given", () => {
    const client = new OpenAI({ apiKey: "own", maxRetries: 5 });
    expect([openai("m", { client }).retries, openai("m").retries]).toEqual([5, undefined]);
  });

  it.each([
    ["", false],
    ["https://eu.api.openai.com/v1", false],
    ["https://mine.openai.azure.com/openai/v1/", false],
    ["http://localhost:11434/v1", true],
    ["https://api.openai.com.example/v1", true],
  ])("says whether a response format may switch tools off at '%s'", (baseURL, excludes) => {
    const models = [openai("m"), openai("m", { baseURL })];
    vi.stubEnv("OPENAI_BASE_URL", baseURL);
    onTestFinished(() => void vi.unstubAllEnvs());
    models.push(openai("m", { client: new OpenAI({ apiKey: "own" }) }));
    expect(models.map((model) => model.outputExcludesTools)).toEqual([excludes, excludes, excludes]);
  });

  it("refuses options that cannot work", () => {
    expect(() => openai("m", { idleTimeoutMs: 0 })).toThrow("idleTimeoutMs");
    expect(() => openai("m", { idleTimeoutMs: Number.NaN })).toThrow("idleTimeoutMs");
    // @ts-expect-error Hosted tools belong to the Responses API.
    expect(() => openai("m", { hostedTools: [{ type: "web_search" }] })).toThrow('api: "responses"');
  });

  it.each(["chat", "responses"] as const)("completes a tool loop with aimock over %s", async (api) => {
    const mock = new LLMock({ port: 0, host: "127.0.0.1", chunkSize: 100 });
    mock.onToolResult("c1", { content: "It has shipped." });
    mock.onMessage("Hi", { toolCalls: [{ name: "find", arguments: '{"id":"7"}' }] });
    await mock.start();
    onTestFinished(() => mock.stop());
    const model = openai("gpt-5-mini", { api, baseURL: `${mock.url}/v1`, apiKey: "test" });
    const usage = { type: "usage", usage: expect.objectContaining({ totalTokens: expect.any(Number) }) };
    const sealed = { type: "reasoning-end", encryptedValue: expect.any(String) };
    const reasoning = api === "chat" ? [] : [sealed];

    expect(await collect(model, { tools: [findTool] })).toEqual({
      chunks: [...reasoning, call(0, "find"), args(0, '{"id":"7"}'), usage],
    });
    const answer = await collect(model, {
      tools: [findTool],
      messages: [
        { id: "1", role: "user", content: "Hi" },
        { id: "2", role: "assistant", toolCalls: [pastCall("c1", '{"id":"7"}')] },
        { id: "3", role: "tool", toolCallId: "c1", content: "Shipped" },
      ],
    });
    expect(answer).toEqual({ chunks: [...reasoning, text("It has shipped."), usage] });
  });
});
