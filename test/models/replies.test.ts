import { agent, type ModelChunk, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { connect } from "../support/client.js";
import { only } from "../support/drive.js";
import { serve } from "../support/serve.js";
import { calling, chat, codes, finder, lines } from "./chat.js";

const text = (text: string): ModelChunk => ({ type: "text", text });
const resultOf = (run: Parameters<typeof only>[0]) => only(run, "RUN_FINISHED")[0]?.result;

describe("structured output", () => {
  const json = '{"note":"a ``` and a </think> stay"}';
  const read = async (reply: string) =>
    (await chat(scriptedModel([reply]), { output: z.object({ note: z.string() }), outputRepairs: 0 })).send(
      "Go",
    );

  test("is read as it is, whatever its text holds", async () => {
    expect(resultOf(await read(json))).toEqual(JSON.parse(json));
  });

  test.each([
    '<think>Perhaps {"note":"no"}?</think>\n{"note":"yes"}',
    'Perhaps {"note":"no"}?</think>{"note":"yes"}',
    '<thinking>{"note":"no"}</thinking>\n```json\n{"note":"yes"}\n```',
    'Here it is, as {asked}:\n```JSON\n{"note":"yes"}\n```\nAnything else?',
    '```\n{"note":"yes"}',
    '```json\n{"note":"yes"}\n```\nUse it so:\n```js\nrun({ a })\n```',
    '\ufeffSure! {"note":"yes"} Done.',
  ])("is found in %j", async (reply) => {
    expect(resultOf(await read(reply))).toEqual({ note: "yes" });
  });

  test.each([
    '{"note":"no"} or {"note":"yes"}',
    '```json\n{"note":"no"}\n```\n```json\n{"note":"yes"}\n```',
    '<think>Perhaps {"note":"no"}',
    '<thinking>Perhaps {"note":"no"}',
  ])("is not guessed from %j", async (reply) => {
    expect((await read(reply)).error?.code).toBe("OUTPUT_INVALID");
  });
});

describe("thinking tags", () => {
  test.each([
    ["\n<think>a < b</think>\n\nSo <think> it is.", ["reasoning: a < b", "assistant: So <think> it is."]],
    ["<thin ice", ["assistant: <thin ice"]],
    ["<th", ["assistant: <th"]],
  ])("in %j are read alike wherever the chunks are split", async (reply, messages) => {
    for (const size of [1, 2, 3, 5, 100]) {
      const chunks = reply.match(new RegExp(`.{1,${size}}`, "gs"))!.map(text);
      expect(lines((await (await chat(scriptedModel([chunks]))).send("Go")).messages).slice(1)).toEqual(
        messages,
      );
    }
  });

  test.each(["<think>Hm", "<think>Hm</think>"])(
    "with nothing after them, as in %j, give a notice",
    async (reply) => {
      expect(codes(await (await chat(scriptedModel([reply]))).send("Go"))).toEqual(["REPLY_TRUNCATED"]);
    },
  );

  test("go back in the text of a reply that calls tools, and not with any other", async () => {
    const model = scriptedModel([
      { text: "<think>Look</think>", ...calling("find") },
      "<think>Say</think>Found.",
      "Bye.",
    ]);
    const thread = await chat(model, { tools: finder(() => "It") });
    expect(resultOf(await thread.send("Go"))).toBe("Found.");
    await thread.send("Thanks");
    expect(lines(model.requests[2]!.messages).filter((line) => !/^(user|tool)/.test(line))).toEqual([
      "assistant: <think>Look</think>\n\n find()",
      "assistant: Found.",
    ]);
  });
});

test.each(["", " \n"])("an agent's output is what it said, when its last reply is %j", async (last) => {
  const model = scriptedModel([
    "Earlier.",
    { text: "It is on its way.", ...calling("find") },
    calling("find"),
    last,
    "",
  ]);
  const thread = await chat(model, { tools: finder(() => "Sent") });
  await thread.send("Hello");
  expect([resultOf(await thread.send("Go")), resultOf(await thread.send("More"))]).toEqual([
    "It is on its way.",
    "",
  ]);
});

test("a result that is not plain JSON reaches the model whole, and what has no form is named", async () => {
  const loop: Record<string, unknown> = {};
  loop.self = loop;
  const shared = { id: 1 };
  const cases: Record<string, [unknown, unknown]> = {
    bigint: [9_007_199_254_740_993n, "9007199254740993"],
    set: [new Set(["urgent", 2n]), ["urgent", "2"]],
    map: [new Map([["__proto__", new Set([1])]]), JSON.parse('{"__proto__":[1]}')],
    keyed: [
      new Map<unknown, string>([
        [1, "a"],
        ["1", "b"],
      ]),
      [
        [1, "a"],
        ["1", "b"],
      ],
    ],
    date: [new Date(0), "1970-01-01T00:00:00.000Z"],
    bytes: [Buffer.from("hi"), { base64: "aGk=" }],
    view: [new Uint8Array([0, 104, 105]).subarray(1), { base64: "aGk=" }],
    floats: [new Float32Array([0.5, Number.NaN]), [0.5, "NaN"]],
    infinite: [-Infinity, "-Infinity"],
    error: [
      Object.assign(new RangeError("Far"), { code: 7 }),
      { name: "RangeError", message: "Far", code: 7 },
    ],
    url: [new URL("https://example.test/"), "https://example.test/"],
    twice: [
      [shared, shared],
      [shared, shared],
    ],
    methods: [{ id: 1, save() {} }, { id: 1 }],
    loop: [loop, { self: expect.stringContaining("a circular reference") }],
    invalid: [new Date(Number.NaN), expect.stringContaining("an invalid Date")],
    promise: [Promise.resolve(1), expect.stringContaining("Promise")],
    response: [new Response("hi"), expect.stringContaining("Response")],
  };
  const column = (at: number) =>
    Object.fromEntries(Object.entries(cases).map(([name, pair]) => [name, pair[at]]));
  const model = scriptedModel([calling("find"), "Fine."]);
  await (await chat(model, { tools: finder(() => column(0)) })).send("Go");
  expect(JSON.parse(model.requests[1]!.messages.at(-1)!.content as string)).toEqual(column(1));
});

test("a signature on the text, a file and a request for consent reach the official client", async () => {
  const model = scriptedModel([
    [
      text("Drawn."),
      { type: "file", mimeType: "image/png", data: "aGk=" },
      { type: "text-signature", encryptedValue: "signed" },
      { type: "consent", url: "https://example.test/consent?a=1" },
      { type: "consent", url: "javascript:alert(1)" },
      { type: "hologram" } as never,
    ],
    "Bye.",
  ]);
  const client = connect((await serve(workflow(agent({ name: "chat", model })))).url);
  const run = await client.send("Draw");
  expect(run.built).toEqual(run.messages);
  expect(run.messages.at(-1)).toMatchObject({
    activityType: "file",
    content: { mimeType: "image/png", data: "aGk=" },
  });
  expect(only(run, "CUSTOM").filter(({ name }) => name === "oauth_consent_request")).toMatchObject([
    { value: { consent_link: "https://example.test/consent?a=1" } },
  ]);
  expect(codes(run)).toEqual(["OUTPUT_SKIPPED", "OUTPUT_SKIPPED"]);
  await client.send("Thanks");
  expect(model.requests[1]!.messages.slice(1, -1)).toMatchObject([
    { content: "Drawn.", encryptedValue: "signed" },
  ]);
});
