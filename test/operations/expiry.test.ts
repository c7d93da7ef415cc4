import { approval } from "@waystate/core";
import { expect, test } from "vitest";
import { setup } from "xstate";
import { drive } from "../support/drive.js";
import { operator, own, requester } from "../support/organisation.js";
import { payment } from "../support/payment.js";

const HOUR = 3_600_000;

async function asked() {
  const { flow, paid } = payment({ expiresInMs: HOUR });
  const thread = await drive(flow);
  const interrupt = (await thread.send("pay")).interrupts[0]!;
  return { thread, paid, interrupt };
}

test("an approval has no expiresAt unless its author asks for one", async () => {
  const thread = await drive(payment().flow);
  expect((await thread.send("pay")).interrupts[0]).not.toHaveProperty("expiresAt");
});

test("an approval expires into onError at the time it gave, across a restart, and a late yes pays nothing", async () => {
  const { thread, paid, interrupt } = await asked();
  expect(interrupt.expiresAt).toBe("2030-01-01T01:00:00.000Z");
  await thread.restart();
  expect((await thread.advance(HOUR - 1)).interrupts).toEqual([interrupt]);
  expect(await thread.advance(1)).toMatchObject({ value: "declined", state: { why: "expired" } });
  expect((await thread.approve({ interrupt })).notices).toMatchObject([{ code: "INTERRUPT_NOT_OPEN" }]);
  expect((await thread.engine.inbox.list({ identity: requester })).items).toEqual([]);
  expect(paid).toEqual([]);
});

test("a yes in time is not undone when the time passes", async () => {
  const { thread, paid } = await asked();
  await thread.advance(HOUR - 1);
  await thread.approve();
  expect((await thread.advance(HOUR)).value).toBe("paid");
  expect(paid).toHaveLength(1);
});

test("a fork has the time that was left", async () => {
  const { thread } = await asked();
  await thread.advance(HOUR / 2);
  const { threadId } = await thread.engine.threads.fork(own);
  const { interrupts } = await thread.engine.threads.get({ ...own, threadId });
  expect(interrupts).toMatchObject([{ expiresAt: "2030-01-01T01:30:00.000Z" }]);
});

test("an expiry with no onError holds the thread, and a retry does not reopen it", async () => {
  const thread = await drive(
    setup({ actors: { review: approval({ expiresInMs: HOUR }) } }).createMachine({
      initial: "reviewing",
      states: { reviewing: { invoke: { src: "review", onDone: "approved" } }, approved: {} },
    }),
  );
  const [interrupt] = (await thread.send("go")).interrupts;
  await thread.advance(HOUR);
  await thread.engine.threads.retry({ ...own, identity: operator, user: requester.user });
  await thread.engine.idle();
  await thread.approve({ interrupt });
  expect(await thread.engine.threads.get(own)).toMatchObject({
    status: "held",
    error: { code: "APPROVAL_DECLINED" },
    state: { $machine: { value: "reviewing" } },
  });
});

test.each([0, -1, NaN, Infinity])("expiresInMs: %d is refused", (expiresInMs) => {
  expect(() => approval({ expiresInMs })).toThrow('"expiresInMs" of an approval must be above 0');
});
