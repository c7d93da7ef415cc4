import { agent, type ModelChunk, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { connect } from "../support/client.js";
import { gate } from "../support/gate.js";
import { post, serve } from "../support/serve.js";
import { codes, failing, lines } from "./chat.js";

async function* halfway(): AsyncIterable<ModelChunk> {
  yield { type: "reasoning", text: "Hm" };
  yield { type: "text", text: "Once upon" };
  await gate().pass();
}

/** A thread whose first reply has been stopped half-way. With `input`, its agent does not read the conversation. */
async function stopped(input: string | undefined) {
  const model = scriptedModel([halfway(), "Once upon a time."]);
  const machine = createMachine({ invoke: { src: agent({ name: "teller", model }), input } });
  const server = await serve(workflow(machine, { name: "story" }));
  const client = connect(server.url);
  const seen = gate();
  const ended = client.send(
    "Tell",
    { runId: "first" },
    ({ type }) => `${type}` === "TEXT_MESSAGE_CONTENT" && void seen.pass(),
  );
  await seen.reached;
  await post(`${server.url}/threads/thread/runs/first/cancel`, {});
  const run = await ended;
  await server.restart();
  return { server, client, model, run };
}

describe.each([undefined, "Tell"])("with the input %j", (input) => {
  test("what Stop leaves is marked", async () => {
    const { run } = await stopped(input);
    expect(run.built).toEqual(run.messages);
    expect(run.messages.at(-1)).toMatchObject({ content: "Once upon", metadata: { stopped: true } });
  });

  test.each(["the retry route", "the message sent again"])(
    "Continue by %s gives the reply once",
    async (way) => {
      const { server, client, model } = await stopped(input);
      if (way === "the retry route") await post(`${server.url}/threads/thread/retry`, {});
      else client.agent.setMessages(client.agent.messages.slice(0, 1));
      await client.run();
      await server.engine.idle();
      const once = ["user: Tell", "assistant: Once upon a time."];
      // The official client keeps its reasoning when a snapshot has none.
      const held = client.agent.messages.filter(({ role }) => role !== "reasoning");
      expect([lines(held), lines((await connect(server.url).run()).messages)]).toEqual([once, once]);
      expect(lines(model.requests[1]!.messages)).toEqual(["user: Tell"]);
    },
  );
});

test("a message after Stop is read, after the fragment and its mark", async () => {
  const { client, model } = await stopped(undefined);
  const run = await client.send("Shorter");
  expect(lines(model.requests[1]!.messages)).toEqual([
    "user: Tell",
    "assistant: Once upon\n[This reply was stopped before its end.]",
    "user: Shorter",
  ]);
  expect([run.notices, lines(run.messages)]).toEqual([[], expect.arrayContaining(["assistant: Once upon"])]);
});

test("a message after Stop that nothing reads gets a notice", async () => {
  const run = await (await stopped("Tell")).client.send("Shorter");
  expect([codes(run), lines(run.messages)]).toEqual([
    ["MESSAGE_UNREAD"],
    ["user: Tell", "user: Shorter", "assistant: Once upon a time."],
  ]);
});

test("Stop ends the wait for a busy provider", async () => {
  const asked = gate();
  const model = scriptedModel([
    () => (void asked.pass(), failing({ kind: "passing", retryAfterMs: 59_000 })),
  ]);
  const server = await serve(workflow(agent({ name: "chat", model })));
  const ended = connect(server.url).send("Go", { runId: "first" });
  await asked.reached;
  await post(`${server.url}/threads/thread/runs/first/cancel`, {});
  expect([(await ended).events.at(-1), model.requests.length]).toMatchObject([
    { outcome: { type: "cancelled" } },
    1,
  ]);
});
