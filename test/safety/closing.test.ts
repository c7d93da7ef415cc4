import { join } from "node:path";
import { agent, task, workflow } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { createMachine } from "xstate";
import { connect } from "../support/client.js";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { post, serve } from "../support/serve.js";
import { tempDir } from "../support/temp-dir.js";

const onDisk = () => ({ store: sqlite(join(tempDir(), "threads.db")) });
const ref = { workflow: "flow", threadId: "thread", identity: { user: "tester" } };

test("close() lets a live run end, and meanwhile turns new work and the load balancer away", async () => {
  const thinking = gate<string>();
  const model = scriptedModel([thinking.pass]);
  const { engine, url, base } = await serve(workflow(agent({ name: "chat", model })), onDisk());
  const live = connect(url).send("Hi");
  await thinking.reached;
  const closed = engine.close({ runsMs: 60_000 });

  const message = { threadId: "other", runId: "r", messages: [{ role: "user", content: "Hi" }] };
  for (const refused of [await post(url, message), await fetch(`${base}/-/health`)])
    expect([refused.status, await refused.json()]).toMatchObject([503, { error: { code: "ENGINE_CLOSED" } }]);
  thinking.open("Hello");
  expect(await live).toMatchObject({ text: "Hello", error: undefined });
  await closed;
});

test("a model call that outlasts runsMs is aborted, and made again at the next start with no client", async () => {
  const thinking = gate<string>();
  const model = scriptedModel([thinking.pass, "Hello"]);
  const thread = await drive(agent({ name: "chat", model }), onDisk());
  const live = thread.send("Hi");
  await thinking.reached;
  await thread.restart();
  expect([(await live).error?.code, model.requests[0]?.signal.aborted]).toEqual(["ENGINE_CLOSED", true]);
  await thread.clock.advance(0, () => thread.engine.idle());
  const { status, messages } = await thread.engine.threads.get(ref);
  expect([status, ...messages.map(({ content }) => content)]).toEqual(["finished", "Hi", "Hello"]);
});

test("an effect that outlasts effectsMs does not hold up close(), and its outcome is unknown", async () => {
  const bank = gate();
  const { flow, paid } = payment({ bank: bank.pass });
  const thread = await drive(flow, onDisk());
  await thread.send("pay");
  const live = thread.approve();
  await bank.reached;
  await thread.engine.close({ runsMs: 0, effectsMs: 1 });
  expect((await live).error?.code).toBe("ENGINE_CLOSED");

  await thread.restart();
  await thread.advance(0);
  const held = await thread.engine.threads.get(ref);
  expect([held.status, held.error?.code, paid.length]).toEqual(["held", "OUTCOME_UNKNOWN", 1]);
  // The store is open again by now, and the run of the closed engine must not write to it.
  bank.open();
  await new Promise(setImmediate);
  expect(await thread.engine.threads.get(ref)).toEqual(held);
});

test("close() does not wait for a short timer, which fires after the next start", async () => {
  const machine = createMachine({ initial: "a", states: { a: { after: { 3000: "b" } }, b: {} } });
  const thread = await drive(machine, { ...onDisk(), keepOpenMs: 5000 });
  const input = {
    threadId: "thread",
    runId: "r",
    messages: [{ id: "m", role: "user" as const, content: "" }],
  };
  await thread.engine.run({ ...ref, input }).next();
  await thread.engine.close({ runsMs: 600_000 });
  await thread.restart();
  expect((await thread.engine.threads.get(ref)).status).toBe("waiting");
  expect((await thread.advance(3000)).value).toBe("b");
});

test("close() does not wait out a back-off, and the next start tries again with the same key", async () => {
  const tried = gate();
  const keys: string[] = [];
  const flaky = task({
    idempotent: true,
    retries: 5,
    backoffMs: 60_000,
    run({ idempotencyKey }) {
      void tried.pass();
      if (keys.push(idempotencyKey) === 1) throw new Error("down");
    },
  });
  const machine = createMachine({
    id: "flow",
    initial: "a",
    states: { a: { invoke: { src: flaky, onDone: "b" } }, b: {} },
  });
  const server = await serve(workflow(machine), onDisk());
  const live = connect(server.url).send("go");
  await tried.reached;
  await server.restart();
  expect((await live).error?.code).toBe("ENGINE_CLOSED");
  expect([(await connect(server.url).run()).value, keys]).toEqual(["b", [keys[0], keys[0]]]);
});

test("the health check fails while the store does, without saying why", async () => {
  const { base, store, errors } = await serve(payment().flow, onDisk());
  const works = store.interrupt.bind(store);
  store.interrupt = () => Promise.reject(new Error("password for db.internal"));
  const failed = await fetch(`${base}/-/health`);
  expect([failed.status, await failed.text()]).toEqual([503, expect.not.stringContaining("db.internal")]);
  expect(errors).toMatchObject([{ cause: { message: "password for db.internal" } }]);
  store.interrupt = works;
  expect((await fetch(`${base}/-/health`)).status).toBe(200);
});
