import { approval, ask, memoryStore, type Store, task } from "@waystate/core";
import { describe, expect, test, vi } from "vitest";
import { assign, createMachine, fromTransition, raise, sendTo, stopChild } from "xstate";
import { z } from "zod";
import { drive, published } from "../support/drive.js";
import { own } from "../support/organisation.js";
import { asking, bill, paying, payouts, standing, tagged } from "../support/payouts.js";

const DAY = 86_400_000;
const note = ask({ schema: z.string(), message: "A note?" });
const { flow } = payouts();

describe("after a deploy that swaps two invokes, an answer still goes to its own", () => {
  const heard = (name: string) => ({ actions: assign({ heard: name }) });
  const plain = approval();

  test.each([
    ["named actors", { src: "note", onDone: "a" }, { src: "review", input: bill, onDone: "b" }, "a"],
    ["inline actors", { src: note, onDone: "a" }, { src: plain, onDone: "b" }, "a"],
    [
      "inline actors with ids",
      { id: "x", src: note, onDone: "a" },
      { id: "y", src: plain, onDone: "b" },
      "a",
    ],
    ["one actor with two targets", { src: "note", onDone: "a" }, { src: "note", onDone: "b" }, "a"],
    [
      "one actor with two inputs",
      { src: "note", input: 1, onDone: heard("a") },
      { src: "note", input: 2, onDone: heard("b") },
      "a",
    ],
    [
      "one actor with two functions",
      { src: "note", input: () => 1, onDone: heard("a") },
      { src: "note", input: () => 2, onDone: heard("b") },
      "a",
    ],
  ])("among %s", async (_, first, second, expected) => {
    const version = (invoke: object[]) => flow({ waiting: { invoke }, a: {}, b: {} }, { actors: { note } });
    const thread = await drive(version([first, second]));
    const { interrupts } = await thread.send("go");
    await thread.restart(version([second, first]));
    const { value, state } = await thread.answer("Do not pay", { interrupt: interrupts[0] });
    expect(state.heard ?? value).toBe(expected);
  });

  test("and so do an expiry, an actor ref and a stop", async () => {
    const counter = fromTransition((count: number) => count + 1, 0);
    const actors = { note, counter, brief: approval({ expiresInMs: DAY }) };
    const on = {
      keep: {
        actions: [
          assign({ ref: ({ self }) => self.getSnapshot().children["1.flow.waiting"] }),
          stopChild("2.flow.waiting"),
        ],
      },
      count: { actions: sendTo(({ context }) => context.ref, { type: "count" }) },
    };
    const onSnapshot = { actions: assign({ count: ({ event }) => event.snapshot.context }) };
    const invokes = [
      { src: "brief", onError: "expired" },
      { src: "counter", onSnapshot },
      { src: "note", onError: "declined" },
    ];
    const version = (order: number[]) =>
      flow(
        { waiting: { invoke: order.map((n) => invokes[n]), on }, expired: {} },
        { actors, state: ({ count }) => ({ count }) },
      );
    const thread = await drive(version([0, 1, 2]));
    await thread.send("go");
    await thread.engine.send({ ...own, event: { type: "keep" } });
    await thread.restart(version([2, 0, 1]));
    await thread.engine.send({ ...own, event: { type: "count" } });
    expect(await thread.advance(DAY)).toMatchObject({ value: "expired", state: { count: 1 } });
  });
});

test("a deploy that removes one of two like invokes gives its answer to no other", async () => {
  const [coffee, invoice] = [asking("idle", { ...bill, amount: 1 }).invoke, asking("paying").invoke];
  const version = (invoke: object[]) => flow({ asking: { invoke }, idle: {}, paying: tagged(paying()) });
  const thread = await drive(version([coffee, invoice]));
  await thread.send("go");
  await thread.restart(version([invoice]));
  expect(await thread.engine.verify()).toMatchObject([{ code: "THREAD_INCOMPATIBLE" }]);
});

test("an expiry that a deploy adds takes no grant from another region", async () => {
  const a = {
    initial: "asking",
    states: {
      asking: asking("cleared"),
      cleared: { on: { "user.message": "paying" } },
      paying: tagged(paying()),
    },
  };
  const states = { both: { type: "parallel", states: { a, b: { invoke: { src: "other" } } } } };
  const thread = await drive(flow(states, { actors: { other: approval() } }));
  await thread.approve({ interrupt: (await thread.send("go")).interrupts[0] });
  await thread.restart(flow(states, { actors: { other: approval({ expiresInMs: DAY }) } }));
  expect((await thread.send("pay")).value).toBe("paid");
});

test("an actor that a deploy replaces leaves a misfit, though it is still listed", async () => {
  const version = (src: string) =>
    flow({ asking: asking("paying", bill, src), paying: paying() }, { actors: { clerk: approval() } });
  const thread = await drive(version("clerk"));
  await thread.send("go");
  await thread.restart(version("review"));
  expect(await thread.engine.verify()).toMatchObject([
    { message: expect.stringContaining('no longer has the actor "clerk"') },
  ]);
});

describe("a deadline that a deploy adds", () => {
  const version = (more: object, options: object = {}) =>
    flow({ asking: { ...asking("paying"), ...more }, paying: tagged(paying()) }, options);
  const byFunction = published(
    version({ after: { limit: "declined" } }).machine.provide({ delays: { limit: () => DAY } }),
  );

  describe.each([
    ["as a number", version({ after: { [DAY]: "declined" } })],
    ["by name", byFunction],
    ["as expiresInMs", version({}, { actors: { review: approval({ expiresInMs: DAY }) } })],
  ])("%s", (_, next) => {
    test("fires with no client, a day after the thread began to wait", async () => {
      const thread = await drive(version({}));
      await thread.send("go");
      await thread.clock.advance(DAY / 2);
      await thread.restart(next);
      await thread.engine.idle();
      await thread.clock.advance(DAY / 2 - 1);
      expect(await standing(thread)).toBe("asking");
      await thread.clock.advance(1);
      expect(await standing(thread)).toBe("declined");
    });

    test("beats a late answer that comes before the engine has looked", async () => {
      const store: Store = { ...memoryStore(), threads: async () => [] };
      const thread = await drive(version({}), { store });
      await thread.send("go");
      await thread.clock.advance(DAY);
      await thread.restart(next);
      expect((await thread.approve()).value).toBe("declined");
    });
  });

  test("costs one look through the threads, and none at later starts", async () => {
    const inner = memoryStore();
    const threads = vi.fn(inner.threads.bind(inner));
    const thread = await drive(version({}), { store: { ...inner, threads } });
    const looks = [];
    for (const next of [version({}), byFunction, byFunction, version({}), byFunction]) {
      threads.mockClear();
      await thread.restart(next);
      await thread.engine.idle();
      looks.push(threads.mock.calls.length > 0);
    }
    expect(looks).toEqual([false, true, false, false, true]);
  });
});

describe("a delay", () => {
  test("that has fired is not taken for a new one", async () => {
    const remind = vi.fn();
    const version = (delay: number) => flow({ waiting: { after: { [delay]: { actions: remind } } } });
    const thread = await drive(version(DAY));
    await thread.send("go");
    for (const delay of [DAY, DAY, 2 * DAY]) {
      await thread.restart(version(delay));
      await thread.send("Any news?");
      await thread.advance(3 * DAY);
    }
    expect(remind).toHaveBeenCalledOnce();
  });

  test("that changes keeps its due time", async () => {
    const version = (delay: number) => flow({ waiting: { after: { [delay]: "declined" } } });
    const thread = await drive(version(DAY));
    await thread.send("go");
    await thread.restart(version(7 * DAY));
    expect((await thread.advance(DAY)).value).toBe("declined");
  });

  test("that is gone gives its timer to no other", async () => {
    const thread = await drive(flow({ waiting: { after: { [DAY]: "declined" } } }));
    await thread.send("go");
    const states = { waiting: { after: { [7 * DAY]: "paying" } }, paying: paying() };
    await thread.restart(flow(states));
    expect(await thread.engine.verify()).toHaveLength(1);
    await thread.restart(flow(states, { version: 2 }));
    expect([(await thread.advance(6 * DAY)).value, (await thread.advance(DAY)).value]).toEqual([
      "waiting",
      "paid",
    ]);
  });
});

test.each([
  ["a reducer", fromTransition(() => 0, 0)],
  ["a machine", createMachine({})],
  ["an approval", approval()],
])("a restore does not announce the snapshot of %s again", async (_, src) => {
  const announced = vi.fn();
  const thread = await drive(createMachine({ invoke: { src, onSnapshot: { actions: announced } } }));
  for (const text of ["go", "hello", "hello"]) await thread.send(text);
  expect(announced).toHaveBeenCalledOnce();
});

describe("an answer that comes after its deadline loses", () => {
  async function late(noise: object) {
    const run = vi.fn();
    const main = {
      initial: "asking",
      states: { asking: { ...asking("paying"), after: { [DAY]: "expired" } }, paying: paying(), expired: {} },
    };
    const thread = await drive(
      flow({ both: { type: "parallel", states: { noise, main } } }, { actors: { pay: task({ run }) } }),
      {
        store: { ...memoryStore(), open: async () => {} },
      },
    );
    await thread.send("go");
    await thread.clock.advance(2 * DAY);
    return { thread, run, notices: (await thread.approve()).notices };
  }

  test("behind any number of overdue timers", async () => {
    const entry = Array.from({ length: 1500 }, (_, n) => raise({ type: "tick" }, { delay: 10_000 + n }));
    const { run, notices } = await late({ entry });
    expect([run.mock.calls, notices]).toMatchObject([[], [{ code: "INTERRUPT_NOT_OPEN" }]]);
  });

  test("also when an earlier timer has failed the run", async () => {
    const actions = vi.fn().mockImplementationOnce(() => JSON.parse("{"));
    const { thread, run } = await late({ after: { 10_000: { actions } } });
    await thread.engine.threads.retry({ ...own, identity: { ...own.identity, privilege: "operator" } });
    expect([await standing(thread), run.mock.calls]).toMatchObject([{ both: { main: "expired" } }, []]);
  });
});
