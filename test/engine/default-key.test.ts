import { agent, type Commit, memoryStore, type Store, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test, vi } from "vitest";
import { assign, spawnChild, stopChild } from "xstate";
import { drive } from "../support/drive.js";
import { own } from "../support/organisation.js";
import {
  asking,
  Bill,
  bill,
  machineOf,
  paying,
  payouts,
  type Thread,
  untilMessage,
} from "../support/payouts.js";

/** Takes a backup after `before`, and then does each of `afters` on a copy of it. */
async function fromBackup(
  flow: () => Parameters<typeof drive>[0],
  before: (thread: Thread) => Promise<unknown>,
  ...afters: (typeof before)[]
) {
  const [inner, commits] = [memoryStore(), [] as Commit[]];
  const store: Store = { ...inner, commit: (commit) => (commits.push(commit), inner.commit(commit)) };
  await before(await drive(flow(), { store }));
  for (const after of afters) {
    const copy = memoryStore();
    for (const commit of commits) await copy.commit(commit);
    await after(await drive(flow(), { store: copy }));
  }
}
const go = (thread: Thread) => thread.send("go");
const approveAll = (order: "toReversed" | "slice") => async (thread: Thread) => {
  for (const interrupt of (await thread.run()).interrupts[order]()) await thread.approve({ interrupt });
};

test("a backup repeats a key, in whatever order its regions move, and however far back it goes", async () => {
  const { flow, run, pay } = payouts();
  const child = machineOf({ paying: paying() }, { pay });
  const region = (name: string, pays: object) => ({
    initial: "asking",
    states: { asking: asking("paying"), paying: pays, [name]: {} },
  });
  const both = {
    type: "parallel",
    states: {
      a: region("end", paying("end", { ...bill, amount: 1 })),
      b: region("end", { invoke: { src: child } }),
    },
  };
  const replay = (order: "toReversed" | "slice") => async (thread: Thread) => (
    await go(thread),
    approveAll(order)(thread)
  );
  await fromBackup(
    () => flow({ idle: untilMessage("both"), both }),
    go,
    replay("slice"),
    replay("toReversed"),
  );
  const calls = run.mock.calls.map(([{ input, idempotencyKey }]) => `${input.amount} ${idempotencyKey}`);
  expect(calls.slice(2)).toEqual([calls[1], calls[0]]);
  expect(calls[0]).toMatch(/^1 [\da-f]{8}-[\da-f]{4}-8[\da-f]{3}-a[\da-f]{3}-[\da-f]{12}$/);
});

test("the order of an input's fields does not count", async () => {
  const { flow, keys } = payouts();
  const states = {
    idle: untilMessage("paying"),
    paying: paying("#paid", ({ event }) => JSON.parse(event.text)),
  };
  const send = (input: object) => (thread: Thread) => thread.send(JSON.stringify(input));
  await fromBackup(() => flow(states), go, send(bill), send({ amount: 100, invoice: "A1" }));
  expect(keys()).toEqual([keys()[0], keys()[0]]);
});

test("a backup whose approver decides on other data gets another key", async () => {
  const { flow, keys } = payouts();
  const onDone = { target: "paying", actions: assign({ bill: ({ event }) => event.output.data }) };
  const states = {
    asking: { invoke: { ...asking("").invoke, onDone } },
    paying: paying("#paid", ({ context }) => context.bill),
  };
  const yes = (amount: number) => async (thread: Thread) => (
    await thread.run(),
    thread.approve({ editedArgs: { ...bill, amount } })
  );
  await fromBackup(() => flow(states), go, yes(10), yes(20), yes(10));
  expect([keys()[0] === keys()[1], keys()[0] === keys()[2]]).toEqual([false, true]);
});

test("a tool call that a model makes again from a backup has its key, and a second call has another", async () => {
  const run = vi.fn();
  const call = { toolCalls: [{ name: "pay", args: bill }] };
  const replies = ["Hello.", call, call, "Done.", call, call, "Done."];
  const flow = workflow(
    agent({
      name: "flow",
      model: scriptedModel(replies),
      tools: { pay: tool({ description: "Pays", input: Bill, run }) },
    }),
  );
  await fromBackup(() => flow, go, go, go);
  const keys = run.mock.calls.map(([{ idempotencyKey }]) => idempotencyKey);
  expect([new Set(keys).size, keys.slice(2)]).toEqual([2, keys.slice(0, 2)]);
});

test("the same input has a new key in every other invocation", async () => {
  const { flow, keys } = payouts();
  const states = { idle: untilMessage("first"), first: paying("second"), second: paying("idle") };
  const [store, restarting] = [
    memoryStore(),
    flow({ paying: paying() }, { name: "again", onFinished: "restart" }),
  ];
  const thread = await drive(flow(states), { store });
  await go(thread);
  const { threadId } = await thread.engine.threads.fork(own);
  const others = [{ threadId }, { threadId }, {}, {}];
  for (const options of others) await go(await drive(flow(states), { store, ...options }));
  await thread.engine.threads.delete(own);
  const finishing = await drive(restarting, { store });
  for (const each of [thread, thread, finishing, finishing]) await go(each);
  expect([keys().length, new Set(keys()).size]).toEqual([12, 12]);
});

test("a child that a migration has moved shares no key with the next one in its place", async () => {
  const { flow, keys, pay } = payouts();
  const actors = { child: machineOf({ idle: { on: { pay: "paying" } }, paying: paying() }, { pay }) };
  const looping = (name: string) => ({
    [name]: { invoke: { src: "child", onDone: { target: name, reenter: true } } },
  });
  const thread = await drive(flow(looping("old"), { actors }));
  await go(thread);
  await thread.restart(
    flow(looping("renamed"), { actors, version: 2, migrate: () => ({ value: "renamed" }) }),
  );
  for (let payments = 0; payments < 3; payments++) {
    await thread.engine.send({ ...own, event: { type: "pay" } });
    await thread.engine.idle();
  }
  expect([keys().length, new Set(keys()).size]).toEqual([3, 3]);
});

test("a machine that spawns under ever new ids stays small, and repeats no key", async () => {
  const { flow, keys } = payouts();
  const on = {
    pay: { actions: spawnChild("pay", { id: ({ event }) => event.id, input: bill }) },
    "xstate.done.actor.*": { actions: stopChild(({ event }) => event.actorId) },
  };
  const thread = await drive(flow({ idle: { on } }));
  await go(thread);
  const sizes = [];
  for (let n = 0; n < 450; n++) {
    await thread.engine.send({ ...own, event: { type: "pay", id: `invoice-${n % 300}` } });
    await thread.engine.idle();
    sizes.push(
      (await thread.store.read({ tenant: "", user: "tester", workflow: "flow", threadId: "thread" }))!.base
        .length,
    );
  }
  expect([new Set(keys()).size, Math.max(...sizes) < 3000]).toEqual([450, true]);
});
