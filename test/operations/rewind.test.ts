import { agent, approval, say, tool } from "@waystate/core";
import { scriptedModel, type ScriptStep } from "@waystate/testing";
import { expect, test } from "vitest";
import { setup } from "xstate";
import { connect } from "../support/client.js";
import { drive, published } from "../support/drive.js";
import { own } from "../support/organisation.js";
import { DAY, payment } from "../support/payment.js";
import { serve } from "../support/serve.js";

const texts = (messages: { content?: unknown }[]) => messages.flatMap(({ content }) => content || []);

async function chat(script: ScriptStep[], tools = {}) {
  const model = scriptedModel(script);
  const server = await serve(published(agent({ name: "chat", model, tools })));
  const client = connect(server.url, { user: "tester" });
  const regenerate = () => {
    const { messages } = client.agent;
    client.agent.setMessages(messages.slice(0, messages.findLastIndex(({ role }) => role === "user") + 1));
    return client.run();
  };
  return { model, server, client, regenerate };
}

test("regenerate answers the latest message again, as often as it is asked, and the model sees no earlier try", async () => {
  const { model, server, client, regenerate } = await chat(["A", "B", "C", "D", "E"]);
  await client.send("one");
  await regenerate();
  expect(texts(client.agent.messages)).toEqual(["one", "B"]);
  await client.send("two");
  await server.restart();
  await regenerate();
  await regenerate();
  expect(texts(client.agent.messages)).toEqual(["one", "B", "two", "E"]);
  expect(texts(model.requests.at(-1)!.messages)).toEqual(["one", "B", "two"]);
});

test("a request that is sent twice is no regenerate", async () => {
  const thread = await drive(agent({ name: "chat", model: scriptedModel(["A"]) }));
  const request = { runId: "r1", messages: [{ id: "m1", role: "user" as const, content: "one" }] };
  await thread.run(request);
  expect(texts((await thread.run(request)).messages)).toEqual(["one", "A"]);
});

test("a client that has missed what was said later does not regenerate by asking for news", async () => {
  const machine = setup({ actors: { ok: approval({ approvers: { roles: ["finance"] } }) } }).createMachine({
    initial: "asking",
    states: {
      asking: { invoke: { src: "ok" }, after: { [DAY]: "expired" } },
      expired: { type: "final", entry: say("Nobody approved it in time.") },
    },
  });
  const thread = await drive(machine);
  const { messages } = await thread.send("pay");
  await thread.advance(DAY);
  const news = await thread.run({ messages });
  expect(news).toMatchObject({ value: "expired", notices: [] });
  expect(texts(news.messages)).toEqual(["pay", "Nobody approved it in time."]);
});

test("a reply that took a second try can be regenerated", async () => {
  const { client, regenerate } = await chat([new Error("down"), "A", "B"]);
  await client.send("one");
  await client.run();
  await regenerate();
  expect(texts(client.agent.messages)).toEqual(["one", "B"]);
});

test("rewindTo goes further back, and a new message takes the old one's place", async () => {
  const { server, client } = await chat(["A", "B", "C", "D"]);
  for (const text of ["one", "two", "three"]) await client.send(text);
  const { revision } = await server.engine.threads.get(own);
  const [one, a, two] = client.agent.messages;
  client.agent.setMessages([one!, a!]);
  await client.send("2", { forwardedProps: { rewindTo: two!.id } });
  expect(texts(client.agent.messages)).toEqual(["one", "A", "2", "D"]);
  expect(texts((await server.engine.threads.get({ ...own, revision })).messages)).toEqual([
    "one",
    "A",
    "two",
    "B",
    "three",
    "C",
  ]);
});

test("regenerate does not cross an effect, says so, and gives the reply back", async () => {
  let sent = 0;
  const mail = tool({ description: "Mail", run: () => `mail ${++sent}` });
  const { client, regenerate } = await chat([{ toolCalls: [{ name: "mail" }] }, "Sent"], { mail });
  await client.send("mail it");
  expect((await regenerate()).notices).toMatchObject([
    { code: "REWIND_REFUSED", message: expect.stringMatching(/an effect/) },
  ]);
  expect(texts(client.agent.messages)).toEqual(["mail it", "mail 1", "Sent"]);
});

test("a rewind cannot take back a no", async () => {
  const thread = await drive(payment().flow);
  const [message] = (await thread.send("pay")).messages;
  await thread.decline();
  expect(await thread.send("pay after all", { forwardedProps: { rewindTo: message!.id } })).toMatchObject({
    value: "declined",
    notices: [{ code: "REWIND_REFUSED", message: expect.stringMatching(/an answer/) }],
    messages: [message],
  });
});

test("a rewind past an open approval closes it", async () => {
  const { flow, paid } = payment();
  const thread = await drive(flow);
  const { messages, interrupts } = await thread.send("pay");
  const again = await thread.run({ forwardedProps: { rewindTo: messages[0]!.id } });
  expect((await thread.engine.inbox.list(own)).items).toMatchObject([{ id: again.interrupts[0]!.id }]);
  expect((await thread.approve({ interrupt: interrupts[0] })).notices).toMatchObject([
    { code: "INTERRUPT_NOT_OPEN" },
  ]);
  expect(paid).toEqual([]);
});

test("rewindTo names the message that it cannot find", async () => {
  const { client } = await chat(["A"]);
  await client.send("one");
  expect((await client.run({ forwardedProps: { rewindTo: "nope" } })).notices).toMatchObject([
    { code: "REWIND_REFUSED", message: expect.stringMatching(/"nope"/) },
  ]);
});

test("a client that has seen what was said later is told that it is no reply to regenerate", async () => {
  const machine = setup({}).createMachine({
    initial: "waiting",
    states: { waiting: { after: { [DAY]: "late" } }, late: { entry: say("It is late.") } },
  });
  const thread = await drive(machine);
  const { messages } = await thread.send("wait");
  await thread.advance(DAY);
  const { state } = await thread.run();
  expect((await thread.run({ messages, state })).notices).toMatchObject([
    { code: "REWIND_REFUSED", message: expect.stringMatching(/is not its reply/) },
  ]);
});

test("a regenerate on a finished thread that never replied says so", async () => {
  const thread = await drive(
    setup({}).createMachine({ initial: "done", states: { done: { type: "final" } } }),
  );
  const { messages } = await thread.send("go");
  expect((await thread.run({ messages })).notices).toMatchObject([
    { code: "REWIND_REFUSED", message: expect.stringMatching(/no reply to replace/) },
  ]);
});

test("a regenerate on a parked fork says that it cannot cross the fork", async () => {
  const server = await serve(published(setup({}).createMachine({ entry: say("Hello") })));
  const { messages } = await connect(server.url, { user: "tester" }).send("go");
  const fork = connect(server.url, { user: "tester", ...(await server.engine.threads.fork(own)) });
  fork.agent.setMessages(messages.slice(0, 1));
  expect((await fork.run()).notices).toMatchObject([
    { code: "REWIND_REFUSED", message: expect.stringMatching(/start of this fork/) },
  ]);
});

test("history says which revision each rewind went back to", async () => {
  const thread = await drive(agent({ name: "chat", model: scriptedModel(() => "Fine") }));
  await thread.send("one");
  const { revision } = await thread.engine.threads.get(own);
  const { messages } = await thread.send("two");
  for (const at of [2, 0]) await thread.run({ forwardedProps: { rewindTo: messages[at]?.id } });
  const { items } = await thread.engine.threads.history(own);
  expect(items.flatMap(({ rewoundTo }) => rewoundTo ?? [])).toEqual([revision, 0]);
});
