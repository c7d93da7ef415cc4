import { describe, expect, it } from "vitest";
import { openai } from "./index.js";
import {
  collect,
  completed,
  exchange,
  findTool,
  pastCall,
  startProvider,
  verdict,
} from "./provider.fixture.js";

const input = [{ role: "user", content: "Hi" }];

describe("a Responses API request", () => {
  it("stores nothing, asks for encrypted reasoning, and leaves out what is empty", async () => {
    const { body } = await exchange([completed()], {}, { api: "responses", params: { tool_choice: "auto" } });
    expect(body).toEqual({
      model: "m",
      input,
      stream: true,
      store: false,
      include: ["reasoning.encrypted_content"],
    });
  });

  it("does not ask for encrypted reasoning from a model that has none", async () => {
    const { baseURL, requests } = await startProvider([completed()]);
    await collect(openai("gpt-4.1", { baseURL, api: "responses" }));
    expect(requests[0]?.body).toEqual({ model: "gpt-4.1", input, stream: true, store: false });
  });

  it("holds the instructions, both kinds of tool, the output format and extra parameters", async () => {
    const params = {
      store: true,
      include: [],
      reasoning: { summary: "auto" as const },
      tool_choice: "auto" as const,
    };
    const { body } = await exchange(
      [completed()],
      { instructions: "Be brief.", tools: [findTool], output: verdict },
      {
        api: "responses",
        hostedTools: [{ type: "web_search" }],
        params: { ...params, text: { verbosity: "low" } },
      },
    );
    expect(body).toEqual({
      ...params,
      model: "m",
      instructions: "Be brief.",
      input,
      stream: true,
      tools: [{ type: "function", ...findTool, strict: false }, { type: "web_search" }],
      text: { verbosity: "low", format: { type: "json_schema", ...verdict, strict: true } },
    });
  });

  it("sends reasoning back only when it is encrypted and led to a reply", async () => {
    const { body } = await exchange(
      [completed()],
      {
        messages: [
          { id: "1", role: "reasoning", content: "", encryptedValue: "led nowhere" },
          { id: "2", role: "user", content: "Hi" },
          { id: "3", role: "reasoning", content: "Plan", encryptedValue: "e1" },
          { id: "4", role: "reasoning", content: "Plain" },
          { id: "5", role: "reasoning", content: "", encryptedValue: "e2" },
          { id: "6", role: "assistant", content: "Looking.", toolCalls: [pastCall("c1")] },
          { id: "7", role: "tool", toolCallId: "c1", content: "Found" },
          { id: "8", role: "reasoning", content: "", encryptedValue: "led to silence" },
          { id: "9", role: "assistant" },
        ],
      },
      { api: "responses" },
    );
    expect(body?.input).toEqual([
      ...input,
      { type: "reasoning", summary: [{ type: "summary_text", text: "Plan" }], encrypted_content: "e1" },
      { type: "reasoning", summary: [], encrypted_content: "e2" },
      { role: "assistant", content: "Looking." },
      { type: "function_call", call_id: "c1", name: "find", arguments: "{}" },
      { type: "function_call_output", call_id: "c1", output: "Found" },
    ]);
  });
});
