import type { ModelMessage } from "@waystate/core";
import { describe, expect, test } from "vitest";
import { adapters, refusingNothing } from "../support/strict-provider/index.js";

const unreadable = [
  { type: "text" as const, text: "Look." },
  { type: "video" as const, source: { type: "url" as const, value: "s3://films/a.mp4" } },
];
const call = { id: "call00001", type: "function" as const, function: { name: "find", arguments: "{}" } };
const found: ModelMessage[] = [
  { id: "1", role: "user", content: "Find it" },
  { id: "2", role: "assistant", toolCalls: [call] },
  { id: "3", role: "tool", toolCallId: call.id, content: unreadable },
];

describe.each(adapters)("$name, with an attachment that it cannot take", (adapter) => {
  test.each([
    { before: "a filler", reply: "filler-3", next: "5", codes: ["ATTACHMENT_SKIPPED"] },
    { before: "a reply", reply: "4", next: "5", codes: [] },
    { before: "a reply and a filler", reply: "4", next: "filler-4", codes: [] },
  ])("before $before, tells the model and gives the notices $codes", async ({ reply, next, codes }) => {
    const provider = await refusingNothing(() => "Done.");
    const chunks = adapter.model(provider).stream({
      instructions: "",
      messages: [
        ...found,
        { id: reply, role: "assistant", content: "Well." },
        { id: next, role: "user", content: "Go on" },
      ],
      tools: [{ name: "find", description: "Finds", parameters: { type: "object", properties: {} } }],
      signal: new AbortController().signal,
    });
    const notices: string[] = [];
    for await (const chunk of chunks) if (chunk.type === "notice") notices.push(chunk.code);
    expect(notices).toEqual(codes);
    expect(provider.requests[0]!.raw).toContain("An attachment was left out");
  });
});
