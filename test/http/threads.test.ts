import { join } from "node:path";
import { agent, type ModelChunk, type ModelRequest, task, workflow } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { connect, resolved } from "../support/client.js";
import { published, types } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { post, serve, sseEvents } from "../support/serve.js";
import { tempDir } from "../support/temp-dir.js";

test("twenty simultaneous approvals of one interrupt pay once", async () => {
  const { flow, paid } = payment({ bank: () => new Promise((resolve) => setTimeout(resolve, 10)) });
  const { url } = await serve(flow, { store: sqlite(join(tempDir(), "threads.db")) });
  const { id } = (await connect(url).send("pay")).interrupts[0]!;
  const runs = await Promise.all(
    Array.from({ length: 20 }, (_, tab) =>
      connect(url).resume(resolved(id, { approved: true, editedArgs: { to: "shop", amount: tab + 1 } })),
    ),
  );
  expect(paid).toHaveLength(1);
  for (const run of runs)
    expect([run.error, run.value, run.state.payment]).toEqual([undefined, "paid", paid[0]]);
  expect(runs.filter((run) => run.notices.length === 0)).toHaveLength(1);
});

test("an old approval in the history fires nothing when another message follows", async () => {
  const { flow, paid } = payment();
  const client = connect((await serve(published(flow.machine, { onFinished: "restart" }))).url);
  const { id } = (await client.send("pay")).interrupts[0]!;
  await client.approve();
  const second = await client.send("pay again", { resume: [resolved(id, { approved: true })] });
  expect([second.value, paid.length]).toEqual(["reviewing", 1]);
});

describe("a request with nothing new", () => {
  test("gives a fresh client the stored state, messages and interrupts, and executes nothing", async () => {
    const server = await serve(payment().flow);
    const paused = await connect(server.url).send("pay");
    await server.restart();
    const fresh = connect(server.url);
    const run = await fresh.run();
    expect(types(run)).toEqual(["RUN_STARTED", "STATE_SNAPSHOT", "MESSAGES_SNAPSHOT", "RUN_FINISHED"]);
    expect([fresh.agent.state, fresh.agent.messages, fresh.agent.pendingInterrupts]).toEqual([
      paused.state,
      paused.messages,
      paused.interrupts,
    ]);
    expect((await fresh.approve()).value).toBe("paid");
  });

  test("starts no thread", async () => {
    const server = await serve(payment().flow);
    expect((await connect(server.url).run()).interrupts).toEqual([]);
    expect(
      await server.store.read({ tenant: "", user: "customer", workflow: "flow", threadId: "thread" }),
    ).toBeUndefined();
  });

  test("is what a repeated runId is, whatever it carries", async () => {
    const model = scriptedModel(["Once"]);
    const client = connect((await serve(workflow(agent({ name: "chat", model })))).url);
    await client.send("one", { runId: "same" });
    expect((await client.send("two", { runId: "same" })).messages.map(({ content }) => content)).toEqual([
      "one",
      "Once",
    ]);
    model.assertDone();
  });

  test("says so when a repeated runId has kept an answer from being taken", async () => {
    const { flow, paid } = payment();
    const client = connect((await serve(flow)).url);
    const { interrupts } = await client.send("pay", { runId: "same" });
    const resume = [resolved(interrupts[0]!.id, { approved: true })];
    expect(await client.run({ runId: "same", resume })).toMatchObject({
      interrupts,
      notices: [{ code: "RUN_REPEATED" }],
    });
    await client.run({ runId: "other", resume });
    expect([(await client.run({ runId: "other", resume })).notices, paid.length]).toEqual([[], 1]);
  });
});

describe("while a reply streams", () => {
  async function streaming() {
    const middle = gate();
    let aborted = false;
    async function* reply({ signal }: ModelRequest): AsyncIterable<ModelChunk> {
      signal.addEventListener("abort", () => (aborted = true));
      yield { type: "reasoning", text: "Hmm" };
      yield { type: "text", text: "First " };
      await middle.pass();
      yield { type: "text", text: "second" };
    }
    const model = scriptedModel([reply, "Next"]);
    const server = await serve(workflow(agent({ name: "chat", model })));
    const client = connect(server.url);
    const seen = gate();
    const pending = client.send(
      "one",
      {},
      (event) => `${event.type}` === "TEXT_MESSAGE_CONTENT" && void seen.pass(),
    );
    await seen.reached;
    const stop = async () => {
      client.agent.abortRun();
      await pending.catch(() => {});
    };
    return { server, client, model, middle, pending, stop, aborted: () => aborted };
  }

  test("a reload joins it mid-message", async () => {
    const { server, middle, pending } = await streaming();
    const reloaded = await connect(server.url).run(
      {},
      (event) => `${event.type}` === "TEXT_MESSAGE_CONTENT" && middle.open(),
    );
    expect(reloaded.built).toEqual((await pending).built);
    expect(reloaded.built.map(({ content }) => content)).toEqual(["one", "Hmm", "First second"]);
  });

  test("a client that lost its connection gets no text twice", async () => {
    const { client, middle, stop } = await streaming();
    await stop();
    const rejoined = await client.run(
      {},
      (event) => `${event.type}` === "TEXT_MESSAGE_CONTENT" && middle.open(),
    );
    expect(rejoined.built.map(({ content }) => content)).toEqual(["one", "Hmm", "First second"]);
  });

  test("another message is a 409, and is not lost to a later request", async () => {
    const { server, middle, pending } = await streaming();
    const body = { threadId: "thread", runId: "r2", messages: [{ id: "m2", role: "user", content: "two" }] };
    const refused = await post(server.url, body);
    expect([refused.status, await refused.json()]).toMatchObject([409, { error: { code: "THREAD_BUSY" } }]);
    middle.open();
    await pending;
    expect(await sseEvents(await post(server.url, body))).toContainEqual(
      expect.objectContaining({ delta: "Next" }),
    );
  });

  test("Stop and a new message take over: the model call aborts, and its text is kept", async () => {
    const { client, model, stop, aborted } = await streaming();
    await stop();
    expect((await client.send("two")).text).toBe("Next");
    expect(aborted()).toBe(true);
    expect(model.requests[1]?.messages.map(({ content }) => content)).toEqual([
      "one",
      "First \n[This reply was stopped before its end.]",
      "two",
    ]);
  });
});

test("after Stop, a message that the machine ignores releases no effect that had not started", async () => {
  const first = gate();
  const ran: string[] = [];
  const step = (name: string, work?: () => unknown) => task({ run: () => ran.push(name) && work?.() });
  const machine = createMachine({
    initial: "a",
    states: {
      a: { invoke: { src: step("reserve", first.pass), onDone: "b" } },
      b: { invoke: { src: step("pay") } },
    },
  });
  const server = await serve(published(machine));
  const run = (runId: string) =>
    server.engine.run({
      workflow: "flow",
      identity: { user: "u" },
      input: { threadId: "t", runId, messages: [{ id: runId, role: "user", content: "" }] },
    });
  const stopped = run("go");
  await first.reached;
  await stopped.return?.();
  const next = run("wait");
  await new Promise(setImmediate);
  first.open();
  const texts = [];
  for await (const event of next)
    if ("delta" in event && typeof event.delta === "string") texts.push(event.delta);
  expect(texts).toEqual(["This was stopped part-way, and a message cannot restart it."]);
  await server.restart();
  await server.engine.idle();
  expect(ran).toEqual(["reserve"]);
});
