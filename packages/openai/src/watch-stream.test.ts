import { EventEmitter, getEventListeners, once } from "node:events";
import type { ServerResponse } from "node:http";
import { failureOf } from "@waystate/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openai } from "./index.js";
import {
  collect,
  completed,
  delta,
  finish,
  modelRequest,
  sendEvents,
  startProvider,
  text,
} from "./provider.fixture.js";

describe.each([
  { api: "chat" as const, first: delta({ content: "Hi" }), last: finish() },
  {
    api: "responses" as const,
    first: { type: "response.output_text.delta", delta: "Hi" },
    last: completed(),
  },
])("a $api stream", ({ api, first, last }) => {
  /** Stops after the first chunk, with the connection still open. */
  async function halfRead(idleTimeoutMs?: number) {
    let response!: ServerResponse;
    const { baseURL } = await startProvider((opened) => sendEvents((response = opened), [first]));
    const controller = new AbortController();
    const model = openai("m", { api, baseURL, idleTimeoutMs });
    const chunks = model.stream(modelRequest({ signal: controller.signal }))[Symbol.asyncIterator]();
    expect((await chunks.next()).value).toEqual(text("Hi"));
    return { chunks, controller, response, closed: once(response, "close") };
  }

  function fakeTimers() {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
  }

  it("fails and hangs up when the provider goes silent", async () => {
    fakeTimers();
    const { chunks, closed } = await halfRead(30_000);
    const next = chunks.next().catch((error: unknown) => error);
    await vi.advanceTimersByTimeAsync(30_000);
    expect(await next).toMatchObject({ code: "MODEL_IDLE_TIMEOUT" });
    expect(failureOf(await next)).toEqual({ kind: "passing" });
    await closed;
  });

  it("does not take a slow consumer for silence", async () => {
    fakeTimers();
    const { chunks, response, controller } = await halfRead(30_000);
    await vi.advanceTimersByTimeAsync(60_000);
    sendEvents(response, [last]);
    response.end();
    expect(await chunks.next()).toEqual({ done: true });
    expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  });

  it("throws the reason for an abort, and hangs up", async () => {
    const { chunks, controller, closed } = await halfRead(Infinity);
    const next = chunks.next();
    const reason = new Error("Stop");
    controller.abort(reason);
    await expect(next).rejects.toBe(reason);
    await closed;
  });

  it("hangs up when the consumer leaves", async () => {
    const { chunks, closed, response } = await halfRead();
    await chunks.return?.();
    await closed;
    expect(response.writableEnded).toBe(false);
  });

  it("fails when the body ends early", async () => {
    const { chunks, response } = await halfRead();
    response.end();
    await expect(chunks.next()).rejects.toMatchObject({ code: "MODEL_REPLY_INCOMPLETE" });
  });

  it("fails when the connection drops", async () => {
    const { chunks, response } = await halfRead();
    response.destroy();
    await expect(chunks.next()).rejects.toThrow("terminated");
  });

  it("can be aborted before the headers, and sends nothing once aborted", async () => {
    const provider = new EventEmitter();
    const { baseURL, requests } = await startProvider(() => provider.emit("request"));
    const model = openai("m", { api, baseURL });
    const controller = new AbortController();
    const result = collect(model, { signal: controller.signal });
    await once(provider, "request");
    controller.abort("Stop");
    expect(await result).toEqual({ chunks: [], error: "Stop" });
    expect(await collect(model, { signal: controller.signal })).toEqual({ chunks: [], error: "Stop" });
    expect(requests).toHaveLength(1);
  });
});
