import { type Answer, annotationsOf, type ClientOptions, clientTool, createClient } from "@waystate/client";
import { agent, type ModelChunk, tool, type Tool, workflow } from "@waystate/core";
import { scriptedModel, type ScriptStep } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { z } from "zod";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";
import { collect, contents, recording, shows } from "./observe.js";

const YES: Answer = { payload: { approved: true } };

async function chat(script: ScriptStep[], tools: Record<string, Tool> = {}) {
  const model = scriptedModel(script);
  const server = await serve(workflow(agent({ name: "chat", model, tools })));
  const { sent, fetch } = recording();
  const open = (options: Partial<ClientOptions> = {}) =>
    createClient({ url: server.url, threadId: "thread", fetch, rejoin: { delayMs: 1 }, ...options });
  return { model, server, sent, open };
}

/** A turn that has shown "First ", and whose model waits at `middle`. */
async function streaming(options: Partial<ClientOptions> = {}) {
  const middle = gate();
  async function* reply(): AsyncIterable<ModelChunk> {
    yield { type: "reasoning", text: "Hmm" };
    yield { type: "text", text: "First " };
    await middle.pass();
    yield { type: "text", text: "second" };
  }
  const served = await chat([reply, "Next"]);
  const client = served.open(options);
  const turn = client.send("one");
  await shows(client, "First ");
  return { ...served, client, turn, middle };
}

test("citations are on their message, once, and still there for a client that connects later", async () => {
  const annotation = { type: "citation", title: "Atlas", url: "https://atlas.example" } as const;
  const { open } = await chat([
    [
      { type: "text", text: "Paris" },
      { type: "annotation", annotation },
    ],
  ]);
  expect((await open().send("Capital?")).messages.map(annotationsOf)).toEqual([[annotation]]);
  expect((await open().connect()).messages.map(annotationsOf)).toEqual([[], [annotation]]);
});

test("an edit of the state reaches the machine, is stored, and is undone if it is not valid", async () => {
  const machine = createMachine({ id: "note", context: { title: "Untitled" } });
  const { url } = await serve(workflow(machine, { editable: { title: z.string() } }));
  const client = createClient({ url });
  await client.send("start");
  client.setState((state) => ({ ...state, title: "Plans" }));
  await client.run();
  expect((await createClient({ url, threadId: client.threadId }).connect()).state.title).toBe("Plans");
  client.setState((state) => ({ ...state, title: 7 }));
  expect(await client.run()).toMatchObject({
    state: { title: "Plans" },
    customEvents: [{ name: "waystate.notice" }],
  });
});

describe("local tools", () => {
  function painter() {
    const painted: string[] = [];
    const paint = clientTool({
      description: "Paints",
      input: z.object({ colour: z.string() }),
      run: ({ input }) => painted.push(input.colour) && "painted",
    });
    return { painted, tools: { paint } };
  }
  const PAINT = { name: "paint", args: { colour: "red" } };

  test("run beside the server's, and only new messages are sent", async () => {
    const { open, model, sent } = await chat([{ toolCalls: [{ name: "today" }, PAINT] }, "Done", "Bye"], {
      today: tool({ description: "", run: () => "Monday" }),
    });
    const client = open({ tools: painter().tools, history: "new" });
    expect((await client.send("go")).text).toBe("Done");
    await client.send("thanks");
    expect(sent.map(({ body }) => body.messages.map(({ content }) => content))).toEqual([
      ["go"],
      ["painted"],
      ["thanks"],
    ]);
    expect(model.requests[2]!.messages.slice(2).map(({ content }) => content)).toEqual([
      "Monday",
      "painted",
      "Done",
      "thanks",
    ]);
  });

  test("run when the same reply also needs an approval", async () => {
    const { open } = await chat([{ toolCalls: [{ name: "wipe" }, PAINT] }, "Done"], {
      wipe: tool({ description: "", needsApproval: true, run: () => "wiped" }),
    });
    const { painted, tools } = painter();
    expect([(await open({ tools, onInterrupt: () => YES }).send("go")).text, painted]).toEqual([
      "Done",
      ["red"],
    ]);
  });

  test("never run in place of a server tool of the same name", async () => {
    const { open } = await chat([{ toolCalls: [PAINT] }, "Done"], {
      paint: tool({ description: "", needsApproval: true, run: () => "on the server" }),
    });
    const { painted, tools } = painter();
    expect([(await open({ tools, onInterrupt: () => YES }).send("go")).text, painted]).toEqual(["Done", []]);
  });

  test("that were left open are shown by connect(), and run by run()", async () => {
    const { open } = await chat([{ toolCalls: [PAINT] }, "Done"]);
    const { painted, tools } = painter();
    await expect(open({ tools, maxRuns: 1 }).send("go")).rejects.toMatchObject({ code: "RUN_LIMIT" });
    const reloaded = open({ tools });
    expect([(await reloaded.connect()).pendingToolCalls, painted]).toMatchObject([
      [{ function: { name: "paint" } }],
      [],
    ]);
    expect([(await reloaded.run()).text, painted]).toEqual(["Done", ["red"]]);
  });

  test("continue with the turn's props, but not with its event", async () => {
    const { open, sent } = await chat([{ toolCalls: [PAINT] }, "Done"]);
    const forwardedProps = { token: "t", event: { type: "poke" } };
    await open({ tools: painter().tools }).send("go", { forwardedProps });
    expect(sent.map(({ body }) => body.forwardedProps)).toEqual([forwardedProps, { token: "t" }]);
  });
});

describe("interrupts", () => {
  test("of a stored thread are found by connect(), which answers none, after a restart", async () => {
    const { flow, paid } = payment();
    const server = await serve(flow);
    const first = createClient({ url: server.url });
    const { interrupts, state } = await first.send("pay");
    await server.restart();
    const client = createClient({ url: server.url, threadId: first.threadId, onInterrupt: () => YES });
    expect(await client.connect()).toMatchObject({ outcome: "interrupt", interrupts, state });
    expect([contents(client), paid]).toEqual([["pay"], []]);
    const reply = await client.answer({ [interrupts[0]!.id]: YES });
    expect([reply.text, reply.state.$machine, paid.length]).toMatchObject(["Paid.", { value: "paid" }, 1]);
  });

  test("come back to the handler with the reason when its answer is not valid", async () => {
    const { url } = await serve(payment().flow);
    const reasons: unknown[] = [];
    const client = createClient({
      url,
      onInterrupt: ({ metadata }) => (reasons.push(metadata?.error) > 1 ? YES : { payload: "yes" }),
    });
    expect((await client.send("pay")).text).toBe("Paid.");
    expect(reasons).toEqual([undefined, expect.stringContaining("approved")]);
  });

  test("can be answered a few at a time, and the handler is not asked twice about one it left", async () => {
    const ran: number[] = [];
    const input = z.object({ n: z.number() });
    const act = tool({ description: "", input, needsApproval: true, run: (args) => ran.push(args.input.n) });
    const { open } = await chat(
      [{ toolCalls: [1, 2, 3].map((n) => ({ name: "act", args: { n } })) }, "Done"],
      { act },
    );
    let asked = 0;
    const client = open({ onInterrupt: () => (++asked === 1 ? YES : undefined) });
    const [second, third] = (await client.send("go")).interrupts;
    expect([ran, asked]).toEqual([[1], 3]);
    expect([(await client.answer({ [third!.id]: YES })).interrupts, ran]).toMatchObject([
      [{ id: second!.id }],
      [1, 3],
    ]);
    expect([(await client.answer({ [second!.id]: { cancelled: true } })).text, ran]).toEqual([
      "Done",
      [1, 3],
    ]);
  });

  test("are settled when the step after a yes fails, and the error is thrown", async () => {
    const { url } = await serve(payment({ bank: () => Promise.reject(new Error("down")) }).flow);
    const client = createClient({ url, onInterrupt: () => YES });
    await expect(client.send("pay")).rejects.toMatchObject({ code: "TASK_FAILED" });
    expect(client.getSnapshot().interrupts).toEqual([]);
  });
});

describe("after a drop", () => {
  test("the same request rejoins the run, and no text comes twice", async () => {
    const { server, client, turn, middle, model, sent } = await streaming();
    server.server.closeAllConnections();
    let shown = 0;
    for await (const { type } of turn)
      if (`${type}` === "TEXT_MESSAGE_CONTENT" && ++shown === 2) middle.open();
    expect((await collect(turn.text())).map(({ delta }) => delta)).toEqual(["First ", "second"]);
    expect([contents(client), model.requests.length]).toEqual([["one", "Hmm", "First second"], 1]);
    expect(sent.at(-1)).toEqual(sent[0]);
  });

  async function away(script: (middle: ReturnType<typeof gate<void>>) => ScriptStep) {
    const middle = gate();
    const back = gate();
    const served = await chat([script(middle)]);
    let requests = 0;
    const client = served.open({ headers: () => (requests++ === 0 ? {} : back.pass().then(() => ({}))) });
    const turn = client.send("one");
    await shows(client, "First ");
    served.server.server.closeAllConnections();
    await back.reached;
    middle.open();
    await served.server.engine.idle();
    back.open();
    return { turn };
  }

  test("a run that ended meanwhile gives the rest of its text", async () => {
    const { turn } = await away(
      (middle) =>
        async function* (): AsyncIterable<ModelChunk> {
          yield { type: "text", text: "First " };
          await middle.pass();
          yield { type: "text", text: "second" };
        },
    );
    expect((await collect(turn.text())).map(({ delta }) => delta)).toEqual(["First ", "second"]);
  });

  // The server ends a repeated runId as a success, however its run ended.
  test("a run that failed meanwhile is not reported as a success", async () => {
    const { turn } = await away(
      (middle) =>
        async function* (): AsyncIterable<ModelChunk> {
          yield { type: "text", text: "First " };
          await middle.pass();
          throw new Error("overloaded");
        },
    );
    await expect(turn).rejects.toMatchObject({ code: "MODEL_FAILED" });
  });

  test("a restarted server finishes the turn", async () => {
    const { server, turn } = await streaming({ rejoin: { delayMs: 5, attempts: 12 } });
    await server.restart();
    expect((await turn).text).toMatch(/Next$/);
  });

  test("an approved payment is made once", async () => {
    const bank = gate();
    const { flow, paid } = payment({ bank: bank.pass });
    const server = await serve(flow);
    const turn = createClient({ url: server.url, onInterrupt: () => YES, rejoin: { delayMs: 1 } }).send(
      "pay",
    );
    await bank.reached;
    server.server.closeAllConnections();
    bank.open();
    expect([(await turn).text, paid.length]).toEqual(["Paid.", 1]);
  });

  test("the attempts are bounded", async () => {
    const { server, turn, sent, middle } = await streaming({ rejoin: { delayMs: 1, attempts: 2 } });
    server.server.on("connection", (socket) => socket.destroy()).closeAllConnections();
    await expect(turn).rejects.toMatchObject({ code: "NETWORK_ERROR" });
    expect(sent).toHaveLength(3);
    middle.open();
  });
});

describe("cancel", () => {
  test("aborts the model, keeps its text, and lets the next message through", async () => {
    const { client, turn, model } = await streaming({ threadId: "a/b?c#d %" });
    await client.cancel();
    expect(await turn).toMatchObject({ outcome: "cancelled", text: "First " });
    expect(model.requests[0]!.signal.aborted).toBe(true);
    expect((await client.send("two")).text).toBe("Next");
  });

  test("stops a run that this client only follows", async () => {
    const { open, turn } = await streaming();
    const watcher = open();
    const watching = watcher.connect();
    await shows(watcher, "First ");
    await watcher.cancel();
    expect([(await turn).outcome, (await watching).outcome]).toEqual(["cancelled", "cancelled"]);
  });

  test("does not overtake the request that it is meant to stop", async () => {
    const { open } = await chat([() => new Promise(() => {})]);
    const leaving = gate();
    let requests = 0;
    const client = open({
      waystate: true,
      headers: () => (requests++ > 0 ? {} : leaving.pass().then(() => ({}))),
    });
    const turn = client.send("one");
    await leaving.reached;
    const cancelled = client.cancel();
    leaving.open();
    await cancelled;
    expect((await turn).outcome).toBe("cancelled");
  });

  test("that cannot be sent hangs up, and says so", async () => {
    const { client, turn, sent, middle } = await streaming({ threadId: ".." });
    await expect(client.cancel()).rejects.toMatchObject({ code: "INVALID_ID" });
    expect([(await turn).outcome, sent.length]).toEqual(["cancelled", 1]);
    middle.open();
  });
});

test("disconnect leaves the run going, and connect picks it up", async () => {
  const { client, middle } = await streaming();
  await client.disconnect();
  for await (const { type } of client.connect()) if (`${type}` === "TEXT_MESSAGE_CONTENT") middle.open();
  expect(contents(client)).toEqual(["one", "Hmm", "First second"]);
});

test("a message that the server refuses is taken back, with the server's code", async () => {
  const { open, middle, turn } = await streaming();
  const other = open();
  await expect(other.send("two")).rejects.toMatchObject({ code: "THREAD_BUSY", status: 409 });
  expect(contents(other)).toEqual([]);
  middle.open();
  await turn;
});

test("capabilities come from below the endpoint, whatever its query", async () => {
  const { open, server, sent } = await chat([]);
  expect(await open({ url: `${server.url}/?key=a` }).capabilities()).toMatchObject({
    identity: { name: "chat" },
  });
  expect(sent[0]!.url).toBe(`${server.url}/capabilities?key=a`);
});

test.each(["new", "full"] as const)(
  "a client with history: %j of a long chat is sent the transcript only when it is behind",
  async (history) => {
    const look = tool({ description: "Look", run: () => "Found" });
    const script = ["Hello", "Yes", { toolCalls: [{ name: "look" }] }, "Seen", "Elsewhere", "Behind", "Last"];
    const { open } = await chat(script, { look });
    const messages = Array.from({ length: 200 }, (_, at) => ({
      id: `m${at}`,
      role: at % 2 === 0 ? ("user" as const) : ("assistant" as const),
      content: "Earlier",
    }));
    const client = open({ messages, history });
    const getsSnapshot = async (text: string) =>
      (await collect(client.send(text))).some(({ type }) => `${type}` === "MESSAGES_SNAPSHOT");
    const reload = async () => (await open().connect()).messages;
    await client.send("Go");
    await client.send("Again");
    expect(await getsSnapshot("Look")).toBe(false);
    expect(client.getSnapshot().messages).toEqual(await reload());

    await open().send("From another tab");
    expect([await getsSnapshot("More"), await getsSnapshot("More")]).toEqual([true, false]);
    // The official client, which ours reads with, puts what it had missed after what it had.
    expect(new Set(client.getSnapshot().messages)).toEqual(new Set(await reload()));
  },
);
