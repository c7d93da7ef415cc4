import { once } from "node:events";
import { request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { agent, createEngine, memoryStore, type ModelChunk, tool, workflow } from "@waystate/core";
import { aguiRouter } from "@waystate/server";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { connect } from "../support/client.js";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { post, serve, sseEvents } from "../support/serve.js";

const hello = {
  threadId: "t",
  runId: "r",
  protocolVersion: "1.0",
  messages: [{ id: "m", role: "user", content: "Hello" }],
};
const chat = (model = scriptedModel(() => "Hi")) =>
  workflow(agent({ name: "chat", description: "Chats", model }));

test("a stream is SSE that no proxy buffers, also for curl's Accept", async () => {
  const response = await post((await serve(chat())).url, hello, { accept: "*/*" });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "text/event-stream",
    "cache-control": "no-cache, no-transform",
    "x-accel-buffering": "no",
  });
  expect(await response.text()).toMatch(/^(data: {[^\r\n]*}\n\n)+$/);
});

test("the mount lists the workflows, and names the caller", async () => {
  const { base } = await serve([chat(), payment().flow]);
  expect(await (await fetch(base)).json()).toEqual({
    workflows: [{ name: "chat", description: "Chats" }, { name: "flow" }],
    caller: { user: "customer" },
  });
});

describe("bad input is an HTTP error that says what is wrong", () => {
  test("413 for a body that is nested too deeply", async () => {
    const response = await post(
      (await serve(chat())).url,
      `{"state":${"[".repeat(50_000)}${"]".repeat(50_000)}}`,
    );
    expect([response.status, (await response.json()).error.message]).toEqual([
      413,
      expect.stringMatching(/100 levels deep \(maxDepth\)/),
    ]);
  });

  test.each([
    ['{"threadId": ', /^The body is not valid JSON: /],
    ["", /^messages: /],
    ["[]", /must be a JSON object/],
    ["null", /must be a JSON object/],
    [{ ...hello, threadId: 7 }, /^threadId: /],
    [{ ...hello, threadId: "a\0b" }, /^threadId: holds a NUL/],
    [{ ...hello, runId: "x".repeat(257) }, /^runId: /],
    [{ ...hello, messages: "Hello" }, /^messages: /],
    [{ ...hello, messages: [null] }, /^messages\[0\]: /],
    [{ ...hello, messages: [{ id: "m", role: "robot", content: "" }] }, /^messages\[0\].role: /],
    [
      { ...hello, messages: [{ id: "m", role: "user", content: 5 }] },
      /^messages\[0\].content: expected a string or/,
    ],
    [
      { ...hello, messages: [{ role: "user", content: [{ type: "text", text: null }] }] },
      /^messages\[0\].content\[0\].text: /,
    ],
    [{ ...hello, resume: [{ interruptId: "i", status: "approved" }] }, /^resume\[0\].status: /],
  ])("400 (%#)", async (body, message) => {
    const server = await serve(chat());
    const response = await post(server.url, body);
    expect([response.status, await response.json()]).toEqual([
      400,
      { error: { code: "INVALID_REQUEST", message: expect.stringMatching(message) } },
    ]);
    expect((await sseEvents(await post(server.url, hello))).at(-1).type).toBe("RUN_FINISHED");
  });

  test("404, with the known workflows", async () => {
    const response = await post(`${(await serve([chat(), payment().flow])).base}/constructor`, hello);
    expect([response.status, await response.json()]).toEqual([
      404,
      {
        error: {
          code: "UNKNOWN_WORKFLOW",
          message: 'There is no workflow "constructor". The workflows are: chat, flow.',
        },
      },
    ]);
  });

  test("405, 413, 415, and a URL that cannot be decoded", async () => {
    const { url, base } = await serve(chat(), { router: { maxBodyBytes: 200 } });
    const responses = await Promise.all([
      fetch(url),
      post(url, { ...hello, state: "x".repeat(200) }),
      post(url, hello, { "content-type": "text/plain" }),
      post(`${base}/%E0%A4%A`, hello),
    ]);
    expect(
      await Promise.all(
        responses.map(async (response) => [
          response.status,
          ((await response.json()) as { error: { code: string } }).error.code,
        ]),
      ),
    ).toEqual([
      [405, "METHOD_NOT_ALLOWED"],
      [413, "BODY_TOO_LARGE"],
      [415, "UNSUPPORTED_MEDIA_TYPE"],
      [400, "INVALID_REQUEST"],
    ]);
  });
});

describe("authenticate", () => {
  test("is required", async () => {
    const engine = await createEngine({ workflows: [], store: memoryStore() });
    expect(() => aguiRouter(engine, {} as never)).toThrow(/Pass { authenticate }/);
    await engine.close();
  });

  test("refuses with a 401 before anything is revealed", async () => {
    const { base, url } = await serve(chat(), { router: { authenticate: async () => undefined } });
    const responses = await Promise.all([fetch(base), post(url, hello), post(`${base}/unknown`, "{")]);
    expect(responses.map(({ status }) => status)).toEqual([401, 401, 401]);
  });

  test("that throws is a 500 that leaks nothing", async () => {
    const server = await serve(chat(), {
      router: { authenticate: () => Promise.reject(new Error("ldap://secret")) },
    });
    const response = await post(server.url, hello);
    expect([response.status, await response.text()]).toEqual([500, expect.not.stringContaining("secret")]);
    expect(server.errors).toMatchObject([{ message: "ldap://secret" }]);
  });

  test("gives two users with one threadId two threads", async () => {
    const { flow, paid } = payment();
    const { url } = await serve(flow);
    const [interrupt] = (await connect(url, { user: "one" }).send("pay")).interrupts;
    for (const other of [
      connect(url, { user: "two" }),
      connect(url, { user: "one", headers: { "x-tenant": "elsewhere" } }),
    ]) {
      const run = await other.resume({
        interruptId: interrupt!.id,
        status: "resolved",
        payload: { approved: true },
      });
      expect([run.state, run.messages, paid]).toEqual([{}, [], []]);
    }
  });
});

describe("keepalives", () => {
  async function silentTool(keepAliveMs: number | false) {
    const work = gate();
    const model = scriptedModel([{ toolCalls: [{ name: "wait" }] }, "Done"]);
    const server = await serve(
      workflow(agent({ name: "a", model, tools: { wait: tool({ description: "", run: work.pass }) } })),
      { router: { keepAliveMs } },
    );
    return { work, response: await post(server.url, hello) };
  }

  test("are comments that flow while a tool is silent", async () => {
    const { work, response } = await silentTool(5);
    let body = "";
    for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
      body += text;
      if (body.endsWith(": keepalive\n\n: keepalive\n\n")) work.open();
    }
    expect(body).toMatch(/"RUN_FINISHED".*\n\n$/);
  });

  test.each([false, 0] as const)("are off with %s", async (off) => {
    const { work, response } = await silentTool(off);
    setTimeout(work.open, 30);
    expect(await response.text()).not.toContain(": keepalive");
  });
});

test("a client that does not read holds up neither the run nor unbounded memory", async () => {
  const said = gate();
  async function* flood(): AsyncIterable<ModelChunk> {
    for (let n = 0; n < 3000; n++) {
      yield { type: "text", text: "x".repeat(10_000) };
      await new Promise(setImmediate);
    }
    void said.pass();
  }
  const server = await serve(chat(scriptedModel([flood()])), {
    maxBacklogBytes: 1_000_000,
    maxOutputBytes: 40_000_000,
  });
  const served = once(server.server, "request") as Promise<[IncomingMessage, ServerResponse]>;
  const request = httpRequest(server.url, {
    method: "POST",
    headers: { "content-type": "application/json" },
  }).end(JSON.stringify(hello));
  const [response] = (await once(request, "response")) as [IncomingMessage];
  await said.reached;
  await server.engine.idle();
  expect((await served)[1].writableLength).toBeLessThan(200_000);

  const body = Buffer.concat(await response.toArray()).toString();
  expect(body.slice(-300)).toMatch(/"RUN_ERROR","code":"SLOW_READER"/);
  const stored = await server.store.messages({
    tenant: "",
    user: "customer",
    workflow: "chat",
    threadId: "t",
  });
  expect(stored[1]?.json.length).toBeGreaterThan(30_000_000);
});
