import { expect, test } from "vitest";
import { chooseModel } from "../../apps/examples/dist/choose-model.js";
import { connect, resolved } from "../support/client.js";
import { EXAMPLES, payments } from "../support/refund-desk.js";
import { startProcess } from "../support/server-process.js";
import { playExamples } from "../support/strict-provider/examples.js";
import { API_KEY, refusingNothing } from "../support/strict-provider/index.js";
import { tempDir } from "../support/temp-dir.js";

type Env = Record<string, string>;

const openai = (url: string) => ({ OPENAI_API_KEY: API_KEY, OPENAI_BASE_URL: `${url}/v1` });
const azure = (url: string) => ({
  AZURE_OPENAI_API_KEY: API_KEY,
  AZURE_OPENAI_ENDPOINT: url,
  AZURE_OPENAI_DEPLOYMENT: "desk",
});
const anthropic = (url: string) => ({ ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: `${url}/v1` });
const google = (url: string) => ({ GOOGLE_GENERATIVE_AI_API_KEY: API_KEY, GOOGLE_BASE_URL: `${url}/v1beta` });

test.each<[path: string, model: string, env: (url: string) => Env]>([
  ["/v1/chat/completions", "gpt-5", (url) => ({ ...openai(url), OPENAI_MODEL: "gpt-5" })],
  ["/v1/responses", "gpt-5-mini", (url) => ({ ...openai(url), MODEL_PROVIDER: "openai-responses" })],
  ["/openai/v1/chat/completions", "desk", azure],
  [
    "/openai/responses?api-version=2025-04-01-preview",
    "desk",
    (url) => ({ ...azure(url), MODEL_PROVIDER: "azure-responses", OPENAI_API_VERSION: "2025-04-01-preview" }),
  ],
  ["/v1/messages", "claude-haiku-4-5", anthropic],
  ["/v1beta/models/gemini-3.5-flash:streamGenerateContent?alt=sse", "gemini-3.5-flash", google],
])("npm start takes a refund from message to payment through %s", async (path, model, env) => {
  const provider = await refusingNothing(playExamples);
  const dir = tempDir();
  const server = await startProcess(EXAMPLES, { PORT: "0", DATA_DIR: dir, ...env(provider.url) });
  const client = connect(`${server.base}/refund`);

  const paused = await client.send("Order A-1001 arrived broken. Please refund it.");
  expect(paused.interrupts).toMatchObject([{ message: "Reviewer: refund $129.00 for order A-1001?" }]);
  expect(payments(dir)).toEqual([]);
  expect(await client.approve()).toMatchObject({
    value: "paid",
    notices: [],
    text: expect.stringMatching(/^Paid \$129.00 .*\nYour refund is on its way/),
  });
  await client.resume(resolved(paused.interrupts[0]!.id, { approved: true }));

  expect(payments(dir)).toEqual([{ order_id: "A-1001", cents: 12_900, approved_by: "local" }]);
  // Two turns of triage, the two checks, and support.
  expect(provider.requests.map(({ url, view }) => [url, view?.model])).toEqual(
    Array.from({ length: 5 }, () => [path, model]),
  );
  expect(server.stderr()).toBe("");
});

const LOCAL = "http://127.0.0.1";

test.each<[Env, string | undefined, string]>([
  [{}, undefined, "No API key is set, so an offline stand-in plays the model."],
  [
    { OPENAI_API_KEY: " ", MODEL_PROVIDER: "" },
    undefined,
    "No API key is set, so an offline stand-in plays the model.",
  ],
  [
    { OPENAI_MODEL: "gpt-5" },
    undefined,
    "No API key is set, so an offline stand-in plays the model.\nOPENAI_MODEL has no effect without OPENAI_API_KEY.",
  ],
  [{ ...openai(LOCAL), MODEL_PROVIDER: "offline" }, undefined, "An offline stand-in plays the model."],
  [{ OPENAI_API_KEY: "key", OPENAI_BASE_URL: "" }, "openai/gpt-5-mini", "Model: gpt-5-mini, through openai"],
  [
    { ...openai(LOCAL), ...anthropic(LOCAL) },
    "openai/gpt-5-mini",
    "Model: gpt-5-mini, through openai\nOPENAI_API_KEY and ANTHROPIC_API_KEY are set. To use another provider, name it in MODEL_PROVIDER.",
  ],
  [
    { ...openai(LOCAL), ...anthropic(LOCAL), MODEL_PROVIDER: "Anthropic", ANTHROPIC_MODEL: "claude-opus-5" },
    "anthropic/claude-opus-5",
    "Model: claude-opus-5, through anthropic",
  ],
  [
    { ...google(LOCAL), GOOGLE_MODEL: "gemini-2.5-pro" },
    "google/gemini-2.5-pro",
    "Model: gemini-2.5-pro, through google",
  ],
])("%j chooses %s", (env, label, report) => {
  const { model, ...rest } = chooseModel(env);
  expect([model && `${model.provider}/${model.name}`, rest]).toEqual([label, { report }]);
});

test.each<[Env, string]>([
  [
    { MODEL_PROVIDER: "claude" },
    'MODEL_PROVIDER must be openai, openai-responses, azure, azure-responses, anthropic, google or offline, not "claude".',
  ],
  [{ ...openai(LOCAL), MODEL_PROVIDER: "google" }, "Set GOOGLE_GENERATIVE_AI_API_KEY to use google"],
  [{ AZURE_OPENAI_API_KEY: "key" }, "Set AZURE_OPENAI_DEPLOYMENT and AZURE_OPENAI_ENDPOINT to use azure"],
  [openai("localhost:11434"), "OPENAI_BASE_URL must be an address that starts with https:// or http://."],
])("%j is refused", (env, message) => {
  expect(() => chooseModel(env)).toThrow(message);
});

test("a setting that is refused stops the server with its message alone", async () => {
  await expect(
    startProcess(EXAMPLES, { PORT: "0", DATA_DIR: tempDir(), MODEL_PROVIDER: "anthropic" }),
  ).rejects.toThrow(
    /^The server exited: Set ANTHROPIC_API_KEY to use anthropic, or MODEL_PROVIDER=offline to use no model\.\n$/,
  );
});
