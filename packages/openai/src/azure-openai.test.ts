import { describe, expect, it, vi } from "vitest";
import { azureOpenAI } from "./index.js";
import { collect, completed, finish, startProvider } from "./provider.fixture.js";

const dated = "2025-04-01-preview";

describe.each([
  { api: "chat" as const, apiVersion: undefined, url: "/openai/v1/chat/completions" },
  { api: "responses" as const, apiVersion: undefined, url: "/openai/v1/responses" },
  {
    api: "chat" as const,
    apiVersion: dated,
    url: `/openai/deployments/prod/chat/completions?api-version=${dated}`,
  },
  { api: "responses" as const, apiVersion: dated, url: `/openai/responses?api-version=${dated}` },
])("azureOpenAI at $url", ({ api, apiVersion, url }) => {
  const reply = [api === "chat" ? finish() : completed()];

  it("uses Azure's variables, and none of OpenAI's", async () => {
    const { origin, requests } = await startProvider(reply);
    const model = azureOpenAI("prod", { api });
    vi.stubEnv("AZURE_OPENAI_ENDPOINT", `${origin}/`);
    vi.stubEnv("AZURE_OPENAI_API_KEY", "azure-key");
    vi.stubEnv("OPENAI_API_VERSION", apiVersion);
    vi.stubEnv("OPENAI_BASE_URL", `${origin}/not-azure`);
    vi.stubEnv("OPENAI_API_KEY", "not-azure");
    vi.stubEnv("OPENAI_ORG_ID", "not-azure");
    expect(await collect(model)).toEqual({ chunks: [] });
    const headers = apiVersion ? { "api-key": "azure-key" } : { authorization: "Bearer azure-key" };
    expect(requests).toMatchObject([{ url, headers, body: { model: "prod" } }]);
    expect(JSON.stringify(requests)).not.toContain("not-azure");
  });

  it("asks a token provider at each request, and sends no key beside it", async () => {
    const { origin, requests } = await startProvider(reply, reply);
    vi.stubEnv("AZURE_OPENAI_API_KEY", "azure-key");
    let issued = 0;
    const tokenProvider = async () => `token-${++issued}`;
    const model = azureOpenAI("prod", { api, apiVersion, endpoint: `${origin}/openai/v1/`, tokenProvider });
    await collect(model);
    await collect(model);
    expect(requests.map(({ url, headers }) => [url, headers.authorization, headers["api-key"]])).toEqual([
      [url, "Bearer token-1", undefined],
      [url, "Bearer token-2", undefined],
    ]);
  });
});

describe("azureOpenAI with settings missing", () => {
  it("says what to set, at the first request", async () => {
    const { origin, requests } = await startProvider();
    vi.stubEnv("OPENAI_API_KEY", "not-azure");
    const missing = (name: string) => ({
      code: "MODEL_MISCONFIGURED",
      message: expect.stringContaining(name),
    });
    expect((await collect(azureOpenAI("prod"))).error).toMatchObject(missing("AZURE_OPENAI_ENDPOINT"));
    const keyless = azureOpenAI("prod", { endpoint: origin });
    expect((await collect(keyless)).error).toMatchObject(missing("AZURE_OPENAI_API_KEY"));
    expect(requests).toEqual([]);
  });
});
