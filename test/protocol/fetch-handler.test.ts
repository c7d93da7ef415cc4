import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { getRequestListener } from "@hono/node-server";
import {
  agent,
  createEngine,
  memoryStore,
  type EngineOptions,
  type ModelChunk,
  workflow,
} from "@waystate/core";
import { aguiHandler, type HandlerOptions } from "@waystate/server";
import { scriptedModel } from "@waystate/testing";
import { Hono } from "hono";
import { describe, expect, onTestFinished, test } from "vitest";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { post, sseEvents } from "../support/serve.js";
import { frontEnd, outline } from "./front-end.js";

type Handler = ReturnType<typeof aguiHandler>;
type Script = Parameters<typeof scriptedModel>[0];
type Options = Partial<HandlerOptions> & { engine?: Partial<EngineOptions> };

const hello = { threadId: "thread", runId: "r", messages: [{ id: "m", role: "user", content: "Hello" }] };

async function handlerFor(script: Script, { engine: engineOptions, ...options }: Options = {}) {
  const model = scriptedModel(script);
  const { flow, paid } = payment();
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const workflows = [workflow(agent({ name: "small talk", model })), flow];
  const engine = await createEngine({ workflows, logger, store: memoryStore(), ...engineOptions });
  onTestFinished(() => engine.close());
  const authenticate = ({ headers }: Request) => ({ user: headers.get("x-user") ?? "customer" });
  return { engine, model, paid, handler: aguiHandler(engine, { authenticate, ...options }) };
}

function underHono(handler: Handler): RequestListener {
  const app = new Hono().all("/agents/*", (context) => handler(context.req.raw));
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  return (incoming, outgoing) => void listener(incoming, outgoing);
}

function underNode(handler: Handler): RequestListener {
  async function respond(incoming: IncomingMessage, outgoing: ServerResponse) {
    const { method, url, headers } = incoming;
    const body = method === "POST" ? Readable.toWeb(incoming) : undefined;
    const init = { method, headers, body, duplex: "half" } as RequestInit;
    const response = await handler(new Request(`http://localhost${url}`, init));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    await pipeline(Readable.fromWeb(response.body!), outgoing);
  }
  return (incoming, outgoing) => void respond(incoming, outgoing).catch(() => outgoing.destroy());
}

describe.each([
  { host: "Hono", adapt: underHono },
  { host: "node:http", adapt: underNode },
])("under $host", ({ adapt }) => {
  async function listen(script: Script, options?: Options) {
    const made = await handlerFor(script, options);
    const server = createServer(adapt(made.handler)).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}/agents`;
    return { ...made, base, url: `${base}/small%20talk` };
  }

  test.each([false, true])(
    "an approval goes there and back, for its owner only (protobuf: %s)",
    async (protobuf) => {
      const { base, paid } = await listen([]);
      const ui = frontEnd(`${base}/flow`, { protobuf });
      await ui.send("Pay");
      expect((await frontEnd(`${base}/flow`, { user: "other" }).run()).interrupts).toEqual([]);
      expect([(await ui.approve()).text, paid.length]).toEqual(["Paid.", 1]);
    },
  );

  test("the stream is SSE that no proxy buffers, for a body with a byte-order mark and a URL with a query", async () => {
    const { url } = await listen(["Hi"]);
    const response = await post(`${url}/?from=test`, `\uFEFF${JSON.stringify(hello)}`, { accept: "*/*" });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-type": "text/event-stream",
      "cache-control": "no-cache, no-transform",
      "x-accel-buffering": "no",
    });
    expect((await sseEvents(response)).at(-1).type).toBe("RUN_FINISHED");
  });

  test("the workflow option overrides the path", async () => {
    const { base } = await listen(["Hi"], { workflow: "small talk" });
    expect((await frontEnd(`${base}/flow`).send("Hello")).text).toBe("Hi");
  });

  test.each<[number, string, (url: string) => Promise<Response>, Options?]>([
    [400, "INVALID_REQUEST", (url) => post(url, "{")],
    [400, "INVALID_REQUEST", (url) => post(url, "")],
    [400, "INVALID_REQUEST", (url) => post(url, { ...hello, threadId: 7 })],
    [400, "INVALID_REQUEST", (url) => post(`${url}%E0`, hello)],
    [401, "UNAUTHENTICATED", (url) => post(`${url}-unknown`, hello), { authenticate: () => undefined }],
    [404, "UNKNOWN_WORKFLOW", (url) => post(`${url}-unknown`, hello)],
    [405, "METHOD_NOT_ALLOWED", (url) => fetch(url)],
    [413, "BODY_TOO_LARGE", (url) => post(url, hello), { maxBodyBytes: 20 }],
    [415, "UNSUPPORTED_MEDIA_TYPE", (url) => post(url, hello, { "content-type": "text/plain" })],
    [500, "INTERNAL", (url) => post(url, hello), { authenticate: () => Promise.reject(new Error("sesame")) }],
  ])("%i %s is JSON with no stream (%#)", async (status, code, send, options) => {
    const response = await send((await listen([], options)).url);
    expect([response.status, await response.json()]).toEqual([
      status,
      { error: { code, message: expect.not.stringContaining("sesame") } },
    ]);
  });

  test("a message to a busy thread is a 409, and the run goes on", async () => {
    const thinking = gate<string>();
    const { url } = await listen([thinking.pass]);
    const sent = frontEnd(url).send("First");
    await thinking.reached;
    expect((await post(url, hello)).status).toBe(409);
    thinking.open("Done");
    expect((await sent).text).toBe("Done");
  });

  test("keepalives flow while the model is silent", async () => {
    const thinking = gate<string>();
    const { url } = await listen([thinking.pass], { keepAliveMs: 5 });
    let text = "";
    for await (const chunk of (await post(url, hello)).body!.pipeThrough(new TextDecoderStream())) {
      if ((text += chunk).includes(": keepalive\n\n")) thinking.open("Done");
    }
    expect(text).toMatch(/keepalive.*RUN_FINISHED/s);
  });

  describe("a client that disconnects", () => {
    async function stopped() {
      const rest = gate();
      async function* reply(): AsyncIterable<ModelChunk> {
        yield { type: "text", text: "Begun" };
        await rest.pass();
        yield { type: "text", text: " and ended" };
      }
      const made = await listen([reply(), "Fresh"]);
      const ui = frontEnd(made.url);
      await ui.send("Go", {}, ({ type }) => `${type}` === "TEXT_MESSAGE_CONTENT" && ui.agent.abortRun());
      return { ...made, ui, rest };
    }

    test("leaves the run going", async () => {
      const { ui, rest, engine } = await stopped();
      rest.open();
      await engine.idle();
      expect(outline((await ui.run()).messages)).toEqual(["user: Go", "assistant: Begun and ended"]);
    });

    test("is noticed, so its next message takes over", async () => {
      const { ui, model } = await stopped();
      expect([(await ui.send("Instead")).text, model.requests[0]!.signal.aborted]).toEqual(["Fresh", true]);
    });
  });

  test("a client that does not read holds up no run, and is cut off past the backlog limit", async () => {
    const { url, engine } = await listen([flood(600)], { engine: { maxBacklogBytes: 2 ** 20 } });
    const response = await post(url, hello);
    await engine.idle();
    expect((await sseEvents(response)).at(-1)).toMatchObject({ type: "RUN_ERROR", code: "SLOW_READER" });
  });

  test("a slow client within the limit gets every event", async () => {
    const { url, engine } = await listen([flood(100)], { engine: { maxStateBytes: 2 ** 25 } });
    const response = await post(url, hello);
    await engine.idle();
    const events = await sseEvents(response);
    expect(events.filter(({ type }) => type === "TEXT_MESSAGE_CONTENT")).toHaveLength(100);
    expect(events.at(-1).type).toBe("RUN_FINISHED");
  });
});

async function* flood(chunks: number): AsyncIterable<ModelChunk> {
  for (let sent = 0; sent < chunks; sent++) {
    yield { type: "text", text: "x".repeat(50_000) };
    // Lets the socket take what it can, so that only back-pressure builds a backlog.
    await new Promise(setImmediate);
  }
}

test("aborting the request's signal ends the body", async () => {
  const thinking = gate<string>();
  const { handler } = await handlerFor([thinking.pass], { workflow: "small talk" });
  const leaving = new AbortController();
  const headers = { "content-type": "application/json" };
  const request = new Request("http://localhost", {
    method: "POST",
    headers,
    body: JSON.stringify(hello),
    signal: leaving.signal,
  });
  const response = await handler(request);
  leaving.abort();
  expect((await sseEvents(response)).map(({ type }) => type)).not.toContain("RUN_FINISHED");
  thinking.open("Too late.");
});

test("authenticate is required", async () => {
  const { engine } = await handlerFor([]);
  expect(() => aguiHandler(engine, {} as HandlerOptions)).toThrow(/authenticate/);
});
