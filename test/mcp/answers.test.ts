import { toolContent, ToolError, toolResult } from "@waystate/core";
import { describe, expect, test, vi } from "vitest";
import { connect } from "../support/client.js";
import { until } from "../support/waiting.js";
import { EVERY_KIND, rawServer, rpc, type Script } from "./raw-server.js";
import { agentWith, calling, open } from "./use-tools.js";

const block = (text: string) => ({ type: "text" as const, text });
const result = (value: unknown) => rpc({ result: value });
const OK = { content: [block("ok")] };
const told = (message: string) => ({ told: expect.stringContaining(message) });
const UNREADABLE = told("The server answered, so the request may have taken effect");
const UNKNOWN = { failed: "OUTCOME_UNKNOWN" };
const file = (type: "image" | "document", mimeType: string) => ({
  type,
  source: { type: "data" as const, value: "aGk=", mimeType },
});

const ANSWERS: Record<string, [reply: string, outcome: unknown]> = {
  "null content": [result({ content: null }), ""],
  "null for all that is absent": [
    result({ ...OK, structuredContent: null, isError: null, _meta: null }),
    "ok",
  ],
  "content that is a string": [result({ content: "ok" }), "ok"],
  "content that is one block": [result({ content: block("ok") }), "ok"],
  "loose blocks": [result({ content: ["a", null, { text: "b" }, 3] }), "a\nb\n3"],
  "an unknown block": [
    result({ content: [block("a"), { type: "chart", y: 1 }] }),
    'a\n{"type":"chart","y":1}',
  ],
  "text that is no string": [
    result({ content: [{ type: "text", text: [1] }] }),
    '{"type":"text","text":[1]}',
  ],
  "an image with no type": [
    result({ content: [{ type: "image", data: "aGk=" }] }),
    toolContent([file("document", "application/octet-stream")]),
  ],
  "data beside text and an image": [
    result({
      content: [block("a"), { type: "image", data: "aGk=", mimeType: "image/png" }],
      structuredContent: [1],
    }),
    toolContent([block("[1]"), block("a"), file("image", "image/png")]),
  ],
  "an array as data": [result({ ...OK, structuredContent: [1] }), toolResult({ model: "ok", ui: [1] })],
  "zero as data": [result({ content: null, structuredContent: 0 }), "0"],
  "data against the output schema": [result({ structuredContent: { n: "a" } }), '{"n":"a"}'],
  "members of its own": [result({ rows: 2 }), '{"rows":2}'],
  "a null result": [result(null), ""],
  "a string result": [result("ok"), "ok"],
  "no result": [rpc({}), ""],
  "a null error and an extra member": [rpc({ result: OK, error: null, took: 3 }), "ok"],
  "a quoted id and no version": [`{"id":"$ID","result":${JSON.stringify(OK)}}`, "ok"],
  "a batch with a broken notification": [`[{"jsonrpc":"2.0","method":7},${result(OK)}]`, "ok"],
  "a line separator": [result({ content: [block("a\u2028b")] }), "a\u2028b"],
  "isError and no content": [result({ isError: true, content: null }), told("gave no reason")],
  "the error -32000": [rpc({ error: { code: -32000, message: "Closed" } }), told("-32000: Closed")],
  "the error -32001": [rpc({ error: { code: -32001, message: "Too slow" } }), told("-32001: Too slow")],
  "the error -32020": [rpc({ error: { code: -32020, message: "Header" } }), told("-32020: Header")],
  "an error with an odd code": [rpc({ result: null, error: { code: "E", message: "No" } }), told(": No")],
  "an error that is a string": [rpc({ error: "No" }), told(": No")],
  "NaN after the id": ['{"jsonrpc": "2.0", "id": $ID, "result": {"n": NaN}}', UNREADABLE],
  "NaN before the id": ['{"result":{"id":0,"n":NaN},"jsonrpc":"2.0","id":$ID}', UNREADABLE],
  "a task": [result({ resultType: "task", taskId: "1" }), told('of type "task"')],
  "a question": [
    result({
      resultType: "input_required",
      requestState: "1",
      inputRequests: { a: { method: "elicitation/create", params: { message: "Which one?" } } },
    }),
    told("cannot be given here: Which one?"),
  ],
};

const TOTAL_MS = 600_000;

async function start(script: Script, options = {}) {
  const outputSchema = { type: "object", properties: { n: { type: "number" } }, required: ["n"] };
  const server = await rawServer({ ...script, pages: { first: { tools: [{ name: "t", outputSchema }] } } });
  const { call, tools } = await open({ ...server.options, ...options });
  const outcome = (input: object) =>
    call("t", { input }).catch((error: Error & { code?: string }) =>
      error instanceof ToolError ? { told: error.message } : { failed: error.code },
    );
  return { tools, outcome, sent: () => server.count("tools/call") };
}

describe.each(EVERY_KIND)("over $via (modern: $modern)", (kind) => {
  test("an answer of any shape is an answer, and its call is sent once", async () => {
    const { outcome, sent } = await start(kind);
    for (const [name, [reply, expected]] of Object.entries(ANSWERS))
      expect([name, await outcome({ reply })]).toEqual([name, expected]);
    expect(sent()).toBe(Object.keys(ANSWERS).length);
  });

  test("no answer, or another call's, leaves the outcome unknown, and the call is sent once", async () => {
    const { outcome, sent } = await start(kind, { totalTimeoutMs: TOTAL_MS, timeoutMs: 2 * TOTAL_MS });
    const timers = vi.spyOn(globalThis, "setTimeout");
    const replies = [undefined, result(OK).replace("$ID", "999"), result(OK).slice(0, -8), "<p>Sign in</p>"];
    const outcomes = Promise.all(replies.map((reply) => outcome({ reply })));
    await until(() => sent() >= replies.length);
    // By the time that a later call has its answer, these replies have been read. Then their time runs out.
    await outcome({ reply: result(OK) });
    for (const [expire, ms] of timers.mock.calls) if (ms === TOTAL_MS) expire();

    expect(await outcomes).toEqual(replies.map(() => UNKNOWN));
    expect(sent()).toBe(replies.length + 1);
  });
});

describe.each(["stdio", "json", "sse"] as const)("a large result over %s", (via) => {
  const reply = result({ content: [block("$FILL")] });

  test("is cut to what a client can take, and the thread goes on", async () => {
    const { tools } = await start({ via });
    const script = [calling("t", { reply, fill: 12_000_000 }), "Done", "Again", "Reloaded"];
    const { client, server, results } = await agentWith(tools, script);
    const run = await client.send("go");
    expect([run.error, run.text]).toEqual([undefined, "Done"]);
    expect(results()).toEqual([expect.stringMatching(/^\[The result is over 8 MiB.*\]\nx{500000}$/)]);
    expect((await client.send("more")).text).toBe("Again");
    expect((await connect(server.url).send("and more")).text).toBe("Reloaded");
  });

  test("that is too large to read is told to the model, and the next call works", async () => {
    const { outcome } = await start({ via });
    expect(await outcome({ reply, fill: 65 * 2 ** 20 })).toEqual(UNREADABLE);
    expect(await outcome({ reply, fill: 2 })).toBe("xx");
  });
});

test("a result is whole up to 8 MiB, and past that says what it lost, wherever its bulk is", async () => {
  const { outcome } = await start({ via: "json" });
  const large = (reply: string) => outcome({ reply, fill: 9_000_000 });
  const note = "[The result is over 8 MiB. Only its text is kept, up to 500000 characters";
  expect(await outcome({ reply: result("$FILL"), fill: 8_000_000 })).toHaveLength(8_000_000);
  expect(await large(result({ ...OK, structuredContent: ["$FILL"] }))).toBe(`${note}.]\nok`);
  expect(await large(result({ content: [block("ok"), { type: "image", data: "$FILL" }] }))).toBe(
    `${note}, and none of its files (1).]\nok`,
  );
  expect(await large(result({ content: "$FILL", isError: true }))).toEqual(told(note));
  expect(await large(rpc({ error: "$FILL" }))).toEqual(told(note));
});

test("over HTTP, the body decides whether a call was answered", async () => {
  const { outcome } = await start({ via: "json" }, { timeoutMs: 600_000 });
  const error = { code: -32603, message: "Broken" };
  const cases: [object, unknown][] = [
    [{ status: 500, reply: rpc({ error }) }, told("Broken")],
    [{ status: 500, reply: rpc({ error, id: null }) }, UNKNOWN],
    [{ status: 200, reply: rpc({ error, id: null }) }, told("Broken")],
    [{ status: 404, reply: rpc({ error, id: null }) }, told("refused with HTTP 404")],
    [{ type: "text/plain", reply: result(OK) }, "ok"],
    [{ type: "text/event-stream", reply: result(OK).replaceAll(",", ",\n") }, "ok"],
    [{ type: "text/event-stream", reply: "" }, UNKNOWN],
  ];
  for (const [input, expected] of cases) expect([input, await outcome(input)]).toEqual([input, expected]);
});

test("a server that keeps putting a call off gets ten rounds", async () => {
  const { outcome, sent } = await start({ via: "json", modern: true });
  const reply = result({ resultType: "input_required", requestState: "later" });
  expect([await outcome({ reply }), sent()]).toEqual([told("kept putting the call off"), 10]);
});
