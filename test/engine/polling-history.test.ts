import { setImmediate } from "node:timers/promises";
import { type Store, task } from "@waystate/core";
import type { Harness } from "@waystate/testing";
import { expect, test } from "vitest";
import { type AnyActorLogic, assign, createMachine } from "xstate";
import { drive } from "../support/drive.js";
import { meteredStore } from "../support/metered-store.js";

const THREAD = { workflow: "flow", threadId: "thread", identity: { user: "tester" } };
const KEY = { tenant: "", user: "tester", workflow: "flow", threadId: "thread" };
const look = task({ idempotent: true, run() {} });

/** Ticks every second, and runs `work` on the ticks that `when` picks. */
function poller(work: AnyActorLogic = look, when: (tick: number) => boolean = () => true) {
  return createMachine({
    context: { tick: 0 },
    initial: "waiting",
    on: { "user.message": {} },
    states: {
      waiting: {
        after: { 1000: { target: "due", actions: assign({ tick: ({ context }) => context.tick + 1 }) } },
      },
      due: { always: [{ guard: ({ context }) => when(context.tick), target: "working" }, "waiting"] },
      working: { invoke: { src: work, onDone: "waiting" } },
    },
  });
}

/** Every second, replaces its state with a new page of `size` bytes, and goes on to `next`. */
function reader(size: number, next: string, states = {}) {
  let reads = 0;
  const read = task({ idempotent: true, run: () => String(++reads % 10).repeat(size) });
  const keep = assign({ page: ({ event }) => event.output });
  const machine = createMachine({
    context: { page: "" },
    initial: "waiting",
    on: { "user.message": {} },
    states: {
      waiting: { after: { 1000: "reading" } },
      reading: { invoke: { src: read, onDone: { target: next, actions: keep } } },
      ...states,
    },
  });
  return { machine, reads: () => reads };
}

async function commitsIn(store: Store) {
  const rows = await store.history(KEY, { limit: 100_000 });
  const revisions = rows.map(({ cursor }) => cursor);
  let bytes = rows.reduce((sum, { json }) => sum + json.length, 0);
  for (const revision of revisions) {
    const { base, patches } = (await store.read(KEY, revision))!;
    bytes += (patches.at(-1) ?? base).length;
  }
  return { revisions, bytes };
}

async function poll(thread: Harness, times: number) {
  await thread.clock.advance(times * 1000, () => thread.engine.idle());
}

test("the stored bytes of a thread that polls stay flat, across runs and restarts, and what is kept reads", async () => {
  const thread = await drive(poller());
  await thread.send("Go");
  const sizes: number[] = [];
  for (const polls of [100, 900, 1013]) {
    await poll(thread, polls);
    await thread.restart();
    sizes.push((await commitsIn(thread.store)).bytes);
  }
  expect(Math.max(...sizes) / Math.min(...sizes)).toBeLessThan(1.5);

  const { revisions } = await commitsIn(thread.store);
  const ticks: unknown[] = [];
  for (const revision of revisions)
    ticks.push((await thread.engine.threads.get({ ...THREAD, revision })).state.tick);
  expect([...new Set(ticks)]).toEqual(expect.arrayContaining([0, 1, 25, 1990, 2013]));
  await expect(thread.engine.threads.get({ ...THREAD, revision: 500 })).rejects.toThrow("no such revision");
});

test.each([100, 1500, 3000, 20_000, 100_000])(
  "so does the history of one whose every poll brings %i new bytes",
  async (size) => {
    const { machine, reads } = reader(size, "waiting");
    const thread = await drive(machine);
    await thread.send("Go");
    await poll(thread, 200);
    expect(reads()).toBe(200);
    expect((await commitsIn(thread.store)).revisions.length).toBeLessThan(160);
  },
);

test.each([7, 8, 9, 10])(
  "so does that of one which reads %i large pages, and then takes a small step",
  async (pages) => {
    const { machine, reads } = reader(20_000, "counting", {
      counting: { always: [{ guard: () => reads() % pages > 0, target: "reading" }, "looking"] },
      looking: { invoke: { src: look, onDone: "waiting" } },
    });
    const thread = await drive(machine);
    await thread.send("Go");
    await poll(thread, 40);
    expect(reads()).toBe(40 * pages);
    expect((await commitsIn(thread.store)).revisions.length).toBeLessThan(200);
  },
);

test("so do those of one that polls within one run", async () => {
  const { store, commits } = meteredStore();
  const thread = await drive(poller(), { store, keepOpenMs: 5000 });
  const run = thread.send("Go");
  for (let polls = 0; ; polls++) {
    while (commits.length <= 2 * polls) await setImmediate();
    if (polls === 200) break;
    await thread.clock.advance(1000);
  }
  const { items } = await thread.engine.threads.history({ ...THREAD, limit: 500 });
  expect([new Set(items.map(({ runId }) => runId)).size, items.at(-1)?.revision]).toEqual([1, 401]);
  expect(items.length).toBeLessThan(160);
  await thread.close();
  await run;
});

test("a message, and an effect that is not idempotent, keep their commits and the one before", async () => {
  const thread = await drive(poller(task({ run() {} }), (tick) => tick === 600));
  await thread.send("Go");
  await poll(thread, 300);
  await thread.send("Still there?");
  await poll(thread, 600);
  const { revisions } = await commitsIn(thread.store);
  expect(revisions).toEqual(expect.arrayContaining([301, 302, 601, 602, 603]));
  expect(revisions.filter((revision) => [150, 450, 750].includes(revision))).toEqual([]);
});

test("a fork and a rewind see an effect whose commit has been dropped, and no other", async () => {
  const thread = await drive(poller(look, (tick) => tick === 150));
  const { messages } = await thread.send("Go");
  await poll(thread, 400);
  const { revisions } = await commitsIn(thread.store);
  const afterGap = revisions.find((revision, at) => revision > at + 1);
  expect(afterGap).toBeGreaterThan(200);

  await expect(thread.engine.threads.fork({ ...THREAD, revision: 20 })).rejects.toThrow(
    "run an effect again",
  );
  await thread.engine.threads.fork({ ...THREAD, revision: afterGap });
  const { notices } = await thread.run({ forwardedProps: { rewindTo: messages[0]?.id } });
  expect(notices[0]?.message).toContain("would cross an effect");
});

test("a long run that fires no timer but the one that starts it keeps all of its history", async () => {
  const thread = await drive(
    createMachine({
      context: { n: 0 },
      initial: "waiting",
      states: {
        waiting: { after: { 1000: "working" } },
        working: {
          invoke: {
            src: look,
            onDone: { target: "check", actions: assign({ n: ({ context }) => context.n + 1 }) },
          },
        },
        check: { always: [{ guard: ({ context }) => context.n < 400, target: "working" }, "end"] },
        end: {},
      },
    }),
  );
  await thread.send("Go");
  await poll(thread, 1);
  expect((await commitsIn(thread.store)).revisions).toHaveLength(402);
});
