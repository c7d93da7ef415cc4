import { once } from "node:events";
import { anthropic } from "@ai-sdk/anthropic";
import { LoadAPIKeyError, UnsupportedFunctionalityError } from "@ai-sdk/provider";
import { failureOf } from "@waystate/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { aiSdk } from "./index.js";
import {
  candidates,
  CLAUDE,
  collect,
  exchange,
  finish,
  GEMINI,
  message,
  notice,
  says,
  sendEvents,
  startProvider,
  streaming,
  text,
  user,
} from "./provider.fixture.js";

const [passing, lasting] = [{ kind: "passing" }, { kind: "lasting" }];
const begun = message([says("So")]).slice(0, 3);

test("the model is labelled with its provider, and keeps output apart from tools", () => {
  expect(aiSdk(anthropic(CLAUDE), { retries: 5 })).toMatchObject({
    provider: "anthropic",
    name: CLAUDE,
    retries: 5,
    outputExcludesTools: true,
  });
});

test.each([
  [() => aiSdk("anthropic/claude" as never), /takes a language model/],
  [() => aiSdk(anthropic as never), /takes a language model/],
  [() => streaming([], { specificationVersion: "v2" as never }), /specification v2/],
  [() => aiSdk(anthropic(CLAUDE), { idleTimeoutMs: 0 }), /idleTimeoutMs/],
  [() => aiSdk(anthropic(CLAUDE), { hostedTools: { mine: {} } }), /hostedTools\.mine/],
])("a definition that cannot work is refused: %#", (define, reason) => {
  expect(define).toThrow(reason);
});

test.each([
  [
    "overloaded, at once",
    CLAUDE,
    [{ type: "error", error: { type: "overloaded_error", message: "Overloaded" } }],
    passing,
  ],
  [
    "a server's fault, later",
    CLAUDE,
    [...begun, { type: "error", error: { type: "api_error", message: "Oops" } }],
    passing,
  ],
  [
    "no permission, later",
    CLAUDE,
    [...begun, { type: "error", error: { type: "permission_error", message: "No" } }],
    lasting,
  ],
  [
    "two replies spliced",
    CLAUDE,
    [...begun, { type: "message_start", message: { id: "msg_2", usage: { input_tokens: 1 } } }],
    passing,
  ],
  ["a full window", CLAUDE, message([], "model_context_window_exceeded"), { kind: "too-long" }],
  ["unavailable", GEMINI, [{ error: { code: 503, status: "UNAVAILABLE", message: "Busy" } }], passing],
  ["a malformed call", GEMINI, candidates([], "MALFORMED_FUNCTION_CALL"), passing],
  [
    "a blocked prompt",
    GEMINI,
    [{ promptFeedback: { blockReason: "SAFETY" } }],
    { kind: "refused-input", part: "text" },
  ],
  ["an odd stop with nothing said", GEMINI, candidates([], "OTHER"), lasting],
])("in a stream: %s", async (_, modelId, reply, failure) => {
  const { error } = await exchange(modelId, reply);
  expect(error).toBeInstanceOf(Error);
  expect(failureOf(error)).toEqual(failure);
});

test.each([
  [{ type: "raw", rawValue: { modelStreamErrorException: {} } }, { message: "Oops" }, passing],
  [{ type: "raw", rawValue: { validationException: {} } }, { message: "Odd" }, { kind: "refused-input" }],
  [{ type: "raw" }, { message: "Oops", statusCode: 503 }, passing],
  [{ type: "raw" }, "prompt is too long", { kind: "too-long" }],
])("an error part after %j of %j", async (raw, reported, failure) => {
  const { error } = await collect(streaming([raw, { type: "error", error: reported }]).model);
  expect([error, failureOf(error)]).toMatchObject([{ code: "MODEL_REPLY_FAILED" }, failure]);
});

test.each([
  [
    new UnsupportedFunctionalityError({ functionality: "Only images and PDF file parts are supported" }),
    { kind: "refused-input", part: "attachment" },
  ],
  [new UnsupportedFunctionalityError({ functionality: "tool choice type: required" }), lasting],
  [new LoadAPIKeyError({ message: "The API key is missing." }), lasting],
  [new TypeError("A fault in a package"), lasting],
])("a package's own error: %s", async (thrown, failure) => {
  const { error } = await collect(streaming([], { doStream: () => Promise.reject(thrown) }).model);
  expect(error).toBe(thrown);
  expect(failureOf(error)).toEqual(failure);
});

test("prose that stops for an odd reason is kept with a notice, and a server's word for a normal end gives none", async () => {
  const { chunks } = await exchange(GEMINI, candidates([{ text: "So" }], "LANGUAGE"));
  expect(chunks).toMatchObject([text("So"), notice("REPLY_TRUNCATED")]);
  expect(await collect(streaming([finish("other", "eos")]).model)).toMatchObject({
    chunks: [],
    error: undefined,
  });
});

test("a server that is not listening is a passing failure, whose error lists no conversation", async () => {
  const provider = await startProvider([]);
  await once(provider.server.close(), "close");
  const { error } = await collect(aiSdk(provider.anthropic(CLAUDE)), { messages: [user("A secret")] });
  expect(failureOf(error)).toEqual(passing);
  expect(JSON.stringify(error)).not.toContain("A secret");
});

test.each([
  ["before its headers", []],
  ["in mid-reply", begun],
])("a provider that goes silent %s is given up on", async (_, events) => {
  const { error } = await exchange(
    CLAUDE,
    (response) => events.length > 0 && sendEvents(response, events),
    {},
    { idleTimeoutMs: 50 },
  );
  expect([error, failureOf(error)]).toMatchObject([{ code: "MODEL_IDLE_TIMEOUT" }, passing]);
});

test("a slow reader is not taken for a silent provider", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { model } = streaming([{ type: "text-delta", delta: "So" }, finish()]);
  const chunks = [];
  const request = {
    instructions: "",
    messages: [user("Hi")],
    tools: [],
    signal: new AbortController().signal,
  };
  for await (const chunk of model.stream(request)) {
    chunks.push(chunk);
    vi.advanceTimersByTime(600_000);
  }
  expect(chunks).toEqual([text("So")]);
  expect(vi.getTimerCount()).toBe(0);
});

test("an abort ends the reply even if the package ignores it", async () => {
  const stop = new AbortController();
  const doStream = () => new Promise<never>(() => stop.abort(new Error("Stopped")));
  const { error } = await collect(streaming([], { doStream }).model, { signal: stop.signal });
  expect(error).toBe(stop.signal.reason);
});
