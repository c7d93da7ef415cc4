import { approval, type Migrate, task } from "@waystate/core";
import { describe, expect, test } from "vitest";
import { assign, setup } from "xstate";
import { drive, published } from "../support/drive.js";
import { own } from "../support/organisation.js";
import { DAY } from "../support/payment.js";

/** One workflow in which the waiting state and a field of context can be renamed. */
function release({
  state = "reviewing",
  field = "amount",
  version = 1 as number | string,
  migrate = undefined as Migrate | undefined,
} = {}) {
  const machine = setup({
    types: { context: {} as Record<string, number> },
    actors: { review: approval(), pay: task({ run: ({ input }: { input: number }) => input }) },
  }).createMachine({
    id: "flow",
    context: { [field]: 50 },
    initial: state,
    states: {
      [state]: { invoke: { src: "review", onDone: "paying" }, after: { [DAY]: "expired" } },
      paying: {
        invoke: {
          src: "pay",
          input: ({ context }) => context[field]!,
          onDone: { target: "paid", actions: assign({ paid: ({ event }) => event.output }) },
        },
      },
      paid: { type: "final" },
      expired: { type: "final" },
    },
  });
  return published(machine, { version, migrate });
}

const renamed = { state: "checking", field: "cents" };
const migrate: Migrate = ({ value, context }) => ({
  value: value === "reviewing" ? "checking" : value,
  context: { cents: Number(context.amount) * 100 },
});

async function paused(first = release()) {
  const thread = await drive(first);
  const [interrupt] = (await thread.send("pay")).interrupts;
  return { thread, interrupt: interrupt! };
}

describe("a migration", () => {
  test("renames a state and reshapes context, and the open interrupt still works", async () => {
    const { thread, interrupt } = await paused();
    await thread.restart(release({ ...renamed, version: 2, migrate }));
    expect(await thread.engine.verify()).toEqual([]);
    expect(await thread.run()).toMatchObject({ value: "checking", interrupts: [interrupt] });
    await thread.approve();
    await thread.restart();
    expect(await thread.run()).toMatchObject({ value: "paid", state: { cents: 5000, paid: 5000 } });
  });

  test("keeps a deadline's due time", async () => {
    const { thread } = await paused();
    await thread.advance(DAY - 1);
    await thread.restart(release({ ...renamed, version: 2, migrate }));
    expect((await thread.advance(1)).value).toBe("expired");
  });

  test("is told the stored version, and versions are ordered by number", async () => {
    const seen: unknown[] = [];
    const { thread } = await paused(release({ version: "1.9" }));
    await thread.restart(release({ version: "1.10", migrate: (_, from) => void seen.push(from) }));
    await thread.approve();
    expect(seen).toEqual(["1.9"]);
  });
});

test.for([
  ["a renamed state with no migration", release({ ...renamed, version: 5 }), /reviewing/],
  ["a migration that misses it", release({ ...renamed, version: 6, migrate: () => {} }), /reviewing/],
  [
    "a migration that throws",
    release({ version: 6, migrate: () => JSON.parse("{") }),
    /migrating it from version 5 failed/,
  ],
  ["an older version", release({ version: 4 }), /stored by version 5 of "flow", and this is version 4/],
] as const)(
  "%s is listed by verify, refused by name, and leaves the thread intact",
  async ([, next, message]) => {
    const current = release({ version: 5 });
    const { thread, interrupt } = await paused(current);
    const key = { tenant: "", user: "tester", workflow: "flow", threadId: "thread" };
    const stored = await thread.store.read(key);
    await thread.restart(next);

    const refusal = { code: "THREAD_INCOMPATIBLE", message: expect.stringMatching(message) };
    expect(await thread.engine.verify()).toEqual([{ ...key, ...refusal }]);
    expect((await thread.approve({ interrupt })).error).toEqual(refusal);
    expect(await thread.store.read(key)).toEqual(stored);
    await thread.restart(current);
    expect((await thread.approve({ interrupt })).value).toBe("paid");
  },
);

test("a thread that no longer fits can still be listed and deleted", async () => {
  const { thread } = await paused();
  await thread.restart(release(renamed));
  expect((await thread.engine.threads.list(own)).items).toHaveLength(1);
  await thread.engine.threads.delete(own);
  expect(await thread.engine.verify()).toEqual([]);
});
