import type { ModelMessage } from "@waystate/core";
import { describe, expect, it } from "vitest";
import { openai } from "./index.js";
import { collect, completed, exchange, finish, pastCall, startProvider } from "./provider.fixture.js";

type Content = Extract<ModelMessage, { role: "user" }>["content"];
type Part = Exclude<Content, string>[number];

const data = (mimeType: string, value = "QUJD") => ({ type: "data" as const, mimeType, value });
const url = (value: string) => ({ type: "url" as const, value });
const file = (provider?: string) => ({ type: "file" as const, value: "file-1", provider });
const user = (content: Content): ModelMessage => ({ id: "u", role: "user", content });
const skipped = { type: "notice", code: "ATTACHMENT_SKIPPED", message: expect.any(String) };
const look: Part = { type: "text", text: "Look" };
const image: Part = { type: "image", source: data("image/png") };
const video: Part = { type: "video", source: data("video/mp4") };
const png = "data:image/png;base64,QUJD";
const chatImage = (url: string) => ({ type: "image_url", image_url: { url } });
const inputImage = (fields: object) => ({ type: "input_image", detail: "auto", ...fields });
const pdf = { filename: "a.pdf", file_data: "data:application/pdf;base64,QUJD" };
const web = "https://files.example/a";

// prettier-ignore
const cases: [name: string, part: Part, chat?: object, responses?: object][] = [
  ["an inline image", image, chatImage(png), inputImage({ image_url: png })],
  ["an image as a data URL", { type: "image", source: url(png) }, chatImage(png), inputImage({ image_url: png })],
  ["an image URL", { type: "image", source: url(web) }, chatImage(web), inputImage({ image_url: web })],
  ["an image handle", { type: "image", source: file("openai") }, undefined, inputImage({ file_id: "file-1" })],
  ["MP3 audio", { type: "audio", source: data("audio/mpeg") }, { type: "input_audio", input_audio: { data: "QUJD", format: "mp3" } }],
  ["WAV audio", { type: "audio", source: data("Audio/WAV; rate=8000") }, { type: "input_audio", input_audio: { data: "QUJD", format: "wav" } }],
  ["an inline PDF", { type: "document", source: data("application/pdf"), metadata: { filename: "a.pdf" } }, { type: "file", file: pdf }, { type: "input_file", ...pdf }],
  ["a document URL", { type: "document", source: url(web) }, undefined, { type: "input_file", file_url: web }],
  ["a document handle", { type: "document", source: file() }, { type: "file", file: { file_id: "file-1" } }, { type: "input_file", file_id: "file-1" }],
  ["another provider's handle", { type: "document", source: file("google") }],
  ["a URL that is not on the web", { type: "image", source: url("blob:picture") }],
  ["an SVG image", { type: "image", source: data("image/svg+xml") }],
  ["an empty image", { type: "image", source: data("image/png", "") }],
  ["a spreadsheet", { type: "document", source: data("application/vnd.ms-excel") }],
  ["a video", video],
];

const remarked = "Look\n[An attachment was left out because you cannot read its format.]";

describe("content parts", () => {
  it.each(cases)("sends or skips %s", async (_, part, chat, responses) => {
    const messages = [user([look, part])];
    const viaChat = await exchange([finish()], { messages }, { fileHandles: true });
    expect(viaChat.result).toEqual({ chunks: chat ? [] : [skipped] });
    expect(viaChat.body?.messages).toEqual([{ role: "user", content: chat ? [look, chat] : remarked }]);

    const viaResponses = await exchange([completed()], { messages }, { api: "responses", fileHandles: true });
    expect(viaResponses.result).toEqual({ chunks: responses ? [] : [skipped] });
    expect(viaResponses.body?.input).toEqual([
      { role: "user", content: responses ? [{ type: "input_text", text: "Look" }, responses] : remarked },
    ]);
  });

  it("skips a file handle unless they are allowed", async () => {
    const messages = [user([look, { type: "document", source: file() }])];
    const { body, result } = await exchange([finish()], { messages });
    expect([body?.messages, result]).toEqual([[{ role: "user", content: remarked }], { chunks: [skipped] }]);
  });

  it("hands a URL on without fetching it", async () => {
    const { origin, baseURL, requests } = await startProvider([finish()]);
    const messages = [user([{ type: "image", source: url(`${origin}/a.png`) }])];
    expect(await collect(openai("m", { baseURL }), { messages })).toEqual({ chunks: [] });
    expect(requests.map(({ url, body }) => [url, body.messages])).toEqual([
      ["/v1/chat/completions", [{ role: "user", content: [chatImage(`${origin}/a.png`)] }]],
    ]);
  });

  it("tells the model when nothing of a message is left", async () => {
    const { body } = await exchange([finish()], { messages: [user([video])] });
    expect(body?.messages).toEqual([{ role: "user", content: expect.stringContaining("left out") }]);
  });

  it("gives a notice for the latest input only", async () => {
    const said: ModelMessage = { id: "a", role: "assistant", content: "One moment." };
    const { result } = await exchange([finish()], { messages: [user([video]), said, user([video]), said] });
    expect(result).toEqual({ chunks: [skipped] });
  });

  it("sends a list-valued tool result as far as each API can", async () => {
    const messages: ModelMessage[] = [
      { id: "1", role: "assistant", toolCalls: [pastCall("c1")] },
      {
        id: "2",
        role: "tool",
        toolCallId: "c1",
        content: [look, image, { type: "text", text: "Late" }],
        error: "Late",
      },
    ];
    const viaChat = await exchange([finish()], { messages });
    expect(viaChat.result).toEqual({ chunks: [skipped] });
    expect(viaChat.body).toHaveProperty("messages.1", {
      role: "tool",
      tool_call_id: "c1",
      content: `${remarked}\nLate`,
    });

    const viaResponses = await exchange([completed()], { messages }, { api: "responses" });
    expect(viaResponses.result).toEqual({ chunks: [] });
    expect(viaResponses.body).toHaveProperty("input.1.output", [
      { type: "input_text", text: "Look" },
      inputImage({ image_url: png }),
      { type: "input_text", text: "Late" },
    ]);
  });
});
