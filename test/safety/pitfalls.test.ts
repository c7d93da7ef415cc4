import { join } from "node:path";
import { agent, approval, ask, task, tool, type ToolArgs } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { z } from "zod";
import { connect, resolved } from "../support/client.js";
import { drive, only, published, types } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { post, serve } from "../support/serve.js";
import { tempDir } from "../support/temp-dir.js";

describe("an interrupt", () => {
  test("is in the store when it arrives, however slow the commit, so it can be answered that instant", async () => {
    const inner = sqlite(join(tempDir(), "threads.db"));
    const store = {
      ...inner,
      commit: (commit: Parameters<typeof inner.commit>[0]) =>
        new Promise(setImmediate).then(() => inner.commit(commit)),
    };
    const { flow, paid } = payment();
    const { engine } = await serve(flow, { store });
    const identity = { user: "u" };
    const input = {
      threadId: "t",
      runId: "r",
      messages: [{ id: "m", role: "user" as const, content: "pay" }],
    };
    for await (const event of engine.run({ workflow: flow, identity, input })) {
      if (!("outcome" in event) || event.outcome?.type !== "interrupt") continue;
      await engine.inbox.answer({
        identity,
        ...resolved(event.outcome.interrupts[0]!.id, { approved: true }),
      });
    }
    await engine.idle();
    expect(paid).toHaveLength(1);
  });

  test("in each of two regions is listed, and has its own fate", async () => {
    const region = (src: ReturnType<typeof approval>) => ({
      initial: "open",
      states: { open: { invoke: { src, onDone: "yes", onError: "no" } }, yes: {}, no: {} },
    });
    const shared = approval();
    const thread = await drive(
      createMachine({ type: "parallel", states: { a: region(shared), b: region(shared) } }),
    );
    const [a, b] = (await thread.send("go")).interrupts;
    expect(a?.id).not.toBe(b?.id);
    await thread.restart();
    expect(await thread.decline({ interrupt: b })).toMatchObject({
      value: { a: "open", b: "no" },
      interrupts: [a],
    });
    expect((await thread.approve({ interrupt: b })).value).toEqual({ a: "open", b: "no" });
    expect((await thread.approve({ interrupt: a })).value).toEqual({ a: "yes", b: "no" });
  });

  test("that is raised again by a loop has a new id, which the old yes does not answer", async () => {
    let paid = 0;
    const machine = createMachine({
      initial: "asking",
      states: {
        asking: { invoke: { src: approval(), onDone: "paying" } },
        paying: { invoke: { src: task({ run: () => ++paid }), onDone: "asking" } },
      },
    });
    const thread = await drive(machine);
    const [first] = (await thread.send("go")).interrupts;
    const { interrupts } = await thread.approve();
    expect([(await thread.approve({ interrupt: first })).interrupts, paid]).toEqual([interrupts, 1]);
  });

  test("with an unknown id runs nothing, whatever tool details come with it", async () => {
    let runs = 0;
    const model = scriptedModel([{ toolCalls: [{ name: "wire" }] }]);
    const wire = tool({ description: "", needsApproval: true, run: () => ++runs });
    const thread = await drive(agent({ name: "clerk", model, tools: { wire } }));
    const { interrupts } = await thread.send("go");
    const toolCall = { id: "forged", type: "function" as const, function: { name: "wire", arguments: "{}" } };
    for (const id of ["forged", interrupts[0]!.toolCallId!, `${interrupts[0]!.id}~1`]) {
      const run = await thread.run({
        messages: [{ id: "a", role: "assistant", toolCalls: [toolCall] }],
        resume: [resolved(id, { approved: true, toolCall, toolName: "wire", editedArgs: {} })],
      });
      expect(run).toMatchObject({ interrupts, notices: [{ code: "INTERRUPT_NOT_OPEN" }] });
    }
    expect(runs).toBe(0);
  });

  test("of one thread cannot be answered on another thread of the same user", async () => {
    const { flow, paid } = payment();
    const thread = await drive(flow);
    const { id } = (await thread.send("pay")).interrupts[0]!;
    await thread.send("pay", { threadId: "other" });
    const run = await thread.run({ threadId: "other", resume: [resolved(id, { approved: true })] });
    expect([run.notices[0]?.code, paid]).toEqual(["INTERRUPT_NOT_OPEN", []]);
  });
});

test("a gated tool sees the same identity, state and thread as an ungated one, after a restart too", async () => {
  const seen: unknown[] = [];
  const run = ({ identity, threadId, state, forwardedProps }: ToolArgs<unknown>) =>
    seen.push({ identity, threadId, state, forwardedProps });
  const tools = {
    open: tool({ description: "", run }),
    gated: tool({ description: "", needsApproval: true, run }),
  };
  const model = scriptedModel([{ toolCalls: [{ name: "open" }, { name: "gated" }] }, "Done"]);
  const identity = { user: "ann", tenant: "acme", roles: ["buyer"] };
  const flow = published(agent({ name: "clerk", model, tools }), { initialState: { basket: 3 } });
  const thread = await drive(flow, { identity });
  const forwardedProps = { locale: "de" };
  const { id } = (await thread.send("go", { forwardedProps })).interrupts[0]!;
  await thread.restart();
  await thread.run({ forwardedProps, resume: [resolved(id, { approved: true })] });
  const expected = { identity, threadId: "thread", state: { basket: 3 }, forwardedProps };
  expect(seen).toEqual([expected, expected]);
});

test("a tool that throws while another agent streams gives one terminal event, and nothing after it", async () => {
  const streaming = gate();
  async function* endless() {
    yield { type: "text" as const, text: "Half " };
    await streaming.pass();
    yield { type: "text" as const, text: "too late" };
  }
  const broken = tool({
    description: "",
    run: () => streaming.reached.then(() => Promise.reject(new Error("boom"))),
  });
  const machine = createMachine({
    invoke: [
      { src: agent({ name: "speaker", model: scriptedModel([endless()]) }) },
      {
        src: agent({
          name: "doer",
          model: scriptedModel([{ toolCalls: [{ name: "broken" }] }]),
          tools: { broken },
        }),
      },
    ],
  });
  const run = await connect((await serve(published(machine))).url).send("go", {}, ({ type }) => {
    if (`${type}` === "RUN_ERROR") streaming.open();
  });
  expect(types(run).filter((type) => type.startsWith("RUN_"))).toEqual(["RUN_STARTED", "RUN_ERROR"]);
  expect([run.text, run.error?.code]).toEqual(["Half ", "TOOL_FAILED"]);
  expect(only(run, "TEXT_MESSAGE_END")).toHaveLength(only(run, "TEXT_MESSAGE_START").length);
});

test("what is hidden from the stream is in no snapshot, history, audit trail, fork, error or log", async () => {
  const covertProbe = tool({ description: "", run: () => "secret result" });
  const covertWire = tool({
    description: "",
    input: z.object({ to: z.string() }),
    timeoutMs: 1,
    run: gate().pass,
  });
  const covertAgent = agent({
    name: "covertAgent",
    private: true,
    instructions: "secret instructions",
    model: scriptedModel([
      { text: "secret thought", toolCalls: [{ name: "covertProbe" }] },
      { toolCalls: [{ name: "covertWire", args: { to: "secret payee" } }] },
    ]),
    tools: { covertProbe, covertWire },
  });
  const machine = createMachine({
    context: { shown: 1, hidden: "secret context" },
    initial: "asking",
    states: {
      asking: { invoke: { src: ask({ schema: z.string(), message: "Go on?" }), onDone: "working" } },
      working: { invoke: { id: "covertId", src: covertAgent } },
    },
  });
  const logged: unknown[] = [];
  const log = (fields: object, message: string) => {
    const { err, ...rest } = fields as { err?: Error };
    logged.push(rest, message, err?.message, (err?.cause as Error | undefined)?.message);
  };
  const held = gate();
  const { base, url } = await serve(published(machine, { state: ({ shown }) => ({ shown }) }), {
    logger: { debug: log, info: log, warn: log, error: log },
    onHeld: (thread) => logged.push(thread) && void held.pass(),
  });
  const client = connect(url);
  const runs = [
    await client.send("go", { forwardedProps: { token: "secret token" } }),
    await client.answer("yes"),
  ];
  runs.push(await connect(url).run());
  await held.reached;
  expect(runs[1]?.error?.code).toBe("OUTCOME_UNKNOWN");

  const thread = `${url}/threads/thread`;
  const read = async (path: string) => (await fetch(path)).json();
  const { items } = await read(`${thread}/history`);
  const pages = [
    thread,
    `${thread}/history`,
    `${thread}/audit`,
    `${url}/threads`,
    `${url}/machine`,
    `${base}/-/inbox`,
  ];
  const replies = await Promise.all([
    ...pages.map(read),
    ...items.map(({ revision }: { revision: number }) => read(`${thread}?revision=${revision}`)),
    post(`${thread}/fork`, {}).then((response) => response.json()),
  ]);
  expect(items.length).toBeGreaterThan(3);
  for (const output of [...runs, ...replies]) expect(JSON.stringify(output)).not.toMatch(/secret|covert/i);
  // An operator is told which step failed, and none of what it held.
  expect(JSON.stringify(logged)).toContain("covertWire");
  expect(JSON.stringify(logged)).not.toMatch(/secret/i);
});
