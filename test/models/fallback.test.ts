import { fallback, type Model, type ModelChunk } from "@waystate/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { only } from "../support/drive.js";
import { adapters, strictProvider } from "../support/strict-provider/index.js";
import { attachment, chat, codes, failing, finder, lines, named, sent } from "./chat.js";

const busy = () => failing({ kind: "passing", retryAfterMs: 0 });
function* breaking(...chunks: ModelChunk[]) {
  yield* chunks;
  throw busy();
}

test.each([
  ["a passing failure", busy()],
  ["a day's wait", failing({ kind: "passing", retryAfterMs: 86_400_000 })],
  ["a lasting failure", failing({ kind: "lasting" })],
  ["any error", new Error("Down")],
])("%s turns to the next model at once, whose name the usage has", async (_, error) => {
  const usage = { type: "usage" as const, usage: { totalTokens: 3 } };
  const [first, second] = [
    named("first", () => error),
    named("second", [[{ type: "text", text: "Fine." }, usage]]),
  ];
  const run = await (await chat(fallback([fallback([first]), second]))).send("Go");
  expect([run.text, first.requests.length]).toEqual(["Fine.", 1]);
  expect(only(run, "RUN_FINISHED")[0]!.usage).toEqual([
    { provider: "scripted", model: "second", totalTokens: 3 },
  ]);
});

test("when all are busy they are tried again in turn, and then the call fails", async () => {
  const order: string[] = [];
  const models = ["a", "b"].map((name) => named(name, () => (order.push(name), busy())));
  expect((await (await chat(fallback(models))).send("Go")).error?.code).toBe("MODEL_FAILED");
  expect(order.join("")).toBe("ababab");
});

test.each<ModelChunk>([
  { type: "text", text: "Half" },
  { type: "reasoning", text: "Hm" },
  { type: "tool-call", call: 0, name: "find" },
])("once $type has been shown, no other model takes over", async (chunk) => {
  const second = named("second", []);
  const run = await (await chat(fallback([named("first", [breaking(chunk)]), second]))).send("Go");
  expect([run.error?.code, second.requests]).toEqual(["MODEL_FAILED", []]);
});

test("what was not shown is dropped, and the next model gives all of the reply", async () => {
  const first = named("first", [breaking({ type: "text", text: '{"ok":' })]);
  const model = fallback([first, named("second", [{ output: { ok: true } }])]);
  const run = await (await chat(model, { output: z.object({ ok: z.boolean() }) })).send("Go");
  expect([only(run, "RUN_FINISHED")[0]!.result, lines(run.messages)]).toEqual([{ ok: true }, ["user: Go"]]);
});

test("a model that takes all of a request comes before one that would lose some of it", async () => {
  const blind = named("blind", (request) =>
    sent(request).includes("image") ? failing({ kind: "refused-input", part: "attachment" }) : "Blind.",
  );
  let up = true;
  const thread = await chat(fallback([blind, named("seeing", () => (up ? "Seen." : new Error("Down")))]));
  const seen = await thread.send([attachment("image/png", "cat")]);
  up = false;
  const without = await thread.send("And now?");
  up = true;
  const asked = blind.requests.length;
  const again = await thread.send("And now?");
  expect([seen, without, again].map((run) => [run.text, ...codes(run)])).toEqual([
    ["Seen."],
    ["Blind.", "INPUT_REFUSED"],
    ["Seen."],
  ]);
  expect(blind.requests).toHaveLength(asked);
});

test("two servers with models of one name each have their turn", async () => {
  const strict = named("llama", () => failing({ kind: "refused-input", part: "text" }));
  expect((await (await chat(fallback([strict, named("llama", ["Fine."])]))).send("Go")).text).toBe("Fine.");
});

test("a model that wraps a fallback is called as it was written", async () => {
  const inner = fallback([named("first", () => busy()), named("second", () => "Fine.")]);
  let calls = 0;
  const wrapped: Model = { ...inner, stream: (request) => (calls++, inner.stream(request)) };
  expect([(await (await chat(wrapped)).send("Go")).text, calls]).toEqual(["Fine.", 1]);
});

test.each([[[]], [[undefined]], ["model"]])("fallback(%j) is refused", (models) => {
  expect(() => fallback(models as never)).toThrow("needs a list of one or more models");
});

test.each(
  adapters.flatMap((from) => adapters.filter((to) => to.wire !== from.wire).map((to) => ({ from, to }))),
)("$to.name takes over from $from.name between a call and its result", async ({ from, to }) => {
  const first = await strictProvider(({ messages }) =>
    messages.length === 1 ? { reasoning: "Hm", calls: [{ name: "find" }] } : { failure: "overloaded" },
  );
  const second = await strictProvider(() => "Fine.");
  const model = fallback([from.model(first), { ...to.model(second), provider: "other" }]);
  const run = await (await chat(model, { tools: finder(() => "Found it") })).send("Look");
  expect([run.error, run.text]).toEqual([undefined, "Fine."]);
  expect(second.requests.at(-1)!.raw).toContain("Found it");
});
