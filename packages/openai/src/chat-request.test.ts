import { describe, expect, it } from "vitest";
import { args, call, delta, exchange, findTool, finish, pastCall, verdict } from "./provider.fixture.js";

const hi = { role: "user", content: "Hi" };
const sentCall = (id: string, text = "{}") => ({
  id,
  type: "function",
  function: { name: "find", arguments: text },
});
const callDelta = (extra?: object) => delta({ tool_calls: [{ ...sentCall(""), ...extra }] });

describe("a Chat Completions request", () => {
  it("holds the instructions, conversation, tools, output format and extra parameters", async () => {
    const { body } = await exchange(
      [finish()],
      {
        instructions: "Be brief.",
        messages: [
          { id: "1", role: "user", content: "Hi" },
          { id: "2", role: "assistant", content: "Looking.", toolCalls: [pastCall("c1", '{"id":"7"}')] },
          { id: "3", role: "tool", toolCallId: "c1", content: "Found" },
          { id: "4", role: "assistant" },
          { id: "5", role: "reasoning", content: "Easy" },
          { id: "6", role: "assistant", content: "Done." },
        ],
        tools: [findTool],
        output: verdict,
      },
      { params: { temperature: 0, reasoning_effort: "low", parallel_tool_calls: false } },
    );
    expect(body).toEqual({
      model: "m",
      stream: true,
      stream_options: { include_usage: true },
      temperature: 0,
      reasoning_effort: "low",
      parallel_tool_calls: false,
      messages: [
        { role: "system", content: "Be brief." },
        hi,
        { role: "assistant", content: "Looking.", tool_calls: [sentCall("c1", '{"id":"7"}')] },
        { role: "tool", tool_call_id: "c1", content: "Found" },
        { role: "assistant", content: "Done.", reasoning_content: "Easy" },
      ],
      tools: [{ type: "function", function: findTool }],
      response_format: { type: "json_schema", json_schema: { ...verdict, strict: true } },
    });
  });

  it("leaves out an empty tool list, tool settings, and stream options set to null", async () => {
    const params = { tool_choice: "auto", parallel_tool_calls: true, stream_options: null } as const;
    const { body } = await exchange([finish()], {}, { params });
    expect(body).toEqual({ model: "m", stream: true, messages: [hi] });
  });

  it("requires a tool call when the request does, on both APIs", async () => {
    const request = { tools: [findTool], toolChoice: "required" as const };
    for (const api of ["chat", "responses"] as const) {
      expect((await exchange([finish()], request, { api })).body).toHaveProperty("tool_choice", "required");
    }
  });

  it("shows a tool's error in its result, and leaves out a signature of another form", async () => {
    const { body } = await exchange([finish()], {
      messages: [
        { id: "1", role: "assistant", toolCalls: [pastCall("c1", "{}", "opaque")] },
        { id: "2", role: "tool", toolCallId: "c1", content: "", error: "Not JSON" },
      ],
    });
    expect(body?.messages).toEqual([
      { role: "assistant", content: null, tool_calls: [sentCall("c1")] },
      { role: "tool", tool_call_id: "c1", content: "Error: Not JSON" },
    ]);
  });

  it("sends Gemini's extra content back on the call that it came with", async () => {
    const extra_content = { google: { thought_signature: "c2ln" } };
    const encryptedValue = JSON.stringify({ extra_content });
    const first = await exchange([callDelta({ extra_content }), finish("stop")]);
    expect(first.result).toEqual({
      chunks: [call(0, "find"), args(0, "{}"), { type: "tool-signature", call: 0, encryptedValue }],
    });

    const toolCalls = [pastCall("c1", "{}", encryptedValue), pastCall("c2")];
    const { body } = await exchange([finish()], { messages: [{ id: "1", role: "assistant", toolCalls }] });
    expect(body?.messages).toEqual([
      {
        role: "assistant",
        content: null,
        tool_calls: [{ ...sentCall("c1"), extra_content }, sentCall("c2")],
      },
    ]);
  });

  it.each(["reasoning_content", "reasoning"])(
    "sends %s back beside the calls that it led to",
    async (field) => {
      const { result } = await exchange([delta({ [field]: "Hm" }), callDelta(), finish("tool_calls")]);
      expect(result.chunks[0]).toEqual({ type: "reasoning", text: "Hm" });
      const encryptedValue = result.chunks.find((chunk) => chunk.type === "reasoning-end")?.encryptedValue;

      const { body } = await exchange([finish()], {
        messages: [
          { id: "1", role: "reasoning", content: "Hm", encryptedValue },
          { id: "2", role: "assistant", toolCalls: [pastCall("c1")] },
        ],
      });
      expect(body?.messages).toEqual([
        { role: "assistant", content: null, tool_calls: [sentCall("c1")], [field]: "Hm" },
      ]);
    },
  );
});
