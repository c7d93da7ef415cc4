// The API's calls for threads that have no client.

import { createApi, createInbox } from "@waystate/client";
import { approval, workflow } from "@waystate/core";
import { simulatedClock } from "@waystate/testing";
import { expect, onTestFinished, test } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { serve } from "../support/serve.js";
import { until } from "./observe.js";
import { refusal, wire } from "./wire.js";

const Bill = z.object({ vendor: z.string(), amount: z.number() });
const machine = setup({
  types: { input: {} as z.infer<typeof Bill>, context: {} as z.infer<typeof Bill> },
  actors: { review: approval({ approvers: { roles: ["finance"] } }) },
}).createMachine({
  id: "bill",
  context: ({ input }) => input,
  output: ({ context }) => context.amount,
  initial: "reviewing",
  states: { reviewing: { invoke: { src: "review", onDone: "paid" } }, paid: { type: "final" } },
});
const bill = workflow(machine, { input: Bill, index: (context) => context });

async function start() {
  const { base } = await serve(bill, {
    router: { operatorRole: "operator" },
    clock: simulatedClock(),
    schedules: [
      {
        name: "yearly",
        workflow: "bill",
        cron: "0 0 1 1 *",
        identity: { user: "clerk" },
        input: { vendor: "Rent", amount: 1 },
      },
    ],
  });
  const net = wire();
  const options = (user: string, roles = "") => ({
    url: base,
    headers: { "x-user": user, "x-roles": roles },
  });
  const as = (user: string, roles?: string) => createApi(options(user, roles));
  const { threads } = createApi({ ...options("clerk"), fetch: net.fetch });
  const open = (threadId: string, vendor: string, amount: number, api = threads) =>
    api.start({ workflow: "bill", threadId, input: { vendor, amount } });
  return { net, options, as, threads, open };
}

test("threads are started once, found by their fields and state, counted and erased", async () => {
  const { threads, open, as } = await start();
  expect(await open("a", "A & B?", 10)).toEqual({ threadId: "a", duplicate: false });
  expect(await open("a", "A & B?", 10)).toEqual({ threadId: "a", duplicate: true });
  await open("b", "A & B?", 500);
  await open("c", "Other", 500);

  const where = { vendor: "A & B?", amount: { gte: 100 } };
  expect((await threads.list({ workflow: "bill", where, state: "reviewing" })).items).toMatchObject([
    { threadId: "b" },
  ]);
  expect((await threads.list({ workflow: "bill", state: "paid" })).items).toEqual([]);
  expect((await threads.count({ workflow: "bill" })).states).toMatchObject([
    { state: "reviewing", count: 3 },
  ]);
  const operator = as("admin", "operator");
  expect((await operator.schedules.list()).items).toMatchObject([{ name: "yearly", workflow: "bill" }]);
  expect(await operator.erase({ user: "clerk" })).toEqual({ threads: 3 });
});

test("a delegated item reaches the deputy's filtered inbox, and the result outlasts the server's wait", async () => {
  const { threads, open, as, options, net } = await start();
  await open("a", "Acme", 10);
  await open("b", "Acme", 20, as("colleague").threads);
  net.next("read", fetch, (url, init) => fetch(`${url}?waitMs=0`, init));
  const result = threads.result({ workflow: "bill", threadId: "a" });
  await expect.poll(() => net.count("read")).toBe(3);

  const deputy = createInbox({
    ...options("deputy"),
    workflow: "bill",
    requester: "clerk",
    sort: "deadline",
  });
  onTestFinished(deputy.watch());
  const approver = createInbox(options("approver", "finance"));
  const { items } = await as("approver", "finance").inbox.list({ reason: "confirmation" });
  for (const { id } of items.toReversed()) await approver.delegate(id, "deputy");
  await until(deputy, (inbox) => inbox.items.length > 0);
  expect([items.length, deputy.getSnapshot().items]).toMatchObject([2, [{ threadId: "a" }]]);

  await deputy.answer(deputy.getSnapshot().items[0]!.id, { payload: { approved: true } });
  expect(await result).toBe(10);
});

test("a result is waited for through a restart, but not at a server that has never answered", async () => {
  const server = await serve(bill);
  const net = wire();
  const { threads } = createApi({ url: server.base, fetch: net.fetch });
  const thread = { workflow: "bill", threadId: "a" };
  await threads.start({ ...thread, input: { vendor: "Acme", amount: 10 } });
  const down = () => Promise.reject(new TypeError("fetch failed"));
  net.next("read", down);
  await expect(threads.result(thread)).rejects.toMatchObject({ code: "NETWORK_ERROR" });
  net.next("read", fetch, refusal(401, "UNAUTHENTICATED"));
  await expect(threads.result(thread)).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  const stop = new AbortController();
  net.next("read", fetch, () => (setImmediate(() => stop.abort()), down()));
  await expect(threads.result({ ...thread, signal: stop.signal })).rejects.toThrow(/aborted/);

  const before = net.count("read");
  net.next("read", fetch, fetch, refusal(503, "ENGINE_CLOSED"));
  const result = threads.result(thread);
  await expect.poll(() => net.count("read")).toBe(before + 2);
  await server.restart();
  const approver = createApi({ url: server.base, headers: { "x-user": "approver", "x-roles": "finance" } });
  const { items } = await approver.inbox.list();
  await approver.inbox.answer(items[0]!.id, { payload: { approved: true } });
  expect(await result).toBe(10);
});
