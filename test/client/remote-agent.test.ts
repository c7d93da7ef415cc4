import { remoteAgent } from "@waystate/client";
import { agent, type ModelChunk, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { assign, createMachine } from "xstate";
import { z } from "zod";
import { connect } from "../support/client.js";
import { only, published } from "../support/drive.js";
import { serve } from "../support/serve.js";

const citation = { type: "citation" as const, url: "https://example.com/fees" };
const cited: ModelChunk[] = [
  { type: "text", text: "Sent, for no fee." },
  { type: "annotation", annotation: citation },
  { type: "usage", usage: { inputTokens: 7 } },
];

test("two servers are chained, and an approval raised on the far one is answered on the near one", async () => {
  const wired: unknown[] = [];
  const wire = tool({
    description: "",
    input: z.object({ amount: z.number() }),
    needsApproval: true,
    editable: true,
    run: ({ input, identity }) => wired.push([input.amount, identity.user]),
  });
  const model = scriptedModel([
    { text: "One moment.", toolCalls: [{ name: "wire", args: { amount: 9 } }] },
    cited,
  ]);
  const far = await serve(workflow(agent({ name: "bank", model, tools: { wire } })));
  const src = remoteAgent({
    name: "bank",
    url: far.url,
    headers: ({ identity }) => ({ "x-user": `for-${identity.user}` }),
  });
  const near = await serve(
    published(
      createMachine({ invoke: { src, onDone: { actions: assign({ said: ({ event }) => event.output }) } } }),
    ),
  );
  const client = connect(near.url);

  const paused = await client.send("Wire 9");
  expect(paused.text).toBe("One moment.");
  expect(paused.interrupts).toMatchObject([
    {
      reason: "confirmation",
      message: "Run wire?",
      metadata: { data: { amount: 9 } },
      subagentRunId: only(paused, "SUBAGENT_STARTED")[0]?.subagentRunId,
    },
  ]);
  await Promise.all([near.restart(), far.restart()]);

  const invalid = await client.approve({ amount: "five" });
  expect([invalid.text, invalid.interrupts[0]?.metadata?.error, wired]).toEqual([
    "",
    expect.stringMatching(/^editedArgs.amount/),
    [],
  ]);
  const done = await client.approve({ amount: 5 });
  expect([done.text, done.state.said, wired]).toEqual([
    "Sent, for no fee.",
    "Sent, for no fee.",
    [[5, "for-customer"]],
  ]);
  expect(done.messages.at(-1)?.metadata).toEqual({ annotations: [citation] });
  expect(only(done, "RUN_FINISHED")[0]?.usage).toEqual([
    { provider: "scripted", model: "scripted", inputTokens: 7 },
  ]);
  expect(done.built).toEqual(done.messages);
  model.assertDone();
});

test.each([undefined, "A fixed question"])(
  "a far failure is one coded error, and the next message tries again (input: %s)",
  async (input) => {
    const model = scriptedModel([new Error("secret"), "Back"]);
    const far = await serve(workflow(agent({ name: "flaky", model })));
    const client = connect(
      (await serve(published(createMachine({ invoke: { src: remoteAgent({ url: far.url }), input } })))).url,
    );
    expect((await client.send("one")).error).toEqual({
      code: "REMOTE_FAILED",
      message: 'The remote agent "remote" failed.',
    });
    expect((await client.send("two")).text).toBe("Back");
    expect(model.requests[1]?.messages.at(-1)?.content).toBe(input ?? "two");
  },
);

test("a remote agent can be served alone, and is sent the conversation", async () => {
  const model = scriptedModel(["One", "Two"]);
  const far = await serve(workflow(agent({ name: "chat", model })));
  const client = connect((await serve(workflow(remoteAgent({ url: far.url })))).url);
  await client.send("a");
  expect((await client.send("b")).text).toBe("Two");
  expect(model.requests[1]?.messages.map(({ content }) => content)).toEqual(["a", "One", "b"]);
});

test("each request to a remote agent is one model call of the budget, and none is sent past it", async () => {
  const model = scriptedModel(() => cited);
  const src = remoteAgent({ url: (await serve(workflow(agent({ name: "chat", model })))).url });
  const loop = createMachine({
    initial: "asking",
    states: { asking: { invoke: { src, input: "Again", onDone: { target: "asking", reenter: true } } } },
  });
  const run = await connect((await serve(published(loop, { budget: { modelCalls: 3 } }))).url).send("go");
  expect([run.error?.code, model.requests.length, only(run, "TEXT_MESSAGE_END").length]).toEqual([
    "BUDGET_EXCEEDED",
    3,
    3,
  ]);
});
