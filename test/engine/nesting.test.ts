import { agent, agentTool, approval, ask, custom, say, task, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { assign, createMachine } from "xstate";
import { z } from "zod";
import { connect } from "../support/client.js";
import { drive, only, published } from "../support/drive.js";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";

const calling = (name: string, args: object = {}) => ({ toolCalls: [{ name, args }] });
const contents = (model: ReturnType<typeof scriptedModel>, call: number) =>
  model.requests[call]!.messages.map(({ content }) => content);

test("a gated tool two agents deep resumes in place, and nothing above it restarts", async () => {
  let wired = 0;
  const wire = tool({ description: "", needsApproval: true, run: () => `wire ${++wired}` });
  const models = {
    top: scriptedModel([calling("middle", { request: "Delegate" }), "All done", "Still here"]),
    middle: scriptedModel([calling("bottom", { request: "Wire it" }), "Middle done"]),
    bottom: scriptedModel([calling("wire"), "Bottom done"]),
  };
  const bottom = agent({ name: "bottom", description: "Pays", model: models.bottom, tools: { wire } });
  const middle = agent({
    name: "middle",
    description: "Manages",
    model: models.middle,
    tools: { bottom: agentTool(bottom) },
  });
  const server = await serve(
    workflow(agent({ name: "top", model: models.top, tools: { middle: agentTool(middle) } })),
  );
  const client = connect(server.url);

  const paused = await client.send("go");
  const calls = only(paused, "TOOL_CALL_START").map(({ toolCallId }) => toolCallId);
  const started = only(paused, "SUBAGENT_STARTED");
  expect(started).toEqual([
    {
      type: "SUBAGENT_STARTED",
      subagentRunId: expect.any(String),
      name: "middle",
      description: "Manages",
      parentToolCallId: calls[0],
    },
    expect.objectContaining({
      name: "bottom",
      parentToolCallId: calls[1],
      parentSubagentRunId: started[0]?.subagentRunId,
    }),
  ]);
  expect(paused.interrupts).toMatchObject([
    { toolCallId: calls[2], subagentRunId: started[1]?.subagentRunId },
  ]);

  await server.restart();
  const done = await client.approve();
  expect(only(done, "SUBAGENT_STARTED")).toEqual(started);
  expect([done.text, wired]).toEqual(["Bottom done\nMiddle done\nAll done", 1]);
  expect(done.built).toEqual(done.messages);
  expect(contents(models.bottom, 1)).toEqual(["Wire it", undefined, "wire 1"]);

  await client.send("and now?");
  expect(contents(models.top, 2)).toEqual(["go", undefined, "Middle done", "All done", "and now?"]);
  for (const model of Object.values(models)) model.assertDone();
});

test("a workflow is a tool: its arguments are its input, its question surfaces, and its output is the result", async () => {
  const booking = workflow(
    createMachine({
      id: "booking",
      description: "Books a room",
      context: ({ input }) => input as { city: string; nights?: number },
      output: ({ context }) => context,
      initial: "asking",
      states: {
        asking: {
          invoke: {
            src: ask({ schema: z.number(), message: "Nights?" }),
            onDone: { target: "done", actions: assign({ nights: ({ event }) => event.output }) },
          },
        },
        done: { type: "final" },
      },
    }),
  );
  const model = scriptedModel([calling("book", { city: "Oslo" }), "Booked"]);
  const thread = await drive(
    agent({
      name: "a",
      model,
      tools: { book: agentTool(booking, { input: z.object({ city: z.string() }) }) },
    }),
  );
  expect((await thread.send("go")).interrupts).toMatchObject([{ message: "Nights?" }]);
  await thread.restart();
  await thread.answer(2);
  expect(model.requests[0]?.tools).toMatchObject([{ name: "book", description: "Books a room" }]);
  expect(contents(model, 1).at(-1)).toBe('{"city":"Oslo","nights":2}');
});

test("a workflow is invoked from another under its own name, and gets the messages that it waits for", async () => {
  const { machine, paid } = payment();
  const echo = createMachine({
    on: { "user.message": { actions: say(({ event }) => `Heard ${event.text}`) } },
  });
  const parent = createMachine({
    initial: "a",
    states: {
      a: { invoke: { src: workflow(machine, { name: "checkout" }), onDone: "b" } },
      b: { invoke: { src: workflow(echo, { name: "echo" }) } },
    },
  });
  const thread = await drive(parent);
  expect(only(await thread.send("go"), "SUBAGENT_STARTED")).toMatchObject([{ name: "checkout" }]);
  await thread.restart();
  expect([(await thread.approve()).value, paid.length]).toEqual(["b", 1]);
  expect((await thread.send("this")).text).toBe("Heard this");
});

describe("what is private", () => {
  test("an agent appears nowhere, but for its approval, and no other agent reads it", async () => {
    const SECRET = /secret/i;
    const probe = tool({
      description: "",
      needsApproval: true,
      confirmation: { prompt: "Proceed?" },
      run: ({ progress }) => (progress({ secret: 1 }), "secret result"),
    });
    const secretModel = scriptedModel([
      { text: "secret thought", reasoning: "secret", ...calling("secretProbe") },
      "secret verdict",
    ]);
    const speaker = scriptedModel(["Hello"]);
    const machine = createMachine({
      initial: "a",
      states: {
        a: {
          invoke: {
            src: agent({
              name: "secretAgent",
              private: true,
              model: secretModel,
              tools: { secretProbe: probe },
            }),
            onDone: "b",
          },
        },
        b: { invoke: { src: agent({ name: "speaker", model: speaker }) } },
      },
    });
    const { url } = await serve(published(machine));
    const client = connect(url);
    const runs = [
      await client.send("go", { tools: [{ name: "front", description: "" }] }),
      await client.approve(),
      await connect(url).run(),
    ];
    expect(runs[0]?.interrupts).toMatchObject([{ reason: "confirmation", message: "Proceed?" }]);
    expect(JSON.stringify(runs.map((run) => run.events))).not.toMatch(SECRET);
    expect(await (await fetch(`${url}/capabilities`)).text()).not.toMatch(SECRET);
    expect(contents(speaker, 0)).toEqual(["go"]);
    expect(contents(secretModel, 1).at(-1)).toBe("secret result");
    expect(secretModel.requests[0]?.tools.map(({ name }) => name)).toEqual(["secretProbe"]);
  });

  test("a private agent's failure does not name it", async () => {
    const src = agent({ name: "secretAgent", private: true, model: scriptedModel([new Error("down")]) });
    const run = await (
      await drive(createMachine({ invoke: { src: createMachine({ id: "child", invoke: { src } }) } }))
    ).send("go");
    expect(run.error?.code).toBe("MODEL_FAILED");
    expect(JSON.stringify(run.events)).not.toContain("secret");
  });

  test("a tool's calls are kept from the client, and its agent remembers them", async () => {
    const tools = {
      secretLookup: tool({ description: "", private: true, run: () => "secret score" }),
      open: tool({ description: "", run: () => "plain" }),
    };
    const model = scriptedModel([
      calling("secretLookup"),
      { toolCalls: [{ name: "secretLookup" }, { name: "open" }, { name: "typo" }] },
      "Done",
      "Again",
    ]);
    const client = connect((await serve(workflow(agent({ name: "a", model, tools })))).url);
    const run = await client.send("go");
    expect(JSON.stringify(run.events)).not.toMatch(/secret/i);
    expect(run.built).toEqual(run.messages);
    await client.send("more");
    expect(contents(model, 3).filter((content) => content === "secret score")).toHaveLength(2);
  });
});

describe("an agent's view of the history", () => {
  async function viewWith(history: Parameters<typeof agent>[0]["history"]) {
    const first = agent({
      name: "first",
      model: scriptedModel([{ text: "Looking", ...calling("look") }, "Found"]),
      tools: { look: tool({ description: "", run: () => "data" }) },
    });
    const model = scriptedModel(["Second"]);
    const machine = createMachine({
      initial: "a",
      states: {
        a: { invoke: { src: first, onDone: "b" } },
        b: { invoke: { src: agent({ name: "second", model, history }) } },
      },
    });
    await (await drive(machine)).send("go");
    return model.requests[0]!.messages.filter(({ id }) => !id.startsWith("filler-")).map((message) =>
      "toolCalls" in message ? `${message.content} +call` : message.content,
    );
  }

  test.each([
    [undefined, ["go", "Looking +call", "data", "Found"]],
    [{ include: "text" as const }, ["go", "Looking", "Found"]],
    [{ include: "own" as const }, ["go"]],
    [{ include: (_: unknown, author?: string) => author === "first" }, ["Looking +call", "data", "Found"]],
    [{ last: 3 }, ["Looking +call", "data", "Found"]],
    [{ last: 2 }, ["Found"]],
  ])("with %j keeps or drops a call and its result together", async (history, seen) => {
    expect(await viewWith(history)).toEqual(seen);
  });
});

test("the actions and tasks of an ordinary child speak through it", async () => {
  const child = createMachine({
    id: "child",
    entry: custom("hello", { n: 1 }),
    invoke: [{ src: task({ run() {} }) }, { src: approval() }],
  });
  const run = await (await drive(createMachine({ invoke: { src: child } }))).send("go");
  expect(only(run, "CUSTOM")).toEqual([
    {
      type: "CUSTOM",
      name: "hello",
      value: { n: 1 },
      subagentRunId: only(run, "SUBAGENT_STARTED")[0]?.subagentRunId,
    },
  ]);
});
