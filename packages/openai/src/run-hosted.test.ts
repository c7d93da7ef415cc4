import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { describe, expect, it } from "vitest";
import { azureOpenAI, type HostedTool, openai } from "./index.js";
import { added, completed, done, type Reply, sendEvents, startProvider } from "./provider.fixture.js";

const shop = {
  type: "mcp",
  server_label: "shop",
  server_url: "https://shop.example",
  authorization: "t",
} as const;
const hostedTools: HostedTool[] = [{ type: "web_search" }, { ...shop, server_label: "bank" }, shop];
const asked = { id: "r1", name: "orders.pay", server_label: "shop" };
const approved = (signature = asked) => ({
  name: "orders_pay",
  arguments: '{"id":7}',
  encryptedValue: JSON.stringify(signature),
  signal: new AbortController().signal,
});
const mcp = (fields: object) => ({ type: "mcp_call", approval_request_id: "r1", ...fields });
const started = added(0, mcp({ status: "in_progress" }));
const status = (code: number) => (response: ServerResponse) => response.writeHead(code).end("Key sk-1");
const failed = (code: string) => ({ type: "response.failed", response: { error: { code } } });
const notRun = (why: string) => ({
  content: expect.stringMatching(`^The call did not run: .*${why}`),
  failed: true,
});

async function run(reply: Reply, call = approved()) {
  const { baseURL, requests } = await startProvider(reply);
  const model = openai("m", { api: "responses", baseURL, hostedTools, params: { tool_choice: "required" } });
  return { outcome: await model.runHosted!(call).catch((error: unknown) => error), requests };
}

describe("runHosted", () => {
  it("sends the approval with only that tool on offer, and hangs up once it has the result", async () => {
    let closed!: Promise<unknown>;
    const { outcome, requests } = await run((response) => {
      closed = once(response, "close");
      sendEvents(response, [started, done(0, mcp({ status: "completed", output: "Paid" }))]);
    });
    await closed;
    expect(outcome).toEqual({ content: "Paid" });
    expect(requests.map(({ body }) => body)).toEqual([
      {
        model: "m",
        stream: true,
        store: false,
        input: [
          { role: "user", content: expect.any(String) },
          { type: "mcp_approval_request", ...asked, arguments: '{"id":7}' },
          { type: "mcp_approval_response", approval_request_id: "r1", approve: true },
        ],
        tools: [{ ...shop, allowed_tools: ["orders.pay"], require_approval: "always" }],
      },
    ]);
  });

  // prettier-ignore
  it.each<[string, Reply, object]>([
    ["the tool's error", [done(0, mcp({ status: "failed", error: "No funds" }))], { content: "No funds", failed: true }],
    ["a result that is only in the last event", [completed({ output: [mcp({ output: "Paid" })] })], { content: "Paid" }],
    ["a refusal, without its words", status(401), notRun("\\(401\\)\\.$")],
    ["a rate limit", status(429), notRun("429")],
    ["a refusal inside the stream", [{ type: "error", error: { code: "insufficient_quota" } }], notRun("insufficient_quota")],
    ["an answer with no call", [completed({ output: [{ type: "mcp_approval_request" }] })], notRun("without making it")],
    ["a sign-in request", [added(0, { type: "oauth_consent_request", consent_link: "https://a.example" }), completed()], notRun("https://a.example")],
  ])("returns %s", async (_, reply, result) => {
    const { outcome, requests } = await run(reply);
    expect([outcome, requests.length]).toEqual([result, 1]);
  });

  it.each<[string, Reply]>([
    ["a server's error", status(500)],
    ["a timeout", status(408)],
    ["a lost connection", (response) => response.destroy()],
    ["a stream that ends early", []],
    ["a server's error inside the stream", [failed("server_error")]],
    ["a refusal after the call began", [started, { type: "error", error: { code: "insufficient_quota" } }]],
    ["a call that never ends", [started, completed({ output: [mcp({ status: "calling" })] })]],
  ])("throws on %s, after one attempt", async (_, reply) => {
    const { outcome, requests } = await run(reply);
    expect([outcome, requests.length]).toEqual([expect.any(Error), 1]);
  });

  it("sends nothing when the server has been removed, or the model has no address", async () => {
    const { outcome, requests } = await run([], approved({ ...asked, server_label: "gone" }));
    expect([outcome, requests]).toEqual([notRun("no longer"), []]);
    const unset = azureOpenAI("m", { api: "responses", hostedTools });
    expect(await unset.runHosted!(approved())).toEqual(notRun("missing"));
  });
});
