import type { Message, UserMessage } from "@ag-ui/core";
import {
  agent,
  type AgentOptions,
  memoryStore,
  say,
  tool,
  type WaystateEvent,
  type WorkflowOptions,
} from "@waystate/core";
import { scriptedModel, type ScriptStep } from "@waystate/testing";
import { describe, expect, test, vi } from "vitest";
import { assign, setup } from "xstate";
import { connect, resolved } from "../support/client.js";
import { published } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { post, serve, sseEvents } from "../support/serve.js";

type Client = ReturnType<typeof connect>;
type Content = UserMessage["content"];

const texts = (messages: { content?: unknown }[]) => messages.flatMap(({ content }) => content || []);
const user = (id: string, content: Content): Message => ({ id, role: "user", content });
const refusal = (reason: RegExp) => [{ code: "REWIND_REFUSED", message: expect.stringMatching(reason) }];

/** Runs with exactly these messages. */
function show(client: Client, messages: Message[], parameters?: Parameters<Client["run"]>[0]) {
  client.agent.setMessages(messages);
  return client.run(parameters);
}
const tell = (client: Client, id: string, content: Content) =>
  show(client, [...client.agent.messages, user(id, content)]);

async function chat(
  script: ScriptStep[] = ["A", "B", "C", "D"],
  {
    tools,
    history,
    store = memoryStore(),
    ...options
  }: WorkflowOptions<Record<string, unknown>> &
    Pick<AgentOptions<string>, "tools" | "history"> & { store?: ReturnType<typeof memoryStore> } = {},
) {
  const model = scriptedModel(script);
  const server = await serve(published(agent({ name: "chat", model, tools, history }), options), { store });
  return { model, server, client: connect(server.url), asked: () => texts(model.requests.at(-1)!.messages) };
}

/** A second tab, which holds what `client` does now. */
function tabOf(client: Client) {
  const tab = connect(client.agent.url);
  tab.agent.setMessages(client.agent.messages);
  tab.agent.setState(client.agent.state);
  return tab;
}

describe.each([undefined, "client"] as const)("with transcript: %s, an edit", (transcript) => {
  test("of the latest message is answered, as often as it is made", async () => {
    const { client, server, asked } = await chat(undefined, { transcript });
    await tell(client, "m1", "Paris");
    await show(client, [user("m1", "Rome")]);
    await server.restart();
    const run = await show(client, [user("m1", "Oslo")]);
    expect([asked(), texts(client.agent.messages), run.notices]).toEqual([["Oslo"], ["Oslo", "C"], []]);
    expect((await tell(client, "m2", "Go")).notices).toEqual([]);
    expect(asked()).toEqual(["Oslo", "C", "Go"]);
  });

  test("of an earlier message drops the turns that the client dropped", async () => {
    const { client, asked } = await chat(undefined, { transcript });
    for (const id of ["m1", "m2", "m3"]) await tell(client, id, id);
    await show(client, [...client.agent.messages.slice(0, 2), user("m2", "Rome")]);
    expect([asked(), texts(client.agent.messages)]).toEqual([
      ["m1", "A", "Rome"],
      ["m1", "A", "Rome", "D"],
    ]);
  });

  test("with its reply still after it is refused, unless rewindTo names it", async () => {
    const { client } = await chat(undefined, { transcript });
    await tell(client, "m1", "Paris");
    const edited = [user("m1", "Rome"), client.agent.messages[1]!];
    expect((await show(client, edited)).notices).toEqual(refusal(/"m1".*later messages came with it/));
    expect(texts(client.agent.messages)).toEqual(["Paris", "A"]);
    expect((await show(client, edited, { forwardedProps: { rewindTo: "m1" } })).notices).toEqual([]);
    expect(texts(client.agent.messages)).toContain("Rome");
    expect(texts(client.agent.messages)).toContain("B");
  });

  test("reaches the model together with a new message", async () => {
    const { client, model } = await chat(undefined, { transcript });
    await tell(client, "m1", "Paris");
    const run = await show(client, [user("m1", "Rome"), user("m2", "by train")]);
    expect(JSON.stringify(model.requests.slice(1))).toMatch(/Rome.*by train/);
    expect([JSON.stringify(model.requests.slice(1)).includes("Paris"), run.notices]).toEqual([false, []]);
  });

  test("is answered after a failure", async () => {
    const { client, asked } = await chat([new Error("down"), "A"], { transcript });
    expect((await tell(client, "m1", "Paris")).error).toBeDefined();
    await show(client, [user("m1", "Rome")]);
    expect([asked(), texts(client.agent.messages)]).toEqual([["Rome"], ["Rome", "A"]]);
  });
});

test("a change in the middle of the history is refused by name, and the new message is answered", async () => {
  const { client, asked } = await chat();
  await tell(client, "m1", "Paris");
  const run = await show(client, [user("m1", "Rome"), client.agent.messages[1]!, user("m2", "Go")]);
  expect([run.notices, asked()]).toEqual([refusal(/"m1"/), ["Paris", "A", "Go"]]);
});

test("a rewritten reply is refused by name, and one that was cut off is not", async () => {
  const { client } = await chat(["A long reply"]);
  await tell(client, "m1", "Paris");
  const [question, reply] = client.agent.messages;
  const withReply = (content: string) => show(client, [question!, { ...reply, content } as Message]);
  expect((await withReply("A lo")).notices).toEqual([]);
  expect((await withReply("Another")).notices).toEqual(refusal(/only a user message/));
});

test("each edit starts from the machine's state before the message", async () => {
  const machine = setup({
    types: { context: {} as { heard: string[] }, events: {} as WaystateEvent },
  }).createMachine({
    context: { heard: [] },
    on: {
      "user.message": {
        actions: [assign({ heard: ({ context, event }) => [...context.heard, event.text] }), say("Noted")],
      },
    },
  });
  const client = connect((await serve(published(machine))).url);
  for (const text of ["a", "b", "c"]) await show(client, [user("m1", text)]);
  expect(client.agent.state.heard).toEqual([]);
  const before = client.agent.messages;
  for (const text of ["x", "y", "z", "z"]) await show(client, [...before, user("m2", text)]);
  expect(client.agent.state.heard).toEqual(["z"]);
});

describe("a stale tab", () => {
  test("does not undo an edit, whatever it sends the old text with", async () => {
    const { client, model, asked } = await chat();
    await tell(client, "m1", "Paris");
    const tab = tabOf(client);
    const old = tab.agent.messages;
    await show(client, [user("m1", "Rome")]);
    for (const messages of [old, old.slice(0, 1)]) {
      expect((await show(tab, messages)).notices).toEqual(refusal(/an edit has replaced/));
      expect([texts(tab.agent.messages), model.requests.length]).toEqual([["Rome", "B"], 2]);
    }
    await show(tab, [old[0]!, user("m2", "Go")]);
    expect(asked()).toEqual(["Rome", "B", "Go"]);
  });

  test("can go back to the old text with rewindTo, and then the edit is the old one", async () => {
    const { client } = await chat();
    await tell(client, "m1", "Paris");
    await show(client, [user("m1", "Rome")]);
    await show(client, [user("m1", "Paris")], { forwardedProps: { rewindTo: "m1" } });
    expect((await client.run()).notices).toEqual([]);
    expect((await show(client, [user("m1", "Rome")])).notices).toEqual(refusal(/an edit has replaced/));
    expect(texts(client.agent.messages)).toEqual(["Paris", "C"]);
  });

  test.each(["Paris", "Rome"])("destroys no turn that it has not seen by sending %s", async (text) => {
    const { client } = await chat();
    await tell(client, "m1", "Paris");
    const tab = tabOf(client);
    await tell(client, "m2", "Go");
    expect((await show(tab, [user("m1", text)])).notices).toEqual(refusal(/"m1": later turns would be lost/));
    expect(texts(tab.agent.messages)).toEqual(["Paris", "A", "Go", "B"]);
  });

  test.each(["Go", "Stay"])(
    "is told that a rewind has removed the message that it ends with, %s",
    async (text) => {
      const { client } = await chat();
      await tell(client, "m1", "Paris");
      await tell(client, "m2", "Go");
      await show(client, [user("m1", "Rome")]);
      expect((await show(client, [user("m2", text)])).notices).toEqual(refusal(/"m2".*removed/));
    },
  );
});

describe("history in another form is no edit", () => {
  const text = { type: "text", text: "Look" };
  const image = { type: "image", source: { type: "data", value: "AAAA", mimeType: "image/png" } };
  const file = { type: "image", source: { type: "file", value: "file-1" }, metadata: { detail: "low" } };
  test.each<[string, unknown, unknown]>([
    ["one text part", "Look", [text]],
    ["plain text", [text], "Look"],
    ["joined parts", [text, text], "LookLook"],
    ["other line ends", "a\nb", "a\r\nb\n"],
    ["decomposed accents", "Caf\u00e9", "Cafe\u0301"],
    ["a binary part", [text, image], [text, { type: "binary", mimeType: "image/png", data: "AAAA" }]],
    ["a data URL", [image], [{ type: "binary", mimeType: "image/png", url: "data:image/png;base64,AAAA" }]],
    ["a downgraded file", [file], [{ type: "binary", id: "file-1", mimeType: "application/octet-stream" }]],
    ["a snapshot's stand-in", [text, image], [text, { type: "text", text: "[image too large to show]" }]],
    ["other metadata", [image], [{ ...image, id: "p", metadata: { width: 1 } }]],
  ])("%s", async (_, first, again) => {
    const { server, model } = await chat();
    const send = async (...messages: unknown[]) =>
      sseEvents(await post(server.url, { threadId: "t", protocolVersion: "1.0", messages }));
    await send(user("m1", first as Content));
    const resent = { ...user("m1", again as Content), metadata: { seen: true } };
    const events = [...(await send(resent)), ...(await send(resent, user("m2", "Go")))];
    expect(events.filter(({ type }) => type === "CUSTOM")).toEqual([]);
    expect(texts(events.findLast(({ messages }) => messages).messages)).toEqual(
      [first, "B", "Go", "C"].flat(),
    );
    expect(model.requests).toHaveLength(3);
  });

  test("but another attachment is, and an edit beside a stand-in keeps the attachment", async () => {
    const { client } = await chat();
    const other = { ...image, source: { ...image.source, value: "BBBB" } };
    await show(client, [user("m1", [text, image] as Content)]);
    await show(client, [user("m1", [text, other] as Content)]);
    const words = { type: "text", text: "Again" };
    await show(client, [user("m1", [words, { type: "text", text: "[image too large to show]" }] as Content)]);
    expect(texts(client.agent.messages)).toEqual([words, other, "C"]);
  });
});

describe("with an approval open", () => {
  async function asking(options?: Parameters<typeof payment>[0]) {
    const { flow, paid } = payment(options);
    const client = connect((await serve(flow)).url);
    const { id } = (await tell(client, "m1", "pay")).interrupts[0]!;
    return { client, paid, id };
  }

  test("an edit that cancels it is answered", async () => {
    const { client, id } = await asking();
    const run = await show(client, [user("m1", "pay now")], {
      resume: [{ interruptId: id, status: "cancelled" }],
    });
    expect([run.notices, texts(run.messages), run.interrupts.length]).toEqual([[], ["pay now"], 1]);
    expect(run.interrupts[0]!.id).not.toBe(id);
  });

  test("an answer is taken, and an edit beside it is refused", async () => {
    const { client, paid, id } = await asking();
    const run = await show(client, [user("m1", "pay now")], { resume: [resolved(id, { approved: true })] });
    expect([run.notices, texts(run.messages), paid.length]).toEqual([
      refusal(/also answers/),
      ["pay", "Paid."],
      1,
    ]);
  });

  test("history that ends at the message only reconnects", async () => {
    const { client, id } = await asking();
    const run = await tabOf(client).run();
    expect([run.notices, run.interrupts[0]!.id]).toEqual([[], id]);
  });

  test("once the thread is held, an edit, a rewind and a regenerate are told so", async () => {
    const { client } = await asking({ bank: () => Promise.reject(new Error("down")) });
    await client.approve();
    expect((await show(client, [user("m1", "pay now")])).error?.code).toBe("THREAD_HELD");
    expect((await show(client, [], { forwardedProps: { rewindTo: "m1" } })).error?.code).toBe("THREAD_HELD");
    expect((await show(client, [user("m1", "pay")])).notices).toMatchObject([{ code: "THREAD_HELD" }]);
  });
});

test("an edit does not cross an effect, and a message that came with it can be sent again", async () => {
  const run = vi.fn(() => "Mailed");
  const tools = { mail: tool({ description: "Mail", run }) };
  const { client } = await chat([{ toolCalls: [{ name: "mail" }] }, "Sent", "Fine"], { tools });
  await tell(client, "m1", "Mail Ann");
  const refused = await show(client, [user("m1", "Mail Bo"), user("m2", "Thanks")]);
  expect(refused.notices).toEqual(refusal(/edit message "m1".*an effect.*new messages were not taken/));
  await tell(client, "m2", "Thanks");
  expect([texts(client.agent.messages), run.mock.calls.length]).toEqual([
    ["Mail Ann", "Mailed", "Sent", "Thanks", "Fine"],
    1,
  ]);
});

describe("while a run is live", () => {
  async function live() {
    const reply = gate();
    async function* slow() {
      yield { type: "text" as const, text: "Half" };
      await reply.pass();
    }
    const made = await chat(["A", slow(), "C"]);
    await tell(made.client, "m1", "Hi");
    const messages = [...made.client.agent.messages, user("m2", "Paris")];
    const leave = new AbortController();
    const response = await post(
      made.server.url,
      { threadId: "thread", runId: "slow", messages },
      {},
      leave.signal,
    );
    await reply.reached;
    return {
      ...made,
      reply,
      response,
      leave,
      messages,
      edited: [...messages.slice(0, 2), user("m2", "Rome")],
    };
  }

  test("an edit is a 409, a reconnect follows, and a regenerate of an earlier turn is refused", async () => {
    const { server, reply, response, messages, edited } = await live();
    const send = (sent: Message[]) => post(server.url, { threadId: "thread", messages: sent });
    expect((await send(edited)).status).toBe(409);
    const streams = [await send(messages), await send(messages.slice(0, 1)), response];
    reply.open();
    const notices = async (each: Response) => (await sseEvents(each)).flatMap(({ value }) => value ?? []);
    expect(await Promise.all(streams.map(notices))).toEqual([[], refusal(/"m1": a run is under way/), []]);
  });

  test.each(["leaving", "cancelling"])("an edit after %s it is answered", async (how) => {
    const { server, client, leave, edited, asked } = await live();
    if (how === "leaving") leave.abort();
    else await post(`${server.url}/threads/thread/runs/slow/cancel`, {});
    await show(client, edited);
    expect([asked(), texts(client.agent.messages)]).toEqual([
      ["Hi", "A", "Rome"],
      ["Hi", "A", "Rome", "C"],
    ]);
  });
});

describe("over plain HTTP", () => {
  async function plain(script?: ScriptStep[]) {
    const { server, model } = await chat(script);
    async function send(messages: unknown[], runId?: string) {
      const events = await sseEvents(await post(server.url, { threadId: "t", runId, messages }));
      return {
        notices: events.flatMap(({ value }) => value ?? []),
        said: texts(events.findLast((event) => event.messages)?.messages ?? []),
      };
    }
    return { send, model };
  }
  const unnamed = (content: string, role = "user") => ({ role, content });

  test("a used runId takes no edit and says so, and a retry of either request changes nothing", async () => {
    const { send } = await plain();
    await send([user("m1", "Paris")], "r1");
    expect((await send([user("m1", "Rome")], "r1")).notices).toMatchObject([{ code: "RUN_REPEATED" }]);
    await send([user("m1", "Rome")], "r2");
    expect(await send([user("m1", "Rome")], "r2")).toEqual({ notices: [], said: ["Rome", "B"] });
    expect(await send([user("m1", "Paris")], "r1")).toEqual({ notices: [], said: ["Rome", "B"] });
  });

  test("instructions after the message hide neither an edit nor a regenerate", async () => {
    const { send } = await plain();
    const sent = (text: string) => send([user("m1", text), { id: "s", role: "system", content: "" }]);
    await sent("Paris");
    expect([(await sent("Paris")).said, (await sent("Rome")).said]).toEqual([
      ["Paris", "B"],
      ["Rome", "C"],
    ]);
  });

  test("with no ids, a repeat continues after a failure, and is otherwise refused by name", async () => {
    const { send } = await plain([new Error("down"), "A"]);
    await send([unnamed("Paris")]);
    expect(await send([unnamed("Paris")])).toEqual({ notices: [], said: ["Paris", "A"] });
    expect(await send([unnamed("Paris")])).toEqual({
      notices: refusal(/counts as a retry/),
      said: ["Paris", "A"],
    });
  });

  test("with no ids, a change to an answered message is refused by its index", async () => {
    const { send } = await plain();
    await send([unnamed("Paris")]);
    expect(await send([unnamed("Rome"), unnamed("A", "assistant"), unnamed("Go")])).toEqual({
      notices: refusal(/messages\[0\]/),
      said: ["Paris", "A", "Go", "B"],
    });
  });
});

describe("the cost of looking for edits", () => {
  async function lean() {
    const store = memoryStore();
    const made = await chat(["A", "B", "C", "D", "E"], {
      store,
      history: { last: 1 },
      emitMessagesSnapshot: false,
    });
    const reads = vi.spyOn(store, "messages");
    return {
      ...made,
      store,
      wholeReads: () => reads.mock.calls.filter(([, range]) => !range?.from && !range?.last).length,
    };
  }

  test("a turn with all of its history does not read the transcript, also after an edit", async () => {
    const { client, wholeReads } = await lean();
    await tell(client, "m1", "one");
    await tell(client, "m2", "two");
    expect(wholeReads()).toBe(0);
    await show(client, [...client.agent.messages.slice(0, 2), user("m2", "2")]);
    const reads = wholeReads();
    await tell(client, "m3", "three");
    expect(wholeReads()).toBe(reads);
  });

  test("a workflow that sends snapshots reads it once a turn", async () => {
    const store = memoryStore();
    const { client } = await chat(undefined, { store });
    await tell(client, "m1", "one");
    const reads = vi.spyOn(store, "messages");
    await tell(client, "m2", "two");
    expect(reads).toHaveBeenCalledTimes(1);
  });

  test("text that an edit has replaced is still noticed", async () => {
    const { client } = await lean();
    await tell(client, "m1", "one");
    await show(client, [user("m1", "1")]);
    expect((await show(client, [user("m1", "one")])).notices).toEqual(refusal(/an edit has replaced/));
  });

  test("a thread that has receipts for ids alone reads it once, and takes edits", async () => {
    const { client, store, wholeReads, model } = await lean();
    const commit = store.commit.bind(store);
    const older = vi
      .spyOn(store, "commit")
      .mockImplementation((each) =>
        commit({ ...each, receipts: each.receipts.filter((name) => /^(run|message):/.test(name)) }),
      );
    await tell(client, "m1", "one");
    older.mockRestore();
    expect((await tell(client, "m2", "two")).notices).toEqual([]);
    await tell(client, "m3", "three");
    expect(wholeReads()).toBe(1);
    await show(client, [user("m1", "1")]);
    expect(texts(model.requests.at(-1)!.messages)).toEqual(["1"]);
  });
});
