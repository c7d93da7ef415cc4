import { agent, type AgentOptions, approval, type ModelChunk, tool, ToolError } from "@waystate/core";
import { scriptedModel, type ScriptStep } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { assign, setup } from "xstate";
import { z } from "zod";
import { drive, only, types } from "../support/drive.js";
import { gate } from "../support/gate.js";

async function lone(script: ScriptStep[], options: Partial<AgentOptions<unknown>> = {}) {
  const model = scriptedModel(script);
  const thread = await drive(agent({ name: "helper", model, ...options }));
  const seen = (call: number) => model.requests[call]!.messages.map(({ role, content }) => [role, content]);
  return { model, thread, seen };
}

const call = (name: string, args: unknown = {}) => ({ name, args });

test("a lone agent's whole stream", async () => {
  let ids = 0;
  const thread = await drive(agent({ name: "helper", model: scriptedModel(["Hi there"]) }), {
    newId: () => `id${++ids}`,
  });
  const user = { id: "u1", role: "user" as const, content: "Hello" };
  const { events } = await thread.run({ runId: "r1", messages: [user] });
  const messageId = expect.stringMatching(/^id\d+$/);
  expect(events).toEqual([
    { type: "RUN_STARTED", threadId: "thread", runId: "r1", protocolVersion: "1.0" },
    {
      type: "STATE_SNAPSHOT",
      snapshot: { $machine: { value: "thinking", status: "active", tags: [], children: {}, runId: "r1" } },
    },
    { type: "STEP_STARTED", stepName: "thinking" },
    { type: "TEXT_MESSAGE_START", messageId, role: "assistant", name: "helper" },
    { type: "TEXT_MESSAGE_CONTENT", messageId, delta: "Hi " },
    { type: "TEXT_MESSAGE_CONTENT", messageId, delta: "there" },
    { type: "TEXT_MESSAGE_END", messageId },
    { type: "STEP_FINISHED", stepName: "thinking" },
    {
      type: "STATE_DELTA",
      delta: [
        { op: "replace", path: "/$machine/value", value: "done" },
        { op: "replace", path: "/$machine/status", value: "done" },
      ],
    },
    { type: "STEP_STARTED", stepName: "done" },
    { type: "STEP_FINISHED", stepName: "done" },
    {
      type: "MESSAGES_SNAPSHOT",
      messages: [user, { id: messageId, role: "assistant", content: "Hi there", name: "helper" }],
      metadata: { "@ag-ui/client": { authoritativeActivityTypes: [] } },
    },
    {
      type: "RUN_FINISHED",
      threadId: "thread",
      runId: "r1",
      outcome: { type: "success" },
      result: "Hi there",
    },
  ]);
});

test("each message restarts a lone agent on the same transcript", async () => {
  const { thread, model, seen } = await lone(["One", "Two"], {
    instructions: ({ identity }) => `Serve ${identity.user}.`,
  });
  await thread.send("a");
  await thread.restart();
  await thread.send("b");
  expect(seen(1)).toEqual([
    ["user", "a"],
    ["assistant", "One"],
    ["user", "b"],
  ]);
  expect(model.requests[1]?.instructions).toBe("Serve tester.");
});

test("the calls of one reply run at the same time", async () => {
  const [slow, fast] = [gate(), gate()];
  const tools = {
    slow: tool({ description: "", run: () => slow.pass().then(() => "tortoise") }),
    fast: tool({ description: "", run: () => fast.pass().then(() => ({ hare: true })) }),
  };
  const { thread, seen } = await lone([{ toolCalls: [call("slow"), call("fast")] }, "Done"], { tools });
  const run = thread.send("race");
  await Promise.all([slow.reached, fast.reached]);
  fast.open();
  slow.open();
  expect((await run).text).toBe("Done");
  expect(seen(1).slice(2)).toEqual([
    ["tool", "tortoise"],
    ["tool", '{"hare":true}'],
  ]);
});

test("whatever the model gets wrong about a call goes back to it", async () => {
  let runs = 0;
  const add = tool({
    description: "",
    input: z.object({ n: z.number() }),
    run: () => {
      runs++;
      throw new ToolError("Too big.");
    },
  });
  const toolCalls = [
    call("constructor"),
    call("add", '{"n":'),
    call("add", "[1]"),
    call("add", { n: "one" }),
    call("add", { n: 9 }),
  ];
  const { thread, model, seen } = await lone([{ toolCalls }, "Sorry"], { tools: { add } });
  await thread.send("go");
  expect(
    seen(1)
      .slice(2)
      .map(([, content]) => JSON.parse(content as string).error),
  ).toEqual([
    'There is no tool "constructor". The tools are: add.',
    "The arguments are not a JSON object.",
    "The arguments are not a JSON object.",
    expect.stringMatching(/^Invalid arguments. n: /),
    "Too big.",
  ]);
  expect(runs).toBe(1);
  expect(model.requests[1]!.messages[1]).toMatchObject({
    toolCalls: { 1: { function: { arguments: "{}" } } },
  });
});

test("the turn limit ends the run, and the next message grants more turns", async () => {
  const again = { toolCalls: [call("noop")] };
  const { thread, model } = await lone([again, again, "Enough"], {
    maxTurns: 2,
    tools: { noop: tool({ description: "", run() {} }) },
  });
  expect((await thread.send("go")).error?.code).toBe("TURN_LIMIT");
  expect(model.requests).toHaveLength(2);
  expect((await thread.send("go on")).text).toBe("Enough");
});

describe("tool approval", () => {
  async function gated(script: ScriptStep[]) {
    const sent: unknown[] = [];
    const wire = tool({
      description: "",
      input: z.object({ amount: z.number() }),
      needsApproval: ({ amount }) => amount > 10,
      editable: true,
      run: ({ input, identity }) => sent.push([input.amount, identity.user]) && "sent",
    });
    return { sent, ...(await lone(script, { tools: { wire } })) };
  }

  test("three gated calls each have their own fate, and an ungated one does not wait", async () => {
    const { thread, sent, seen } = await gated([
      { toolCalls: [1, 20, 30, 40].map((amount) => call("wire", { amount })) },
      "Done",
    ]);
    const paused = await thread.send("go");
    const [edited, declined, cancelled] = paused.interrupts;
    expect(paused.interrupts.map(({ toolCallId }) => toolCallId)).toEqual(
      only(paused, "TOOL_CALL_START")
        .slice(1)
        .map(({ toolCallId }) => toolCallId),
    );
    expect(edited).toMatchObject({ reason: "tool_call", metadata: { data: { amount: 20 } } });
    expect(sent).toEqual([[1, "tester"]]);

    await thread.restart();
    expect((await thread.decline({ interrupt: declined, comment: "No." })).interrupts).toEqual([
      edited,
      cancelled,
    ]);
    const resumed = await thread.approve({ interrupt: edited, editedArgs: { amount: 15 } });
    expect(types(resumed).filter((type) => type.startsWith("TOOL_"))).toEqual(["TOOL_CALL_RESULT"]);
    expect((await thread.cancel()).text).toBe("Done");

    expect(sent).toEqual([
      [1, "tester"],
      [15, "tester"],
    ]);
    expect(
      seen(1)
        .slice(2)
        .map(([, content]) => content),
    ).toEqual([
      "sent",
      'The user changed the arguments to {"amount":15}. Result: sent',
      '{"error":"The user declined this call, so it did not run. Comment: No."}',
      '{"error":"The user cancelled this call, so it did not run."}',
    ]);
  });

  test("after a model failure, the resent answer continues the run and the tool does not run again", async () => {
    const { thread, sent } = await gated([
      { toolCalls: [call("wire", { amount: 20 })] },
      new Error("down"),
      "Done",
    ]);
    const [interrupt] = (await thread.send("go")).interrupts;
    expect((await thread.approve()).error?.code).toBe("MODEL_FAILED");
    expect((await thread.approve({ interrupt: "made-up" })).text).toBe("");
    expect((await thread.approve({ interrupt })).text).toBe("Done");
    expect(sent).toHaveLength(1);
  });

  test("the checkpoint of a long tool loop holds no prompt, schema or message", async () => {
    const turns = Array.from({ length: 12 }, () => ({
      text: "THOUGHT",
      toolCalls: [call("wire", { amount: 1 })],
    }));
    const { thread } = await gated([...turns, { toolCalls: [call("wire", { amount: 20 })] }]);
    await thread.send("QUESTION");
    const stored = await thread.store.read({
      tenant: "",
      user: "tester",
      workflow: "flow",
      threadId: "thread",
    });
    expect(JSON.stringify(stored)).toContain("tool-approval");
    expect(JSON.stringify(stored)).not.toMatch(/THOUGHT|QUESTION|properties|sent/);
  });
});

describe("structured output", () => {
  const output = z.object({ score: z.number() });

  test("goes to the machine and not into the chat, after one repair", async () => {
    const { thread, model, seen } = await lone(['{"score":"high"}', '```json\n{"score":9}\n```'], { output });
    const run = await thread.send("rate");
    expect(only(run, "RUN_FINISHED")[0]?.result).toEqual({ score: 9 });
    expect([run.text, run.messages.length]).toEqual(["", 1]);
    expect(seen(1).at(-1)?.[1]).toMatch(/score: /);
    expect(model.requests[0]?.output?.schema).toMatchObject({ type: "object", required: ["score"] });
  });

  test("fails once the repair has failed too", async () => {
    const { thread, model } = await lone(["no", "still no"], { output });
    expect((await thread.send("rate")).error?.code).toBe("OUTPUT_INVALID");
    model.assertDone();
  });

  test("gets no further repairs by calling a tool between them", async () => {
    const look = tool({ description: "Look", readOnly: true, run: () => "Seen" });
    const model = scriptedModel(({ messages, tools }) =>
      tools.length > 0 && JSON.stringify(messages.at(-1)).includes("does not fit")
        ? { toolCalls: [call("look")] }
        : "no",
    );
    const thread = await drive(agent({ name: "helper", model, output, tools: { look } }));
    expect([(await thread.send("rate")).error?.code, model.requests.length]).toEqual(["OUTPUT_INVALID", 2]);
  });

  test("need not be an object", async () => {
    const { thread, model } = await lone([{ output: { value: ["a"] } }], { output: z.array(z.string()) });
    expect(only(await thread.send("list"), "RUN_FINISHED")[0]?.result).toEqual(["a"]);
    expect(model.requests[0]?.output?.schema).toMatchObject({
      type: "object",
      properties: { value: { type: "array" } },
    });
  });
});

describe("failures", () => {
  test("a model that fails mid-call ends in one coded event, runs nothing, and is retried only by a message", async () => {
    let runs = 0;
    function* broken(): Iterable<ModelChunk> {
      yield { type: "text", text: "Let me" };
      yield { type: "tool-call", call: 0, name: "act" };
      throw new Error("key sk-secret was refused");
    }
    const { thread, model, seen } = await lone([broken(), "Hello"], {
      tools: { act: tool({ description: "", run: () => runs++ }) },
    });
    const failed = await thread.send("hi");
    expect(types(failed).filter((type) => type.startsWith("RUN_"))).toEqual(["RUN_STARTED", "RUN_ERROR"]);
    expect(failed.error).toEqual({ code: "MODEL_FAILED", message: 'The model call of "helper" failed.' });
    expect(JSON.stringify(failed.events)).not.toContain("sk-secret");
    expect(thread.errors).toMatchObject([{ cause: { message: "key sk-secret was refused" } }]);

    await thread.run();
    await thread.advance(86_400_000);
    expect(model.requests).toHaveLength(1);
    expect((await thread.send("again")).text).toBe("Hello");
    expect([seen(1), runs]).toEqual([
      [
        ["user", "hi"],
        ["user", "again"],
      ],
      0,
    ]);
  });

  test.each([
    { idempotent: false, failures: 1 },
    { idempotent: true, failures: 2 },
  ])(
    "a tool that throws ends $failures run(s) when idempotent is $idempotent, and then the model is told",
    async ({ idempotent, failures }) => {
      let runs = 0;
      const run = () => Promise.reject(new Error(`password ${++runs}`));
      const { thread, seen } = await lone([{ toolCalls: [call("act")] }, "Sorry"], {
        tools: { act: tool({ description: "", idempotent, run }) },
      });
      for (let n = 0; n < failures; n++) {
        expect((await thread.send("go")).error).toEqual({ code: "TOOL_FAILED", message: '"act" failed.' });
      }
      expect((await thread.send("well?")).text).toBe("Sorry");
      expect(runs).toBe(failures);
      expect(seen(1)[2]).toEqual(["tool", expect.stringMatching(/^{"error":"The tool failed\./)]);
    },
  );
});

describe("in a workflow", () => {
  test("one region waits while another streams", async () => {
    const hold = gate();
    async function* slowly(): AsyncIterable<ModelChunk> {
      yield { type: "text", text: "Still " };
      await hold.pass();
      yield { type: "text", text: "going" };
    }
    const machine = setup({
      actors: { ok: approval(), writer: agent({ name: "writer", model: scriptedModel([slowly()]) }) },
    }).createMachine({
      type: "parallel",
      states: { waiting: { invoke: { src: "ok" } }, writing: { invoke: { src: "writer" } } },
    });
    const pending = (await drive(machine)).send("go");
    await hold.reached;
    hold.open();
    const run = await pending;
    expect([run.text, run.interrupts.length]).toEqual(["Still going", 1]);
  });

  test("an agent with an input sees that and its own turns, and not the conversation", async () => {
    const model = scriptedModel([{ toolCalls: [call("noop")] }, "Summary"]);
    const machine = setup({
      actors: {
        writer: agent({ name: "writer", model, tools: { noop: tool({ description: "", run: () => "ok" }) } }),
      },
    }).createMachine({
      invoke: {
        src: "writer",
        input: { topic: "cats" },
        onDone: { actions: assign({ summary: ({ event }) => event.output }) },
      },
    });
    expect((await (await drive(machine)).send("private")).state.summary).toBe("Summary");
    expect(model.requests[1]?.messages.map(({ content }) => content)).toEqual([
      '{"topic":"cats"}',
      undefined,
      "ok",
    ]);
  });

  test("a call that is left behind gets an honest result, and its interrupt closes", async () => {
    const act = tool({ description: "", needsApproval: true, run() {} });
    const machine = setup({
      actors: {
        helper: agent({
          name: "helper",
          model: scriptedModel([{ toolCalls: [call("act")] }]),
          tools: { act },
        }),
      },
    }).createMachine({
      initial: "a",
      states: { a: { invoke: { src: "helper" }, after: { 1000: "b" } }, b: {} },
    });
    const thread = await drive(machine);
    const paused = await thread.send("go");
    expect(only(paused, "SUBAGENT_FINISHED")[0]?.outcome).toEqual({
      type: "suspended",
      interruptIds: [paused.interrupts[0]?.id],
    });
    const later = await thread.advance(1000);
    expect(later.interrupts).toEqual([]);
    expect(later.messages.at(-1)).toMatchObject({
      role: "tool",
      content: expect.stringContaining("moved on"),
    });
  });
});

test.each([
  [{ "no spaces": tool({ description: "", run() {} }) }, /Rename the tool "no spaces"/],
  [{ text: tool({ description: "", input: z.string(), run() {} }) }, /must be an object schema/],
  [
    { when: tool({ description: "", input: z.object({ at: z.date() }), run() {} }) },
    /cannot be written as JSON Schema/,
  ],
])("a tool that no provider would take is refused when the agent is defined (%#)", (tools, message) => {
  expect(() => agent({ name: "a", model: scriptedModel([]), tools })).toThrow(message);
});
