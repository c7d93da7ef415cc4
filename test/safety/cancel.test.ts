import { agent, memoryStore, type ModelChunk, type ModelRequest, task, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { createMachine } from "xstate";
import { connect } from "../support/client.js";
import { drive, only, published } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { post, serve, type ServeOptions } from "../support/serve.js";

/** A chat whose replies each stop half-way, until the test lets them go on. */
async function chat(options?: ServeOptions) {
  const turns = [0, 1].map(() => ({ middle: gate(), aborted: gate() }));
  const model = scriptedModel(
    turns.map(
      ({ middle, aborted }) =>
        async function* ({ signal }: ModelRequest): AsyncIterable<ModelChunk> {
          signal.addEventListener("abort", () => void aborted.pass());
          yield { type: "text", text: "First " };
          await middle.pass();
          yield { type: "text", text: "second" };
        },
    ),
  );
  const server = await serve(workflow(agent({ name: "chat", model })), options);
  const client = connect(server.url);
  /** Resolves once the client has seen the first word. */
  async function begin(runId: string) {
    const seen = gate();
    const ended = client.send(
      runId,
      { runId },
      ({ type }) => `${type}` === "TEXT_MESSAGE_CONTENT" && void seen.pass(),
    );
    await seen.reached;
    return { ended };
  }
  const cancel = async (runId: string) =>
    (await (await post(`${server.url}/threads/thread/runs/${runId}/cancel`, {})).json()).cancelled;
  async function read() {
    await server.engine.idle();
    const { status, messages } = await (await fetch(`${server.url}/threads/thread`)).json();
    return [status, ...messages.map(({ content }: { content: string }) => content)];
  }
  return { server, client, model, first: turns[0]!, second: turns[1]!, begin, cancel, read };
}

describe("cancelling by run id", () => {
  test("aborts the model, keeps its text, and parks the thread, which a restart leaves alone", async () => {
    const { server, model, first, begin, cancel, read } = await chat();
    const { ended } = await begin("one");
    expect(await cancel("one")).toBe(true);
    await first.aborted.reached;
    expect(only(await ended, "RUN_FINISHED")).toMatchObject([{ outcome: { type: "cancelled" } }]);
    await server.restart();
    await connect(server.url).run();
    expect([await read(), model.requests.length]).toEqual([["parked", "one", "First "], 1]);
    expect(await cancel("one")).toBe(false);
  });

  test("does not kill the next run when it arrives late", async () => {
    const { client, second, begin, cancel } = await chat();
    const stopped = await begin("one");
    client.agent.abortRun();
    await stopped.ended.catch(() => {});
    const { ended } = await begin("two");
    expect(await cancel("one")).toBe(false);
    second.middle.open();
    expect((await ended).text).toBe("First second");
  });

  test("works with the id of a client that has rejoined, and ends every stream", async () => {
    const { server, begin, cancel } = await chat();
    const { ended } = await begin("one");
    const joined = gate();
    const rejoined = connect(server.url).run({ runId: "reload" }, () => void joined.pass());
    await joined.reached;
    expect(await cancel("reload")).toBe(true);
    for (const run of [await ended, await rejoined])
      expect(only(run, "RUN_FINISHED")).toMatchObject([{ outcome: { type: "cancelled" } }]);
  });
});

describe("a cancel during an effect", () => {
  const ref = { workflow: "flow", threadId: "thread", identity: { user: "tester" } };

  async function cancelled({ idempotent }: { idempotent: boolean }) {
    const reserving = gate();
    const ran: string[] = [];
    const reserve = task({ idempotent, run: () => ran.push("reserve") === 1 && reserving.pass() });
    const machine = createMachine({
      initial: "reserving",
      states: {
        reserving: { invoke: { src: reserve, onDone: "paying", onError: "paying" } },
        paying: { invoke: { src: task({ run: () => ran.push("pay") }), onDone: "paid" } },
        paid: {},
        abandoned: {},
      },
      on: { abandon: ".abandoned" },
    });
    const store = memoryStore();
    const thread = await drive(machine, { store });
    const ended = thread.send("go", { runId: "go" });
    await reserving.reached;
    expect(await thread.engine.cancel({ ...ref, runId: "go" })).toBe(true);
    return { machine, store, thread, ended, reserving, ran };
  }

  test("lets it finish and starts no other, until the owner retries", async () => {
    const { thread, ended, reserving, ran } = await cancelled({ idempotent: false });
    reserving.open();
    await ended;
    expect([(await thread.engine.threads.get(ref)).status, ran]).toEqual(["parked", ["reserve"]]);
    await thread.engine.threads.retry(ref);
    await thread.engine.idle();
    expect([(await thread.run()).value, ran]).toEqual(["paid", ["reserve", "pay"]]);
  });

  test("still publishes what a tool then writes to the state", async () => {
    const booking = gate();
    const book = tool({
      description: "Book",
      run: ({ update }) =>
        booking.pass().then(() => update<{ booked: boolean }>((draft) => (draft.booked = true))),
    });
    const model = scriptedModel([{ toolCalls: [{ name: "book" }] }]);
    const thread = await drive(agent({ name: "clerk", model, tools: { book } }));
    const ended = thread.send("go", { runId: "go" });
    await booking.reached;
    await thread.engine.cancel({ ...ref, runId: "go" });
    booking.open();
    const { state } = await ended;
    expect(state.booked).toBe(true);
    expect(state).toEqual((await thread.engine.threads.get(ref)).state);
  });

  test.for([true, false])("outlives a crash that follows its reply (idempotent: %s)", async (idempotent) => {
    const { machine, store, reserving, ran } = await cancelled({ idempotent });
    const recovered = await drive(machine, { store });
    await recovered.advance(0);
    reserving.open();
    expect([(await recovered.engine.threads.get(ref)).status, ran]).toEqual(["parked", ["reserve"]]);
  });

  test("does not strand an event that arrives before the effect has ended", async () => {
    const { thread, reserving } = await cancelled({ idempotent: false });
    const sent = thread.engine.send({ ...ref, event: { type: "abandon" } });
    await new Promise(setImmediate);
    reserving.open();
    await sent;
    expect((await thread.run()).value).toBe("abandoned");
  });

  test("still parks the thread when the engine is already stopping", async () => {
    const paying = gate();
    const thread = await drive(published(createMachine({ invoke: { src: task({ run: paying.pass }) } })));
    const ended = thread.send("go", { runId: "go" });
    await paying.reached;
    const closed = thread.close();
    await new Promise(setImmediate);
    expect(await thread.engine.cancel({ ...ref, runId: "go" })).toBe(true);
    paying.open();
    await Promise.all([ended, closed]);
    expect((await thread.engine.threads.get(ref)).status).toBe("parked");
  });
});

test("a run that an outage broke can be cancelled before it is recovered", async () => {
  const ref = { workflow: "flow", threadId: "thread", identity: { user: "tester" } };
  const store = memoryStore();
  const commit = store.commit.bind(store);
  const model = scriptedModel([() => ((store.commit = () => Promise.reject(new Error("down"))), "Hi")]);
  const thread = await drive(agent({ name: "chat", model }), { store });
  expect((await thread.send("go", { runId: "go" })).error?.code).toBe("STORE_FAILED");
  store.commit = commit;
  expect(await thread.engine.cancel({ ...ref, runId: "go" })).toBe(true);
  await thread.advance(60_000);
  expect([(await thread.engine.threads.get(ref)).status, model.requests.length]).toEqual(["parked", 1]);
});

describe("a client that disconnects", () => {
  test("leaves the run going, and finds the whole reply later", async () => {
    const { server, client, first, begin, read } = await chat();
    const left = new Promise((resolve) =>
      server.server.once("request", (_, response) => response.on("close", resolve)),
    );
    const { ended } = await begin("one");
    client.agent.abortRun();
    await Promise.allSettled([ended, left]);
    first.middle.open();
    expect(await read()).toEqual(["finished", "one", "First second"]);
  });

  test("cancels it with cancelOnDisconnect", async () => {
    const { client, first, begin, read } = await chat({ router: { cancelOnDisconnect: true } });
    const { ended } = await begin("one");
    client.agent.abortRun();
    await Promise.all([ended.catch(() => {}), first.aborted.reached]);
    expect(await read()).toEqual(["parked", "one", "First "]);
  });

  test("cancels nothing if it had only joined", async () => {
    const { server, first, begin } = await chat({ router: { cancelOnDisconnect: true } });
    const { ended } = await begin("one");
    const left = new Promise((resolve) =>
      server.server.once("request", (_, response) => response.on("close", resolve)),
    );
    const joined = await post(server.url, { threadId: "thread", runId: "reload", messages: [] });
    await Promise.all([joined.body!.cancel(), left]);
    first.middle.open();
    expect((await ended).text).toBe("First second");
  });
});
