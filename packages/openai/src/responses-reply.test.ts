import type { ModelRequest } from "@waystate/core";
import { describe, expect, it } from "vitest";
import {
  added,
  args,
  call,
  citation,
  completed,
  done,
  event,
  exchange,
  reasoning,
  roundTrip,
  skipped,
  span,
  text,
  verdict,
} from "./provider.fixture.js";

async function read(events: unknown[], request?: Partial<ModelRequest>) {
  return (await exchange(events, request, { api: "responses" })).result;
}

const write = (index: number, delta: string, content_index = 0) =>
  event("output_text.delta", index, { delta, content_index });
const cite = (index: number, annotation: object, content_index = 0) =>
  event("output_text.annotation.added", index, { annotation, content_index });
const message = (text: string, annotations: object[] = []) => ({
  type: "message",
  content: [{ type: "output_text", text, annotations }],
});
const findCall = (text: string, id = "fc") => ({ type: "function_call", id, name: "find", arguments: text });
const incomplete = (reason: string) => ({
  type: "response.incomplete",
  response: { incomplete_details: { reason } },
});
const page = { url: "https://a.example", title: "A" };
const pageAt = (start_index: number, end_index: number) => ({
  type: "url_citation",
  ...page,
  start_index,
  end_index,
});

describe("a Responses API reply", () => {
  it("passes on reasoning, text, calls and usage once each", async () => {
    const thought = {
      type: "reasoning",
      id: "rs",
      summary: [{ text: "One" }, { text: "Two" }],
      encrypted_content: "e1",
    };
    const usage = {
      input_tokens: 10,
      output_tokens: 4,
      total_tokens: 14,
      input_tokens_details: { cached_tokens: 6, cache_write_tokens: 1 },
      output_tokens_details: { reasoning_tokens: 2 },
    };
    const result = await read([
      { type: "response.created", response: { status: "in_progress" } },
      added(0, { ...thought, summary: [], encrypted_content: "partial" }),
      event("reasoning_summary_text.delta", 0, { item_id: "rs", summary_index: 0, delta: "One" }),
      event("reasoning_summary_text.delta", 0, { item_id: "rs", summary_index: 1, delta: "Two" }),
      done(0, thought),
      added(1, { type: "message", content: [] }),
      write(1, "Look"),
      write(1, "ing."),
      event("output_text.done", 1, { text: "Looking." }),
      done(1, message("Looking.")),
      added(2, findCall("")),
      event("function_call_arguments.delta", 2, { item_id: "fc", delta: '{"id":' }),
      event("function_call_arguments.delta", 2, { item_id: "fc", delta: '"7"}' }),
      event("function_call_arguments.done", 2, { item_id: "fc", arguments: '{"id":"7"}' }),
      done(2, findCall('{"id":"7"}')),
      completed({
        status: "completed",
        output: [thought, message("Looking."), findCall('{"id":"7"}')],
        usage,
      }),
    ]);
    const counts = { inputTokens: 10, outputTokens: 4, totalTokens: 14 };
    expect(result).toEqual({
      chunks: [
        reasoning("One"),
        reasoning("\n\nTwo"),
        { type: "reasoning-end", encryptedValue: "e1" },
        text("Look"),
        text("ing."),
        call(0, "find"),
        args(0, '{"id":'),
        args(0, '"7"}'),
        {
          type: "usage",
          usage: { ...counts, reasoningTokens: 2, cachedInputTokens: 6, cacheWriteInputTokens: 1 },
        },
      ],
    });
  });

  it("reads a server that sends no deltas", async () => {
    const output = [
      { type: "reasoning", content: [{ text: "Hm" }] },
      message("Hi"),
      findCall("", "a"),
      findCall("{}", "b"),
    ];
    const chunks = [
      reasoning("Hm"),
      { type: "reasoning-end", encryptedValue: "field:content" },
      text("Hi"),
      call(0, "find"),
      call(1, "find"),
      args(1, "{}"),
      args(0, "{}"),
    ];
    expect(await read([completed({ output })])).toEqual({ chunks });
    expect(await read([...output.map((item, index) => done(index, item)), completed({ output })])).toEqual({
      chunks,
    });
  });

  it("keeps calls apart when they share an id, and together when the id changes", async () => {
    const shared = [findCall('{"n":1}'), findCall('{"n":2}')];
    const chunks = [call(0, "find"), args(0, '{"n":1}'), call(1, "find"), args(1, '{"n":2}')];
    const streamed = shared.flatMap((item, index) => [added(index, findCall("")), done(index, item)]);
    expect(await read([...streamed, completed({ output: shared })])).toEqual({ chunks });
    expect(await read([completed({ output: shared })])).toEqual({ chunks });
    expect(await read([...shared.map((item, index) => done(index, item)), completed()])).toEqual({ chunks });
    expect(
      await read([...shared.slice(0, 1).map((item) => done(0, item)), completed({ output: shared })]),
    ).toEqual({ chunks });
    expect(
      await read([
        added(3, findCall("", "a")),
        done(3, findCall("{}", "b")),
        completed({ output: [findCall("{}", "c")] }),
      ]),
    ).toEqual({ chunks: [call(0, "find"), args(0, "{}")] });
  });

  it("keeps arguments that come only as a call opens", async () => {
    expect(await read([added(0, findCall('{"n":1}')), completed()])).toEqual({
      chunks: [call(0, "find"), args(0, '{"n":1}')],
    });
  });

  it("counts citation offsets from the start of the whole reply", async () => {
    const { chunks } = await read([
      write(0, "Searching."),
      cite(2, pageAt(0, 5)),
      write(2, "Paris "),
      write(2, "is big.", 1),
      cite(2, { type: "file_citation", file_id: "f1", filename: "a.pdf", index: 7 }, 1),
      completed(),
    ]);
    expect(chunks).toEqual([
      text("Searching."),
      text("\n\nParis "),
      citation({ ...page, annotated_regions: span(12, 17) }),
      text("is big."),
      citation({ title: "a.pdf", file_id: "f1", annotated_regions: span(25, 25) }),
    ]);
    const whole = chunks.map((chunk) => (chunk.type === "text" ? chunk.text : "")).join("");
    expect(whole.slice(12, 17)).toBe("Paris");
  });

  it("finds citations that come only in closing events, and repeats none", async () => {
    const file = { file_id: "f1", container_id: "k1" };
    const made = {
      type: "container_file_citation",
      ...file,
      filename: "a.csv",
      start_index: 1,
      end_index: 2,
    };
    const result = await read([
      write(0, "Paris"),
      cite(0, pageAt(0, 5)),
      event("content_part.done", 0, { part: { text: "Paris", annotations: [pageAt(0, 5), pageAt(0, 1)] } }),
      completed({ output: [message("Paris", [pageAt(0, 5), pageAt(0, 1), made])] }),
    ]);
    expect(result).toEqual({
      chunks: [
        text("Paris"),
        citation({ ...page, annotated_regions: span(0, 5) }),
        citation({ ...page, annotated_regions: span(0, 1) }),
        citation({ ...file, title: "a.csv", annotated_regions: span(1, 2) }),
      ],
    });
  });

  it("keeps commentary out of structured output", async () => {
    const events = [
      added(0, { type: "message", phase: "commentary" }),
      write(0, "Checking."),
      write(1, '{"ok":true}'),
    ];
    expect(await read([...events, completed()], { output: verdict })).toEqual({
      chunks: [reasoning("Checking."), text('{"ok":true}')],
    });
  });

  it("sends each message back in its phase, or changed text in the last", async () => {
    const output = [
      { ...message("Looking."), phase: "commentary" },
      { ...message("Found."), phase: "final_answer" },
    ];
    const said = (content: string, phase: string) => ({ role: "assistant", content, phase });
    const sent = async (edit?: (text: string) => string) =>
      (await roundTrip([completed({ output })], { api: "responses" }, edit)).sent;
    expect(await sent()).toEqual([said("Looking.", "commentary"), said("Found.", "final_answer")]);
    expect(await sent((text) => text.slice(0, 4))).toEqual([said("Look", "final_answer")]);
    expect(await sent((text) => `a: ${text}`)).toEqual([said("a: Looking.\n\nFound.", "final_answer")]);
  });

  it("sends back reasoning that is plain, or encrypted only in the last event", async () => {
    const plain = { type: "reasoning", summary: [], content: [{ type: "reasoning_text", text: "Hm" }] };
    const late = { type: "reasoning", summary: [], encrypted_content: "e1" };
    const events = [
      done(0, plain),
      done(1, { type: "reasoning" }),
      completed({ output: [plain, late, message("Hi")] }),
    ];
    expect((await roundTrip(events, { api: "responses" })).sent).toEqual([
      { ...plain, id: "rs_r0" },
      late,
      { role: "assistant", content: "Hi" },
    ]);
  });

  it("passes each generated image on once", async () => {
    const output = ["iVBORw0K", "/9j/4AAQ", "UklGRiQA"].map((result) => ({
      type: "image_generation_call",
      result,
    }));
    expect(await read([...output.map((item, index) => done(index, item)), completed({ output })])).toEqual({
      chunks: ["png", "jpeg", "webp"].map((format, at) => ({
        type: "file",
        mimeType: `image/${format}`,
        data: output[at]?.result,
      })),
    });
  });

  it("names the output that it cannot pass on, in one notice", async () => {
    const output = [
      { type: "shell_call" },
      { type: "message", content: [{ type: "output_audio" }] },
      { type: "image_generation_call", status: "failed" },
      { type: "mcp_list_tools", server_label: "shop", tools: [] },
      { type: "mcp_list_tools", server_label: "bank", error: "Down" },
    ];
    expect(await read([done(0, { type: "shell_call" }), completed({ output })])).toEqual({
      chunks: [
        skipped(
          "shell_call, output_audio, an image that the provider failed to make, the tools of bank, which the provider could not list",
        ),
      ],
    });
  });

  it("relays each sign-in link once, and only if it is https", async () => {
    const asking = (consent_link: string) => ({ type: "oauth_consent_request", consent_link });
    const [first, second] = ["https://a.example/sign-in", "https://b.example/sign-in"];
    expect(
      await read([
        added(0, asking(first)),
        done(0, asking(first)),
        { type: "response.oauth_consent_requested", consent_link: second },
        added(1, asking("http://c.example")),
        incomplete("Consent is required."),
      ]),
    ).toEqual({
      chunks: [
        { type: "consent", url: first },
        { type: "consent", url: second },
        skipped("a sign-in link that is not https"),
      ],
    });
  });

  it("shows a refusal as text, and fails on one where structured output is due", async () => {
    const events = [
      event("refusal.delta", 0, { delta: "No." }),
      completed({ output: [{ type: "message", content: [{ type: "refusal", refusal: "No." }] }] }),
    ];
    expect(await read(events)).toEqual({ chunks: [text("No.")] });
    expect((await read(events, { output: verdict })).error).toMatchObject({ code: "MODEL_REFUSED" });
  });

  it("keeps prose that hit the token limit, with a notice", async () => {
    expect(await read([write(0, "Once"), incomplete("max_output_tokens")])).toEqual({
      chunks: [text("Once"), { type: "notice", code: "REPLY_TRUNCATED", message: expect.any(String) }],
    });
  });

  it("gives the provider's reason for a failure, after what it cost", async () => {
    const response = { error: { message: "Overloaded" }, usage: { input_tokens: 3, output_tokens: 0 } };
    expect(await read([{ type: "response.failed", response }])).toMatchObject({
      chunks: [{ type: "usage", usage: { inputTokens: 3, outputTokens: 0, totalTokens: 3 } }],
      error: { code: "MODEL_REPLY_FAILED", message: expect.stringContaining("Overloaded") },
    });
  });

  it.each([
    [
      "a call at the token limit",
      [added(0, findCall("")), incomplete("max_output_tokens")],
      "MODEL_REPLY_TRUNCATED",
    ],
    [
      "an incomplete call",
      [done(0, { ...findCall("{"), status: "incomplete" }), completed()],
      "MODEL_REPLY_INCOMPLETE",
    ],
    ["a call with no name", [added(0, { type: "function_call" }), completed()], "MODEL_REPLY_INCOMPLETE"],
    ["no closing event", [done(0, findCall("{}"))], "MODEL_REPLY_INCOMPLETE"],
    ["a content filter", [write(0, "a"), incomplete("content_filter")], "MODEL_REPLY_FAILED"],
    ["a failure labelled as completed", [completed({ status: "failed" })], "MODEL_REPLY_FAILED"],
    ["an error event", [{ type: "error", message: "Busy" }], "MODEL_REPLY_FAILED"],
  ])("fails on %s", async (_, events, code) => {
    expect((await read(events)).error).toMatchObject({ code });
  });
});
