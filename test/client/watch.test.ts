import { type ClientOptions, createApi, createClient } from "@waystate/client";
import { agent, type ModelChunk, type Workflow, workflow } from "@waystate/core";
import { scriptedModel, type ScriptStep, simulatedClock } from "@waystate/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { createMachine } from "xstate";
import { z } from "zod";
import { gate } from "../support/gate.js";
import { DAY, payment } from "../support/payment.js";
import { serve, type ServeOptions } from "../support/serve.js";
import { contents, shows, until } from "./observe.js";
import { page, refusal, wire } from "./wire.js";

const YES = { payload: { approved: true } };
const chat = (...script: ScriptStep[]) => workflow(agent({ name: "chat", model: scriptedModel(script) }));

/** A watching client, and another tab on its thread. */
async function watching(flow: Workflow, options: Partial<ClientOptions> = {}, serving?: ServeOptions) {
  const server = await serve(flow, { router: { operatorRole: "operator" }, ...serving });
  const net = wire();
  const same = { url: server.url, threadId: "t", rejoin: { delayMs: 1, attempts: 0 }, ...options };
  const client = createClient({ ...same, fetch: net.fetch });
  onTestFinished(client.watch());
  await until(client, ({ connection }) => connection === "live");
  const as = (user: string, roles: string) =>
    createApi({ url: server.base, headers: { "x-user": user, "x-roles": roles } });
  const thread = { workflow: flow.name, threadId: "t", user: "customer" };
  return { server, net, client, now: client.getSnapshot, tab: createClient(same), as, thread };
}

test("another person's votes and answer arrive, and their approval is never the owner's to answer", async () => {
  const { client, now, as } = await watching(payment({ approvers: { roles: ["finance"], count: 2 } }).flow);
  await client.send("Pay");
  const { id } = (await as("first", "finance").inbox.list()).items[0]!;
  await as("first", "finance").inbox.answer(id, YES);
  await expect
    .poll(now)
    .toMatchObject({ status: "waiting", interrupts: [], state: { $machine: { waiting: [{ votes: 1 }] } } });

  await as("second", "finance").inbox.answer(id, YES);
  await until(client, ({ status }) => status === "finished");
  expect([contents(client), now().running]).toEqual([["Pay", "Paid."], false]);
  expect(now().state).toMatchObject({ $machine: { value: "paid" } });
});

test("a timer takes an open interrupt away", async () => {
  const clock = simulatedClock();
  const { client, now, tab } = await watching(payment().flow, {}, { clock });
  await tab.send("Pay");
  await until(client, ({ interrupts }) => interrupts.length === 1);
  await clock.advance(DAY);
  await until(client, ({ interrupts }) => interrupts.length === 0);
  expect(now().state).toMatchObject({ $machine: { value: "expired" } });
});

const PAINT = { paint: { description: "Paints", run: () => "painted" } };
test.for([
  ["an approval", () => payment().flow],
  [
    "an approval that is put as a call",
    () => workflow(payment().machine, { name: "pay", pauseWithTools: true }),
  ],
  ["a call to a tool of the client's", () => chat({ toolCalls: [{ name: "paint" }] })],
] as const)("a watch shows %s just as connect() does", async ([, flow]) => {
  const { client, now, tab, server } = await watching(flow());
  await createClient({ url: server.url, threadId: "t", tools: PAINT, maxRuns: 1 })
    .send("Go")
    .catch(() => {});
  await tab.connect();
  await until(client, ({ status }) => status === "waiting");
  const { messages, state, interrupts, pendingToolCalls } = tab.getSnapshot();
  expect(interrupts.length + pendingToolCalls.length).toBe(1);
  expect(now()).toEqual({ ...now(), messages, state, interrupts, pendingToolCalls });
});

test("a thread that does not exist is not read, and a client's own turn does not fetch its messages again", async () => {
  const { client, net, now } = await watching(chat("Hello"));
  await client.send("Hi");
  const { messages, state } = now();
  await until(client, ({ status }) => status === "finished");
  expect(net.kinds()).toEqual(["watch", "post", "outline"]);
  expect(now().messages).toBe(messages);
  expect(now().state).toBe(state);
});

test("a read that is slower than a turn does not undo it, and nothing is read while the turn streams", async () => {
  const [slow, middle] = [gate(), gate()];
  async function* reply(): AsyncIterable<ModelChunk> {
    yield { type: "text", text: "First " };
    await middle.pass();
    yield { type: "text", text: "second" };
  }
  const { client, net, tab } = await watching(chat("1", reply));
  net.next("read", async (url) => {
    const old = await fetch(url);
    await slow.pass();
    return old;
  });
  await tab.send("one");
  await slow.reached;

  const turn = client.send("two");
  const last = new Set<unknown>();
  client.subscribe(({ messages }) => last.add(messages.at(-1)?.content));
  await shows(client, "First ");
  slow.open();
  await tab.capabilities();
  expect(net.kinds()).toEqual(["watch", "read", "post"]);
  middle.open();
  await turn;
  await until(client, ({ status }) => status === "finished");
  expect(contents(client)).toEqual(["one", "1", "two", "First second"]);
  expect(last).not.toContain("1");
});

test("a message that did not get through stays after what came meanwhile, and goes with the next turn", async () => {
  const { client, net, tab } = await watching(chat("1", "2"), { history: "new" });
  net.next("post", refusal(500, "INTERNAL"));
  await expect(client.send("mine")).rejects.toMatchObject({ code: "INTERNAL" });
  await tab.send("theirs");
  await until(client, ({ messages }) => messages.length === 3);
  expect(contents(client)).toEqual(["theirs", "1", "mine"]);
  expect((await client.run()).text).toBe("2");
  expect(contents(client)).toEqual(["theirs", "1", "mine", "2"]);
});

test("the rest of a reply arrives after its turn has lost the stream", async () => {
  const middle = gate();
  async function* reply(): AsyncIterable<ModelChunk> {
    yield { type: "text", text: "First " };
    await middle.pass();
    yield { type: "text", text: "second" };
  }
  const { client, now } = await watching(chat(reply));
  void client.send("one");
  await shows(client, "First ");
  await client.disconnect();
  await until(client, ({ status }) => status === "running");
  middle.open();
  await until(client, ({ status }) => status === "finished");
  expect([contents(client), now().error]).toEqual([["one", "First second"], undefined]);
});

test("an edit that is not sent yet outlasts another tab's", async () => {
  const note = createMachine({ id: "note", context: { title: "", body: "" } });
  const { client, now, tab } = await watching(
    workflow(note, { editable: { title: z.string(), body: z.string() } }),
  );
  await tab.send("start");
  client.setState((state) => ({ ...state, title: "Mine" }));
  tab.setState((state) => ({ ...state, body: "Theirs" }));
  await tab.run();
  await until(client, ({ state }) => state.body === "Theirs");
  expect(now().state.title).toBe("Mine");
  expect((await client.run()).state).toMatchObject({ title: "Mine", body: "Theirs" });
});

test("why an answer was refused is still there after a read", async () => {
  const { client, now, tab } = await watching(payment().flow);
  const { id } = (await client.send("Pay")).interrupts[0]!;
  await client.answer({ [id]: { payload: { approved: "yes" } } });
  await tab.send("Hurry");
  await until(client, ({ messages }) => messages.some(({ content }) => content === "Hurry"));
  expect(now().interrupts).toMatchObject([{ id, metadata: { error: expect.any(String) } }]);
});

test("a thread that an operator ends says why, and one that is deleted is empty and can begin again", async () => {
  const { client, now, as, thread } = await watching(payment().flow);
  const { threads } = as("admin", "operator");
  await client.send("Pay");
  await threads.terminate({ ...thread, reason: "A test" });
  await until(client, ({ status }) => status === "finished");
  expect(now()).toMatchObject({ failure: { code: "TERMINATED" }, interrupts: [] });

  await threads.delete(thread);
  await until(client, ({ status }) => status === undefined);
  expect([now().messages, now().state, now().failure]).toEqual([[], {}, undefined]);
  expect((await client.send("Again")).outcome).toBe("interrupt");
});

test("a watch outlasts a restart of the engine", async () => {
  const { client, server, tab } = await watching(chat("1"));
  await server.restart();
  await tab.send("one");
  await shows(client, "1");
  expect(client.getSnapshot().connection).toBe("live");
});

test("a thread that was begun again while the page was hidden is read, though it has the same revision", async () => {
  const show = page();
  onTestFinished(() => void vi.unstubAllGlobals());
  const { client, now, tab, server, as, thread } = await watching(chat("1", "2"));
  const { threads } = as("admin", "operator");
  await tab.send("old");
  await until(client, ({ status }) => status === "finished");
  const { revision } = await threads.get(thread);
  show("hidden");
  await until(client, ({ connection }) => connection === "paused");

  await threads.delete(thread);
  await createClient({ url: server.url, threadId: "t" }).send("new");
  expect((await threads.get(thread)).revision).toBe(revision);
  show("visible");
  await shows(client, "2");
  expect([contents(client), now().connection]).toEqual([["new", "2"], "live"]);
});

test("a state that a deploy publishes otherwise arrives, though nothing was committed", async () => {
  const note = createMachine({ id: "note", context: { title: "Taxi" } });
  const { client, net, now, tab, server } = await watching(workflow(note, { state: () => ({ version: 1 }) }));
  await tab.send("start");
  await until(client, ({ status }) => status === "waiting");
  const [{ messages }, reads] = [now(), net.count("read")];
  await server.restart(workflow(note, { state: () => ({ version: 2 }) }));
  await until(client, ({ state }) => state.version === 2);
  expect(now().messages).toBe(messages);
  expect(net.count("read")).toBe(reads);
});

test("what a server has rendered gives way to the stored thread, and does not come back after a delete", async () => {
  const server = await serve(chat("1", "2", "3"));
  const same = { url: server.url, threadId: "t" };
  const { threads } = createApi({ url: server.base });
  const thread = { workflow: "chat", threadId: "t" };
  await createClient(same).send("old");
  const { messages, state } = await threads.get(thread);
  await threads.delete(thread);
  await createClient(same).send("new");

  const client = createClient({ ...same, messages, state });
  onTestFinished(client.watch());
  await until(client, ({ status }) => status === "finished");
  expect.soft(contents(client)).toEqual(["new", "2"]);
  await threads.delete(thread);
  await until(client, ({ status }) => status === undefined);
  expect([contents(client), client.getSnapshot().state]).toEqual([[], {}]);
  expect((await client.send("again")).text).toBe("3");
});
