import { approval, workflow } from "@waystate/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { setup } from "xstate";
import { acme, asOperator, Invoice, office, oneStep, owner, person, ref, STORES } from "./office.js";

const [first, second, deputy] = [person("f1", "finance"), person("f2", "finance"), person("deputy")];

async function asked(flow, options = {}) {
  const told = [];
  const here = await office({ workflows: [flow], onInterrupt: (item) => told.push(item), ...options });
  await here.start("a");
  const { id } = told[0];
  const delegate = (identity, to: string, interruptId = id) =>
    here.engine.inbox.delegate({ identity, interruptId, to }).then(() => here.pass());
  return Object.assign(here, { told, id, delegate });
}
const needing = (count: number) => oneStep(approval({ approvers: { roles: ["finance"], count } }));

describe.each(STORES)("on $name", ({ make }) => {
  test("a deputy is told, votes in the approver's place, and is named for it", async () => {
    const here = await asked(needing(2), { store: make() });
    await here.delegate(first, "deputy");
    await here.restart();
    const item = { id: here.id, delegations: [{ from: "f1", to: "deputy" }] };
    expect([here.told.slice(1), await here.inbox(deputy)]).toMatchObject([[item], [item]]);
    expect([
      await here.answer(deputy, here.id),
      await here.inbox(first),
      await here.answer(first, here.id),
    ]).toEqual(["counted", [], "counted"]);
    expect(await here.answer(second, here.id)).toBe("settled");
    expect(await here.engine.threads.result(ref("a"))).toMatchObject({
      by: ["deputy", "f2"],
      votes: [{ by: "deputy", onBehalfOf: ["f1"] }, { by: "f2" }],
    });
    expect((await here.engine.threads.audit(asOperator("a"))).items).toMatchObject([
      { action: "delegate", by: "f1", to: "deputy" },
      { action: "answer", by: "deputy", onBehalfOf: ["f1"] },
      { action: "answer", by: "f2" },
    ]);
  });
});

test("a later deputy replaces the earlier, and one's own name takes the seat back", async () => {
  const here = await asked(needing(1));
  await here.delegate(first, "deputy");
  await here.delegate(first, "other");
  expect([await here.inbox(deputy), (await here.inbox(person("other"))).length]).toEqual([[], 1]);
  await here.delegate(first, "f1");
  await expect(here.answer(person("other"), here.id)).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test("no seat goes to the requester, comes from them, or is passed on", async () => {
  const here = await asked(needing(2));
  await here.delegate(first, "deputy");
  for (const [from, to] of [
    [first, "owner"],
    [owner, "friend"],
    [deputy, "friend"],
  ] as const)
    await expect(here.delegate(from, to)).rejects.toMatchObject({ code: "FORBIDDEN" });
  await expect(here.delegate(person("stranger"), "friend")).rejects.toMatchObject({ code: "NOT_FOUND" });
  expect(await here.inbox({ ...deputy, tenant: "other" })).toEqual([]);
});

test("distinctFrom keeps out both the deputy and whom they stood for", async () => {
  const check = approval({ approvers: { roles: ["finance"] } });
  const release = approval({ approvers: { roles: ["finance"] }, distinctFrom: [check] });
  const machine = setup({ actors: { check, release } }).createMachine({
    id: "invoice",
    initial: "a",
    states: {
      a: { invoke: { src: "check", onDone: "b" } },
      b: { invoke: { src: "release", onDone: "c" } },
      c: {},
    },
  });
  const here = await asked(workflow(machine));
  await here.delegate(first, "deputy");
  await here.answer(deputy, here.id);
  const [next] = await here.inbox(second);
  expect(next!.excluded).toEqual(["deputy", "f1"]);
  await expect(here.delegate(second, "deputy", next!.id)).rejects.toMatchObject({ code: "FORBIDDEN" });
  await expect(here.delegate(first, "other", next!.id)).rejects.toMatchObject({ code: "FORBIDDEN" });
});

test("however seats are handed round, three votes take three people and three approvers' seats", async () => {
  const people = [first, second, person("f3", "finance"), deputy, person("other"), owner];
  const who = fc.constantFrom(...people);
  let settled = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(who, fc.option(who, { freq: 2 })), { minLength: 25, maxLength: 30 }),
      async (steps) => {
        const here = await asked(needing(3));
        for (const [identity, to] of steps)
          await (to ? here.delegate(identity, to.user) : here.answer(identity, here.id)).catch((error) =>
            /FORBIDDEN|NOT_FOUND/.test(error.code) ? undefined : Promise.reject(error),
          );
        if ((await here.status("a")) !== "finished") return;
        settled++;
        const { by, votes } = await here.engine.threads.result(ref("a"));
        expect(new Set(by).size).toBe(3);
        expect(by).not.toContain("owner");
        expect(votes.flatMap((vote) => vote.onBehalfOf ?? vote.by).toSorted()).toEqual(["f1", "f2", "f3"]);
      },
    ),
    { numRuns: 60 },
  );
  expect(settled).toBeGreaterThan(10);
});

test("an approver whose deputy has used their seat under one rule still votes under another", async () => {
  const approvers = ({ amount }) => ({ users: ["f1", amount > 1000 ? "cfo" : "f2"], count: 2 });
  const here = await asked(oneStep(approval({ data: Invoice, editable: true, approvers })));
  await here.delegate(first, "f2");
  await here.answer(second, here.id, { approved: true, editedArgs: { ...acme, amount: 5000 } });
  const [{ id }] = await here.inbox(person("cfo"));
  expect([await here.answer(person("cfo"), id), await here.answer(first, id)]).toEqual([
    "counted",
    "settled",
  ]);
});
