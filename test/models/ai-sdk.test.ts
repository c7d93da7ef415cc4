import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { aiSdk } from "@waystate/ai-sdk";
import { agent, tool, workflow } from "@waystate/core";
import { harness } from "@waystate/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { type Answerer, API_KEY as apiKey, strictProvider } from "../support/strict-provider/index.js";

const thinking = { type: "enabled", budgetTokens: 1024 };
const refund = tool({
  description: "Refunds an order",
  input: z.object({ order: z.string() }),
  needsApproval: true,
  run: ({ input }) => `Paid ${input.order}`,
});
const asks = { reasoning: "It is due.", calls: [{ name: "refund", args: { order: "7" } }] };

describe.each([
  [
    "Claude",
    (url: string) =>
      aiSdk(createAnthropic({ baseURL: `${url}/v1`, apiKey })("claude-sonnet-4-5"), {
        providerOptions: { anthropic: { thinking } },
      }),
  ],
  [
    "Gemini",
    (url: string) =>
      aiSdk(createGoogleGenerativeAI({ baseURL: `${url}/v1beta`, apiKey })("gemini-3-pro-preview")),
  ],
])("%s, thinking", (_, modelAt) => {
  async function start(answer: Answerer, output?: z.ZodType) {
    const provider = await strictProvider(answer);
    const thread = await harness(
      workflow(agent({ name: "desk", model: modelAt(provider.url), tools: { refund }, output })),
    );
    onTestFinished(() => thread.close());
    return { provider, thread };
  }

  test("its signatures outlive an approval and a restart", async () => {
    const { provider, thread } = await start(({ messages }) => (messages.length === 1 ? asks : "Done."));
    await thread.send("Refund order 7");
    await thread.restart();
    expect(await thread.approve()).toMatchObject({ text: "Done.", notices: [] });
    expect(await thread.send("Thanks")).toMatchObject({ text: "Done.", notices: [] });
    expect(provider.refusals).toEqual([]);
    const last = provider.requests.at(-1)!.raw;
    expect(last.match(/"(thoughtS|s)ignature"/g)).toHaveLength(2);
    expect(last).not.toContain("skip_thought_signature_validator");
  });

  test("an agent with tools and output is asked again for a reply that fits", async () => {
    const { provider, thread } = await start(
      ({ messages, output }) => (output ? '{"paid":true}' : messages.length === 1 ? asks : "Done."),
      z.object({ paid: z.boolean() }),
    );
    await thread.send("Refund order 7");
    expect((await thread.approve()).error).toBeUndefined();
    expect(provider.refusals).toEqual([]);
    expect(provider.requests.at(-1)).toMatchObject({
      view: { tools: [], output: { schema: { required: ["paid"] } } },
      raw: expect.stringContaining("Paid 7"),
    });
  });
});
