import type { ModelMessage } from "@waystate/core";
import { describe, expect, test } from "vitest";
import {
  called,
  candidates,
  CLAUDE,
  collect,
  exchange,
  finish,
  GEMINI,
  message,
  notice,
  result,
  said,
  streaming,
  text,
  tools,
  user,
} from "./provider.fixture.js";

const inline = <Type extends string>(type: Type, mimeType: string) => ({
  type,
  source: { type: "data" as const, value: "AQID", mimeType },
});
const linked = <Type extends string>(type: Type, value: string) => ({
  type,
  source: { type: "url" as const, value },
});
const png = inline("image", "image/png");
const wav = inline("audio", "audio/wav");
const leftOut = { type: "text", text: expect.stringContaining("left out") };
const skipped = notice("ATTACHMENT_SKIPPED");
const withResult = (...content: Parameters<typeof result>[1][number][]) => ({
  tools,
  messages: [user("Hi"), called("c1"), result("c1", content as Parameters<typeof result>[1])],
});

test("settings and headers reach the provider, and one that is dropped gives a notice", async () => {
  const { body, requests, chunks } = await exchange(
    CLAUDE,
    message([]),
    { instructions: "Be brief." },
    {
      maxOutputTokens: 99,
      temperature: 0,
      seed: 1,
      headers: { "x-team": "a" },
      providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } },
    },
  );
  expect(body).toMatchObject({
    system: [text("Be brief.")],
    max_tokens: 99,
    temperature: 0,
    cache_control: { type: "ephemeral" },
  });
  expect(requests[0]?.headers["x-team"]).toBe("a");
  expect(chunks).toEqual([{ ...notice("OUTPUT_SKIPPED"), message: expect.stringContaining("seed") }]);
});

describe("past calls", () => {
  const messages = [user("Hi"), called("c1", "c2"), result("c1", "Found"), result("c2", "", "Gone")];

  test("the results of one reply are one message, and a failure is marked", async () => {
    expect((await exchange(CLAUDE, message([]), { messages, tools })).body).toHaveProperty(
      "messages.2.content",
      [
        { type: "tool_result", tool_use_id: "c1", content: "Found" },
        { type: "tool_result", tool_use_id: "c2", content: "Error: Gone", is_error: true },
      ],
    );
    const { body, chunks } = await exchange(GEMINI, candidates([]), { messages, tools });
    expect(body.contents).toMatchObject([
      {},
      {},
      { parts: [{ functionResponse: { name: "find" } }, { functionResponse: {} }] },
    ]);
    expect(chunks).toEqual([]);
  });

  test("they are text when no tools are offered", async () => {
    const told = '[Called find with {"id":"7"}]';
    const heading = text("[The result of find]");
    expect((await exchange(CLAUDE, message([]), { messages })).body.messages).toEqual([
      { role: "user", content: [text("Hi")] },
      { role: "assistant", content: [text(`${told}\n${told}`)] },
      { role: "user", content: [heading, text("Found"), heading, text("Error: Gone")] },
    ]);
  });
});

describe("attachments", () => {
  test("Anthropic gets data, data URLs and the URLs that it fetches itself", async () => {
    const pdf = { ...inline("document", "Application/PDF; version=1"), metadata: { filename: "a.pdf" } };
    const content = [
      linked("image", "data:image/jpg;base64,AQID"),
      linked("image", "https://example.test/a"),
      pdf,
    ];
    const { body, chunks } = await exchange(CLAUDE, message([]), { messages: [user(content)] });
    expect(body).toHaveProperty("messages.0.content", [
      { type: "image", source: { type: "base64", media_type: "image/jpeg", data: "AQID" } },
      { type: "image", source: { type: "url", url: "https://example.test/a" } },
      {
        type: "document",
        source: { type: "base64", media_type: "application/pdf", data: "AQID" },
        title: "a.pdf",
      },
    ]);
    expect(chunks).toEqual([]);
  });

  test.each([
    ["a type that the package refuses", wav],
    ["a URL that the provider does not fetch", linked("video", "https://example.test/a.mp4")],
    ["a URL that is not the web's", linked("image", "s3://bucket/a.png")],
    ["a file handle", { type: "image" as const, source: { type: "file" as const, value: "file_1" } }],
  ])("%s is left out, with a notice while it is new", async (_, part) => {
    const messages: ModelMessage[] = [user([part, png, inline("video", "video/mp4")])];
    const first = await exchange(CLAUDE, message([]), { messages });
    expect(first.requests).toMatchObject([
      { body: { messages: [{ content: [leftOut, { type: "image" }, leftOut] }] } },
    ]);
    expect(first.chunks).toMatchObject([skipped, skipped]);
    const later = await exchange(CLAUDE, message([]), { messages: [...messages, said("Hm"), user("So?")] });
    expect([later.chunks, later.error]).toEqual([[], undefined]);
  });

  test("the address of a file that was uploaded to Gemini counts as a file handle", async () => {
    const uploaded = linked("image", "https://generativelanguage.googleapis.com/v1beta/files/abc");
    const { body, chunks } = await exchange(GEMINI, candidates([]), { messages: [user([uploaded])] });
    expect([body.contents, chunks]).toMatchObject([[{ parts: [{ text: leftOut.text }] }], [skipped]]);
  });

  test("a tool's picture is sent, and a file that the package drops gives a notice while it is new", async () => {
    const request = withResult(text("See"), png, wav);
    const { body, chunks } = await exchange(CLAUDE, message([]), request);
    expect(body).toMatchObject({
      messages: [{}, {}, { content: [{ content: [text("See"), { type: "image" }] }] }],
    });
    expect(chunks).toMatchObject([skipped]);
    const messages = [...request.messages, said("Hm"), user("So?")];
    expect((await exchange(CLAUDE, message([]), { tools, messages })).chunks).toEqual([]);
  });

  test.each([[[png]], [[text("One"), png, text("Two")]]])(
    "Gemini 2 gets one response for a result with a picture",
    async (content) => {
      const { body } = await exchange("gemini-2.5-flash", candidates([]), withResult(...content));
      expect(JSON.stringify(body).match(/functionResponse|AQID/g)).toEqual(["functionResponse", "AQID"]);
    },
  );

  test.each([
    ["mistral.chat", withResult(png)],
    ["ollama.responses", withResult(png)],
    ["ollama.responses", { messages: [user([inline("document", "application/pdf")])] }],
  ])("%s is not given a file that it would mangle", async (provider, request) => {
    const { model, calls } = streaming([finish()], { provider });
    expect((await collect(model, request)).chunks).toMatchObject([skipped]);
    expect(JSON.stringify(calls)).not.toContain("AQID");
  });

  test("version 4 gets its own form of files", async () => {
    const { model, calls } = streaming([finish()], {
      specificationVersion: "v4",
      provider: "anthropic.messages",
      supportedUrls: Promise.resolve({ "*": [/^https:/] }),
    });
    const url = "https://example.test/a";
    await collect(model, {
      tools,
      messages: [user([linked("image", url)]), called("c1"), result("c1", [png])],
    });
    expect(calls).toHaveProperty("0.prompt.0.content", [
      { type: "file", mediaType: "image/*", data: { type: "url", url: new URL(url) } },
    ]);
    expect(calls).toHaveProperty("0.prompt.2.content.0.output.value.1", {
      type: "file",
      mediaType: "image/png",
      data: { type: "data", data: "AQID" },
    });
  });
});
