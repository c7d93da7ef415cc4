import type { Model, ModelChunk, ModelRequest } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { adapters, PNG, strictProvider } from "../support/strict-provider/index.js";

const find = {
  name: "find",
  description: "Finds an order",
  parameters: { type: "object", properties: { id: { type: "string" } }, required: ["id"] },
};
const request: Omit<ModelRequest, "signal"> = {
  instructions: "Be brief.",
  tools: [find],
  messages: [
    {
      id: "m0",
      role: "user",
      content: [
        { type: "text", text: "Where is this?" },
        { type: "image", source: { type: "data", mimeType: "image/png", value: PNG } },
      ],
    },
    {
      id: "m1",
      role: "assistant",
      content: "Looking.",
      toolCalls: [{ id: "abcDEF123", type: "function", function: { name: "find", arguments: '{"id":"7"}' } }],
    },
    { id: "m2", role: "tool", toolCallId: "abcDEF123", content: '{"at":"Oslo"}' },
    { id: "m3", role: "assistant", content: "In Oslo." },
    { id: "m4", role: "user", content: "And the next?" },
  ],
};

async function ask(model: Model, onChunk?: (chunk: ModelChunk) => void) {
  const chunks: ModelChunk[] = [];
  for await (const chunk of model.stream({ ...request, signal: new AbortController().signal })) {
    chunks.push(chunk);
    onChunk?.(chunk);
  }
  const joined = (type: string) =>
    chunks.map((chunk) => (chunk.type === type && "text" in chunk ? chunk.text : "")).join("");
  return { chunks, joined };
}

describe.each(adapters)("the strict provider, through $name", (adapter) => {
  test("sees the request as it was made, and its reply arrives whole", async () => {
    const provider = await strictProvider(() => ({
      reasoning: "The next order is number eight.",
      text: "One moment, while I look 🔎 for that one.",
      calls: [{ name: "find", args: { id: "8" } }],
      usage: { input: 90, output: 30, cached: 40 },
    }));
    const { chunks, joined } = await ask(adapter.model(provider));

    expect(provider.requests).toMatchObject([{ wire: adapter.wire, view: request }]);
    expect(["reasoning", "text", "tool-arguments"].map(joined)).toEqual([
      "The next order is number eight.",
      "One moment, while I look 🔎 for that one.",
      '{"id":"8"}',
    ]);
    expect(chunks.find(({ type }) => type === "usage")).toMatchObject({
      usage: { inputTokens: 90, outputTokens: 30, cachedInputTokens: 40 },
    });
  });

  test("lets a Waystate model answer", async () => {
    const model = scriptedModel([{ text: "Looking.", toolCalls: [{ name: "find", args: { id: "8" } }] }]);
    const { joined } = await ask(adapter.model(await strictProvider(model)));
    expect([joined("text"), joined("tool-arguments")]).toEqual(["Looking.", '{"id":"8"}']);
    expect(model.requests).toMatchObject([request]);
  });

  test.each(["socket", "end", "error"] as const)("breaks off a stream: %s", async (breakOff) => {
    const provider = await strictProvider(() => ({ text: "Half of", breakOff }));
    await expect(ask(adapter.model(provider))).rejects.toBeInstanceOf(Error);
    expect(provider.refusals).toEqual([]);
  });

  test("holds a stream open until it is released", async () => {
    let release!: () => void;
    const hang = new Promise<void>((resolve) => (release = resolve));
    const provider = await strictProvider(() => ({ text: "Held", hang }));
    const { joined } = await ask(adapter.model(provider), ({ type }) => type === "text" && release());
    expect(joined("text")).toBe("Held");
  });
});
