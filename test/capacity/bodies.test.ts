import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { workflow } from "@waystate/core";
import { aguiHandler } from "@waystate/server";
import fc from "fast-check";
import { expect, test } from "vitest";
import { assign, createMachine } from "xstate";
import { z } from "zod";
import { post, serve } from "../support/serve.js";
import { eventually } from "../support/waiting.js";
import { metered } from "./metered.js";

const list = z.object({ items: z.array(z.string()) });
const flow = () =>
  workflow(createMachine({ id: "flow", context: { items: [] }, on: { add: { actions: assign({}) } } }), {
    events: { add: list },
    editable: list,
  });
const hello = { id: "m", role: "user", content: "Hello" };
const messageOf = async (response: Response) => [
  response.status,
  ((await response.json()) as { error: Error }).error.message,
];
const zeros = (count: number) => Array<number>(count).fill(0);

test.for([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["BR", brotliCompressSync],
] as const)(
  "a body in %s is read, and one that is broken or has too many values is refused unparsed",
  async ([encoding, pack]) => {
    const { telemetry, heldBytes } = metered();
    const { url } = await serve(flow(), { telemetry, maxValues: 1000 });
    const send = (body: Buffer) =>
      fetch(url, {
        method: "POST",
        body,
        headers: { "content-type": "application/json", "content-encoding": encoding },
      });
    expect(await (await send(pack(JSON.stringify({ messages: [hello] })))).text()).toContain("RUN_FINISHED");
    expect((await send(pack("{}".padEnd(100_000)).subarray(0, -5))).status).toBe(400);
    // Were it parsed, the missing bracket would be what is wrong with it.
    expect(await messageOf(await send(pack(`{"tools":[${"0,".repeat(100_000)}`)))).toEqual([
      413,
      expect.stringContaining("(maxValues)"),
    ]);
    await eventually(async () => expect(await heldBytes()).toBe(0));
  },
);

test("values are counted alike in the text and in the parsed body, whatever the strings hold", async () => {
  const countOf = (value: unknown): number =>
    1 +
    (typeof value === "object" && value
      ? Object.values(value).reduce((sum: number, each) => sum + countOf(each), 0)
      : 0);
  const { engine, url } = await serve(flow(), { maxValues: 200, rateLimit: false });
  const handle = aguiHandler(engine, { authenticate: () => ({ user: "user" }) });
  const tricky = fc.string({ unit: fc.constantFrom('"', "\\", ",", "[", "{", "]", "a", " ", "é") });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      tricky,
      fc.integer(),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(tricky, tie("value"), { maxKeys: 3 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(value, fc.constantFrom(0, 2), fc.boolean(), async (extra, indent, isOver) => {
      const body = { messages: [], extra, padding: [] as number[] };
      body.padding = zeros(200 - countOf(body) + Number(isOver));
      const text = JSON.stringify(body, null, indent);
      // Over the limit, the text is cut short, so only the count before parsing can give a 413.
      const response = await handle(
        new Request(url, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: isOver ? text.slice(0, -1) : text,
        }),
      );
      await response.text();
      expect(response.status).toBe(isOver ? 413 : 200);
    }),
    { numRuns: 150, examples: [['\\"'.repeat(10_000) + ",".repeat(500), 0, false]] },
  );
});

test.for([
  ["tools", { messages: [], tools: zeros(2001) }],
  ["context", { messages: [], context: zeros(2001) }],
  ["messages[1].content", { messages: [hello, { ...hello, content: zeros(2001) }] }],
  ["messages[0].toolCalls", { messages: [{ id: "a", role: "assistant", toolCalls: zeros(2001) }] }],
] as const)("%s has at most 2,000 items", async ([path, body]) => {
  const { url } = await serve(flow());
  expect(await messageOf(await post(url, body))).toEqual([413, `${path}: over the limit of 2000 items.`]);
});

test("a fault deep in a long list is named by its place, and the faults after its batch are not looked for", async () => {
  const { url } = await serve(flow());
  const good = Array.from({ length: 1234 }, (_, n) => ({ ...hello, id: `m${n}` }));
  const [status, message] = await messageOf(await post(url, { messages: [...good, ...zeros(18_000)] }));
  expect([status, message]).toEqual([400, expect.stringMatching(/^messages\[1234\]: .*; and 495 more$/)]);
});

test("an event or an edit that a schema would check has a fifth of maxValues, and published state that is sent back has more", async () => {
  const { url } = await serve(flow(), { maxValues: 1000 });
  const items = zeros(300);
  expect((await post(url, { threadId: "t", messages: [hello], state: { other: items } })).status).toBe(200);
  const refusal = "A value in the request has over 200 parts (a fifth of maxValues).";
  expect(await messageOf(await post(`${url}/threads/t/events`, { type: "add", items }))).toEqual([
    413,
    refusal,
  ]);
  expect(await messageOf(await post(url, { threadId: "t", messages: [], state: { items } }))).toEqual([
    413,
    refusal,
  ]);
});

const call = (metadata: object) => ({ id: "c", function: { name: "f" }, metadata });

test.for([
  [
    "tools",
    (value: object) => ({
      messages: [hello],
      tools: ["a", "b"].map((name) => ({ name, parameters: value })),
    }),
  ],
  [
    "The metadata of messages",
    (metadata: object) => ({
      messages: [{ ...hello, metadata, content: [{ type: "text", text: "a", metadata }] }],
    }),
  ],
  [
    "The metadata of messages",
    (metadata: object) => ({
      messages: [{ id: "a", role: "assistant", toolCalls: [call(metadata), call(metadata)] }, hello],
    }),
  ],
] as const)("%s may have a tenth of maxValues together", async ([name, body]) => {
  const { url } = await serve(flow(), { maxValues: 1000 });
  expect((await post(url, body({ enum: zeros(40) }))).status).toBe(200);
  expect(await messageOf(await post(url, body({ enum: zeros(60) })))).toEqual([
    413,
    `${name}: over the limit of 100 JSON values together (a tenth of maxValues).`,
  ]);
});

test("a request adds at most 2,000 user messages to a thread, and a new thread may begin with more", async () => {
  const { url } = await serve(flow());
  const messages = (prefix: string) => zeros(2001).map((_, n) => ({ ...hello, id: prefix + n }));
  expect(await (await post(url, { threadId: "t", messages: messages("a") })).text()).toContain(
    "RUN_FINISHED",
  );
  expect(await messageOf(await post(url, { threadId: "t", messages: messages("b") }))).toEqual([
    413,
    "messages: over the limit of 2000 user messages that are new to the thread.",
  ]);
});
