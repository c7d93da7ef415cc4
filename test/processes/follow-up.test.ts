import { approval, ask, task, workflow } from "@waystate/core";
import { describe, expect, test } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { gate } from "../support/gate.js";
import { acme, DAY, Invoice, office, oneStep, owner, person, ref, STORES } from "./office.js";

const [first, boss] = [person("f1", "finance"), person("boss", "controller")];
const finance = { roles: ["finance"] };
const escalate = [{ afterMs: 3 * DAY, approvers: { roles: ["controller"] } }];

async function asked(step: unknown, options = {}) {
  const calls = [];
  const here = await office({
    workflows: [oneStep(step)],
    onInterrupt: (item) => calls.push(item),
    ...options,
  });
  await here.start("a");
  return Object.assign(here, {
    calls,
    id: calls[0].id,
    reminders: () => calls.map(({ reminder }) => reminder),
  });
}

describe.each(STORES)("on $name", ({ make }) => {
  test("reminders count up, those missed while down are one, and they end with the answer", async () => {
    const here = await asked(approval({ approvers: finance, remindEveryMs: DAY }), { store: make() });
    await here.pass(2.5 * DAY);
    await here.restart({}, 5 * DAY);
    expect(here.reminders()).toEqual([undefined, 1, 2, 3]);
    await here.pass(DAY / 2);
    await here.answer(first, here.id);
    await here.pass(9 * DAY);
    expect(here.reminders()).toEqual([undefined, 1, 2, 3, 4]);
  });

  test("escalation adds people, who are told, and keeps the id and the votes", async () => {
    const here = await asked(approval({ approvers: { ...finance, count: 2 }, escalate }), { store: make() });
    await here.answer(first, here.id);
    await here.pass(3 * DAY - 1);
    await expect(here.answer(boss, here.id)).rejects.toMatchObject({ code: "NOT_FOUND" });
    await here.pass(1);
    const item = { id: here.id, votes: ["f1"], needed: 2, escalated: [{ roles: ["controller"] }] };
    expect([
      here.calls.slice(1),
      await here.inbox(boss),
      await here.inbox(person("f2", "finance")),
    ]).toMatchObject([[item], [item], [item]]);
    expect(await here.answer(person("f1", "finance", "controller"), here.id)).toBe("counted");
    expect(await here.answer(boss, here.id)).toBe("settled");
  });

  test("the inbox is filtered, and paged by deadline while its items close", async () => {
    const after = (ms: number) => ({ after: { [ms]: "refused" } });
    const workflows = [
      oneStep(approval(), { name: "never" }, { after: { [DAY]: { actions() {} } } }),
      oneStep(approval({ expiresInMs: 9 * DAY }), { name: "late" }, after(5 * DAY)),
      oneStep(approval({ expiresInMs: 2 * DAY }), { name: "soon" }, after(7 * DAY)),
      oneStep(ask({ schema: z.string(), message: "Which?" }), { name: "question" }, after(3 * DAY)),
    ];
    const here = await office({ store: make(), workflows });
    for (const id of ["a", "b"]) for (const { name } of workflows) await here.start(id, acme, name);
    const names = async (search: object) =>
      (await here.inbox(owner, search)).map((item) => item.workflow + item.threadId);
    expect([
      await names({ workflow: "late" }),
      await names({ reason: "input_required" }),
      await names({ requester: "x" }),
    ]).toEqual([["latea", "lateb"], ["questiona", "questionb"], []]);

    const seen = [];
    for (let cursor: string | undefined, isFirst = true; isFirst || cursor; isFirst = false) {
      const page = await here.engine.inbox.list({ identity: owner, sort: "deadline", limit: 1, cursor });
      const [{ id, workflow: name, deadline }] = page.items;
      seen.push([name, deadline?.slice(8, 10)]);
      await here.engine.inbox.answer({ identity: owner, interruptId: id, status: "cancelled" });
      cursor = page.next;
    }
    expect(seen).toEqual(
      [
        ["soon", "03"],
        ["question", "04"],
        ["late", "06"],
        ["never", undefined],
      ].flatMap((row) => [row, row]),
    );
  });
});

test("a reminder comes while another branch is at work, and a deadline may be that of an outer machine", async () => {
  const slow = gate();
  const inner = setup({
    actors: { review: approval({ remindEveryMs: 60_000 }), slow: task({ run: slow.pass }) },
  }).createMachine({
    invoke: [{ src: "review" }, { src: "slow" }],
  });
  const outer = setup({ actors: { inner } }).createMachine({
    id: "invoice",
    initial: "open",
    states: {
      open: { initial: "in", states: { in: { invoke: { src: "inner" } } }, after: { [DAY]: "over" } },
      over: {},
    },
  });
  const reminded = gate();
  const here = await office({
    workflows: [workflow(outer)],
    onInterrupt: (item) => item.reminder && reminded.open(item),
  });
  await here.engine.start(ref("a"));
  const changes = await here.engine.threads.watch(ref("a"));
  await changes.next();
  await here.clock.advance(60_000);
  await changes.next();
  await here.clock.advance(0);
  expect(await reminded.pass()).toMatchObject({ reminder: 1, deadline: "2030-01-02T00:00:00.000Z" });
  slow.open();
});

test("escalation never admits the requester, and makes the thread a case", async () => {
  const here = await asked(approval({ escalate }));
  await here.pass(3 * DAY);
  await expect(here.engine.threads.delete(ref("a"))).rejects.toMatchObject({ code: "FORBIDDEN" });
  const strict = await asked(approval({ approvers: finance, escalate }));
  await strict.pass(3 * DAY);
  await expect(strict.answer(person("owner", "controller"), strict.id)).rejects.toMatchObject({
    code: "FORBIDDEN",
  });
});

test("somebody who came by escalation cannot raise the amount and meet the higher rule too", async () => {
  const approvers = ({ amount }: { amount: number }) => (amount > 1000 ? { roles: ["board"] } : finance);
  const here = await asked(approval({ data: Invoice, editable: true, approvers, escalate }));
  await here.pass(3 * DAY);
  expect(await here.answer(boss, here.id, { approved: true, editedArgs: { ...acme, amount: 1e6 } })).toBe(
    "counted",
  );
  const second = person("boss2", "controller");
  expect(await here.inbox(second)).toEqual([]);
  expect(await here.inbox(person("b", "board"))).toMatchObject([{ votes: ["boss"] }]);
  await here.pass(3 * DAY);
  expect(await here.inbox(second)).toHaveLength(1);
});

test("a deploy gives a waiting approval its follow-up, and can take that away", async () => {
  const here = await asked(approval({ approvers: finance }));
  await here.restart(
    { workflows: [oneStep(approval({ approvers: finance, escalate, remindEveryMs: DAY }))] },
    4 * DAY,
  );
  expect([here.reminders(), (await here.inbox(boss)).length]).toEqual([[undefined, 1], 1]);
  await here.restart({ workflows: [oneStep(approval({ approvers: finance }))] });
  await here.pass(5 * DAY);
  expect([here.reminders(), await here.inbox(boss)]).toEqual([[undefined, 1], []]);
});

test("a question goes to its assignees, of whom the first answers it", async () => {
  const question = ask({
    schema: z.string(),
    message: "Which order?",
    assignees: ({ vendor }) => ({ roles: [`buys ${vendor}`] }),
  });
  const here = await asked(question);
  const buyer = person("b", "buys Acme");
  expect([await here.inbox(owner), (await here.inbox(person("owner", "buys Acme"))).length]).toEqual([[], 1]);
  await expect(here.answer(owner, here.id, "mine")).rejects.toMatchObject({ code: "FORBIDDEN" });
  await expect(here.answer(buyer, here.id, 7)).rejects.toMatchObject({ code: "INVALID_REQUEST" });
  await here.answer(buyer, here.id, "PO-7");
  expect(await here.engine.threads.result(ref("a"))).toBe("PO-7");
});

test.each([
  { remindEveryMs: 0 },
  { escalate: [{ afterMs: DAY }] },
  { escalate: [{ afterMs: DAY, approvers: {} }] },
  { escalate: [{ afterMs: DAY, approvers: { roles: ["a"], count: 1 } }] },
  { escalate: [null] },
])("%j is refused where it is written", (options) => {
  expect(() => approval(options)).toThrow(expect.objectContaining({ code: "INVALID_WORKFLOW" }));
  expect(() => ask({ schema: z.string(), message: "?", ...options })).toThrow(
    expect.objectContaining({ code: "INVALID_WORKFLOW" }),
  );
});
