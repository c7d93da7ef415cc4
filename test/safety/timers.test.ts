import { join } from "node:path";
import { approval, type Commit, memoryStore, task } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { type Harness, simulatedClock } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { assign, cancel, createMachine, raise, setup } from "xstate";
import { collectGarbage } from "../support/collect-garbage.js";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { DAY } from "../support/payment.js";
import { tempDir } from "../support/temp-dir.js";

const onDisk = () => sqlite(join(tempDir(), "threads.db"));
const ref = { workflow: "flow", threadId: "thread", identity: { user: "tester" } };

/** Unlike `thread.advance`, it sends no request, so only the store can have woken the thread. */
async function pass(thread: Harness, ms: number) {
  await thread.clock.advance(ms, () => thread.engine.idle());
  return (await thread.engine.threads.get(ref)).state;
}

async function downFor(thread: Harness, ms: number) {
  await thread.close();
  await thread.clock.advance(ms);
  await thread.restart();
}

const reminders = createMachine({
  context: { rung: [] as number[] },
  entry: [3, 1, 90, 2].map((day) => raise({ type: "ring", day }, { id: `day ${day}`, delay: day * DAY })),
  on: {
    ring: { actions: assign({ rung: ({ context, event }) => [...context.rung, event.day] }) },
    snooze: { actions: cancel("day 2") },
    "user.message": { actions: assign({ rung: ({ context }) => [...context.rung, 0] }) },
  },
});

describe.each([
  ["memory", memoryStore],
  ["SQLite", onDisk],
])("on %s, timers", (_, newStore) => {
  async function sleeping() {
    const thread = await drive(reminders, { store: newStore() });
    await thread.send("go");
    return thread;
  }

  test("fire with no client, each at its time, also beyond what setTimeout can wait", async () => {
    const thread = await sleeping();
    expect((await pass(thread, DAY - 1)).rung).toEqual([]);
    expect((await pass(thread, 1)).rung).toEqual([1]);
    await thread.restart();
    expect((await pass(thread, 88 * DAY)).rung).toEqual([1, 2, 3]);
    expect((await pass(thread, DAY)).rung).toEqual([1, 2, 3, 90]);
  });

  test("that fell due in downtime fire once and in order, and the rest keep their time", async () => {
    const thread = await sleeping();
    await downFor(thread, 10 * DAY);
    expect((await pass(thread, 0)).rung).toEqual([1, 2, 3]);
    await downFor(thread, DAY);
    expect((await pass(thread, 79 * DAY - 1)).rung).toEqual([1, 2, 3]);
    expect((await pass(thread, 1)).rung).toEqual([1, 2, 3, 90]);
  });

  test("that are overdue come before a message", async () => {
    const thread = await sleeping();
    await downFor(thread, 2 * DAY);
    await thread.send("hello");
    expect((await pass(thread, 0)).rung).toEqual([1, 2, 0]);
  });

  test("stay cancelled across a restart", async () => {
    const thread = await sleeping();
    await thread.engine.send({ ...ref, event: { type: "snooze" } });
    await downFor(thread, 3 * DAY);
    expect((await pass(thread, 0)).rung).toEqual([1, 3]);
  });

  test("fire although the store failed when they were due", async () => {
    const thread = await sleeping();
    const commit = thread.store.commit.bind(thread.store);
    thread.store.commit = () => Promise.reject(new Error("down"));
    expect((await pass(thread, DAY + 5000)).rung).toEqual([]);
    thread.store.commit = commit;
    expect((await pass(thread, 60_000)).rung).toEqual([1]);
  });
});

test("100,000 sleeping threads cost an engine one timer and no memory", { timeout: 300_000 }, async () => {
  const heap = () => (collectGarbage(), process.memoryUsage().heapUsed);
  const clock = simulatedClock();
  let [timers, reads] = [0, 0];
  let template!: Commit;
  const inner = onDisk();
  const thread = await drive(reminders, {
    clock: { ...clock, at: (time, callback) => (timers++, clock.at(time, callback)) },
    store: {
      ...inner,
      commit: (commit) => inner.commit((template = commit)),
      read: (...args) => (reads++, inner.read(...args)),
    },
  });
  await thread.send("go");
  const before = heap();
  for (let n = 1; n < 100_000; n++) {
    const key = { ...template.key, threadId: `thread ${n}` };
    await inner.commit({
      ...template,
      key,
      wakeAt: template.wakeAt! + n,
      messages: [],
      receipts: [],
      flush: false,
    });
  }

  [timers, reads] = [0, 0];
  await thread.restart();
  expect([timers, reads]).toEqual([1, 0]);
  await clock.advance(DAY + 2, () => thread.engine.idle());
  expect(reads).toBe(3);
  expect(heap() - before).toBeLessThan(2 * 2 ** 20);
});

test.for(["inbox", "resume"])(
  "an answer by %s loses to its deadline while a failed run waits for an effect",
  async (route) => {
    const [slow, failed] = [gate(), gate()];
    let tries = 0;
    const flaky = task({ idempotent: true, run: () => tries++ || Promise.reject(new Error("Down")) });
    const machine = setup({
      actors: { ok: approval(), slow: task({ timeoutMs: Infinity, run: slow.pass }), flaky },
    }).createMachine({
      type: "parallel",
      states: {
        review: {
          initial: "asking",
          states: {
            asking: { invoke: { src: "ok", onDone: "yes" }, after: { [DAY]: "late" } },
            yes: {},
            late: {},
          },
        },
        slow: { invoke: { src: "slow" } },
        flaky: { invoke: { src: "flaky" } },
      },
    });
    const thread = await drive(machine, {
      budget: { timeMs: Infinity },
      inspect: (event) => event.type === "@xstate.event" && /error/.test(event.event.type) && failed.open(),
    });
    const run = thread.send("go");
    await failed.pass();
    const interruptId = (await thread.engine.inbox.list(ref)).items[0]!.id;
    await thread.clock.advance(DAY);
    const answer = { interruptId, status: "resolved" as const, payload: { approved: true } };
    const late =
      route === "inbox"
        ? thread.engine.inbox.answer({ ...ref, ...answer })
        : thread.run({ resume: [answer] });
    const settled = Promise.allSettled([run, late]);
    await new Promise(setImmediate);
    slow.open();
    await settled;
    await thread.engine.idle();
    expect((await thread.send("again")).value).toMatchObject({ review: "late" });
  },
);
