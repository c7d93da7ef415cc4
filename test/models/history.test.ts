import { agent, decide, fallback, type Identity, type ModelChunk } from "@waystate/core";
import { type Harness, scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { setup } from "xstate";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { operator, own, requester } from "../support/organisation.js";
import { calling, chat, failing, named } from "./chat.js";

const historyOf = async ({ engine }: Pick<Harness, "engine">, identity: Identity = requester) =>
  (await engine.threads.history({ ...own, identity, user: requester.user })).items;
const callsOf = async (...given: Parameters<typeof historyOf>) =>
  (await historyOf(...given)).flatMap(({ modelCalls = [] }) => modelCalls);

test("each request to a model is in the history, with its own duration and tokens, after a restart too", async () => {
  const [slow, late] = [gate(), gate()];
  async function* reply(): AsyncIterable<ModelChunk> {
    await late.pass();
    yield { type: "text", text: "Hello" };
    yield { type: "usage", usage: { inputTokens: 100, outputTokens: 5 } };
    yield { type: "usage", usage: { outputTokens: 2 } };
  }
  const busy = named("busy", [() => slow.pass().then(() => failing({ kind: "passing" }))]);
  const thread = await chat(fallback([busy, named("spare", [reply()])]));
  const sent = thread.send("Hi");
  for (const [held, ms] of [
    [slow, 300],
    [late, 1200],
  ] as const) {
    await held.reached;
    await thread.clock.advance(ms);
    held.open();
  }
  await sent;
  const call = { agent: "chat", provider: "scripted" };
  expect(await callsOf(await thread.restart())).toStrictEqual([
    { ...call, model: "busy", durationMs: 300, failure: "passing" },
    { ...call, model: "spare", durationMs: 1200, inputTokens: 100, outputTokens: 7, totalTokens: 107 },
  ]);
});

test("calls add no commit", async () => {
  const direct = await chat(named("good", ["Hello"]));
  const roundabout = await chat(
    fallback([named("bad", [failing({ kind: "lasting" })]), named("good", ["Hello"])]),
  );
  for (const thread of [direct, roundabout]) await thread.send("Hi");
  const counts = async (thread: typeof direct) =>
    (await historyOf(thread)).map(({ modelCalls }) => modelCalls?.length);
  expect([await counts(direct), await counts(roundabout)]).toEqual([
    [undefined, 1],
    [undefined, 2],
  ]);
});

test("a call that fails its run is kept, without the error's text", async () => {
  const thread = await chat(named("bad", [new Error("The key sk-secret is wrong.")]));
  await thread.send("Hi");
  expect(await callsOf(thread)).toMatchObject([{ model: "bad", failure: "lasting" }]);
  expect(JSON.stringify(await historyOf(thread))).not.toContain("secret");
});

test("a call that is stopped is kept once", async () => {
  const held = gate();
  const thread = await chat(named("slow", [() => held.pass().then(() => "Late"), "Hello"]));
  const sent = thread.send("Hi", { runId: "first" });
  await held.reached;
  await thread.engine.cancel({ ...own, runId: "first" });
  await sent;
  held.open();
  await thread.send("Again");
  expect((await callsOf(thread)).map(({ failure }) => failure)).toEqual(["stopped", undefined]);
});

test("a decision goes by its name, and a private agent's call reaches only an operator, with no name", async () => {
  const thread = await drive(
    setup({
      actors: {
        spy: agent({ name: "spy", private: true, model: named("quiet", ["Psst"]) }),
        route: decide({ model: scriptedModel([calling("go")]), events: { go: "Go on" } }),
      },
    }).createMachine({
      initial: "looking",
      states: {
        looking: { invoke: { src: "spy", onDone: "routing" } },
        routing: { invoke: { src: "route" }, on: { go: "done" } },
        done: {},
      },
    }),
  );
  await thread.send("Hi");
  const seenBy = async (identity: Identity) =>
    (await callsOf(thread, identity)).map(({ agent, model }) => [agent, model]);
  expect(await seenBy(requester)).toEqual([["route", "scripted"]]);
  expect(await seenBy(operator)).toEqual([
    [undefined, "quiet"],
    ["route", "scripted"],
  ]);
});
