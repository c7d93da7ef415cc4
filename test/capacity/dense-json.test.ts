import { agent, ask, type ModelChunk, task, tool, workflow } from "@waystate/core";
import { collectRun, scriptedModel } from "@waystate/testing";
import { expect, test, vi } from "vitest";
import { assign, createMachine } from "xstate";
import { z } from "zod";
import { modelOf, of, rig } from "./rig.js";

// JSON that is short as text, and large once it is parsed.

const objects = (count: number) => Array.from({ length: count }, () => ({}));
const dense = (count: number) => JSON.stringify({ rows: objects(count) });
const chat = () =>
  workflow(
    agent({
      name: "chat",
      model: modelOf(async function* () {
        yield { type: "text", text: "Fine." };
      }),
    }),
  );

/** A schema that takes any rows, and notes each value that it is given. */
function watched() {
  const checked = vi.fn(() => true);
  return { checked, schema: z.object({ rows: z.array(z.unknown()).refine(checked) }) };
}

test.for([
  { calls: 1, rows: 100_000, limit: "100000 JSON values" },
  { calls: 3, rows: 40_000, limit: "100000 JSON values" },
  { calls: 257, rows: 0, limit: "256 calls" },
])("a reply with $calls calls of $rows rows reaches no schema", async ({ calls, rows, limit }) => {
  const { checked, schema } = watched();
  const model = modelOf(async function* (): AsyncGenerator<ModelChunk> {
    for (let call = 0; call < calls; call++) {
      yield { type: "tool-call", call, name: "save" };
      yield { type: "tool-arguments", call, text: dense(rows) };
    }
  });
  const save = tool({ description: "Saves.", input: schema, run() {} });
  const { say } = await rig(workflow(agent({ name: "chat", model, tools: { save } })));
  const { error } = await say(of("a"), "t");
  expect(error).toEqual({ code: "OUTPUT_TOO_LARGE", message: expect.stringContaining(limit) });
  expect(checked).not.toHaveBeenCalled();
});

test("an output with too many values reaches no schema, and the model is asked to repair it", async () => {
  const { checked, schema } = watched();
  const model = scriptedModel([dense(100_000), dense(1)]);
  const { say } = await rig(workflow(agent({ name: "chat", model, output: schema })));
  expect((await say(of("a"), "t")).error).toBeUndefined();
  expect(model.requests[1]!.messages.at(-1)!.content).toContain("over 100000 values");
  expect(checked).toHaveBeenCalledOnce();
});

test("the arguments in a request's history count against maxValues", async () => {
  const flow = chat();
  const { engine } = await rig(flow, { maxValues: 1000 });
  const send = (rows: number) => {
    const call = (id: string) => ({
      id,
      type: "function" as const,
      function: { name: "save", arguments: dense(rows) },
    });
    const messages = [
      { id: "1", role: "assistant" as const, toolCalls: [call("a"), call("b")] },
      { id: "2", role: "user" as const, content: "go" },
    ];
    return collectRun(engine.run({ workflow: flow, identity: of("a"), input: { threadId: "t", messages } }));
  };
  await expect(send(600)).rejects.toMatchObject({
    code: "BODY_TOO_LARGE",
    message: expect.stringContaining("(maxValues)"),
  });
  expect((await send(400)).text).toBe("Fine.");
});

test.for([300, 3000])(
  "an answer of %i values in a tool message is bounded like any other, and the question stays open",
  async (rows) => {
    const { checked, schema } = watched();
    const machine = createMachine({
      id: "form",
      initial: "asking",
      states: {
        asking: { invoke: { src: ask({ schema, message: "Rows?" }), onDone: "done" } },
        done: { type: "final" },
      },
    });
    const flow = workflow(machine, { pauseWithTools: true });
    const { engine, say, read } = await rig(flow, { maxValues: 1000 });
    async function answer(content: string) {
      const { messages } = await read(of("a"), "t");
      const toolCallId = messages
        .flatMap((message) => (message.role === "assistant" && message.toolCalls) || [])
        .at(-1)!.id;
      const input = {
        threadId: "t",
        messages: [{ id: `for-${toolCallId}`, role: "tool" as const, toolCallId, content }],
      };
      await collectRun(engine.run({ workflow: flow, identity: of("a"), input }));
      return (await read(of("a"), "t")).status;
    }
    await say(of("a"), "t");
    expect(await answer(dense(rows))).toBe("waiting");
    expect(checked).not.toHaveBeenCalled();
    expect(await answer(dense(100))).toBe("finished");
  },
);

test("a state of tiny objects is too large long before its text is", async () => {
  const rows = objects(1000);
  const machine = createMachine({
    id: "rows",
    context: { rows: [] as object[] },
    invoke: { src: task({ run: () => rows }), onDone: { actions: assign({ rows }) } },
  });
  const { say } = await rig(workflow(machine), { maxStateBytes: 4 * JSON.stringify(rows).length });
  expect((await say(of("a"), "t")).error?.code).toBe("STATE_TOO_LARGE");
});

test("messages of tiny objects are read a few at a time, and none is lost", async () => {
  const flow = chat();
  const { engine, ref } = await rig(flow, { maxValues: 2_500_000 });
  for (const id of ["1", "2", "3"]) {
    const messages = [
      {
        id,
        role: "user" as const,
        content: "go",
        metadata: { rows: objects(100_000).map((_, n) => ({ [n.toString(36)]: 0 })) },
      },
    ];
    await collectRun(engine.run({ workflow: flow, identity: of("a"), input: { threadId: "t", messages } }));
  }
  const latest = await engine.threads.get(ref(of("a"), "t"));
  const earlier = await engine.threads.get({ ...ref(of("a"), "t"), before: latest.earlier });
  const ids = [earlier, latest].map(({ messages }) =>
    messages.flatMap(({ id, role }) => (role === "user" ? id : [])),
  );
  expect(ids).toEqual([["1"], ["2", "3"]]);
});
