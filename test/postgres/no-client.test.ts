import { execFileSync } from "node:child_process";
import {
  agent,
  approval,
  childThread,
  createEngine,
  type Engine,
  type EngineOptions,
  task,
  workflow,
} from "@waystate/core";
import { scriptedModel, simulatedClock } from "@waystate/testing";
import { expect, onTestFinished, test } from "vitest";
import { assign, setup } from "xstate";
import { z } from "zod";
import { oneStep } from "../processes/office.js";
import { gate } from "../support/gate.js";
import { database, eventually, ownServer } from "./rig.js";

const Invoice = z.object({ vendor: z.string(), amount: z.number() });
const owner = { user: "webhook" };
const approver = { user: "ann", roles: ["finance"] };
const operator = { user: "root", privilege: "operator" as const };
const input = { vendor: "Acme", amount: 1200 };

function invoiceFlow(followUp = {}) {
  const machine = setup({
    types: { context: {} as z.infer<typeof Invoice>, input: {} as z.infer<typeof Invoice> },
    actors: { review: approval({ data: Invoice, approvers: { roles: ["finance"] }, ...followUp }) },
  }).createMachine({
    context: ({ input }) => input,
    initial: "reviewing",
    states: {
      reviewing: {
        invoke: { src: "review", input: ({ context }) => context, onDone: "approved", onError: "declined" },
      },
      approved: { type: "final" },
      declined: { type: "final" },
    },
    output: ({ context }) => context.amount,
  });
  return workflow(machine, {
    name: "invoice",
    input: Invoice,
    state: (context) => context,
    index: (state) => ({ ...state }),
  });
}
const invoice = invoiceFlow();

/** Engines on one schema, one for each set of options. */
async function engines(options: Partial<EngineOptions>[], db = database()) {
  const all = await Promise.all(
    options.map((each) => createEngine({ workflows: [invoice], store: db.store(), ...each })),
  );
  onTestFinished(async () => {
    await Promise.all(all.map((engine) => engine.close()));
  });
  return all as [Engine, Engine, Engine];
}

const waiting = (engine: Engine, identity: { user: string } = approver) =>
  eventually(async () => {
    const { items } = await engine.inbox.list({ identity });
    expect(items).toHaveLength(1);
    return items[0]!;
  });

const approve = async (engine: Engine, identity: { user: string } = approver) =>
  engine.inbox.answer({
    identity,
    interruptId: (await waiting(engine, identity)).id,
    status: "resolved",
    payload: { approved: true },
  });

test("a thread starts once on three replicas, and each of them finds it, watches it and gets its result", async () => {
  const all = await engines([{}, {}, {}]);
  const [a, b, c] = all;
  const ref = { workflow: "invoice", identity: owner, threadId: "7" };
  const thread = (await b.threads.watch(ref))[Symbol.asyncIterator]();
  const inbox = (await b.inbox.watch({ identity: approver }))[Symbol.asyncIterator]();
  await Promise.all([thread.next(), inbox.next()]);

  const starts = await Promise.all([a, c].map((engine) => engine.start({ ...ref, input })));
  expect(starts.filter(({ duplicate }) => !duplicate)).toHaveLength(1);
  expect(await inbox.next()).toEqual({ done: false, value: {} });
  await waiting(b);
  const { items } = await b.threads.list({
    workflow: "invoice",
    identity: owner,
    state: "reviewing",
    where: { vendor: "Acme", amount: { gte: 1000 } },
  });
  expect(items).toMatchObject([{ threadId: "7", fields: input }]);
  const result = b.threads.result(ref);
  await approve(c);

  expect(await result).toBe(1200);
  for (let status; status !== "finished";) ({ status } = (await thread.next()).value);
  expect((await a.threads.count({ workflow: "invoice", identity: owner })).states).toMatchObject([
    { state: "approved", count: 1 },
  ]);
});

test("three replicas start one thread for each occurrence of a schedule", async () => {
  const asked: string[] = [];
  const each = {
    schedules: [{ name: "tick", workflow: "invoice", cron: "* * * * * *", identity: owner, input }],
    onInterrupt: ({ threadId }: { threadId: string }) => void asked.push(threadId),
  };
  // On the real clock, a process that is a second late leaves an occurrence out.
  const clocks = [1, 2, 3].map(() => simulatedClock(Date.UTC(2030, 0, 1)));
  const [a] = await engines(clocks.map((clock) => ({ ...each, clock })));
  for (let n = 0; n < 4; n++) await Promise.all(clocks.map((clock) => clock.advance(1000)));

  const ticks = [1, 2, 3, 4].map((second) => `tick@2030-01-01T00:00:0${second}Z`);
  await eventually(() => expect(asked.toSorted()).toEqual(ticks));
  const { items } = await a.threads.list({ workflow: "invoice", identity: owner });
  expect(items.map(({ threadId }) => threadId).sort()).toEqual(ticks);
});

test("a child ends on one replica, and its parent goes on after its own replica has gone", async () => {
  const machine = setup({
    types: { context: {} as { paid?: number } },
    actors: { invoice: childThread(invoice) },
  }).createMachine({
    context: {},
    initial: "paying",
    states: {
      paying: {
        invoke: {
          src: "invoice",
          input,
          onDone: { target: "done", actions: assign({ paid: ({ event }) => event.output }) },
        },
      },
      done: { type: "final" },
    },
    output: ({ context }) => context.paid,
  });
  const each = { workflows: [invoice, workflow(machine, { name: "month" })] };
  const [a, b, c] = await engines([each, each, each]);
  const ref = { workflow: "month", identity: owner, threadId: "may" };
  await a.start(ref);
  await waiting(b);
  expect((await c.threads.get(ref)).children).toMatchObject([{ workflow: "invoice" }]);
  await a.close();
  const result = c.threads.result(ref);
  await approve(b);

  expect(await result).toBe(1200);
});

test("a request is reminded of, escalated and delegated under one id, whichever replica does it", async () => {
  const flow = invoiceFlow({
    remindEveryMs: 1000,
    escalate: [{ afterMs: 1500, approvers: { roles: ["controller"] } }],
  });
  const calls: { reminder?: number }[] = [];
  const each = { workflows: [flow], onInterrupt: (call: { reminder?: number }) => void calls.push(call) };
  const [a, b, c] = await engines([each, each, each]);
  const ref = { workflow: "invoice", identity: owner, threadId: "7" };
  await a.start({ ...ref, input });
  const { id } = await waiting(a);
  const controller = { user: "cy", roles: ["controller"] };

  expect((await waiting(b, controller)).id).toBe(id);
  await b.inbox.delegate({ identity: controller, interruptId: id, to: "deputy" });
  expect((await waiting(c, { user: "deputy" })).id).toBe(id);
  await eventually(() => expect(calls.map(({ reminder }) => reminder)).toContain(1));
  await approve(c, { user: "deputy" });

  expect(await a.threads.result(ref)).toBe(1200);
  const reminders = calls.flatMap(({ reminder }) => reminder ?? []);
  expect(new Set(reminders).size).toBe(reminders.length);
});

test("a user who is erased on one replica is gone on the others, and a watcher there hears of it", async () => {
  // pg_dump can fail when another test drops a schema under it.
  const db = database((await ownServer()).url);
  const [a, b] = await engines([{}, {}], db);
  const ref = { workflow: "invoice", identity: owner, threadId: "7" };
  await a.start({ ...ref, input });
  await approve(a);
  await a.start({ ...ref, threadId: "8", input });
  await Promise.all([a.threads.result(ref), a.idle()]);
  const thread = (await a.threads.watch(ref))[Symbol.asyncIterator]();
  await thread.next();
  const dump = () => execFileSync("pg_dump", [`--schema=${db.schema}*`, db.url], { encoding: "utf8" });
  expect(dump()).toContain("Acme");

  expect(await b.erase({ identity: operator, user: owner.user })).toEqual({ threads: 2 });

  expect((await thread.next()).value).toMatchObject({ revision: 0 });
  expect((await a.inbox.list({ identity: approver })).items).toEqual([]);
  expect(dump()).not.toContain("Acme");
});

test("a replica's operator hears of, finds and counts in their queue the threads that the others run", async () => {
  const bank = gate();
  const workflows = [
    oneStep(task({ queue: "bank", run: () => bank.pass() }), { title: ({ input }) => input }),
    workflow(agent({ name: "chat", queue: "bank", model: scriptedModel(["Hello"]) })),
  ];
  const options = { workflows, queues: { bank: { concurrency: 1 } } };
  const [a, b, c] = await engines([options, options, options]);
  const news = await c.threads.watchAll({ identity: operator });
  await news.next();
  await a.start({ workflow: "invoice", identity: owner, threadId: "runs", input: "Order 7" });
  await Promise.all([bank.reached, news.next()]);
  await b.start({ workflow: "invoice", identity: owner, threadId: "waits", input: "Order 70" });
  // A start resolves before its call is in the queue.
  await eventually(async () =>
    expect((await c.queues.list({ identity: operator })).items).toMatchObject([{ waiting: 1 }]),
  );
  await a.start({ workflow: "chat", identity: owner, threadId: "talks", message: "Hi" });

  const first = [
    { threadId: "waits", effect: "step" },
    { threadId: "talks", effect: "chat" },
  ];
  for (const engine of [a, b, c])
    await eventually(async () =>
      expect((await engine.queues.list({ identity: operator })).items).toMatchObject([
        { running: 1, waiting: 2, first },
      ]),
    );
  const found = async (text: string) =>
    (await c.threads.search({ identity: operator, text })).items.map(({ threadId }) => threadId);
  expect([await found("ord 7"), await found("Talks"), await found("webhook")]).toEqual([
    ["runs"],
    ["talks"],
    ["talks", "waits", "runs"],
  ]);
  bank.open();
});
