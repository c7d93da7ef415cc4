import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EffectRefusedError, memoryStore, OutcomeUnknownError } from "@waystate/core";
import { harness, simulatedClock } from "@waystate/testing";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { pages, samplesOf } from "./samples.js";

const { file, code } = samplesOf(pages.find(({ path }) => path === "docs/compensation.md")!)[0]!;
const folder = join(import.meta.dirname, ".samples-compensation");
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, file), code);
const { bank, hotel, trip } = await import(join(folder, file));

const PAID = { "pay:T1": 200 };
const REVERSED = { ...PAID, "reverse:T1": -200 };
const { transfer } = bank;
const transfers = () => Object.fromEntries(bank.transfers);
const lost = () => new OutcomeUnknownError({ effect: "call", idempotencyKey: "key" });
const throwing = (error: Error) => () => {
  throw error;
};

afterEach(() => {
  vi.restoreAllMocks();
  bank.transfers.clear();
});

/** A thread at its approval. */
async function start({ id = "T1", threadId = "first", store = memoryStore() } = {}) {
  // The waits before `reconcile` pass at once.
  const clock = { ...simulatedClock(), sleep: async () => {} };
  const thread = await harness(trip, { store, threadId, clock });
  onTestFinished(() => thread.close());
  await thread.run({ forwardedProps: { input: { id, price: 200 } } });
  const operator = { user: "operator", privilege: "operator" } as const;
  const scope = { workflow: "trip", threadId, identity: operator, user: "tester" };
  return {
    store,
    approve: () => thread.approve(),
    status: async () => (await thread.engine.threads.get(scope)).status,
    async release(action: "rerun" | "output" | "fail") {
      await thread.engine.threads.retry({ ...scope, action, ...(action === "output" && { output: null }) });
      await thread.engine.idle();
      return (await thread.run()).value;
    },
  };
}

test("a trip that is booked keeps its payment", async () => {
  vi.spyOn(hotel, "book").mockReturnValue(undefined);
  expect([(await (await start()).approve()).value, transfers()]).toEqual(["booked", PAID]);
});

test("a refused booking is reversed on the one yes, the claim stays, and a new id is paid", async () => {
  const { approve, store } = await start();
  expect([(await approve()).value, transfers()]).toEqual(["reversed", REVERSED]);

  const calls = vi.spyOn(bank, "transfer");
  vi.spyOn(hotel, "book").mockReturnValue(undefined);
  expect((await (await start({ store, threadId: "second" })).approve()).value).toBe("duplicate");
  expect((await (await start({ store, threadId: "third", id: "T2" })).approve()).value).toBe("booked");
  expect(calls.mock.calls).toEqual([["pay:T2", 200]]);
});

test("a refused payment books nothing, and reverses nothing", async () => {
  vi.spyOn(bank, "transfer").mockImplementationOnce(throwing(new EffectRefusedError("No funds.")));
  const book = vi.spyOn(hotel, "book");
  expect([(await (await start()).approve()).value, transfers()]).toEqual(["unpaid", {}]);
  expect(book).not.toHaveBeenCalled();
});

test("when the bank's replies are lost, reconcile finds both transfers, and neither is repeated", async () => {
  const calls = vi.spyOn(bank, "transfer").mockImplementation((...args) => {
    transfer(...args);
    throw lost();
  });
  expect([(await (await start()).approve()).value, transfers()]).toEqual(["reversed", REVERSED]);
  expect(calls).toHaveBeenCalledTimes(2);
});

test.for(["output", "rerun"] as const)("a payment that nobody can find is held, until %s", async (action) => {
  vi.spyOn(bank, "transfer").mockImplementationOnce((...args) => {
    if (action === "output") transfer(...args);
    throw lost();
  });
  const lookUp = vi.spyOn(bank.transfers, "has").mockImplementation(throwing(new Error("The bank is down.")));
  const book = vi.spyOn(hotel, "book").mockReturnValue(undefined);
  const thread = await start();
  await thread.approve();
  expect([await thread.status(), book.mock.calls]).toEqual(["held", []]);
  lookUp.mockRestore();
  expect([await thread.release(action), transfers()]).toEqual(["booked", PAID]);
});

test.for([
  { error: lost(), action: "output", end: "booked", left: PAID },
  { error: lost(), action: "fail", end: "reversed", left: REVERSED },
  { error: new Error("The hotel answered 500."), action: "fail", end: "reversed", left: REVERSED },
] as const)(
  "a booking in doubt is held, and $action leaves it $end",
  async ({ error, action, end, left }) => {
    vi.spyOn(hotel, "book").mockImplementation(throwing(error));
    const thread = await start();
    await thread.approve();
    expect([await thread.status(), transfers()]).toEqual(["held", PAID]);
    expect([await thread.release(action), transfers()]).toEqual([end, left]);
  },
);

test.for([
  { error: new Error("The bank answered 500."), action: "rerun", left: REVERSED },
  { error: new EffectRefusedError("The account is frozen."), action: "rerun", left: REVERSED },
  { error: new EffectRefusedError("The account is closed."), action: "output", left: PAID },
] as const)("a failed reversal is held, until $action (%#)", async ({ error, action, left }) => {
  vi.spyOn(bank, "transfer").mockImplementationOnce(transfer).mockImplementationOnce(throwing(error));
  const thread = await start();
  await thread.approve();
  expect([await thread.status(), transfers()]).toEqual(["held", PAID]);
  expect([await thread.release(action), transfers()]).toEqual(["reversed", left]);
});
