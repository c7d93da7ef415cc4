import { agent } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { asOperator, own } from "../support/organisation.js";
import { DAY, payment } from "../support/payment.js";

const ids = ({ items }: { items: { threadId: string }[] }) => items.map(({ threadId }) => threadId);

test("threads are listed newest first, by page and by status", async () => {
  const thread = await drive(payment().flow);
  for (const threadId of ["a", "b", "c"]) await thread.send("pay", { threadId });
  await thread.send("pay");
  await thread.approve();
  const { threads } = thread.engine;
  const first = await threads.list({ ...own, limit: 3 });
  expect([ids(first), await threads.list({ ...own, limit: 3, cursor: first.next })]).toEqual([
    ["thread", "c", "b"],
    {
      items: [
        {
          threadId: "a",
          user: "tester",
          status: "waiting",
          states: ["reviewing"],
          createdAt: "2030-01-01T00:00:00.000Z",
          updatedAt: "2030-01-01T00:00:00.000Z",
        },
      ],
    },
  ]);
  expect(ids(await threads.list({ ...own, status: "finished" }))).toEqual(["thread"]);
  expect(ids(await threads.list({ ...asOperator, user: "*", status: "waiting" }))).toEqual(["c", "b", "a"]);
  await expect(threads.list({ ...own, user: "*" })).rejects.toMatchObject({ code: "FORBIDDEN" });
});

test("history has every transition, and each revision can be read as it was", async () => {
  const thread = await drive(payment().flow);
  await thread.send("pay");
  await thread.approve({ editedArgs: { to: "shop", amount: 5 } });
  const { threads } = thread.engine;
  const { items } = await threads.history(own);
  expect(items.flatMap(({ transitions }) => transitions.map(({ value }) => value))).toEqual([
    "reviewing",
    "paying",
    "paid",
  ]);
  expect(await threads.get({ ...own, revision: items[0]!.revision })).toMatchObject({
    status: "waiting",
    state: { payment: { amount: 50 } },
    messages: [{ content: "pay" }],
    interrupts: [{ message: "Pay 50?" }],
  });
  expect(await threads.get(own)).toMatchObject({
    status: "finished",
    state: { payment: { amount: 5 } },
    messages: [{}, { content: "Paid." }],
    interrupts: [],
  });
  await expect(threads.get({ ...own, revision: items.length + 1 })).rejects.toMatchObject({
    code: "NOT_FOUND",
  });
});

describe("deleting a thread", () => {
  test("removes its interrupts and timers, and frees its id", async () => {
    const { flow, paid } = payment();
    const thread = await drive(flow);
    const [old] = (await thread.send("pay")).interrupts;
    await thread.engine.threads.delete(own);
    expect((await thread.engine.inbox.list(own)).items).toEqual([]);
    expect((await thread.advance(2 * DAY)).messages).toEqual([]);
    await thread.send("pay again");
    expect(await thread.approve({ interrupt: old })).toMatchObject({
      value: "reviewing",
      messages: [{ content: "pay again" }],
    });
    expect([paid, thread.errors]).toEqual([[], []]);
  });

  test("is refused while it runs, and while it is held", async () => {
    const bank = gate<Promise<never>>();
    const thread = await drive(payment({ bank: bank.pass }).flow);
    await thread.send("pay");
    const run = thread.approve();
    await bank.reached;
    await expect(thread.engine.threads.delete(own)).rejects.toMatchObject({ code: "THREAD_BUSY" });
    bank.open(Promise.reject(new Error("down")));
    await run;
    await expect(thread.engine.threads.delete(asOperator)).rejects.toMatchObject({ code: "THREAD_HELD" });
  });
});

describe("retention", () => {
  test("deletes old finished threads, and spares waiting ones", async () => {
    const thread = await drive(payment().flow, { retentionMs: DAY / 8 });
    await thread.send("pay", { threadId: "waiting" });
    await thread.send("pay");
    await thread.approve();
    await thread.advance(DAY / 9);
    expect(ids(await thread.engine.threads.list(own))).toEqual(["thread", "waiting"]);
    await thread.advance(DAY / 4);
    expect(ids(await thread.engine.threads.list(own))).toEqual(["waiting"]);
    expect((await thread.engine.threads.audit(own)).items).toMatchObject([
      { action: "answer" },
      { action: "spend" },
      { action: "delete", by: "" },
    ]);
  });

  test("counts a chat's age from its last turn", async () => {
    const thread = await drive(agent({ name: "chat", model: scriptedModel(() => "Hi") }), {
      retentionMs: DAY,
    });
    await thread.send("one");
    await thread.advance(0.9 * DAY);
    await thread.send("two");
    expect((await thread.advance(0.9 * DAY)).messages).toHaveLength(4);
    expect((await thread.advance(0.2 * DAY)).messages).toEqual([]);
  });
});
