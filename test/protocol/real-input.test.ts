import { randomUUID } from "node:crypto";
import { tool } from "@waystate/core";
import { describe, expect, test, vi } from "vitest";
import { post, sseEvents } from "../support/serve.js";
import { callsIn, outline } from "./front-end.js";
import { calling, placements } from "./placements.js";

const user = (content: unknown) => ({ role: "user", content });

/** Posts a request, and returns its closing messages and its outcome. */
async function exchange(url: string, fields: object | string) {
  const body = typeof fields === "string" ? fields : { threadId: "t", runId: randomUUID(), ...fields };
  const events = await sseEvents(await post(url, body));
  expect(events.at(-1)?.type).toBe("RUN_FINISHED");
  return { ...events.at(-1), events, messages: events.findLast(({ messages }) => messages)?.messages };
}

describe.each(placements)("$where", ({ start }) => {
  test("a byte-order mark, CRLF, snake_case, nulls and unknown members", async () => {
    const { server, model } = await start(["Hi"]);
    const body = {
      thread_id: "t",
      run_id: "r",
      parent_run_id: null,
      forwarded_props: null,
      state: null,
      tools: [{ name: "draw", description: null, parameters: null }],
      context: [{ description: "Cart", value: { items: 2 } }],
      resume: null,
      vendor: "x",
      messages: [{ ...user("Hello"), id: null, name: null, tool_calls: null, created_at: 1 }],
    };
    const run = await exchange(server.url, `\uFEFF${JSON.stringify(body, null, 2).replaceAll("\n", "\r\n")}`);
    expect(run).toMatchObject({ threadId: "t", runId: "r" });
    expect(run.messages[0]).toEqual({ id: expect.stringMatching(/./), ...user("Hello") });
    expect(model.requests[0]).toMatchObject({
      tools: [{ name: "draw" }],
      instructions: expect.stringContaining('{"items":2}'),
    });
  });

  test("messages with no ids, resent in full, are stored once, also when the user repeats themselves", async () => {
    const { server } = await start(["One", "Two"]);
    const history = [user("Go"), { role: "assistant", content: "One" }, user("Go")];
    await exchange(server.url, { messages: history.slice(0, 1) });
    await exchange(server.url, { messages: history });
    const retried = await exchange(server.url, { messages: history });
    expect(outline(retried.messages)).toEqual(["user: Go", "assistant: One", "user: Go", "assistant: Two"]);
  });

  test("a client with no ids may send only its new message", async () => {
    const { server } = await start(["One", "Two"]);
    await exchange(server.url, { messages: [user("First")] });
    const run = await exchange(server.url, { messages: [user("Second")] });
    expect(outline(run.messages)).toEqual([
      "user: First",
      "assistant: One",
      "user: Second",
      "assistant: Two",
    ]);
  });

  test("a snake_case result whose id is the call's own continues the agent", async () => {
    const { server } = await start([calling("locate"), "Done"]);
    const asked = await exchange(server.url, { messages: [user("Go")], tools: [{ name: "locate" }] });
    const { id } = callsIn(asked.messages)[0]!;
    const messages = [
      user("Go"),
      {
        role: "assistant",
        content: null,
        tool_calls: [{ id, function: { name: "locate", arguments: null } }],
      },
      { id, role: "tool", tool_call_id: id, content: '"Oslo"' },
    ];
    const run = await exchange(server.url, { messages });
    expect(outline(run.messages)).toEqual([
      "user: Go",
      "assistant: locate()",
      'tool: "Oslo"',
      "assistant: Done",
    ]);
  });

  test("an answer's toolCall is ignored, and the stored call runs", async () => {
    const [look, pay] = [vi.fn(), vi.fn()];
    const tools = {
      look: tool({ description: "Look", needsApproval: true, run: look }),
      pay: tool({ description: "Pay", run: pay }),
    };
    const { server } = await start([calling("look"), "Done"], { agent: { tools } });
    const { outcome } = await exchange(server.url, { messages: [user("Go")] });
    const payload = { approved: true, toolCall: { name: "pay", arguments: {} } };
    const resume = [{ interrupt_id: outcome.interrupts[0].id, status: "resolved", payload }];
    const run = await exchange(server.url, { messages: [user("Go")], resume });
    expect([look.mock.calls.length, pay.mock.calls.length, run.messages.length]).toEqual([1, 0, 4]);
  });

  test("legacy binary parts become today's parts", async () => {
    const { server, model } = await start(["Hi"]);
    const content = [
      { type: "binary", mimeType: "image/png", data: "AAAA", url: null },
      { type: "binary", mime_type: "audio/wav", url: "https://media.example/a.wav" },
      { type: "binary", mimeType: "application/pdf", id: "file-1", filename: "a.pdf" },
    ];
    await exchange(server.url, { messages: [user(content)] });
    expect(model.requests[0]!.messages[0]!.content).toEqual([
      { type: "image", source: { type: "data", value: "AAAA", mimeType: "image/png" } },
      { type: "audio", source: { type: "url", value: "https://media.example/a.wav", mimeType: "audio/wav" } },
      {
        type: "document",
        source: { type: "file", value: "file-1", mimeType: "application/pdf" },
        metadata: { filename: "a.pdf" },
      },
    ]);
  });

  test("a new thread takes earlier turns as history, without a call that has no result", async () => {
    const { server, model } = await start(["Hi"]);
    const toolCalls = ["one", "two"].map((id) => ({
      id,
      type: "function",
      function: { name: id, arguments: "{}" },
    }));
    const messages = [
      user("Go"),
      { role: "assistant", toolCalls },
      { role: "tool", toolCallId: "two", content: "Second" },
    ];
    await exchange(server.url, { messages });
    expect(outline(model.requests[0]!.messages)).toEqual(["user: Go", "assistant: two()", "tool: Second"]);
  });
});
