import assert from "node:assert/strict";
import { setImmediate } from "node:timers";
import { attempt, fail, OUTPUT, requestOf, succeed, TOOLS } from "./exchange.js";
import type { Cases } from "./model-rig.js";

const text = "It left on";
const calls = [{ name: "find_order", arguments: { order_number: "7" } }];
const PASSING = { kind: "passing" } as const;
const LASTING = { kind: "lasting" } as const;

export const endingCases: Cases = {
  async "an abort in mid-reply throws, and hangs up"(rig) {
    const stop = new AbortController();
    const outcome = await attempt(rig, { text, ending: "silence" }, { signal: stop.signal }, (chunk) => {
      // After the reader has gone back to waiting.
      if (chunk.type === "text") setImmediate(() => stop.abort());
    });
    assert.ok(
      outcome.thrown && stop.signal.aborted,
      "A reply that is aborted must stream its text, and then throw.",
    );
    await outcome.request.closed;
  },

  async "a request that is already aborted throws, and is not sent"(rig) {
    const { thrown, sent } = await attempt(rig, { text }, { signal: AbortSignal.abort() });
    assert.ok(thrown && sent.length === 0, "The model must throw without a request.");
  },

  async "a reader that leaves hangs up"(rig) {
    rig.answer({ text, ending: "silence" });
    for await (const chunk of rig.model.stream(requestOf({}))) if (chunk.type === "text") break;
    assert.equal(rig.requests().length, 1);
    await rig.requests()[0]?.closed;
  },

  "a body that ends early is a passing failure": (rig) => fail(rig, { text, ending: "body-ends" }, PASSING),
  "a body that ends after a call is a passing failure": (rig) =>
    fail(rig, { calls, ending: "body-ends" }, PASSING, { tools: TOOLS }),
  "a connection that is cut is a passing failure": (rig) =>
    fail(rig, { text, ending: "connection-cut" }, PASSING),
  "an overload in mid-reply is a passing failure": (rig) =>
    fail(rig, { text, ending: "overloaded" }, PASSING),

  async "prose that reaches the token limit is kept, with a notice"(rig) {
    const outcome = await succeed(rig, { text, ending: "length" });
    assert.deepEqual([outcome.joined("text"), outcome.notices], [text, ["REPLY_TRUNCATED"]]);
  },

  "a call that reaches the token limit fails": (rig) =>
    fail(rig, { text, calls, ending: "length" }, LASTING, { tools: TOOLS }),
  "structured output that reaches the token limit fails": (rig) =>
    fail(rig, { text: '{"refun', ending: "length" }, LASTING, { output: OUTPUT }),
  "reasoning that reaches the token limit fails": (rig) =>
    fail(rig, { reasoning: text, ending: "length" }, LASTING),
  "a reply that a filter stops fails": (rig) => fail(rig, { text, ending: "filter" }, LASTING),

  "an overload is a passing failure": (rig) => fail(rig, { failure: "overloaded" }, PASSING),
  "a rate limit is a passing failure, with its wait": (rig) =>
    fail(rig, { failure: "rate-limit", retryAfterSeconds: 7 }, { ...PASSING, retryAfterMs: 7000 }),
  "a full window is too long": (rig) => fail(rig, { failure: "too-long" }, { kind: "too-long" }),
  "a filtered prompt is refused input": (rig) =>
    fail(rig, { failure: "filtered-prompt" }, { kind: "refused-input" }),
  "a wrong key is a lasting failure": (rig) => fail(rig, { failure: "wrong-key" }, LASTING),
};
