import { createApi } from "@waystate/client";
import { agent, ask, modelFailure, tool } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { connect } from "../support/client.js";
import { drive, published } from "../support/drive.js";
import { asOperator, inboxOf, own, requester } from "../support/organisation.js";
import { DAY, payment } from "../support/payment.js";
import { serve } from "../support/serve.js";

describe("what has become of an inbox item", () => {
  const [first, second, third] = ["f1", "f2", "f3"].map((user) => ({ user, roles: ["finance"] }));

  async function votedOnce() {
    const thread = await drive(payment({ approvers: { roles: ["finance"], count: 2 } }).flow);
    await thread.send("pay");
    const [item] = await inboxOf(thread, first!).list();
    await inboxOf(thread, first!).approve();
    const status = (identity = first!) =>
      thread.engine.inbox.get({ ...item!, interruptId: item!.id, identity });
    return { thread, item: item!, status };
  }
  const mine = { status: "resolved", approved: true, at: "2030-01-01T00:00:00.000Z" };
  type Voted = Awaited<ReturnType<typeof votedOnce>>;

  test.for<[object, (it: Voted) => unknown]>([
    [{ status: "open", votes: ["f1"], needed: 2 }, () => {}],
    [{ status: "approved", votes: ["f1", "f2"] }, ({ thread }) => inboxOf(thread, second!).approve()],
    [
      { status: "edited", votes: ["f2"], needed: 2 },
      ({ thread }) => inboxOf(thread, second!).approve({ to: "shop", amount: 1 }),
    ],
    [
      { status: "declined", votes: ["f1"] },
      ({ thread }) => inboxOf(thread, second!).answer({ approved: false }),
    ],
    [
      { status: "cancelled", votes: ["f1"] },
      ({ thread, item }) =>
        thread.engine.inbox.answer({ identity: requester, interruptId: item.id, status: "cancelled" }),
    ],
    [{ status: "closed", votes: ["f1"] }, ({ thread }) => thread.advance(DAY)],
  ])("is told to its first voter as %j", async ([expected, happen]) => {
    const it = await votedOnce();
    await happen(it);
    expect(await it.status()).toEqual({ ...expected, mine });
  });

  test("is told to somebody who has not answered only while they may", async () => {
    const { thread, status } = await votedOnce();
    expect(await status(third)).toEqual({ status: "open", votes: ["f1"], needed: 2 });
    await inboxOf(thread, second!).approve();
    await expect(status(third)).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test("reaches the client, for a question too", async () => {
    const machine = setup({ actors: { ask: ask({ schema: z.string(), message: "Name?" }) } }).createMachine({
      id: "flow",
      invoke: { src: "ask" },
    });
    const { url, base } = await serve((await drive(machine)).engine.workflow("flow"));
    await connect(url).send("go");
    const api = createApi({ url: base });
    const [item] = (await api.inbox.list()).items;
    await api.inbox.answer(item!.id, { payload: "Shop" });
    expect(await api.inbox.get(item!)).toEqual({
      status: "answered",
      votes: [],
      mine: { status: "resolved", at: expect.any(String) },
    });
    expect((await api.threads.allowed(item!)).allowed).toContain("delete");
  });
});

test("a page learns what its user may do to a case", async () => {
  const thread = await drive(payment({ approvers: { roles: ["finance"] } }).flow);
  await thread.send("pay");
  const { threads } = thread.engine;
  expect(await threads.allowed(own)).toEqual({ allowed: ["talk", "send", "cancel", "retry"] });
  expect((await threads.allowed(asOperator)).allowed).toEqual(
    expect.arrayContaining(["fork", "delete", "release", "terminate"]),
  );
  await expect(threads.allowed({ ...own, threadId: "none" })).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test("an answer's entry names its call and its place, and a held call shows an operator the arguments that ran", async () => {
  const pay = tool({
    description: "Pay",
    input: z.object({ amount: z.number() }),
    needsApproval: true,
    editable: true,
    run: () => Promise.reject(new Error("Down")),
  });
  const thread = await drive(
    agent({
      name: "clerk",
      model: scriptedModel([{ toolCalls: [{ name: "pay", args: { amount: 5 } }] }]),
      tools: { pay },
    }),
  );
  const { interrupts, messages } = await thread.send("pay");
  await thread.approve({ editedArgs: { amount: 3 } });
  const { threads } = thread.engine;
  expect((await threads.audit(own)).items[0]).toMatchObject({
    result: "settled",
    toolCallId: interrupts[0]!.toolCallId,
    afterMessageId: messages.at(-1)!.id,
    edited: { amount: 3 },
  });
  const effect = { name: "pay", idempotencyKey: expect.any(String) };
  expect([(await threads.get(own)).effects, (await threads.get(asOperator)).effects]).toEqual([
    [effect],
    [{ ...effect, input: { amount: 3 } }],
  ]);
});

describe.for([false, true])("a model's failure (private: %s)", (isPrivate) => {
  test.for([
    [Object.assign(new Error("No"), { status: 401 }), "lasting", /API key/],
    [new Error("API key not valid: sk-123"), "lasting", /API key/],
    [Object.assign(new Error("No such model sk-123"), { status: 404 }), "lasting", /no outage/],
    [new Error("Overloaded"), "passing", /Try again later/],
  ] as const)("says what kind it is, and quotes nothing: %s", async ([cause, kind, says]) => {
    const model = { ...scriptedModel([modelFailure(cause, { kind })]), retries: 0 };
    const clerk = agent({ name: "clerk", model, private: isPrivate });
    const thread = await drive(setup({ actors: { clerk } }).createMachine({ invoke: { src: "clerk" } }));
    const { message } = (await thread.send("hi")).error!;
    expect([says.test(message), message.includes("sk-123"), message.includes("clerk")]).toEqual([
      true,
      false,
      !isPrivate,
    ]);
  });
});

test("the audit trail can be read on from its last entry", async () => {
  const thread = await drive(payment({ approvers: { roles: ["finance"], count: 2 } }).flow);
  const read = async (cursor?: string, limit?: number) => {
    const { items, last } = await thread.engine.threads.audit({ ...asOperator, cursor, limit });
    return { said: items.map(({ action, by }) => `${action} ${by}`), last };
  };
  const approve = (user: string) => inboxOf(thread, { user, roles: ["finance"] }).approve();
  await thread.send("pay");
  expect(await read()).toEqual({ said: [], last: undefined });
  await approve("f1");
  const { last } = await read();
  expect(await read(last)).toEqual({ said: [], last });
  await approve("f2");
  const next = await read(last, 1);
  expect([next.said, (await read(next.last)).said]).toEqual([["answer f2"], ["spend "]]);
});

test("an inbox item has its thread's title, and none of its indexed fields", async () => {
  const { machine } = payment({ approvers: { roles: ["finance"] } });
  const thread = await drive(
    published(machine, { title: () => "Shop invoice", index: () => ({ risk: "grave" }) }),
  );
  await thread.send("pay");
  const items = await inboxOf(thread, { user: "f1", roles: ["finance"] }).list();
  expect(items).toMatchObject([{ title: "Shop invoice" }]);
  expect(JSON.stringify(items)).not.toContain("grave");
});
