import { approval, memoryStore, task, workflow } from "@waystate/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { until as waitUntil } from "../support/waiting.js";
import { heldTask, of, oneStep, rig } from "./rig.js";

const times = <T>(count: number, each: (n: number) => T) => Array.from({ length: count }, (_, n) => each(n));

test("due timers wait for room, and another tenant's does not wait behind a backlog", async () => {
  const { work, started, seen, until, drain } = heldTask();
  const { say, clock, engine } = await rig(oneStep(work, 1000), { maxBackgroundRuns: 10 });
  for (let n = 0; n < 60; n++) await say(of("large"), `t${n}`);
  await say(of("small"), "t");

  const advancing = clock.advance(1000);
  await until(9);
  expect(started).toContain("small/t");
  await drain(61);
  await advancing;
  await engine.idle();
  expect([new Set(started).size, seen.most]).toEqual([61, 9]);
});

test("a server with no tenants uses all of its room", async () => {
  const { work, seen, until, drain } = heldTask();
  const { say, clock } = await rig(oneStep(work, 1000), { maxBackgroundRuns: 10 });
  for (let n = 0; n < 15; n++) await say({ user: "user" }, `t${n}`);
  const advancing = clock.advance(1000);
  await until(10);
  await drain(15);
  await advancing;
  expect(seen.most).toBe(10);
});

test("a timer that finds maxRuns used up waits, and fires when a run ends", async () => {
  const { work, started, running, until } = heldTask();
  const { say, clock, errors } = await rig(oneStep(work, 1000), { maxRuns: 1 });
  await say(of("a"), "first");
  await say(of("a"), "second");
  const advancing = clock.advance(1000);
  await until(1);
  running.get("a/first")!();
  await advancing;
  await until(2);
  expect([started, errors]).toEqual([["a/first", "a/second"], []]);
});

test("machines that poll give their room to a timer that waits", async () => {
  const polls = new Set<string>();
  const poll = task({ readOnly: true, run: ({ threadId }) => void polls.add(threadId) });
  const machine = setup({ actors: { poll } }).createMachine({
    id: "poller",
    initial: "asleep",
    states: {
      asleep: { after: { 60_000: "polling" } },
      polling: { invoke: { src: "poll", onDone: "resting" } },
      resting: { after: { 2000: "polling" } },
    },
  });
  const { say, clock } = await rig(workflow(machine), { maxBackgroundRuns: 2, keepOpenMs: 5000 });
  for (let n = 0; n < 6; n++) await say({ user: "user" }, `t${n}`);
  await clock.advance(60_000);
  await waitUntil(() => polls.size === 6);
  expect(polls.size).toBe(6);
});

test("closing turns away the timers that wait, and the next start runs them", async () => {
  const { work, started, until, drain } = heldTask({ idempotent: true });
  const store = memoryStore();
  const first = await rig(oneStep(work, 1000), { maxBackgroundRuns: 1, store });
  for (let n = 0; n < 3; n++) await first.say(of("a"), `t${n}`);
  void first.clock.advance(1000);
  await until(1);
  const closing = first.engine.close();
  await drain(1);
  await closing;
  expect([started, first.errors]).toEqual([["a/t0"], []]);

  await rig(oneStep(work, 1000), { store, clock: first.clock });
  void first.clock.advance(0);
  await drain(3);
  expect(started).toEqual(["a/t0", "a/t1", "a/t2"]);
});

test("one tenant's requests leave a fifth of maxRuns to the others", async () => {
  const { work, until } = heldTask();
  const { say } = await rig(oneStep(work), { maxRuns: 10 });
  for (let n = 0; n < 8; n++) void say(of("large", `user${n}`), `t${n}`);
  await until(8);
  await expect(say(of("large", "ninth"), "t")).rejects.toMatchObject({
    code: "OVERLOADED",
    message: expect.stringContaining("Your tenant"),
  });
  void say(of("small"), "t");
  await until(9);
});

function gated(work: ReturnType<typeof heldTask>["work"]) {
  const review = approval({ approvers: { users: ["approver"] } });
  const machine = setup({ actors: { work, review } }).createMachine({
    id: "gated",
    initial: "asking",
    states: {
      asking: { invoke: { src: "review", onDone: "working" }, on: { poke: "working" } },
      working: { invoke: { src: "work", onDone: "done" } },
      done: { type: "final" },
    },
  });
  return workflow(machine, { events: { poke: z.object({}) } });
}

test.for([
  ["a client's events", true, 2],
  ["the application's own events", false, 5],
] as const)("under maxRunsPerUser, %s start so many runs", async ([, declaredOnly, expected]) => {
  const { work, started, until } = heldTask();
  const { say, engine, ref } = await rig(gated(work), { maxRunsPerUser: 2 });
  for (let n = 0; n < 5; n++) await say(of("a"), `t${n}`);
  const sent = await Promise.allSettled(
    times(5, (n) => engine.send({ ...ref(of("a"), `t${n}`), event: { type: "poke" }, declaredOnly })),
  );
  await until(expected);
  expect(started).toHaveLength(expected);
  expect(sent.flatMap((each) => (each.status === "rejected" ? each.reason.code : []))).toEqual(
    times(5 - expected, () => "TOO_MANY_REQUESTS"),
  );
});

test("a run that an answer starts counts against the approver, and a refused answer can be given again", async () => {
  const { work, until, drain } = heldTask();
  const { say, engine } = await rig(gated(work), { maxRunsPerUser: 1 });
  for (const user of ["one", "two"]) await say(of("a", user), user);
  const identity = of("a", "approver");
  const { items } = await engine.inbox.list({ identity });
  const answer = (n: number) =>
    engine.inbox.answer({
      identity,
      interruptId: items[n]!.id,
      status: "resolved",
      payload: { approved: true },
    });
  await answer(0);
  await until(1);
  await expect(answer(1)).rejects.toMatchObject({ code: "TOO_MANY_REQUESTS" });
  expect((await say(of("a", "one"), "another")).value).toBe("asking");
  await drain(1);
  await engine.idle();
  expect(await answer(1)).toEqual({ result: "settled" });
});

test("one tenant's slow hook does not hold up another's", async () => {
  const called: string[] = [];
  let release!: () => void;
  const slow = new Promise<void>((resolve) => (release = resolve));
  const { say, clock } = await rig(gated(heldTask().work), {
    onInterrupt: ({ threadId }) => (called.push(threadId), threadId.startsWith("slow") ? slow : undefined),
  });
  for (let count = 0; count < 25; count++) await say(of("large"), `slow${count}`);
  await say(of("small"), "quick");
  const advancing = clock.advance(0);
  await waitUntil(() => called.includes("quick"));
  expect(called.indexOf("quick")).toBeLessThanOrEqual(20);
  expect(called).not.toContain("slow24");
  release();
  await advancing;
});

test("a burst of one tenant's requests is let in turn about with another's", async () => {
  const { engine } = await rig(oneStep(heldTask().work), { rateLimit: false });
  const order: string[] = [];
  const enter = (tenant: string, n: number) =>
    engine.admit({ identity: of(tenant, `user${n}`) }).then(() => order.push(tenant));
  await Promise.all([...times(50, (n) => enter("large", n)), enter("small", 0)]);
  expect(order.indexOf("small")).toBe(1);
});

test("engines that have had no memory for a late timer are not taken for crashes of its thread", async () => {
  const store = memoryStore();
  const flow = oneStep(task({ run() {} }), 1000);
  const first = await rig(flow, { store });
  const { clock } = first;
  await first.say(of("a"), "t");
  await first.engine.close();
  await clock.advance(60_000);
  for (let n = 0; n < 5; n++) {
    const { engine } = await rig(flow, { store, clock, maxMemoryBytes: 10_000 });
    const waking = clock.advance(0);
    for (let round = 0; round < 10; round++) await new Promise(setImmediate);
    await engine.close();
    await waking;
  }
  const { engine, read } = await rig(flow, { store, clock });
  await clock.advance(0);
  await engine.idle();
  expect((await read(of("a"), "t")).status).toBe("finished");
});

test("a run lets other work in while it takes many outcomes that have come together", async () => {
  let round = 0;
  const rounds = new Set<number>();
  const spin = () => (round++, (next = setImmediate(spin)));
  let next = setImmediate(spin);
  // Each outcome takes a millisecond, however fast the computer is.
  let now = performance.now();
  const time = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => time.mockRestore());
  const take = () => void (now++, rounds.add(round));
  const machine = setup({ actors: { work: task({ run() {} }) } }).createMachine({
    id: "wide",
    invoke: times(100, () => ({ src: "work" as const, onDone: { actions: take } })),
  });
  await (await rig(workflow(machine))).say(of("a"), "t");
  clearImmediate(next);
  expect(rounds.size).toBeGreaterThanOrEqual(20);
});
