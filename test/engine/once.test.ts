import {
  agent,
  createEngine,
  EffectRefusedError,
  memoryStore,
  type Store,
  task,
  tool,
  workflow,
} from "@waystate/core";
import { mapEach } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test, vi } from "vitest";
import { assign, createMachine } from "xstate";
import { drive, published } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { asOperator, operator, own } from "../support/organisation.js";
import {
  asking,
  Bill,
  bill,
  crash,
  paying,
  type PayOptions,
  payouts,
  review,
  standing,
} from "../support/payouts.js";

const once: PayOptions = { key: ({ invoice }) => invoice, once: true };
const down = () => Promise.reject(new Error("Down"));
const refuse = () => Promise.reject(new EffectRefusedError("No funds"));
const claimOf = (store: Store) => store.readClaim({ tenant: "", effect: "pay", key: "A1" });
const noted = {
  target: "#failed",
  actions: assign({ code: ({ event }) => event.error.code ?? event.error.message }),
};
const states = { paying: { invoke: { ...paying().invoke, onError: noted } } };
const unhandled = { paying: { invoke: { ...paying().invoke, onError: undefined } } };

test("of twenty threads for one invoice, one pays, and its claim outlives it", async () => {
  const [{ flow, run }, store] = [payouts(once), memoryStore()];
  const threads = await Promise.all(
    Array.from({ length: 21 }, (_, n) => drive(flow(states), { store, identity: { user: `user-${n}` } })),
  );
  const [last, ...racing] = threads;
  const codes = (await Promise.all(racing.map((thread) => thread.send("go")))).map(
    ({ state }) => state.code ?? "paid",
  );
  expect(codes.filter((code) => code !== "ALREADY_DONE")).toEqual(["paid"]);
  const { thread: key } = (await claimOf(store))!;
  await last!.engine.threads.delete({ ...own, identity: { user: key.user } });
  expect([(await last!.send("go")).state.code, run.mock.calls.length]).toEqual(["ALREADY_DONE", 1]);
});

test("a claim is for one tenant, and for every workflow", async () => {
  const [{ flow, run }, store] = [payouts(once), memoryStore()];
  for (const [name, tenant] of [
    ["a", "x"],
    ["b", "x"],
    ["b", "y"],
  ])
    await (await drive(flow(states, { name }), { store, identity: { user: "u", tenant } })).send("go");
  expect(run.mock.calls.map(([{ identity }]) => identity.tenant)).toEqual(["x", "y"]);
});

test.each<[string, PayOptions, (() => unknown)[], string, boolean]>([
  ["is refused", {}, [refuse], "EFFECT_REFUSED", false],
  ["is refused, though it has retries", { idempotent: true, retries: 2 }, [refuse], "EFFECT_REFUSED", false],
  ["throws", {}, [down], "Down", true],
  ["throws, and is then refused", { idempotent: true, retries: 1 }, [down, refuse], "EFFECT_REFUSED", true],
  ["has no key", { key: () => undefined as never }, [], "INVALID_ACTOR_INPUT", false],
])("an effect that %s", async (_, options, attempts, code, keepsClaim) => {
  const { flow, run } = payouts({ ...once, ...options });
  for (const attempt of attempts) run.mockImplementationOnce(attempt);
  const thread = await drive(flow(states));
  const { state } = await thread.send("go");
  expect([state.code, run.mock.calls.length, !!(await claimOf(thread.store))]).toEqual([
    code,
    attempts.length,
    keepsClaim,
  ]);
});

test("a refusal that nothing handles holds the thread with its message, and a rerun claims anew", async () => {
  const { flow, run } = payouts({ ...once, idempotent: true });
  run.mockImplementationOnce(refuse);
  const thread = await drive(flow(unhandled));
  expect((await thread.send("go")).error).toEqual({ code: "EFFECT_REFUSED", message: "No funds" });
  expect([await standing(thread), await claimOf(thread.store)]).toEqual(["held: EFFECT_REFUSED", undefined]);
  await thread.engine.threads.retry(asOperator);
  expect([await standing(thread), await claimOf(thread.store)]).toMatchObject(["paid", { key: "A1" }]);
});

test("a rerun does not pay a key that was freed and has been paid elsewhere", async () => {
  const [{ flow, run }, store] = [payouts(once), memoryStore()];
  run.mockImplementationOnce(down);
  const first = await drive(flow(unhandled), { store });
  await first.send("go");
  await first.engine.claims.free({ identity: operator, effect: "pay", key: "A1", reason: "Never arrived" });
  await (await drive(flow(unhandled), { store, threadId: "second" })).send("go");
  await first.engine.threads.retry(asOperator);
  expect([await standing(first), run.mock.calls.length]).toEqual(["held: ALREADY_DONE", 2]);
});

test("an effect that lacks its yes claims nothing", async () => {
  const { flow } = payouts({ ...once, approvedBy: review });
  const thread = await drive(flow({ asking: asking("paying", { ...bill, amount: 1 }), ...states }));
  await thread.send("go");
  await thread.approve();
  expect([await standing(thread), await claimOf(thread.store)]).toEqual([
    "held: APPROVAL_MISSING",
    undefined,
  ]);
});

describe("a claim that was taken just before the store failed", () => {
  async function claimed(more: object = {}) {
    const [{ flow, run }, inner] = [payouts(once), memoryStore()];
    const claim = vi
      .fn(inner.claim.bind(inner))
      .mockImplementationOnce((wanted) => inner.claim(wanted).then(down));
    const thread = await drive(flow({ paying: { ...states.paying, ...more } }), {
      store: { ...inner, claim },
    });
    await thread.send("go");
    expect([await standing(thread), await claimOf(inner)]).toMatchObject([
      "failed: STORE_FAILED",
      { key: "A1" },
    ]);
    return { thread, run };
  }

  test("is taken again by its own invocation", async () => {
    const { thread, run } = await claimed();
    await crash(thread);
    expect([(await thread.advance(1000)).value, run.mock.calls.length]).toEqual(["paid", 1]);
  });

  test.each<[string, (thread: Awaited<ReturnType<typeof drive>>) => Promise<unknown>]>([
    ["its state is left", (thread) => thread.advance(500)],
    [
      "the thread is terminated",
      ({ engine }) => engine.threads.terminate({ ...asOperator, reason: "Obsolete" }),
    ],
    ["the thread is deleted", ({ engine }) => engine.threads.delete(own)],
  ])("is freed when %s", async (_, end) => {
    const { thread, run } = await claimed({ after: { 500: "declined" } });
    await end(thread);
    expect([await claimOf(thread.store), run.mock.calls]).toEqual([undefined, []]);
  });
});

test("a claim stays when its thread is terminated while the effect runs", async () => {
  const bank = gate();
  const thread = await drive(payouts({ ...once, run: bank.pass }).flow(states));
  const ended = thread.send("go");
  await bank.reached;
  await thread.engine.threads.terminate({ ...asOperator, reason: "Hung" });
  await ended;
  expect(await claimOf(thread.store)).toMatchObject({ key: "A1" });
});

test("a model is told of a refusal and of a repeat, and goes on", async () => {
  const run = vi.fn(() => "Paid").mockImplementationOnce(refuse as never);
  const input = Bill.extend({ invoice: Bill.shape.invoice.trim() });
  const pay = tool({ description: "Pays", input, key: ({ invoice }) => invoice, once: true, run });
  const calls = ["A1", "A1", " A1 "].map((invoice) => ({
    toolCalls: [{ name: "pay", args: { ...bill, invoice } }],
  }));
  const model = scriptedModel([...calls, "Done."]);
  await (await drive(workflow(agent({ name: "flow", model, tools: { pay } })))).send("go");
  const results = model.requests
    .at(-1)!
    .messages.filter(({ role }) => role === "tool")
    .map(({ content }) => content);
  expect(results).toEqual([
    expect.stringContaining("No funds"),
    "Paid",
    expect.stringContaining("did not run again"),
  ]);
});

describe("at start-up", () => {
  const pay = task({ key: () => "key", once: true, run() {} });
  const start = (...machines: object[]) =>
    createEngine({
      store: memoryStore(),
      workflows: machines.map((machine, n) => published(machine as never, { name: `flow${n}` })),
    });

  test("once needs a key, and something to change", () => {
    expect(() => task({ once: true, run() {} })).toThrow("needs a key");
    expect(() => task({ ...once, readOnly: true, run() {} })).toThrow("readOnly");
  });

  test("a task with once needs one name", async () => {
    await expect(start(createMachine({ invoke: { src: pay } }))).rejects.toThrow("needs a name");
    await expect(start(mapEach({ name: "each", agent: pay, items: () => [] }))).rejects.toThrow(
      "needs a name",
    );
    const listed = (name: string) => createMachine({}, { actors: { [name]: pay } });
    await expect(start(listed("pay"), listed("refund"))).rejects.toThrow('"pay" and "refund" are one effect');
  });
});
