import { describe, expect, it } from "vitest";
import { args, call, delta, exchange, finish, span, text, verdict } from "./provider.fixture.js";

const usage = { prompt_tokens: 10, completion_tokens: 4, total_tokens: 14 };
const usageChunk = { type: "usage", usage: { inputTokens: 10, outputTokens: 4, totalTokens: 14 } };

describe("a Chat Completions reply", () => {
  it("streams text, then usage with its details", async () => {
    const details = {
      prompt_tokens_details: { cached_tokens: 6, cache_write_tokens: null },
      completion_tokens_details: { reasoning_tokens: 2 },
    };
    const { result } = await exchange([
      delta({ role: "assistant", content: "" }),
      delta({ content: "Hel" }),
      delta({ content: "lo" }),
      finish(),
      { choices: [], usage: { ...usage, ...details } },
    ]);
    expect(result).toStrictEqual({
      chunks: [
        text("Hel"),
        text("lo"),
        { type: "usage", usage: { ...usageChunk.usage, reasoningTokens: 2, cachedInputTokens: 6 } },
      ],
    });
  });

  it.each(["cached_tokens", "num_cached_tokens"])(
    "reads %s and reasoning tokens beside the totals",
    async (field) => {
      const { result } = await exchange([
        { ...finish(), usage: { ...usage, [field]: 6, reasoning_tokens: 2 } },
      ]);
      expect(result.chunks).toEqual([
        { type: "usage", usage: { ...usageChunk.usage, reasoningTokens: 2, cachedInputTokens: 6 } },
      ]);
    },
  );

  it("survives chunks with no choices, choices with no delta, and nulls", async () => {
    const { result } = await exchange([
      { prompt_filter_results: [] },
      { choices: [] },
      null,
      delta({ content: "Hi", refusal: null, tool_calls: null, annotations: null }),
      { choices: [{ finish_reason: "stop" }] },
      { choices: [{ content_filter_results: {}, finish_reason: null }], usage: null },
    ]);
    expect(result).toEqual({ chunks: [text("Hi")] });
  });

  it("reads content that comes as a list of parts", async () => {
    const content = [{ type: "thinking" }, { type: "text", text: "Hi" }];
    const { result } = await exchange([delta({ content }), finish()]);
    expect(result).toEqual({ chunks: [text("Hi")] });
  });

  it("reports a running total once, counting reasoning that was only in the total", async () => {
    const { result } = await exchange([
      { ...delta({ content: "Hi" }), usage },
      { ...finish(), usage: { ...usage, total_tokens: 30 } },
    ]);
    expect(result).toEqual({
      chunks: [text("Hi"), { type: "usage", usage: { inputTokens: 10, outputTokens: 20, totalTokens: 30 } }],
    });
  });

  it("streams reasoning once when a server fills both fields", async () => {
    const { result } = await exchange([
      delta({ reasoning_content: "Hm", reasoning: "Hm" }),
      delta({ content: "Hi" }),
      finish(),
    ]);
    expect(result).toEqual({ chunks: [{ type: "reasoning", text: "Hm" }, text("Hi")] });
  });

  it("passes each citation on once, also after the stop", async () => {
    const url_citation = {
      url: "https://a.example",
      title: "A",
      start_index: 0,
      end_index: 2,
      content: "raw",
    };
    const cited = delta({ annotations: [{ type: "url_citation", url_citation }, null] });
    const { result } = await exchange([delta({ content: "Hi" }), finish(), cited, cited]);
    const annotation = {
      type: "citation",
      title: "A",
      url: "https://a.example",
      annotated_regions: span(0, 2),
    };
    expect(result).toEqual({ chunks: [text("Hi"), { type: "annotation", annotation }] });
  });

  it("shows a refusal as text, and fails on one where structured output is due", async () => {
    const reply = [delta({ refusal: "I can't." }), finish()];
    expect((await exchange(reply)).result).toEqual({ chunks: [text("I can't.")] });
    expect((await exchange(reply, { output: verdict })).result.error).toMatchObject({
      code: "MODEL_REFUSED",
    });
  });

  it("keeps prose that hit the token limit, with a notice", async () => {
    const { result } = await exchange([delta({ content: "Once" }), finish("length")]);
    expect(result).toEqual({
      chunks: [text("Once"), { type: "notice", code: "REPLY_TRUNCATED", message: expect.any(String) }],
    });
  });

  it("fails on a call that hit the token limit, after reporting what it cost", async () => {
    const { result } = await exchange([
      delta({ tool_calls: [{ index: 0, function: { name: "pay", arguments: '{"a' } }] }),
      finish("length"),
      { ...finish("stop"), usage },
    ]);
    expect(result.chunks).toEqual([call(0, "pay"), args(0, '{"a'), usageChunk]);
    expect(result.error).toMatchObject({ code: "MODEL_REPLY_TRUNCATED" });
  });

  it.each([
    ["cut JSON", [delta({ content: "{" }), finish("length")], verdict, "MODEL_REPLY_TRUNCATED"],
    ["a limit spent on reasoning", [finish("length")], undefined, "MODEL_REPLY_TRUNCATED"],
    [
      "a late filter",
      [delta({ content: "a" }), finish(), finish("content_filter")],
      undefined,
      "MODEL_REPLY_FAILED",
    ],
    ["an error as the finish reason", [finish("error")], undefined, "MODEL_REPLY_FAILED"],
    ["no finish reason", [delta({ content: "a" })], undefined, "MODEL_REPLY_INCOMPLETE"],
    ["an empty stream", [], undefined, "MODEL_REPLY_INCOMPLETE"],
    ["an error event", [{ error: { message: "Busy", code: "overloaded" } }], undefined, "overloaded"],
  ])("fails on %s", async (_, reply, output, code) => {
    expect((await exchange(reply, { output })).result.error).toMatchObject({ code });
  });
});
