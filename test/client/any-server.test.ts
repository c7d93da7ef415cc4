import { once } from "node:events";
import { annotationsOf, ClientError, createClient } from "@waystate/client";
import { describe, expect, test } from "vitest";
import { gate } from "../support/gate.js";
import { collect, contents, shows, until } from "./observe.js";
import { calls, finished, otherServer, paused, says, STARTED, type Step, write } from "./other-server.js";

test("a reply is aggregated, and the thread goes with the next message", async () => {
  const usage = [{ provider: "p", model: "m", totalTokens: 3 }];
  const { url, requests } = await otherServer(
    [...says("a", "Hel", "lo"), ...says("b", "there"), finished({ usage, result: 7 })],
    [...says("c", "Bye"), finished()],
  );
  const client = createClient({ url, history: "new" });
  expect(await client.send("one")).toMatchObject({
    outcome: "success",
    text: "Hello\n\nthere",
    usage,
    result: 7,
  });
  expect((await client.send("two")).messages).toEqual([{ id: "c", role: "assistant", content: "Bye" }]);
  expect(requests[1]!.messages.map(({ content }) => content)).toEqual(["one", "Hello", "there", "two"]);
  expect(requests.map(({ threadId }) => threadId)).toEqual([client.threadId, client.threadId]);
});

test("a reply streams before it is whole, and can be read again from its start", async () => {
  const rest = gate();
  const events = [STARTED, ...says("a", "Hel", "lo"), finished()];
  const { url } = await otherServer(async (response) => {
    write(response, events.slice(0, 3));
    await rest.pass();
    write(response, events.slice(3)).end();
  });
  const turn = createClient({ url }).send("hi");
  for await (const first of turn.text()) {
    expect(first).toEqual({ messageId: "a", delta: "Hel" });
    break;
  }
  rest.open();
  expect(await collect(turn)).toEqual(events);
  expect((await collect(turn.text())).map(({ delta }) => delta)).toEqual(["Hel", "lo"]);
});

test("subscribers get a new snapshot for each change, and old ones stay as they were", async () => {
  const { url } = await otherServer([...says("a", "Hel", "lo"), finished()]);
  const { send, subscribe, getSnapshot } = createClient({ url });
  const seen = [getSnapshot()];
  const unsubscribe = subscribe((snapshot) => seen.push(snapshot));
  await send("hi");
  const shown = seen.map(({ running, messages }) => `${running} ${JSON.stringify(messages.at(-1)?.content)}`);
  expect([...new Set(shown)].slice(2)).toEqual([
    'true "hi"',
    'true ""',
    'true "Hel"',
    'true "Hello"',
    'false "Hello"',
  ]);
  expect(getSnapshot()).toBe(seen.at(-1));
  unsubscribe();
  await send("again");
  expect(seen).toHaveLength(shown.length);
});

test("headers are asked for each time, and a turn adds to the client's context and props", async () => {
  const tokens: unknown[] = [];
  const { url, requests } = await otherServer((response, request) => {
    tokens.push(request.headers.authorization);
    write(response, [STARTED, finished()]).end();
  });
  const fact = (value: string) => ({ description: "fact", value });
  const client = createClient({
    url,
    headers: async () => ({ authorization: `token ${tokens.length}` }),
    context: [fact("a")],
    forwardedProps: { a: 1, b: 1 },
  });
  await client.send("one", { context: [fact("b")], forwardedProps: { b: 2 } });
  await client.send("two");
  expect(tokens).toEqual(["token 0", "token 1"]);
  expect(requests).toMatchObject([
    { context: [fact("a"), fact("b")], forwardedProps: { a: 1, b: 2 } },
    { context: [fact("a")], forwardedProps: { a: 1, b: 1 } },
  ]);
});

test("annotations join their message, early or late, once each, and survive a bare snapshot", async () => {
  const cite = (title: string) => ({ type: "citation", title });
  const annotate = (...annotations: unknown[]) => ({
    type: "CUSTOM",
    name: "annotations",
    value: { messageId: "a", annotations },
  });
  const custom = [
    annotate(cite("early")),
    annotate(cite("late"), { title: "early", type: "citation" }, null),
    { type: "CUSTOM", name: "annotations", value: "malformed" },
    { type: "CUSTOM", name: "mood", value: "good" },
  ];
  const messages = [{ id: "a", role: "assistant", content: "Fact" }];
  const { url } = await otherServer(
    [custom[0]!, ...says("a", "Fact"), ...custom.slice(1), finished()],
    [{ type: "MESSAGES_SNAPSHOT", messages }, finished()],
  );
  const client = createClient({ url });
  const reply = await client.send("hi");
  expect([reply.messages.map(annotationsOf), reply.customEvents]).toEqual([
    [[cite("early"), cite("late")]],
    custom,
  ]);
  expect((await client.run()).customEvents).toEqual([]);
  expect(client.getSnapshot().messages.map(annotationsOf)).toEqual([[cite("early"), cite("late")]]);
  expect(client.getSnapshot().customEvents).toEqual(custom);
});

test("an edit made during a run outlasts the server's deltas, and is sent once", async () => {
  const rest = gate();
  const { url, requests } = await otherServer(
    async (response) => {
      write(response, [STARTED, { type: "STATE_SNAPSHOT", snapshot: { step: 1, likes: 0 } }]);
      await rest.pass();
      const delta = [{ op: "replace", path: "/step", value: 2 }];
      write(response, [{ type: "STATE_DELTA", delta }, finished()]).end();
    },
    [{ type: "STATE_SNAPSHOT", snapshot: { step: 3, likes: 1 } }, finished()],
  );
  const client = createClient<Record<string, unknown>>({ url, state: { step: 0 } });
  const turn = client.send("hi");
  await until(client, ({ state }) => state.step === 1);
  client.setState((state) => ({ ...state, likes: Number(state.likes) + 1 }));
  rest.open();
  expect((await turn).state).toEqual({ step: 2, likes: 1 });
  expect((await client.run()).state).toEqual({ step: 3, likes: 1 });
  expect(requests.map(({ state }) => state)).toEqual([{ step: 0 }, { step: 2, likes: 1 }]);
});

describe("a failure", () => {
  const half = [STARTED, ...says("a", "Half").slice(0, 2)];
  const json = { "content-type": "application/json" };
  const cases: [string, Step, Partial<ClientError>][] = [
    ["RUN_ERROR", [{ type: "RUN_ERROR", code: "QUOTA", message: "No" }], { code: "QUOTA", message: "No" }],
    ["RUN_ERROR with no code", [{ type: "RUN_ERROR", message: "No" }], { code: "RUN_ERROR" }],
    ["a late RUN_ERROR", [finished(), { type: "RUN_ERROR", code: "LATE", message: "No" }], { code: "LATE" }],
    ["a stream that ends early", half.slice(1), { code: "STREAM_TRUNCATED" }],
    ["an empty stream", (response) => write(response, []).end(), { code: "STREAM_TRUNCATED" }],
    ["half a frame", (response) => write(response, half).end('data: {"ty'), { code: "STREAM_TRUNCATED" }],
    ["a second run that ends early", [finished(), STARTED], { code: "STREAM_TRUNCATED" }],
    [
      "a broken connection",
      (response) => write(response, half).write(":\n\n", () => response.destroy()),
      { code: "STREAM_TRUNCATED" },
    ],
    ["no response", (response) => response.destroy(), { code: "NETWORK_ERROR" }],
    [
      "a frame that is not JSON",
      (response) => write(response, half).end("data: {\n\n"),
      { code: "INVALID_RESPONSE" },
    ],
    ["an event out of order", [...says("a", "x").slice(1), finished()], { code: "INVALID_RESPONSE" }],
    ["a web page", (response) => response.end("<html>"), { code: "INVALID_RESPONSE" }],
    [
      "a bare HTTP error",
      (response) => response.writeHead(502).end("<html>"),
      { code: "HTTP_ERROR", status: 502 },
    ],
    [
      "a coded HTTP error",
      (response) => response.writeHead(403, json).end('{"error":{"code":"NOPE","message":"No"}}'),
      { code: "NOPE", message: "No", status: 403 },
    ],
  ];

  test.each(cases)(
    "through %s is coded, is not retried, and leaves the client usable",
    async (_, step, error) => {
      const { url, requests } = await otherServer(step, [...says("b", "Fine"), finished()]);
      const client = createClient({ url });
      const turn = client.send("hi");
      await expect(collect(turn)).rejects.toBeInstanceOf(ClientError);
      await expect(turn).rejects.toMatchObject(error);
      expect([client.getSnapshot(), requests.length]).toMatchObject([{ running: false, error }, 1]);
      expect([(await client.send("again")).text, client.getSnapshot().error]).toEqual(["Fine", undefined]);
    },
  );

  test("that nobody awaits shows in the snapshot", async () => {
    const { url } = await otherServer([{ type: "RUN_ERROR", message: "No" }]);
    const client = createClient({ url });
    void client.send("hi");
    await until(client, ({ running }) => !running);
    expect(client.getSnapshot().error?.message).toBe("No");
  });

  test("in the protocol closes the connection", async () => {
    const closed = gate();
    const { url } = await otherServer((response) => {
      write(response, [STARTED, STARTED]).on("close", () => void closed.pass());
    });
    await expect(createClient({ url }).send("hi")).rejects.toMatchObject({ code: "INVALID_RESPONSE" });
    await closed.reached;
  });

  test("after RUN_FINISHED still settles the interrupts", async () => {
    const { url } = await otherServer(
      [paused({ id: "i" })],
      [finished(), { type: "RUN_ERROR", message: "No" }],
    );
    const client = createClient({ url });
    await client.send("hi");
    await expect(client.answer({ i: { payload: true } })).rejects.toThrow("No");
    expect(client.getSnapshot().interrupts).toEqual([]);
  });

  test("keeps partial text, but no call that has no result", async () => {
    const { url } = await otherServer([...says("a", "Half"), ...calls("c", "search", '{"q').slice(0, 2)]);
    const client = createClient({ url });
    await expect(client.send("hi")).rejects.toMatchObject({ code: "STREAM_TRUNCATED" });
    expect(contents(client)).toEqual(["hi", "Half"]);
  });

  test("to make a header sends nothing, and does not quote it", async () => {
    const { url, requests } = await otherServer([finished()]);
    const turn = createClient({ url, headers: { authorization: "secret\r\nx-role: admin" } }).send("hi");
    await expect(turn).rejects.toMatchObject({
      code: "CLIENT_FAILED",
      message: expect.not.stringContaining("secret"),
    });
    expect(requests).toEqual([]);
  });
});

test("a connection that breaks after RUN_FINISHED has lost nothing", async () => {
  const arrived = gate();
  const { url } = await otherServer(async (response) => {
    write(response, [STARTED, ...says("a", "Whole"), finished()]);
    await arrived.pass();
    response.destroy();
  });
  const turn = createClient({ url }).send("hi");
  for await (const { type } of turn) if (`${type}` === "RUN_FINISHED") arrived.open();
  expect((await turn).text).toBe("Whole");
});

test("cancel hangs up, keeps the text so far, and frees a busy client", async () => {
  const closed = gate();
  const { url, requests } = await otherServer(async (response) => {
    await once(write(response, [STARTED, ...says("a", "Half").slice(0, 2)]), "close");
    void closed.pass();
  });
  const client = createClient({ url });
  const turn = client.send("hi");
  await shows(client, "Half");
  await expect(client.send("two")).rejects.toMatchObject({ code: "CLIENT_BUSY" });
  await client.cancel();
  await closed.reached;
  expect(await turn).toMatchObject({ outcome: "cancelled", text: "Half" });
  expect([client.getSnapshot().running, contents(client), requests.length]).toEqual([
    false,
    ["hi", "Half"],
    1,
  ]);
});

test("disconnect ends the turn even if the body takes no notice of the abort", async () => {
  const frame = `data: ${JSON.stringify({ type: "RUN_STARTED", threadId: "t", runId: "r" })}\n\n`;
  const body = new ReadableStream({ start: (stream) => stream.enqueue(new TextEncoder().encode(frame)) });
  const client = createClient({
    url: "/agent",
    fetch: async () => new Response(body, { headers: { "content-type": "text/event-stream" } }),
  });
  const turn = client.send("hi");
  await turn[Symbol.asyncIterator]().next();
  await client.disconnect();
  expect([(await turn).outcome, client.getSnapshot().running]).toEqual(["cancelled", false]);
});

test("a subscriber can cancel a turn as it starts", async () => {
  const { url, requests } = await otherServer([finished()]);
  const client = createClient({ url });
  client.subscribe(({ running }) => void (running && client.cancel()));
  expect([(await client.send("hi")).outcome, requests]).toEqual(["cancelled", []]);
});

test("a server that is declared not to be Waystate is not rejoined or connected to", async () => {
  const { url, requests } = await otherServer([{ type: "STATE_SNAPSHOT", snapshot: { $machine: {} } }]);
  const client = createClient({ url, waystate: false });
  await expect(client.send("hi")).rejects.toMatchObject({ code: "STREAM_TRUNCATED" });
  await expect(client.connect()).rejects.toMatchObject({ code: "UNSUPPORTED" });
  expect(requests).toHaveLength(1);
});
