import { agent, agentTool, approval, ask, task, tool } from "@waystate/core";
import { type Harness, scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { asOperator, own } from "../support/organisation.js";
import { DAY, payment } from "../support/payment.js";

const copy = { threadId: "copy" };
const yes = (interruptId: string) => ({
  resume: [{ interruptId, status: "resolved" as const, payload: { approved: true } }],
});

async function revisionOf({ engine }: Harness, value: string) {
  const { items } = await engine.threads.history(own);
  return items.find(({ transitions }) => transitions.some((each) => each.value === value))!.revision;
}

test("a fork has the conversation, a new interrupt and a new key, and leaves the original alone", async () => {
  const keys: string[] = [];
  const thread = await drive(payment({ bank: ({ idempotencyKey }) => keys.push(idempotencyKey) }).flow);
  const [original] = (await thread.send("pay")).interrupts;
  expect(await thread.engine.threads.fork({ ...own, newThreadId: "copy" })).toEqual(copy);
  expect(await thread.engine.threads.get({ ...own, ...copy })).toMatchObject({
    status: "parked",
    messages: [{ content: "pay" }],
  });
  const [forked] = (await thread.run(copy)).interrupts;

  expect((await thread.run({ ...copy, ...yes(original!.id) })).value).toBe("reviewing");
  expect((await thread.run({ ...copy, ...yes(forked!.id) })).value).toBe("paid");
  expect((await thread.run()).interrupts).toEqual([original]);
  await thread.approve();
  expect(new Set(keys).size).toBe(2);
});

test("a fork does nothing until it gets input, not even when its timer is due", async () => {
  const thread = await drive(payment().flow);
  await thread.send("pay");
  await thread.engine.threads.fork({ ...own, newThreadId: "copy" });
  await thread.restart();
  expect((await thread.advance(2 * DAY)).value).toBe("expired");
  expect((await thread.engine.threads.get({ ...own, ...copy })).status).toBe("parked");
});

test.for([undefined, DAY / 2])(
  "a fork's deadlines wait until it is touched (expiresInMs: %s)",
  async (expiresInMs) => {
    const thread = await drive(payment({ expiresInMs }).flow);
    const { engine, clock } = thread;
    const left = expiresInMs ?? DAY;
    await thread.send("pay");
    await engine.threads.fork({ ...own, newThreadId: "first" });
    await thread.advance(5 * DAY);
    await engine.threads.fork({ ...own, threadId: "first", newThreadId: "copy" });
    await thread.advance(5 * DAY);
    const [interrupt] = (await thread.run(copy)).interrupts;
    expect(interrupt?.expiresAt).toBe(expiresInMs && new Date(clock.now() + left).toISOString());

    expect((await thread.send("Hello", copy)).interrupts).toEqual([interrupt]);
    await thread.advance(left - 1);
    expect((await thread.run(copy)).value).toBe("reviewing");
    await thread.advance(1);
    expect((await thread.run(copy)).value).toBe(expiresInMs ? "declined" : "expired");
  },
);

test.for([
  [{ tags: "needs-approval" }, "works"],
  [{ tags: "needs-approval:second" }, "works"],
  [{ approvedBy: "second" }, "works"],
  [{ tags: ["needs-approval:first", "needs-approval:second"] }, "names a revision that does"],
  [{ approvedBy: "first" }, "names a revision that does"],
] as [{ tags?: string[] | string; approvedBy?: "first" | "second" }, string][])(
  "before a payment with %j, a fork at the second approval %s",
  async ([{ tags, approvedBy }, outcome]) => {
    const approvals = { first: approval(), second: approval() };
    const pay = task({ approvedBy: approvedBy && approvals[approvedBy], run() {} });
    const thread = await drive(
      setup({ actors: { ...approvals, pay } }).createMachine({
        initial: "one",
        states: {
          one: { invoke: { src: "first", onDone: "two" } },
          two: { invoke: { src: "second", onDone: "paying" } },
          paying: { tags, invoke: { src: "pay", onDone: "paid" } },
          paid: { type: "final" },
        },
      }),
    );
    const fork = (revision?: number) => thread.engine.threads.fork({ ...own, revision, newThreadId: "copy" });
    const approve = async () => thread.run({ ...copy, ...yes((await thread.run(copy)).interrupts[0]!.id) });
    await thread.send("pay");
    await thread.approve();
    const advice = await fork().then(
      () => undefined,
      ({ message }) => /Fork at revision (\d+)/.exec(message)![1],
    );
    expect(advice === undefined).toBe(outcome === "works");
    if (advice) await fork(Number(advice)).then(approve);
    expect((await approve()).value).toBe("paid");
  },
);

test("a fork between a yes and its effect's outcome is refused, even for an operator", async () => {
  const thread = await drive(payment().flow);
  await thread.send("pay");
  await thread.approve();
  const revision = await revisionOf(thread, "paying");
  await expect(
    thread.engine.threads.fork({ ...asOperator, revision, repeatEffects: true }),
  ).rejects.toMatchObject({
    code: "CONFLICT",
    message: expect.stringContaining("yes twice"),
  });
});

test("a fork between two effects of a workflow that is an approved tool is refused", async () => {
  const where = ask({ schema: z.string(), message: "Where to?" });
  const payout = setup({ actors: { step: task({ run() {} }), where } }).createMachine({
    initial: "reserving",
    states: {
      reserving: { invoke: { src: "step", onDone: "asking" } },
      asking: { invoke: { src: "where", onDone: "paying" } },
      paying: { invoke: { src: "step", onDone: "paid" } },
      paid: { type: "final" },
    },
  });
  const tools = { payout: agentTool(payout, { description: "Pay out", needsApproval: true }) };
  const model = scriptedModel([{ toolCalls: [{ name: "payout", args: { request: "50" } }] }]);
  const thread = await drive(agent({ name: "clerk", model, tools }));
  await thread.send("pay");
  await thread.engine.threads.fork(own);
  expect((await thread.approve()).interrupts).toMatchObject([{ message: "Where to?" }]);
  await expect(thread.engine.threads.fork(own)).rejects.toMatchObject({
    code: "CONFLICT",
    message: expect.stringContaining("yes twice"),
  });
});

test("an owner cannot fork away an effect whose state was left", async () => {
  const bank = gate();
  const machine = setup({ actors: { pay: task({ run: bank.pass }) } }).createMachine({
    initial: "paying",
    states: {
      paying: { invoke: { src: "pay" }, on: { giveUp: "unpaid" } },
      unpaid: { on: { "user.message": "paying" } },
    },
  });
  const thread = await drive(machine);
  const run = thread.send("pay");
  await bank.reached;
  await thread.engine.send({ ...own, event: { type: "giveUp" } });
  await expect(thread.engine.threads.fork(own)).rejects.toMatchObject({ code: "CONFLICT" });
  bank.open();
  expect((await run).error?.code).toBe("EFFECT_ORPHANED");
  await expect(thread.engine.threads.fork(own)).rejects.toMatchObject({ code: "CONFLICT" });
  await thread.engine.threads.fork({ ...asOperator, repeatEffects: true });
});

test("a fork from before a finished effect takes an operator who says repeatEffects, and a fresh yes", async () => {
  const { flow, paid } = payment();
  const thread = await drive(flow);
  await thread.send("pay");
  await thread.approve();
  const { threads } = thread.engine;
  const early = { revision: await revisionOf(thread, "reviewing"), newThreadId: "copy" };
  await expect(threads.fork({ ...asOperator, ...early })).rejects.toMatchObject({ code: "CONFLICT" });
  await expect(threads.fork({ ...own, ...early, repeatEffects: true })).rejects.toMatchObject({
    code: "FORBIDDEN",
  });
  await threads.fork({ ...asOperator, ...early, repeatEffects: true });
  expect(await thread.run(copy)).toMatchObject({
    interrupts: [{ message: "Pay 50?" }],
    messages: [{ content: "pay" }],
  });
  expect(paid).toHaveLength(1);
  expect((await threads.audit({ ...own, ...copy })).items).toMatchObject([
    { action: "fork", by: "ops", from: "thread", repeatEffects: true },
  ]);
});

test("a chat forks at an earlier turn, after its tool ran, and each side goes its own way", async () => {
  const model = scriptedModel([{ toolCalls: [{ name: "look" }] }, "One", "Two", "Other"]);
  const thread = await drive(
    agent({ name: "chat", model, tools: { look: tool({ description: "Look", run: () => "seen" }) } }),
  );
  await thread.send("first");
  const { revision } = await thread.engine.threads.get(own);
  await thread.send("second");
  await thread.engine.threads.fork({ ...own, revision, newThreadId: "copy" });
  const { messages } = await thread.run(copy);
  const texts = (run: { messages: { content?: unknown }[] }) =>
    run.messages.flatMap(({ content }) => content || []);
  expect(texts(await thread.send("instead", { ...copy, messages }))).toEqual([
    "first",
    "seen",
    "One",
    "instead",
    "Other",
  ]);
  expect(texts(await thread.run())).toEqual(["first", "seen", "One", "second", "Two"]);
});

test("a fork never replaces a thread", async () => {
  const thread = await drive(payment().flow);
  await thread.send("pay");
  await expect(thread.engine.threads.fork({ ...own, newThreadId: "thread" })).rejects.toMatchObject({
    code: "CONFLICT",
  });
  await expect(thread.engine.threads.fork({ ...own, threadId: "none" })).rejects.toMatchObject({
    code: "NOT_FOUND",
  });
});
