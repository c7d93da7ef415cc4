import { agent, type Clock, task, type WaystateEvent, workflow } from "@waystate/core";
import { postgres, type PostgresOptions } from "@waystate/postgres";
import { scriptedModel, simulatedClock } from "@waystate/testing";
import pg from "pg";
import { describe, expect, test } from "vitest";
import { assign, setup } from "xstate";
import { z } from "zod";
import { connect, resolved } from "../support/client.js";
import { published } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { post, serve, sseEvents } from "../support/serve.js";
import { patiently } from "../support/waiting.js";
import { pgBouncer } from "./pgbouncer.js";
import { database, eventually, replicas } from "./rig.js";

const thread = { workflow: "flow", threadId: "thread", identity: { user: "customer" } };

/** An agent whose first reply stops halfway until `held` opens. */
function slowTalker(rest = "second half") {
  const held = gate();
  const model = scriptedModel([
    async function* () {
      yield { type: "text", text: "First half, " };
      await held.pass();
      yield { type: "text", text: rest };
    },
    "Another reply",
  ]);
  return { held, model, flow: workflow(agent({ name: "flow", model })) };
}

/** Resolves once a stream has shown text. */
function firstText() {
  const seen = gate();
  const onEvent = ({ type }: { type: string }) => void (type === "TEXT_MESSAGE_CONTENT" && seen.pass());
  return { seen: seen.reached, onEvent };
}

describe.each<[string, () => Promise<PostgresOptions & { url?: string }>]>([
  ["directly", async () => ({})],
  ["through PgBouncer, with no LISTEN", async () => ({ url: await pgBouncer(), listen: false })],
])("on a thread that another replica runs, connected %s", (_, route) => {
  test("a client rejoins the run, and gets any text of any length", async () => {
    const rest = `nul \0 half \ud800 😀 '"\\ ${"x".repeat(100_000)}`;
    const { held, model, flow } = slowTalker(rest);
    const [a, b] = await replicas(flow, await route());
    const first = connect(a.url).send("Hello");
    await held.reached;
    const { seen, onEvent } = firstText();
    const second = connect(b.url).run({}, onEvent);
    await seen;
    held.open();

    expect((await second).text).toBe(`First half, ${rest}`);
    expect((await second).messages).toEqual((await first).messages);
    expect((await connect(b.url).run()).messages).toEqual((await first).messages);
    expect(model.requests).toHaveLength(1);
  });

  test("a request with no runId joins under a minted one, and an edit waits for the run", async () => {
    const { held, flow } = slowTalker();
    const [a, b] = await replicas(flow, await route());
    const saying = (content: string) => ({
      threadId: "thread",
      messages: [{ id: "m", role: "user", content }],
    });
    const first = await post(a.url, saying("Paris"));
    await held.reached;
    expect((await post(b.url, saying("Rome"))).status).toBe(409);
    const second = await post(b.url, saying("Paris"));
    held.open();

    const [own, joined] = await Promise.all([sseEvents(first), sseEvents(second)]);
    expect(joined.at(-1)).toMatchObject({ type: "RUN_FINISHED", runId: joined[0].runId });
    expect(joined[0].runId).not.toBe(own[0].runId);
    await sseEvents(await post(b.url, saying("Rome")));
    expect((await a.engine.threads.get(thread)).messages).toMatchObject([
      { content: "Rome" },
      { content: "Another reply" },
    ]);
  });

  test("a cancel parks the run, and keeps its partial text", async () => {
    const { held, flow } = slowTalker();
    const [a, b] = await replicas(flow, await route());
    const run = connect(a.url).send("Hello", { runId: "r1" });
    await held.reached;

    expect(await b.engine.cancel({ ...thread, runId: "another" })).toBe(false);
    expect(await b.engine.cancel({ ...thread, runId: "r1" })).toBe(true);
    await run;
    const { status, messages } = await b.engine.threads.get(thread);
    expect([status, messages.at(-1)?.content]).toEqual(["parked", "First half, "]);
  });

  test("events are delivered in order, and once for each key", async () => {
    const held = gate();
    const machine = setup({
      types: { context: {} as { seen: number[] }, events: {} as WaystateEvent | { type: "tick"; n: number } },
      actors: { work: task({ run: () => held.pass() }) },
    }).createMachine({
      context: { seen: [] },
      invoke: { src: "work" },
      on: { tick: { actions: assign({ seen: ({ context, event }) => [...context.seen, event.n] }) } },
    });
    const flow = published(machine, { events: { tick: z.object({ n: z.number() }) } });
    const [a, b] = await replicas(flow, await route());
    const run = connect(a.url).send("Go");
    await held.reached;
    const send = (n: number, key?: string) => b.engine.send({ ...thread, event: { type: "tick", n }, key });

    expect([await send(1, "k"), await send(1, "k"), await send(2)].map((sent) => sent.duplicate)).toEqual([
      false,
      true,
      false,
    ]);
    const input = { threadId: "thread", runId: "r", messages: [] };
    const joined = await post(b.url, { ...input, forwardedProps: { event: { type: "tick", n: 3 } } });
    held.open();
    expect((await run).state.seen).toEqual([1, 2, 3]);
    expect((await sseEvents(joined)).at(-1).type).toBe("RUN_FINISHED");
  });
});

test("a message to a thread that is busy on another replica is a 409", async () => {
  const { held, flow } = slowTalker();
  const [a, b] = await replicas(flow);
  const run = connect(a.url).send("Hello");
  await held.reached;
  const messages = [{ id: "m2", role: "user", content: "And?" }];

  const response = await post(b.url, { threadId: "thread", runId: "r2", messages });

  expect([response.status, (await response.json()).error.code]).toEqual([409, "THREAD_BUSY"]);
  await expect(b.engine.threads.delete(thread)).rejects.toMatchObject({ code: "THREAD_BUSY" });
  held.open();
  expect((await run).text).toBe("First half, second half");
});

test("after Stop, the next message takes the thread over from another replica", async () => {
  const { held, flow } = slowTalker();
  const [a, b] = await replicas(flow);
  const messages = [{ id: "m1", role: "user" as const, content: "Hello" }];
  const stream = a.engine.run({ ...thread, input: { threadId: "thread", runId: "r1", messages } });
  await held.reached;
  await stream.return!();

  const { messages: transcript } = await connect(b.url).send("Something else");

  expect(transcript.map(({ content }) => content)).toEqual([
    "Hello",
    "First half, ",
    "Something else",
    "Another reply",
  ]);
});

test("a repeat of the answer being acted on joins the run on another replica", async () => {
  const bank = gate();
  const { flow, paid } = payment({ bank: () => bank.pass() });
  const [a, b] = await replicas(flow);
  const { interrupts } = await connect(a.url).send("Pay");
  const resume = [resolved(interrupts[0]!.id, { approved: true })];
  const answer = (url: string) => post(url, { threadId: "thread", runId: url, messages: [], resume });
  const first = await answer(b.url);
  await bank.reached;
  const repeat = await answer(a.url);
  bank.open();

  for (const response of [first, repeat])
    expect(await sseEvents(response)).toContainEqual(expect.objectContaining({ delta: "Paid." }));
  expect(paid).toHaveLength(1);
});

test("a run stays with its replica for as long as that is alive", async () => {
  const { held, model, flow } = slowTalker();
  const db = database();
  const [a] = await replicas(flow, {}, db);
  const run = connect(a.url).send("Hello");
  await held.reached;

  await eventually(async () => {
    const [job] = await db.jobs();
    expect(job.heartbeat_on - job.start_after).toBeGreaterThan(3000);
  });
  held.open();

  expect((await run).error).toBeUndefined();
  expect(model.requests).toHaveLength(1);
  expect(await db.jobs()).toEqual([]);
});

test("a replica that stops hands its runs to another at once", async () => {
  const { held, flow } = slowTalker();
  const db = database();
  const a = await serve(flow, { store: db.store() });
  const run = connect(a.url).send("Hello");
  await held.reached;
  await patiently(() => a.engine.close({ runsMs: 0 }));

  expect((await run).error?.code).toBe("ENGINE_CLOSED");
  expect(await db.rows(`SELECT start_after <= now() AS due, state FROM ${db.schema}_jobs.job`)).toEqual([
    { due: true, state: "created" },
  ]);
  const b = await serve(flow, { store: db.store() });
  await eventually(async () =>
    expect((await b.engine.threads.get(thread)).messages.at(-1)?.content).toBe("Another reply"),
  );
});

test("during a deploy, an older replica leaves a newer thread and its timer alone", async () => {
  const fired: number[] = [];
  const flow = (version: number) =>
    published(
      setup({}).createMachine({
        initial: "waiting",
        states: {
          waiting: { on: { arm: "armed" } },
          armed: { after: { 1500: "done" } },
          done: { type: "final", entry: () => void fired.push(version) },
        },
      }),
      { version },
    );
  const db = database();
  const start = (version: number, clock?: Clock) =>
    serve(flow(version), { store: db.store(), keepOpenMs: 0, clock });
  // The newer one's clock stands still, and it takes no jobs, so that the timer is left for its successor.
  const [older, newer] = await Promise.all([start(9), start(10, simulatedClock(Date.now()))]);
  newer.store.replicas!.retire();
  await connect(older.url).send("Start");
  await newer.engine.send({ ...thread, event: { type: "arm" } });
  await newer.close();
  const commits = await db.rows(`SELECT * FROM ${db.schema}.commits`);

  await eventually(async () => expect(await db.jobs()).toMatchObject([{ state: "retry" }]));
  await expect(older.engine.send({ ...thread, event: { type: "arm" } })).rejects.toMatchObject({
    code: "THREAD_INCOMPATIBLE",
  });
  expect(await db.rows(`SELECT * FROM ${db.schema}.commits`)).toEqual(commits);
  await start(10);
  await eventually(() => expect(fired).toEqual([10]));
  expect(older.errors).toEqual([]);
});

test("after a rollback, a request for the run of a newer replica that died is refused, and does not hang", async () => {
  const flow = (version: number, model = scriptedModel(["One", "Two"])) =>
    workflow(agent({ name: "flow", model }), { version });
  const db = database();
  const older = await serve(flow(1), { store: db.store() });
  // By the second death, the older replica has learnt to leave that version's jobs alone.
  const threadIds = ["first", "second"];

  for (const threadId of threadIds) {
    const { held, model } = slowTalker();
    const pool = new pg.Pool({ connectionString: db.url });
    const newer = await serve(flow(2, model), { store: postgres(pool, { schema: db.schema }) });
    const run = connect(newer.url, { threadId }).send("Hello");
    await held.reached;
    await pool.end();
    await newer.engine.close({ runsMs: 0, effectsMs: 0 });
    await run;

    expect((await connect(older.url, { threadId }).run()).error?.code).toBe("THREAD_INCOMPATIBLE");
  }

  const { engine } = await serve(flow(2), { store: db.store() });
  for (const threadId of threadIds)
    await eventually(async () =>
      expect((await engine.threads.get({ ...thread, threadId })).status).toBe("finished"),
    );
});
