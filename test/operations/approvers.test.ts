import { agent, approval, type InboxItem, tool } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { connect } from "../support/client.js";
import { drive } from "../support/drive.js";
import { meteredStore } from "../support/metered-store.js";
import { asOperator, inboxOf, operator, requester } from "../support/organisation.js";
import { DAY, payment } from "../support/payment.js";
import { post, serve } from "../support/serve.js";

const finance = (user: string) => ({ user, roles: ["finance"] });

async function asked(approvers: NonNullable<Parameters<typeof payment>[0]>["approvers"], options = {}) {
  const { flow, paid } = payment({ approvers });
  const thread = await drive(flow, options);
  const run = await thread.send("pay");
  const [first, second, third] = ["f1", "f2", "f3"].map((user) => inboxOf(thread, finance(user)));
  return { thread, run, paid, first: first!, second: second!, third: third! };
}

describe("an approval that is up to other people", () => {
  test("is no interrupt for the requester, who can go on chatting", async () => {
    const { thread, run } = await asked({ roles: ["finance"] });
    expect(run.interrupts).toEqual([]);
    expect(run.state.$machine).toMatchObject({ waiting: [{ message: "Pay 50?", votes: 0, needed: 1 }] });
    expect(await thread.send("Any news?")).toMatchObject({
      value: "reviewing",
      text: expect.stringMatching(/\w/),
    });
  });

  test("shows an approver the question and its data, and not the conversation", async () => {
    const { first } = await asked({ roles: ["finance"] });
    expect(await first.list()).toEqual([
      {
        id: expect.any(String),
        reason: "confirmation",
        message: "Pay 50?",
        metadata: { data: { to: "shop", amount: 50 } },
        responseSchema: expect.any(Object),
        workflow: "flow",
        threadId: "thread",
        requester: "tester",
        approvers: { roles: ["finance"] },
        votes: [],
        needed: 1,
        askedAt: "2030-01-01T00:00:00.000Z",
        deadline: "2030-01-02T00:00:00.000Z",
      },
    ]);
  });

  test("runs its effect as the owner, after a restart, and leaves the inbox", async () => {
    const identities: unknown[] = [];
    const { flow } = payment({
      approvers: { users: ["f1"] },
      bank: ({ identity }) => identities.push(identity),
    });
    const thread = await drive(flow);
    await thread.send("pay");
    await thread.restart();
    const inbox = inboxOf(thread, { user: "f1" });
    expect(await inbox.approve()).toBe("settled");
    expect([identities, await inbox.list()]).toEqual([[requester], []]);
    expect((await thread.run()).state).toMatchObject({ by: ["f1"], $machine: { value: "paid" } });
  });

  test.for([
    ["a user without the role", { user: "other" }],
    ["the role in another tenant", { ...finance("f1"), tenant: "other" }],
    ["an operator", operator],
  ] as const)("does not exist for %s", async ([, identity]) => {
    const { thread, first, paid } = await asked({ roles: ["finance"] });
    const outsider = inboxOf(thread, structuredClone(identity) as never);
    expect(await outsider.list()).toEqual([]);
    await expect(outsider.answer({ approved: true }, (await first.list())[0]!.id)).rejects.toMatchObject({
      code: "NOT_FOUND",
    });
    expect(paid).toEqual([]);
  });

  test("refuses the requester by either route, though they hold the role", async () => {
    const { thread, first, paid } = await asked({ roles: ["finance"] }, { identity: finance("tester") });
    const { id } = (await first.list())[0]!;
    const self = inboxOf(thread, finance("tester"));
    expect(await self.list()).toEqual([]);
    await expect(self.answer({ approved: true }, id)).rejects.toMatchObject({ code: "FORBIDDEN" });
    expect((await thread.approve({ interrupt: id })).notices).toMatchObject([{ code: "FORBIDDEN" }]);
    expect(paid).toEqual([]);
  });

  test("can be withdrawn by the requester", async () => {
    const { thread, first } = await asked({ roles: ["finance"] });
    const { id } = (await first.list())[0]!;
    await thread.engine.inbox.answer({ identity: requester, interruptId: id, status: "cancelled" });
    expect((await thread.run()).state).toMatchObject({ why: "cancelled", $machine: { value: "declined" } });
    expect(await first.list()).toEqual([]);
  });

  test("is too late past its deadline, even if the server was down then", async () => {
    const { thread, first, paid } = await asked({ roles: ["finance"] });
    const { id } = (await first.list())[0]!;
    await thread.close();
    await thread.clock.advance(DAY + 1);
    await thread.restart();
    await expect(first.answer({ approved: true }, id)).rejects.toMatchObject({ code: "NOT_FOUND" });
    expect([(await thread.run()).value, paid]).toEqual(["expired", []]);
  });

  test("stays open after an invalid answer", async () => {
    const { first } = await asked({ roles: ["finance"] });
    await expect(first.approve({ to: "shop", amount: -1 })).rejects.toMatchObject({
      code: "INVALID_REQUEST",
      message: expect.stringContaining("amount"),
    });
    expect(await first.approve()).toBe("settled");
  });

  test("can gate a tool", async () => {
    const run = vi.fn(() => "sent");
    const wire = tool({
      editable: true,
      description: "Wire",
      input: z.object({ n: z.number() }),
      approvers: { roles: ["finance"] },
      run,
    });
    const model = scriptedModel([{ toolCalls: [{ name: "wire", args: { n: 1 } }] }, "Done"]);
    const thread = await drive(agent({ name: "clerk", model, tools: { wire } }));
    expect((await thread.send("go")).interrupts).toEqual([]);
    expect(run).not.toHaveBeenCalled();
    await inboxOf(thread, finance("f1")).approve({ n: 2 });
    expect(run).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ input: { n: 2 }, identity: requester }),
    );
    expect((await thread.run()).messages.at(-1)).toMatchObject({ content: "Done" });
  });
});

describe("two of several approvers", () => {
  const two = { roles: ["finance"], count: 2 };

  test("are two different users, and their votes survive a restart", async () => {
    const { thread, first, second, paid } = await asked(two);
    const { id } = (await first.list())[0]!;
    expect([await first.approve(), await first.answer({ approved: true }, id)]).toEqual([
      "counted",
      "counted",
    ]);
    expect([await first.list(), paid]).toEqual([[], []]);
    await thread.restart();
    expect((await thread.run()).state.$machine).toMatchObject({ waiting: [{ votes: 1, needed: 2 }] });
    expect(await second.approve()).toBe("settled");
    expect((await thread.run()).state).toMatchObject({ by: ["f1", "f2"] });
    expect(paid).toHaveLength(1);
  });

  test("who answer at once pay once", async () => {
    const { thread, first, second, third, paid } = await asked(two);
    const { id } = (await first.list())[0]!;
    const results = await Promise.allSettled(
      [first, second, third].map((each) => each.answer({ approved: true }, id)),
    );
    await thread.engine.idle();
    const outcomes = results.map((each) => ("value" in each ? each.value : each.reason.code));
    expect(new Set(outcomes)).toEqual(new Set(["counted", "settled", "NOT_FOUND"]));
    expect(paid).toHaveLength(1);
  });

  test("are declined by one no", async () => {
    const { thread, first, second } = await asked(two);
    await first.approve();
    await second.answer({ approved: false });
    expect((await thread.run()).value).toBe("declined");
  });

  test("vote again after an edit, and a yes to the old data no longer counts", async () => {
    const { thread, first, second, third, paid } = await asked(two);
    const { id } = (await first.list())[0]!;
    await first.approve();
    expect(await second.approve({ to: "shop", amount: 900 })).toBe("counted");
    await expect(third.answer({ approved: true }, id)).rejects.toMatchObject({ code: "NOT_FOUND" });
    expect(await first.list()).toMatchObject([{ message: "Pay 900?", votes: ["f2"] }]);
    await first.approve();
    expect(paid).toEqual([{ to: "shop", amount: 900 }]);
    expect((await thread.run()).state).toMatchObject({ by: ["f2", "f1"] });
  });

  test("do not take the same data sent back for an edit", async () => {
    const { first, second } = await asked(two);
    await first.approve();
    expect(await second.approve({ amount: 50, to: "shop" })).toBe("settled");
  });

  test("may include the requester, whose run then waits for the rest", async () => {
    const { thread, run, first, paid } = await asked({ count: 2, allowRequester: true });
    expect(run.interrupts).toHaveLength(1);
    expect(await thread.approve()).toMatchObject({ interrupts: [], value: "reviewing" });
    await first.approve();
    expect(paid).toHaveLength(1);
  });
});

test("an edit cannot lift a payment past the approvers that its amount calls for", async () => {
  const { thread, first, paid } = await asked(({ amount }) =>
    amount > 100 ? { roles: ["finance"] } : undefined,
  );
  expect(await thread.approve({ editedArgs: { to: "shop", amount: 5000 } })).toMatchObject({
    interrupts: [],
    value: "reviewing",
  });
  expect([paid, await first.list()]).toMatchObject([
    [],
    [{ message: "Pay 5000?", votes: ["tester"], needed: 2 }],
  ]);
  await first.approve();
  expect(paid).toEqual([{ to: "shop", amount: 5000 }]);
});

test.for([{ count: 0 }, { users: ["a", "a"], count: 2 }, { roles: [] }, { roles: "finance" as never }])(
  "approvers that nobody could satisfy are refused: %j",
  (approvers) => {
    expect(() => approval({ approvers })).toThrow(/approvers.* of an approval/);
  },
);

test("the audit trail says who answered what, when and with which edits, and outlives the thread", async () => {
  const { thread, first, second } = await asked({ roles: ["finance"], count: 2 });
  await first.answer({ approved: true, editedArgs: { to: "shop", amount: 40 }, comment: "Less shipping" });
  await thread.clock.advance(1000);
  await second.approve();
  await thread.engine.threads.delete(asOperator);
  expect((await thread.engine.threads.audit(asOperator)).items).toMatchObject([
    {
      action: "answer",
      by: "f1",
      at: "2030-01-01T00:00:00.000Z",
      approved: true,
      shown: { amount: 50 },
      edited: { amount: 40 },
      payload: { comment: "Less shipping" },
    },
    { action: "answer", by: "f2", at: "2030-01-01T00:00:01.000Z", approved: true, shown: { amount: 40 } },
    { action: "spend", effect: "pay", grants: [{ approval: "review", by: ["f1", "f2"] }] },
    { action: "delete", by: "ops" },
  ]);
});

describe("onInterrupt", () => {
  test("is called until it succeeds, across a restart, and then no more", async () => {
    const seen: InboxItem[] = [];
    const onInterrupt = (item: InboxItem) => {
      if (seen.push(item) < 2) throw new Error("The mail server is down");
    };
    const { thread, first } = await asked({ roles: ["finance"] }, { onInterrupt });
    await thread.advance(0);
    expect(seen).toHaveLength(1);
    await thread.restart();
    await thread.advance(DAY / 2);
    const [item] = await first.list();
    expect(seen).toEqual([item, item]);
  });

  test("is called again for edited data, and not for a vote", async () => {
    const messages: unknown[] = [];
    const onInterrupt = ({ message }: InboxItem) => messages.push(message);
    const { thread, first, second } = await asked({ roles: ["finance"], count: 2 }, { onInterrupt });
    await thread.advance(0);
    await first.approve();
    await thread.advance(0);
    await second.approve({ to: "shop", amount: 5 });
    await thread.advance(0);
    expect(messages).toEqual(["Pay 50?", "Pay 5?"]);
  });
});

test("over HTTP, an approver pages through the inbox and answers, while the stock client chats on", async () => {
  const { flow, paid } = payment({ approvers: { roles: ["finance"] } });
  const { url, base, engine } = await serve(flow);
  const clients = ["a", "b", "c"].map((threadId) => connect(url, { threadId }));
  for (const client of clients) await client.send("pay");
  const headers = { "x-user": "f1", "x-roles": "finance" };
  const page = async (query: string) => (await fetch(`${base}/-/inbox?limit=2${query}`, { headers })).json();
  const first = await page("");
  const second = await page(`&cursor=${first.next}`);
  expect([first, second]).toMatchObject([
    { items: [{ threadId: "a" }, { threadId: "b" }] },
    { items: [{ threadId: "c" }] },
  ]);
  expect(second.next).toBeUndefined();

  expect((await clients[0]!.send("Any news?")).value).toBe("reviewing");
  const answer = () =>
    post(
      `${base}/-/inbox/${first.items[0].id}`,
      { status: "resolved", payload: { approved: true } },
      headers,
    );
  expect([(await answer()).status, (await answer()).status]).toEqual([200, 404]);
  await engine.idle();
  expect([(await clients[0]!.run()).value, paid.length]).toEqual(["paid", 1]);
});

test.each([60, 600])("the inbox of an approver reads none of %i requests of their own", async (count) => {
  const { store, take } = meteredStore();
  const { flow } = payment({ approvers: { roles: ["finance"] } });
  const theirs = await drive(flow, { store, identity: finance("f1") });
  for (let n = 0; n < count; n++) await theirs.send("pay", { threadId: `own ${n}` });
  const thread = await drive(flow, { store });
  await thread.send("pay");
  const { items, next } = await thread.engine.inbox.list({ identity: finance("f1") });
  expect([items.map((item) => item.requester), next, take().inboxRows]).toEqual([["tester"], undefined, 1]);
  expect(await inboxOf(thread, finance("f2")).list()).toHaveLength(50);
});
