import { agent, approval, custom, memoryStore, type Store, task, workflow } from "@waystate/core";
import { collectRun } from "@waystate/testing";
import { expect, test } from "vitest";
import { assign, createMachine, setup } from "xstate";
import { z } from "zod";
import { gate } from "../support/gate.js";
import { metered } from "./metered.js";
import { heldTask, modelOf, of, oneStep, rig } from "./rig.js";

const MB = 1_000_000;
const OWNER = of("a");
const broken = () =>
  workflow(
    agent({
      name: "chat",
      model: modelOf(() => {
        throw new Error("No.");
      }),
    }),
  );

test("an audit trail of large entries comes in short pages, is never read whole, and still shows a deletion", async () => {
  const inner = memoryStore();
  let mostRows = 0;
  const store: Store = {
    ...inner,
    async audit(key, page) {
      const rows = await inner.audit(key, page);
      mostRows = Math.max(mostRows, rows.length);
      return rows;
    },
  };
  const { telemetry, heldBytes } = metered();
  const flow = broken();
  const { engine, say, ref, read } = await rig(flow, { store, telemetry });
  const thread = ref(OWNER, "t");
  await say(OWNER, "t");
  for (let n = 0; n < 5; n++) {
    await engine.threads.retry({ ...thread, comment: "x".repeat(1.5 * MB) });
    await engine.idle();
  }
  const first = await engine.threads.audit(thread);
  const second = await engine.threads.audit({ ...thread, cursor: first.next });
  expect([first.items.length, second.items.length, second.next]).toEqual([3, 2, undefined]);

  const { messages } = await read(OWNER, "t");
  await engine.threads.delete(thread);
  const stale = await collectRun(
    engine.run({ workflow: flow, identity: OWNER, input: { threadId: "t", messages } }),
  );
  expect([stale.error?.code, mostRows, await heldBytes()]).toEqual(["THREAD_DELETED", 1, 0]);
});

test("those who read large entries at once share the budget", async () => {
  const { engine, say, ref } = await rig(broken(), { maxMemoryBytes: 30 * MB });
  await say(OWNER, "t");
  await engine.threads.retry({ ...ref(OWNER, "t"), comment: "x".repeat(1.5 * MB) });
  await engine.idle();
  const item = {
    identity: OWNER,
    workflow: "chat",
    threadId: "t",
    requester: OWNER.user,
    interruptId: "none",
  };
  const codes = await Promise.all(
    Array.from({ length: 10 }, () => engine.inbox.get(item).catch(({ code }) => code)),
  );
  expect(new Set(codes)).toEqual(new Set(["NOT_FOUND", "TOO_MANY_REQUESTS"]));
});

test("a retry's comment is bounded", async () => {
  const { engine, say, ref } = await rig(broken(), { maxStateBytes: 10_000 });
  await say(OWNER, "t");
  await expect(
    engine.threads.retry({ ...ref(OWNER, "t"), comment: "x".repeat(10_000) }),
  ).rejects.toMatchObject({ code: "BODY_TOO_LARGE" });
});

test("a thread that holds an outcome larger than the budget can be read and ended, by a few callers at a time", async () => {
  const machine = createMachine({
    id: "dump",
    context: { text: "" },
    invoke: {
      src: task({ run: () => "x".repeat(5 * MB) }),
      onDone: { actions: assign({ text: ({ event }) => event.output }) },
    },
  });
  const { telemetry, heldBytes } = metered();
  const { engine, say, read, ref, events } = await rig(workflow(machine), {
    telemetry,
    maxStateBytes: MB,
    maxMemoryBytes: 10 * MB,
  });
  expect((await say(OWNER, "t", "x".repeat(MB / 4))).error?.code).toBe("STATE_TOO_LARGE");
  expect((await read(OWNER, "t")).status).toBe("held");
  expect((await collectRun(events(OWNER, "t", undefined))).error).toBeUndefined();

  const asked = await Promise.allSettled(
    Array.from({ length: 5 }, () => engine.threads.allowed(ref(OWNER, "t"))),
  );
  expect(new Set(asked.map(({ status }) => status))).toEqual(new Set(["fulfilled", "rejected"]));

  await engine.threads.terminate({ ...ref({ ...OWNER, privilege: "all" }, "t"), reason: "Too large." });
  expect([(await read(OWNER, "t")).status, await heldBytes()]).toEqual(["finished", 0]);
});

test("a fork that takes several commits needs no more room after the first", async () => {
  const { telemetry, heldBytes } = metered();
  const inner = memoryStore();
  const held: number[] = [];
  const store: Store = {
    ...inner,
    async commit(commit) {
      if (commit.key.threadId === "copy") held.push(await heldBytes());
      return inner.commit(commit);
    },
  };
  const { engine, say, ref } = await rig(
    workflow(createMachine({ id: "log", on: { "user.message": { actions() {} } } })),
    { store, telemetry, maxMemoryBytes: 1000 * MB },
  );
  for (let n = 0; n < 3; n++) await say(OWNER, "t", "x".repeat(9 * MB));
  await engine.threads.fork({ ...ref(OWNER, "t"), newThreadId: "copy" });
  expect(held).toEqual([held[0], held[0]]);
});

test("the comments on all open approvals of a thread are bounded together", async () => {
  const review = approval({ data: z.string(), message: "Go?", approvers: { roles: ["lead"], count: 3 } });
  const machine = setup({ actors: { review } }).createMachine({
    id: "pair",
    invoke: [
      { src: "review", input: "one" },
      { src: "review", input: "two" },
    ],
  });
  const { engine, say } = await rig(workflow(machine), { maxStateBytes: 10_000 });
  await say(OWNER, "t");
  const lead = (user: string) => ({ ...of("a", user), roles: ["lead"] });
  const { items } = await engine.inbox.list({ identity: lead("first") });
  const vote = (user: string, index: number) =>
    engine.inbox.answer({
      identity: lead(user),
      interruptId: items[index]!.id,
      status: "resolved",
      payload: { approved: true, comment: "x".repeat(6000) },
    });
  await vote("first", 0);
  await vote("first", 1);
  await expect(vote("second", 0)).rejects.toThrow("(maxStateBytes)");
});

test("a client that joins late gets an activity as it stands, and not each step of it", async () => {
  const waiting = gate();
  const work = task({
    async run({ progress }) {
      for (let step = 1; step <= 100; step++) progress({ step, of: 100 });
      await waiting.pass();
    },
  });
  const { say, events } = await rig(oneStep(work));
  const run = say(OWNER, "t");
  await waiting.reached;
  const late = events(OWNER, "t", undefined);
  const seen = [(await late.next()).value];
  waiting.open();
  for await (const event of late) seen.push(event);
  expect(seen.filter(({ type }) => type.startsWith("ACTIVITY"))).toMatchObject([
    { type: "ACTIVITY_SNAPSHOT", content: { step: 100, of: 100 } },
  ]);
  expect((await run).events.find(({ type }) => type === "ACTIVITY_SNAPSHOT")).toMatchObject({
    content: { step: 1 },
  });
});

test("a client that joins late gets only the latest of many large custom events", async () => {
  const { work, until, drain } = heldTask();
  const entry = ["1", "2", "3", "4"].map((type) => custom(type, "x".repeat(0.4 * MB)));
  const { say, events } = await rig(workflow(createMachine({ id: "loud", entry, invoke: { src: work } })));
  const run = say(OWNER, "t");
  await until(1);
  const late = events(OWNER, "t", undefined);
  const seen = [(await late.next()).value];
  await drain(1);
  for await (const event of late) seen.push(event);
  const names = (all: typeof seen) => all.flatMap((event) => (event.type === "CUSTOM" ? event.name : []));
  expect([names((await run).events), names(seen)]).toEqual([
    ["1", "2", "3", "4"],
    ["3", "4"],
  ]);
});
