import { agent, agentTool, approval, childThread, memoryStore, task, workflow } from "@waystate/core";
import { mapEach } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { gate } from "../support/gate.js";
import { intercept } from "../support/intercept.js";
import {
  acme,
  asOperator,
  DAY,
  Invoice,
  mine,
  office,
  oneStep,
  owner,
  person,
  ref,
  STORES,
} from "./office.js";

const batch = ref("b", "batch");
const finance = person("f", "finance");

async function family(
  step: unknown,
  { each = false, child: ofChild = {}, input = acme as unknown, ...options } = {},
) {
  const child = oneStep(step, ofChild);
  const invoked = each ? mapEach({ name: "all", agent: childThread(child) }) : childThread(child);
  const here = await office({ workflows: [child, oneStep(invoked, { name: "batch" })], ...options });
  await here.engine.start({ ...batch, input });
  const children = async () => (await here.engine.threads.list({ ...mine, limit: 500 })).items;
  return Object.assign(here, { children, result: () => here.engine.threads.result(batch) });
}

describe.each(STORES)("on $name", ({ make }) => {
  test("a child has its own history and approval, and its output is the parent's onDone", async () => {
    const here = await family(approval({ approvers: { roles: ["finance"] } }), { store: make() });
    await here.pass();
    await here.restart();
    const [item] = await here.inbox(finance);
    const child = { workflow: "invoice", threadId: item!.threadId };
    expect(item).toMatchObject({ workflow: "invoice", requester: "owner" });
    expect(await here.engine.threads.get(batch)).toMatchObject({
      status: "waiting",
      children: [child],
      interrupts: [],
    });
    expect((await here.engine.threads.get(ref(child.threadId))).parent).toEqual({
      workflow: "batch",
      threadId: "b",
    });
    await here.answer(finance, item!.id);
    expect(await here.result()).toMatchObject({ data: acme, by: ["f"] });
    expect((await here.engine.threads.history(batch)).items.flatMap(({ children = [] }) => children)).toEqual(
      [child],
    );
  });

  test("under mapEach, each item is one thread, and the results keep their order", async () => {
    const items = Array.from({ length: 30 }, (_, index) => index);
    const here = await family(task({ run: ({ input }) => input * 2 }), {
      each: true,
      input: items,
      store: make(),
    });
    expect(await here.result()).toEqual(items.map((item) => ({ output: item * 2 })));
    expect(await here.children()).toHaveLength(30);
  });
});

test("whichever store calls fail, each child runs once and the parent ends", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 0, max: 70 }), { minLength: 3, maxLength: 25 }),
      async (failures) => {
        const ran: number[] = [];
        let calls = -Infinity;
        const store = intercept(memoryStore(), (method) => {
          if (["read", "commit", "history", "audit"].includes(method) && failures.includes(calls++))
            throw new Error("down");
        });
        const here = await family(task({ run: ({ input }) => ran.push(input) }), {
          each: true,
          input: [1, 2, 3],
          store,
        });
        calls = 0;
        await here.pass(DAY);
        calls = -Infinity;
        expect([await here.status("b", "batch"), ran.toSorted((a, b) => a - b)]).toEqual([
          "finished",
          [1, 2, 3],
        ]);
        await here.engine.close();
      },
    ),
    { numRuns: 20 },
  );
});

test("children that wait for people do not hold up the rest of a list", async () => {
  const here = await family(approval(), {
    each: true,
    input: Array.from({ length: 120 }, (_, index) => index),
  });
  await here.pass();
  expect(await here.inbox(owner, { limit: 500 })).toHaveLength(120);
});

test("a child that is held keeps its parent waiting, until an operator has dealt with it", async () => {
  const here = await family(task({ run: () => Promise.reject(new Error("lost")) }));
  await here.pass(DAY);
  const [{ threadId, status }] = await here.children();
  expect([status, await here.status("b", "batch")]).toEqual(["held", "waiting"]);
  await here.engine.threads.retry({ ...asOperator(threadId), output: "found" });
  expect(await here.result()).toBe("found");
});

test.each([
  ["is terminated", (engine, id: string) => engine.threads.terminate({ ...asOperator(id), reason: "No" })],
  ["is deleted", (engine, id: string) => engine.threads.delete(ref(id))],
])("a child that %s is CHILD_FAILED", async (_, end) => {
  const here = await family(approval());
  await here.pass();
  await end(here.engine, (await here.children())[0]!.threadId);
  expect(await here.result()).toBe("CHILD_FAILED");
});

test("an input that the child refuses is CHILD_FAILED, and leaves no thread", async () => {
  const here = await family(approval(), { child: { input: Invoice }, input: { vendor: "Acme" } });
  expect([await here.result(), await here.children()]).toEqual(["CHILD_FAILED", []]);
});

describe("a parent that no longer waits", () => {
  const leave = (engine) => engine.send({ ...batch, event: { type: "leave" } });

  test.each([
    ["has left the state", leave],
    ["is terminated", (engine) => engine.threads.terminate({ ...asOperator("b", "batch"), reason: "No" })],
    ["is deleted", (engine) => engine.threads.delete(batch)],
  ])("because it %s ends its children and theirs", async (_, end) => {
    const inner = oneStep(approval(), { name: "inner" });
    const middle = oneStep(childThread(inner));
    const here = await office({
      workflows: [inner, middle, oneStep(childThread(middle), { name: "batch" })],
    });
    await here.start("b", acme, "batch");
    const [item] = await here.inbox(owner);
    await end(here.engine);
    await here.pass();
    expect(await here.inbox(owner)).toEqual([]);
    await expect(here.engine.threads.result(ref(item!.threadId, "inner"))).rejects.toMatchObject({
      code: "TERMINATED",
    });
  });

  test("lets a child's payment end, and holds that child in place of reporting it as failed", async () => {
    const [bank, failed] = [gate(), []];
    const here = await family(task({ run: bank.pass }), { onFailed: (call) => failed.push(call) });
    await bank.reached;
    await leave(here.engine);
    const [{ threadId }] = await here.children();
    for await (const { revision } of await here.engine.threads.watch(ref(threadId))) if (revision > 1) break;
    bank.open("receipt");
    await here.pass();
    await expect(here.engine.threads.result(ref(threadId))).rejects.toMatchObject({
      code: "EFFECT_ORPHANED",
    });
    await here.engine.threads.retry(asOperator(threadId));
    expect([await here.engine.threads.result(ref(threadId)), failed]).toEqual(["receipt", []]);
  });

  test("because a migration has moved it ends its child", async () => {
    const here = await family(approval());
    await here.pass();
    const child = oneStep(approval());
    await here.restart({
      workflows: [
        child,
        oneStep(childThread(child), { name: "batch", version: 2, migrate: () => ({ value: "refused" }) }),
      ],
    });
    expect(await here.inbox(owner)).toEqual([]);
  });

  test("leaves a held child to the operator", async () => {
    const here = await family(task({ run: () => Promise.reject(new Error("lost")) }));
    await here.pass();
    await leave(here.engine);
    await here.pass();
    expect(await here.children()).toMatchObject([{ status: "held" }]);
  });
});

test("a cancel of the parent stops its children and starts no more, until it is retried", async () => {
  const [bank, paid] = [gate(), [] as number[]];
  const child = oneStep(task({ run: ({ input }) => (paid.push(input), bank.pass()) }));
  const all = mapEach({ name: "all", agent: childThread(child), concurrency: 1 });
  const here = await office({ workflows: [child, oneStep(all, { name: "batch" })] });
  const { engine } = here;
  await engine.start({ ...batch, input: [1, 2] });
  await bank.reached;
  const { state, children } = await engine.threads.get(batch);
  expect(await engine.cancel({ ...batch, runId: state.$machine.runId })).toBe(true);
  for await (const { revision } of await engine.threads.watch(ref(children[0].threadId)))
    if (revision > 1) break;
  bank.open();
  await here.pass(DAY);
  expect([paid, await here.status("b", "batch"), await here.status(children[0].threadId)]).toEqual([
    [1],
    "parked",
    "parked",
  ]);
  await engine.threads.retry(batch);
  await engine.threads.result(batch);
  expect(paid).toEqual([1, 2]);
});

test("a parent whose child asks others is a case, so its owner can neither stop nor repeat that", async () => {
  const here = await family(approval({ approvers: { roles: ["finance"] } }));
  await here.pass();
  const { threads } = here.engine;
  const { runId } = (await threads.get(batch)).state.$machine;
  for (const attempt of [
    () => threads.delete(batch),
    () => threads.fork(batch),
    () => here.engine.cancel({ ...batch, runId }),
  ])
    await expect(attempt()).rejects.toMatchObject({ code: "FORBIDDEN" });
  expect(await here.inbox(finance)).toHaveLength(1);
});

test("a fork starts its children anew only with an operator's consent, and only once it is set going", async () => {
  const here = await family(approval());
  await here.pass();
  await expect(here.engine.threads.fork(batch)).rejects.toMatchObject({ code: "CONFLICT" });
  const { threadId } = await here.engine.threads.fork({ ...asOperator("b", "batch"), repeatEffects: true });
  await here.pass(DAY);
  expect(await here.children()).toHaveLength(1);
  await here.engine.threads.retry(ref(threadId, "batch"));
  await here.pass();
  expect(await here.children()).toHaveLength(2);
});

describe("a cancel of the parent stops a child at rest, until the parent is retried", () => {
  async function cancelled(step, state = {}) {
    const child = oneStep(step, {}, state);
    const here = await office({ workflows: [oneStep(childThread(child), { name: "batch" })] });
    await here.start("b", acme, "batch");
    const [item] = await here.inbox(owner);
    const {
      state: { $machine },
      children: [{ threadId }],
    } = await here.engine.threads.get(batch);
    await here.engine.cancel({ ...batch, runId: $machine.runId });
    await here.pass(9 * DAY);
    expect([await here.status(threadId), await here.inbox(owner)]).toEqual(["parked", []]);
    return Object.assign(here, {
      item,
      resume: () => here.engine.threads.retry(batch).then(() => here.pass()),
    });
  }

  test("its approval takes no answer, and comes back with the time that it had left", async () => {
    const here = await cancelled(approval(), { after: { [DAY]: "refused" } });
    await expect(here.answer(owner, here.item.id)).rejects.toMatchObject({ code: "NOT_FOUND" });
    await here.resume();
    expect(await here.inbox(owner)).toMatchObject([
      { id: here.item.id, deadline: "2030-01-11T00:00:00.000Z" },
    ]);
    await here.answer(owner, here.item.id);
    expect(await here.status("b", "batch")).toBe("finished");
  });

  test("its failed step is not tried again", async () => {
    let tries = 0;
    const here = await cancelled(
      task({
        idempotent: true,
        retries: 0,
        run: () => (++tries === 1 ? Promise.reject(new Error("down")) : "paid"),
      }),
    );
    expect(tries).toBe(1);
    await here.resume();
    expect([await here.engine.threads.result(batch), tries]).toEqual(["paid", 2]);
  });
});

test("the id of the run that started a list still cancels it after some children have ended", async () => {
  const here = await family(approval(), { each: true, input: [1, 2, 3] });
  await here.pass();
  const { runId } = (await here.engine.threads.get(batch)).state.$machine;
  await here.answer(owner, (await here.inbox(owner))[0].id);
  expect([
    await here.engine.cancel({ ...batch, runId: "other" }),
    await here.engine.cancel({ ...batch, runId }),
  ]).toEqual([false, true]);
  await here.pass();
  expect(await here.inbox(owner)).toEqual([]);
});

describe("a child that has ended, and whose parent has not heard so", () => {
  async function unheard() {
    let isDown = false;
    const store = intercept(memoryStore(), (method, [write]) => {
      if (isDown && method === "commit" && write.key.workflow === "batch") throw new Error("down");
    });
    const here = await office({
      store,
      workflows: [
        oneStep(childThread(oneStep(approval())), { name: "batch" }, { after: { 10_000: "refused" } }),
      ],
    });
    await here.start("b", acme, "batch");
    const [{ id, threadId }] = await here.inbox(owner);
    isDown = true;
    await here.answer(owner, id);
    isDown = false;
    return Object.assign(here, { threadId });
  }

  test("cannot be deleted", async () => {
    const here = await unheard();
    await expect(here.engine.threads.delete(ref(here.threadId))).rejects.toMatchObject({
      code: "THREAD_BUSY",
    });
  });

  test("does not lose to the parent's deadline", async () => {
    const here = await unheard();
    await here.pass(10_000);
    expect(await here.engine.threads.result(batch)).toMatchObject({ by: ["owner"] });
  });
});

test.each([
  ["rerun", {}, 3],
  ["output", { output: "by hand" }, 2],
])("a list that a failed child has held goes on by an operator's %s", async (_, release, threads) => {
  const all = mapEach({ name: "all", agent: childThread(oneStep(approval())), concurrency: 1 });
  const here = await office({ workflows: [workflow(all)] });
  await here.start("b", [1, 2], "all");
  await here.engine.threads.terminate({ ...asOperator((await here.inbox(owner))[0].threadId), reason: "No" });
  await here.pass();
  await here.engine.threads.retry({ ...asOperator("b", "all"), ...release });
  await here.pass();
  for (let item; ([item] = await here.inbox(owner)), item;) await here.answer(owner, item.id);
  expect(await here.engine.threads.result(ref("b", "all"))).toHaveLength(2);
  expect((await here.engine.threads.list(mine)).items).toHaveLength(threads);
});

test("nobody but its parent starts a child that the engine does not list, takes a child's id, or forks one", async () => {
  const child = oneStep(approval());
  const here = await office({ workflows: [oneStep(childThread(child), { name: "batch" })] });
  await here.start("b", acme, "batch");
  const [{ threadId }] = await here.inbox(owner);
  await expect(here.start("own")).rejects.toMatchObject({ code: "FORBIDDEN" });
  await expect(here.engine.threads.fork(ref(threadId))).rejects.toMatchObject({ code: "CONFLICT" });
  await expect(here.start(`${threadId}1`, acme, "batch")).rejects.toMatchObject({ code: "INVALID_REQUEST" });
  expect((await here.engine.directory.list({ identity: owner })).map(({ name }) => name)).toEqual(["batch"]);
});

test("a model calls a child with the child's own input, which is parsed once", async () => {
  const input = z.object({ amount: z.number().transform((amount) => amount * 100) });
  const machine = setup({}).createMachine({
    id: "cents",
    description: "Converts",
    context: ({ input }) => input,
    output: ({ context }) => context.amount,
    initial: "end",
    states: { end: { type: "final" } },
  });
  const model = scriptedModel([{ toolCalls: [{ name: "convert", args: { amount: 2 } }] }, "Done"]);
  const chat = workflow(
    agent({ name: "chat", model, tools: { convert: agentTool(childThread(workflow(machine, { input }))) } }),
  );
  const { engine } = await office({ workflows: [chat] });
  await engine.start({ ...ref("a", "chat"), message: "Go" });
  await engine.threads.result(ref("a", "chat"));
  expect(
    (await engine.threads.get(ref("a", "chat"))).messages.find(({ role }) => role === "tool").content,
  ).toBe("200");
});

test("a workflow can be given itself as a child thread, once it exists", async () => {
  const machine = setup({}).createMachine({
    id: "countdown",
    context: ({ input }) => ({ left: input }),
    initial: "deciding",
    states: {
      deciding: { always: [{ guard: ({ context }) => context.left > 0, target: "waiting" }, "done"] },
      waiting: { invoke: { src: "rest", input: ({ context }) => context.left - 1, onDone: "done" } },
      done: { type: "final" },
    },
  });
  const countdown = workflow(machine, { input: z.number() });
  machine.implementations.actors.rest = childThread(countdown);

  const { engine } = await office({ workflows: [countdown] });
  await engine.start({ ...ref("a", "countdown"), input: 2 });
  await engine.threads.result(ref("a", "countdown"));
  const { items } = await engine.threads.list(ref("a", "countdown"));
  expect(items.map(({ status }) => status)).toEqual(["finished", "finished", "finished"]);
});
