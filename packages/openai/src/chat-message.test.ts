import { describe, expect, it } from "vitest";
import {
  args,
  call,
  citation,
  delta,
  exchange,
  finish,
  roundTrip,
  skipped,
  span,
  text,
} from "./provider.fixture.js";

const calling = { tool_calls: [{ id: "c1", type: "function", function: { name: "find", arguments: "{}" } }] };
const detail = (type: string, fields: object) => ({ type: `reasoning.${type}`, index: 0, ...fields });
const details = (...reasoning_details: object[]) => ({ reasoning_details });
const block = (thinking: string, signature: string) => ({ type: "thinking", thinking, signature });
const thinking = (text: string) => ({ type: "thinking", thinking: [{ type: "text", text }] });
const google = (fields: object) => ({ extra_content: { google: fields } });

async function read(...events: object[]) {
  return (await exchange([...events, finish()])).result;
}

// prettier-ignore
const forms: [name: string, deltas: object[], sentBack: object][] = [
  [
    "OpenRouter's signed text",
    [
      { reasoning: "H", ...details(detail("text", { text: "H", signature: "" })) },
      { reasoning: "m", ...details(detail("text", { text: "m", format: "f" })) },
      details(detail("text", { signature: "s" })),
      calling,
    ],
    { ...calling, content: null, reasoning: "Hm", ...details(detail("text", { text: "Hm", signature: "s", format: "f" })) },
  ],
  [
    "details of several kinds at one index, the last after the call",
    [details(detail("summary", { summary: "H" })), details(detail("summary", { summary: "m" }), detail("encrypted", { data: "a" })), calling, details(detail("encrypted", { data: "b" }))],
    { ...calling, content: null, ...details(detail("summary", { summary: "Hm" }), detail("encrypted", { data: "a" }), detail("encrypted", { data: "b" })) },
  ],
  [
    "details that a signature or an index keeps apart",
    [details(detail("text", { text: "H", signature: "s" }), detail("text", { text: "m" }), detail("text", { text: "", index: 1 })), { content: "Hi" }],
    { content: "Hi", ...details(detail("text", { text: "H", signature: "s" }), detail("text", { text: "m" }), detail("text", { text: "", index: 1 })) },
  ],
  [
    "LiteLLM's blocks",
    [{ reasoning_content: "H", thinking_blocks: [block("H", "")] }, { reasoning_content: "m", thinking_blocks: [block("m", "")] }, { thinking_blocks: [block("Hm", "s")] }, calling],
    { ...calling, content: null, reasoning_content: "Hm", thinking_blocks: [block("Hm", "s")] },
  ],
  [
    "Mistral's parts",
    [{ content: [thinking("H")] }, { content: [thinking("m"), text("Hi")] }],
    { content: [thinking("Hm"), text("Hi")] },
  ],
  [
    "Gemini's thoughts and signature",
    [{ content: "<thought>Hm", ...google({ thought: true }) }, { content: "</thought>Hi" }, google({ thought_signature: "s" })],
    { content: "Hi", ...google({ thought_signature: "s" }) },
  ],
  ["Gemini's thoughts alone", [{ content: "Hm", ...google({ thought: true }) }, { content: "Hi" }], { content: "Hi" }],
  [
    "GitHub Copilot's fields",
    [{ reasoning_text: "Hm" }, { content: "Hi", reasoning_opaque: "s" }],
    { content: "Hi", reasoning_text: "Hm", reasoning_opaque: "s" },
  ],
  ["reasoning that comes last", [calling, { reasoning: "Hm" }], { ...calling, content: null, reasoning: "Hm" }],
  ["plain reasoning in a turn with no tools", [{ reasoning_content: "Hm" }, { content: "Hi" }], { content: "Hi" }],
];

describe("a Chat Completions message", () => {
  it.each(forms)("shows and sends back %s", async (_, deltas, sentBack) => {
    const { thought, sent, chunks } = await roundTrip([...deltas.map(delta), finish()]);
    expect([thought, sent]).toEqual(["Hm", [{ role: "assistant", ...sentBack }]]);
    expect(chunks.filter(({ type }) => type === "notice")).toEqual([]);
  });

  it("sends back the mark that version 0.1.0 stored", async () => {
    const { body } = await exchange([], {
      messages: [
        { id: "1", role: "reasoning", content: "Hm", encryptedValue: "field:reasoning" },
        { id: "2", role: "assistant", toolCalls: [{ ...calling.tool_calls[0]!, type: "function" }] },
      ],
    });
    expect(body?.messages).toEqual([{ role: "assistant", content: null, reasoning: "Hm", ...calling }]);
  });

  it("numbers the sources that come beside every chunk, with titles that come last", async () => {
    const [a, b] = ["https://a.example", "https://b.example"];
    expect(
      await read(
        { ...delta({ content: "Hi[2]" }), citations: [a, b] },
        {
          citations: [a, b],
          search_results: [
            { url: a, title: "A", snippet: "raw" },
            { url: b, title: "B" },
          ],
        },
      ),
    ).toEqual({
      chunks: [
        text("Hi[2]"),
        citation({ url: a, title: "A", number: 1 }),
        citation({ url: b, title: "B", number: 2 }),
      ],
    });
  });

  it("does not list a source again that an annotation has given", async () => {
    const url = "https://a.example";
    const cited = delta({ annotations: [{ type: "url_citation", url_citation: { url } }] });
    expect(await read({ ...cited, citations: [url] })).toEqual({ chunks: [citation({ url })] });
  });

  it("reads Azure's context, Zhipu's search and Mistral's references", async () => {
    const context = {
      intent: "[]",
      citations: [{ content: "raw", title: null, url: null, filepath: "a.md" }],
    };
    expect(
      await read(
        delta({ context }),
        delta({ content: [text("Hi"), { type: "reference", reference_ids: [3] }] }),
      ),
    ).toEqual({
      chunks: [
        text("Hi"),
        citation({ reference_ids: [3], annotated_regions: span(2, 2) }),
        citation({ title: "a.md", filepath: "a.md", number: 1 }),
      ],
    });
    expect(await read({ web_search: [{ title: "A", link: "https://a.example" }] })).toEqual({
      chunks: [citation({ title: "A", url: "https://a.example", number: 1 })],
    });
  });

  it("passes on images, in a list or as parts", async () => {
    const url = "data:image/png;base64,QUJD";
    const file = { type: "file", mimeType: "image/png", data: "QUJD" };
    expect(
      await read(
        delta({ images: [{ image_url: { url } }] }),
        delta({ content: [{ type: "image_url", image_url: url }] }),
      ),
    ).toEqual({ chunks: [file, file] });
  });

  it("reads a call in the older field", async () => {
    expect(
      await read(delta({ function_call: { name: "find" } }), delta({ function_call: { arguments: "{}" } })),
    ).toEqual({
      chunks: [call(0, "find"), args(0, "{}")],
    });
  });

  it("names the output that it cannot pass on, but no label or empty field", async () => {
    expect(
      await read(
        delta({ role: "assistant", channel: "final", token_id: 7, extra: { list: [] }, audio_content: "" }),
        delta({ audio: { data: "QUJD", transcript: "Hi" } }),
        delta({ content: [{ type: "video" }], annotations: [{ type: "map" }] }),
        delta({ images: [{ image_url: { url: "https://a.example/a.png" } }] }),
        { related_questions: ["Why?"] },
      ),
    ).toEqual({
      chunks: [
        text("Hi"),
        skipped("audio, video, a citation of type map, an image that is not inline, related_questions"),
      ],
    });
  });
});
