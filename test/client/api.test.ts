import { createApi, createClient } from "@waystate/client";
import { agent, type ModelChunk, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { createMachine } from "xstate";
import { z } from "zod";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";
import { shows } from "./observe.js";

const YES = { payload: { approved: true } };

async function paused(threadId = "a/b ?#é") {
  const { flow, paid } = payment();
  const server = await serve(flow, { router: { operatorRole: "operator" } });
  await createClient({ url: server.url, threadId }).send("Pay");
  return {
    server,
    paid,
    api: createApi({ url: `${server.base}/?trace=1` }),
    thread: { workflow: flow.name, threadId },
  };
}

test("lists the workflows and reads a chart", async () => {
  const { api, thread } = await paused();
  expect(await api.workflows()).toEqual([{ name: thread.workflow }]);
  expect((await api.chart(thread.workflow)).machines[0].root.initial).toBe("reviewing");
});

test("names the caller, without their roles", async () => {
  const { base } = await serve(payment().flow);
  const headers = { "x-user": "approver", "x-tenant": "shop", "x-roles": "finance" };
  expect(await createApi({ url: base, headers }).caller()).toEqual({
    user: "approver",
    tenant: "shop",
    operator: false,
  });
});

test("a thread names the agents behind its messages, but no private one", async () => {
  const speaker = (name: string, options = {}) => agent({ name, model: scriptedModel(["Hi"]), ...options });
  const machine = createMachine({
    id: "pair",
    invoke: [{ src: speaker("open") }, { src: speaker("secret", { private: true }) }],
  });
  const { url, base } = await serve(workflow(machine));
  await createClient({ url, threadId: "t" }).send("Hello");
  const { messages, subagents } = await createApi({ url: base }).threads.get({
    workflow: "pair",
    threadId: "t",
  });
  expect(subagents).toEqual({ [messages[1]!.subagentRunId!]: "open" });
});

test("an answer through the inbox moves the thread, and shows in its history and audit trail", async () => {
  const { api, thread, server, paid } = await paused();
  const { revision } = await api.threads.get(thread);
  const [item] = (await api.inbox.list()).items;
  expect(item).toMatchObject({ ...thread, message: "Pay 50?" });

  const editedArgs = { to: "shop", amount: -1 };
  await expect(api.inbox.answer(item!.id, { payload: { approved: true, editedArgs } })).rejects.toMatchObject(
    {
      name: "ClientError",
      code: "INVALID_REQUEST",
      status: 400,
    },
  );
  expect(await api.inbox.answer(item!.id, YES)).toEqual({ result: "settled" });
  await server.engine.idle();

  expect(paid).toHaveLength(1);
  const since = await api.threads.history({ ...thread, after: revision });
  expect(since.items[0]?.revision).toBe(revision + 1);
  expect(since.items.flatMap(({ transitions }) => transitions.map(({ value }) => value))).toEqual([
    "paying",
    "paid",
  ]);
  expect(await api.threads.history({ ...thread, after: since.items.at(-1)?.revision })).toEqual({
    items: [],
  });
  expect((await api.threads.get({ ...thread, revision })).status).toBe("waiting");
  expect((await api.threads.audit(thread)).items).toMatchObject([
    { action: "answer", by: "customer" },
    { action: "spend" },
  ]);
});

test("forks, pages, continues and deletes threads", async () => {
  const { api, thread, server } = await paused();
  const { workflow } = thread;
  const copy = { workflow, ...(await api.threads.fork({ ...thread, newThreadId: "copy" })) };
  const first = await api.threads.list({ workflow, limit: 1 });
  const second = await api.threads.list({ workflow, limit: 1, cursor: first.next });
  expect([...first.items, ...second.items].map(({ threadId }) => threadId)).toEqual([
    "copy",
    thread.threadId,
  ]);
  expect((await api.threads.list({ workflow, status: "parked" })).items).toHaveLength(1);

  await api.threads.retry(copy);
  await server.engine.idle();
  expect((await api.threads.get(copy)).status).toBe("waiting");
  await api.threads.delete(copy);
  await expect(api.threads.get(copy)).rejects.toMatchObject({ code: "NOT_FOUND", status: 404 });
});

test("only an operator reaches another user's thread", async () => {
  const { server, thread } = await paused();
  const as = (headers: Record<string, string>) => createApi({ url: server.base, headers }).threads;
  const theirs = { ...thread, user: "customer" };
  await expect(as({ "x-user": "other" }).get(theirs)).rejects.toMatchObject({ code: "FORBIDDEN" });
  const operator = as({ "x-user": "other", "x-roles": "operator" });
  expect((await operator.get(theirs)).user).toBe("customer");
  await operator.delete(theirs);
  expect((await operator.list(theirs)).items).toEqual([]);
});

test("an event with a key is delivered once", async () => {
  const machine = createMachine({
    id: "door",
    initial: "shut",
    states: { shut: { on: { PUSH: "open" } }, open: { on: { PUSH: "shut" } } },
  });
  const server = await serve(workflow(machine, { events: { PUSH: z.object({}) } }));
  await createClient({ url: server.url, threadId: "t" }).send("Hello");
  const { threads } = createApi({ url: server.base });
  const push = { workflow: "door", threadId: "t", event: { type: "PUSH" }, key: "k" };
  expect([await threads.send(push), await threads.send(push)]).toEqual([
    { duplicate: false },
    { duplicate: true },
  ]);
  expect((await threads.get(push)).state.$machine).toMatchObject({ value: "open" });
});

test("cancels a run that another client started", async () => {
  async function* reply(): AsyncIterable<ModelChunk> {
    yield { type: "text", text: "First " };
    await gate().pass();
  }
  const server = await serve(workflow(agent({ name: "chat", model: scriptedModel([reply]) })));
  const client = createClient<{ $machine: { runId: string } }>({ url: server.url });
  const turn = client.send("Hello");
  await shows(client as never, "First ");
  const run = {
    workflow: "chat",
    threadId: client.threadId,
    runId: client.getSnapshot().state.$machine.runId,
  };
  const { threads } = createApi({ url: server.base });
  expect(await threads.cancel(run)).toBe(true);
  expect((await turn).outcome).toBe("cancelled");
  expect(await threads.cancel(run)).toBe(false);
});

test("an id that a URL would turn into another route is refused before anything is sent", async () => {
  const { api, thread } = await paused();
  await expect(api.threads.delete({ ...thread, threadId: ".." })).rejects.toMatchObject({
    code: "INVALID_ID",
  });
});
