import { agent, say, task, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { createMachine, setup } from "xstate";
import { z } from "zod";
import { connect } from "../support/client.js";
import { drive, published } from "../support/drive.js";
import { own } from "../support/organisation.js";
import { DAY } from "../support/payment.js";
import { serve } from "../support/serve.js";

const chat = agent({ name: "flow", model: scriptedModel(() => "Noted") });
const mine = { ...own, identity: { user: "customer" } };

/** It pays as it starts, and says nothing. */
function silent(paid: unknown[]) {
  const machine = setup({ actors: { pay: task({ run: () => paid.push(1) }) } }).createMachine({
    initial: "paying",
    states: { paying: { invoke: { src: "pay", onDone: "paid" } }, paid: { type: "final" } },
  });
  return workflow(machine, { name: "flow", input: () => undefined });
}

async function deletedUnderAPage() {
  const server = await serve(workflow(chat));
  const page = connect(server.url);
  await page.send("My diagnosis");
  await server.engine.threads.delete(mine);
  return { server, page };
}

test("a page that was still open brings nothing back, and keeps what was typed", async () => {
  const { server, page } = await deletedUnderAPage();
  await server.restart();
  expect([(await page.run()).error?.code, (await page.send("Hello?")).error?.code]).toEqual(
    Array(2).fill("THREAD_DELETED"),
  );
  expect([page.agent.messages.at(-1)?.content, (await server.engine.threads.list(mine)).items]).toEqual([
    "Hello?",
    [],
  ]);
});

test("a page that has cleared its messages starts anew under the same id, and the old page cannot fill that thread", async () => {
  const { server, page } = await deletedUnderAPage();
  const cleared = connect(server.url);
  cleared.agent.setState(page.agent.state);
  await cleared.send("A fresh start");
  expect((await page.send("Hello?")).error?.code).toBe("THREAD_DELETED");
  await cleared.send("More");
  expect((await server.engine.threads.get(mine)).messages.map(({ content }) => content)).toEqual([
    "A fresh start",
    "Noted",
    "More",
    "Noted",
  ]);
});

test.for(["message", "input"])(
  "a page whose %s started a payment does not start another by reconnecting",
  async (by) => {
    const paid: unknown[] = [];
    const server = await serve(silent(paid));
    const page = connect(server.url);
    const props = by === "input" ? { forwardedProps: { input: { order: 7 } } } : {};
    await (by === "input" ? page.run(props) : page.send("Pay"));
    await server.engine.threads.delete(mine);
    expect([(await page.run(props)).error?.code, paid]).toEqual(["THREAD_DELETED", [1]]);
    await (by === "input" ? connect(server.url).run(props) : connect(server.url).send("Pay"));
    expect(paid).toEqual([1, 1]);
  },
);

test("no later thread of that id takes them, be it the third or a fork", async () => {
  const { server, page } = await deletedUnderAPage();
  const { threads } = server.engine;
  await connect(server.url).send("Second");
  await threads.delete(mine);
  await connect(server.url, { threadId: "other" }).send("Third");
  await threads.fork({ ...mine, threadId: "other", newThreadId: "thread" });
  expect((await page.send("Hello?")).error?.code).toBe("THREAD_DELETED");
});

test("a thread that only the server spoke in stays deleted, and a client's own greeting opens the next", async () => {
  const thread = await drive(
    published(createMachine({ entry: say("Your diagnosis") }), { input: () => undefined }),
  );
  const greeting = { id: "greeting", role: "assistant" as const, content: "How can I help?" };
  const { messages } = await thread.run({ messages: [greeting], forwardedProps: { input: 1 } });
  await thread.engine.threads.delete(own);
  expect((await thread.send("Hello?", { messages })).error?.code).toBe("THREAD_DELETED");
  expect((await thread.send("Hello?", { messages: [greeting] })).error).toBeUndefined();
});

test("history with no ids, or with its beginning cut off, is refused too", async () => {
  const thread = await drive(chat);
  await thread.send("one");
  const { messages } = await thread.send("two");
  await thread.engine.threads.delete(own);
  for (const history of [messages.slice(2), messages.map(({ role, content }) => ({ role, content }))])
    expect((await thread.send("three", { messages: history as never })).error?.code).toBe("THREAD_DELETED");
});

test.for([
  ["server", "THREAD_DELETED"],
  ["client", undefined],
] as const)("after retention, history that the %s keeps gives %s", async ([transcript, code]) => {
  const thread = await drive(published(chat, { transcript, editable: { note: z.string() } }), {
    retentionMs: DAY,
  });
  const { messages } = await thread.send("one");
  await thread.advance(2 * DAY);
  expect((await thread.send("two", { messages })).error?.code).toBe(code);
});

test("history is empty past its end, and is not found once the thread has been deleted", async () => {
  const thread = await drive(chat);
  await thread.send("one");
  const { threads } = thread.engine;
  const pastTheEnd = { ...own, cursor: String((await threads.get(own)).revision) };
  expect(await threads.history(pastTheEnd)).toEqual({ items: [] });
  await threads.delete(own);
  await expect(threads.history(pastTheEnd)).rejects.toMatchObject({ code: "NOT_FOUND" });
});
