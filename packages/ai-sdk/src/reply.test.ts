import { anthropic } from "@ai-sdk/anthropic";
import { failureOf } from "@waystate/core";
import { describe, expect, test } from "vitest";
import {
  args,
  call,
  candidates,
  CLAUDE,
  collect,
  exchange,
  finish,
  GEMINI,
  jsonDelta,
  message,
  notice,
  result,
  says,
  sealed,
  streaming,
  text,
  tools,
  user,
} from "./provider.fixture.js";

describe("signatures", () => {
  test("Anthropic gets its signed and its redacted thinking back, in order", async () => {
    const reply = message([
      [
        { type: "thinking", thinking: "" },
        { type: "thinking_delta", thinking: "Hm" },
        { type: "signature_delta", signature: "sig" },
      ],
      [{ type: "redacted_thinking", data: "hidden" }],
      says("Yes"),
    ]);
    const [signed, redacted] = sealed((await exchange(CLAUDE, reply)).chunks);
    const { body } = await exchange(CLAUDE, reply, {
      messages: [
        user("Hi"),
        { id: "r1", role: "reasoning", content: "Hm", encryptedValue: signed },
        { id: "r2", role: "reasoning", content: "", encryptedValue: redacted },
        { id: "a", role: "assistant", content: "Yes", encryptedValue: "another adapter's" },
        user("Why?"),
      ],
    });
    expect(body).toHaveProperty("messages.1.content", [
      { type: "thinking", thinking: "Hm", signature: "sig" },
      { type: "redacted_thinking", data: "hidden" },
      text("Yes"),
    ]);
  });

  test("Gemini gets those on a call and on text back, even one that came after the text", async () => {
    const functionCall = { name: "find", args: {} };
    const reply = candidates([
      { text: "Wait" },
      { text: "", thoughtSignature: "t" },
      { functionCall, thoughtSignature: "c" },
    ]);
    const [onCall, onText] = sealed((await exchange(GEMINI, reply, { tools })).chunks);
    const toolCalls = [
      {
        id: "c1",
        type: "function" as const,
        function: { name: "find", arguments: "{}" },
        encryptedValue: onCall,
      },
    ];
    const { body } = await exchange(GEMINI, reply, {
      tools,
      messages: [
        user("Hi"),
        { id: "a", role: "assistant", content: "Wait", encryptedValue: onText, toolCalls },
        result("c1", "ok"),
      ],
    });
    expect(body).toHaveProperty("contents.1.parts", [
      { text: "Wait", thoughtSignature: "t" },
      { functionCall: { id: "c1", ...functionCall }, thoughtSignature: "c" },
    ]);
  });
});

describe("calls", () => {
  const start = (id?: string) => ({ type: "tool-input-start", id, toolName: "find" });
  const delta = (id: string | undefined, delta: string) => ({ type: "tool-input-delta", id, delta });
  const whole = (toolCallId: string | undefined, input: string) => ({
    type: "tool-call",
    toolCallId,
    toolName: "find",
    input,
  });
  const two = [call(0), args(0, '{"a":1}'), call(1), args(1, '{"a":2}')];

  test("two with one id stay two", async () => {
    const use = { type: "tool_use", id: "same", name: "find", input: {} };
    const reply = message(
      [
        [use, jsonDelta('{"a":1}')],
        [use, jsonDelta('{"a":2}')],
      ],
      "tool_use",
    );
    expect((await exchange(CLAUDE, reply, { tools })).chunks).toEqual(two);
  });

  test.each([
    ["whole, with one id", [whole("x", '{"a":1}'), whole("x", '{"a":2}')], two],
    ["whole, with no id", [whole(undefined, '{"a":1}'), whole("", '{"a":2}')], two],
    [
      "open together, with one id",
      [
        start("x"),
        delta("x", '{"a":1}'),
        start("x"),
        delta("x", '{"a":2}'),
        whole("x", '{"a":1}'),
        whole("x", '{"a":2}'),
      ],
      two,
    ],
    [
      "interleaved",
      [start("x"), start("y"), delta("y", "{"), delta("x", "{}"), whole("y", '{"a":2}'), whole("x", "{}")],
      [call(0), call(1), args(1, "{"), args(0, "{}"), args(1, '"a":2}')],
    ],
    [
      "given an id only at the end",
      [start(), delta(undefined, "{}"), whole("x", "{}")],
      [call(0), args(0, "{}")],
    ],
    [
      "spaced differently at the end",
      [start("x"), delta("x", "{ }"), whole("x", "{}")],
      [call(0), args(0, "{ }")],
    ],
    ["with no arguments", [start("x"), whole("x", "")], [call(0)]],
  ])("%s", async (_, parts, chunks) => {
    const reply = await collect(streaming([...parts, finish("tool-calls")]).model);
    expect([reply.chunks, reply.error]).toEqual([chunks, undefined]);
  });

  test.each([
    ["never ends", [start("x"), delta("x", "{")]],
    ["ends with other arguments", [start("x"), delta("x", '{"a":1}'), whole("x", '{"a":2}')]],
  ])("one that %s fails the reply", async (_, parts) => {
    const { error } = await collect(streaming([...parts, finish("tool-calls")]).model);
    expect([error, failureOf(error)]).toMatchObject([
      { code: "MODEL_REPLY_INCOMPLETE" },
      { kind: "passing" },
    ]);
  });
});

describe("hosted tools", () => {
  const hostedTools = { search: anthropic.tools.webSearch_20250305({ maxUses: 2 }) };
  const search = { type: "server_tool_use", id: "s1", name: "web_search", input: { query: "q" } };
  const hosted = (index: number, name: string) => ({ ...call(index, name), hosted: "run" });

  test("a search is shown with its result, and its citations mark the text that they support", async () => {
    const page = { url: "https://example.test/", title: "Page" };
    const found = { type: "web_search_result", ...page, encrypted_content: "e" };
    const citation = { type: "web_search_result_location", ...page, cited_text: "so", encrypted_index: "i" };
    const cites = { type: "citations_delta", citation };
    const reply = message([
      [search],
      [{ type: "web_search_tool_result", tool_use_id: "s1", content: [found] }],
      says("Well: "),
      says("it is so", cites, cites),
    ]);
    const { chunks, body } = await exchange(CLAUDE, reply, {}, { hostedTools });
    expect(body.tools).toEqual([{ type: "web_search_20250305", name: "web_search", max_uses: 2 }]);
    const annotated_regions = [{ type: "text_span", start_index: 6, end_index: 14 }];
    expect(chunks).toEqual([
      hosted(0, "search"),
      args(0, '{"query":"q"}'),
      { type: "tool-result", call: 0, content: expect.stringContaining(page.url) },
      { type: "annotation", annotation: { type: "citation", ...page } },
      text("Well: "),
      text("it is so"),
      { type: "annotation", annotation: { type: "citation", ...page, annotated_regions } },
    ]);
  });

  test("every call gets a result and every result a call, also when the provider pauses", async () => {
    const content = { type: "web_search_tool_result_error", error_code: "unavailable" };
    const reply = message(
      [[{ type: "web_search_tool_result", tool_use_id: "earlier", content }], says("Next"), [search]],
      "pause_turn",
    );
    expect((await exchange(CLAUDE, reply, {}, { hostedTools })).chunks).toMatchObject([
      hosted(0, "search"),
      { type: "tool-result", call: 0, failed: true },
      text("Next"),
      hosted(1, "search"),
      args(1, '{"query":"q"}'),
      notice("REPLY_TRUNCATED"),
      { type: "tool-result", call: 1, failed: true },
    ]);
  });

  test("Gemini's own call gets a name that can be sent back, and no signature", async () => {
    const reply = candidates([
      { toolCall: { toolType: "SEARCH", id: "s" }, thoughtSignature: "sig" },
      { toolResponse: { toolType: "SEARCH", id: "s", response: { hits: 1 } } },
    ]);
    expect((await exchange(GEMINI, reply)).chunks).toEqual([
      hosted(0, "server_SEARCH"),
      args(0, "{}"),
      { type: "tool-result", call: 0, content: '{"hits":1}' },
    ]);
  });

  test("none is offered when a call is required", async () => {
    const { body } = await exchange(CLAUDE, message([]), { tools, toolChoice: "required" }, { hostedTools });
    expect(body.tools).toMatchObject([{ name: "find" }]);
  });

  test("one that asks for approval fails the reply", async () => {
    const { error } = await collect(streaming([{ type: "tool-approval-request" }, finish()]).model);
    expect(error).toMatchObject({ code: "MODEL_MISCONFIGURED" });
  });
});

test("Gemini's pictures and sources are passed on", async () => {
  const groundingMetadata = { groundingChunks: [{ web: { uri: "https://example.test/", title: "Page" } }] };
  const reply = candidates([{ inlineData: { mimeType: "image/png", data: "AQID" } }], "STOP", {
    groundingMetadata,
  });
  expect((await exchange(GEMINI, reply)).chunks).toEqual([
    { type: "file", mimeType: "image/png", data: "AQID" },
    { type: "annotation", annotation: { type: "citation", title: "Page", url: "https://example.test/" } },
  ]);
});

test("version 4's files are read, and its other output gives a notice", async () => {
  const parts = [
    { type: "custom", kind: "anthropic.message_start" },
    { type: "ping" },
    { type: "file", mediaType: "image/png", data: { type: "data", data: Uint8Array.of(1, 2, 3) } },
    { type: "reasoning-file", mediaType: "image/png", data: { type: "data", data: "AQID" } },
    { type: "file", mediaType: "video/mp4", data: { type: "url", url: new URL("https://example.test/v") } },
    { type: "custom", kind: "other.hologram" },
    { type: "smell" },
    finish(),
  ];
  const file = { type: "file", mimeType: "image/png", data: "AQID" };
  expect((await collect(streaming(parts, { specificationVersion: "v4" }).model)).chunks).toEqual([
    file,
    file,
    { type: "annotation", annotation: { type: "citation", url: "https://example.test/v" } },
    { ...notice("OUTPUT_SKIPPED"), message: expect.stringContaining("other.hologram") },
    { ...notice("OUTPUT_SKIPPED"), message: expect.stringContaining("smell") },
  ]);
});

test("version 4's citations count from the start of their block", async () => {
  const source = { sourceType: "document", title: "Terms", filename: "terms.pdf" };
  const block = (delta: string, citations?: object[]) => [
    { type: "text-start" },
    { type: "text-delta", delta },
    { type: "text-end", citations },
  ];
  const parts = [
    ...block("Well: "),
    ...block("it is so", [{ source, startIndex: 3, endIndex: 5 }]),
    finish(),
  ];
  const annotated_regions = [{ type: "text_span", start_index: 9, end_index: 11 }];
  expect((await collect(streaming(parts).model)).chunks.at(-1)).toEqual({
    type: "annotation",
    annotation: { type: "citation", title: "Terms", filename: "terms.pdf", annotated_regions },
  });
});

test("a reply that version 4 calls interrupted is incomplete", async () => {
  const { error } = await collect(
    streaming([{ type: "text-delta", delta: "So" }, finish("interrupted")]).model,
  );
  expect([error, failureOf(error)]).toMatchObject([{ code: "MODEL_REPLY_INCOMPLETE" }, { kind: "passing" }]);
});

test.each<[string, [object, ...object[]]]>([
  ["a block that is newer than the package", [{ type: "hologram" }, { type: "hologram_delta" }]],
  ["Anthropic's own summary", [{ type: "compaction" }, { type: "compaction_delta", content: "So far" }]],
])("%s gives one notice, and the reply goes on", async (_, block) => {
  const { chunks, error } = await exchange(CLAUDE, message([block, says("Hi")]));
  expect([chunks, error]).toMatchObject([[notice("OUTPUT_SKIPPED"), text("Hi")], undefined]);
});

test("input tokens include those read from the cache and written to it", async () => {
  const usage = { cache_read_input_tokens: 100, cache_creation_input_tokens: 20 };
  const { all } = await exchange(CLAUDE, message([], "end_turn", usage));
  const counts = { inputTokens: 130, outputTokens: 5, totalTokens: 135 };
  expect(all).toEqual([
    { type: "usage", usage: { ...counts, cachedInputTokens: 100, cacheWriteInputTokens: 20 } },
  ]);
});

test("a model with no response format gives structured output through a tool, as text", async () => {
  const reply = message(
    [[{ type: "tool_use", id: "j", name: "json", input: {} }, jsonDelta('{"id":"7"}')]],
    "tool_use",
  );
  const output = { name: "order", schema: tools[0]?.parameters ?? {} };
  expect((await exchange("claude-sonnet-4-20250514", reply, { output })).chunks).toEqual([
    text('{"id":"7"}'),
  ]);
});
