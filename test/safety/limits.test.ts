import { once } from "node:events";
import { request } from "node:http";
import { gzipSync } from "node:zlib";
import { agent, createEngine, memoryStore, type ModelChunk, workflow } from "@waystate/core";
import { aguiHandler, aguiRouter, singleUser } from "@waystate/server";
import { collectRun, scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { assign, createMachine } from "xstate";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";
import { bank, OWNER } from "./bank.js";

const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
const messages = (count: number) =>
  Array.from({ length: count }, (_, n) => ({ id: `m${n}`, role: "user", content: "reviewing" }));
const run = (fields: object) => ({ threadId: "t", runId: "r", messages: [], ...fields });
const refusal = (status: number, limit: string) => ({
  status,
  json: { error: { message: expect.stringContaining(`(${limit})`) } },
});

/** Every place where a value from outside can reach a thread. */
const carriers = (interruptId: string): [string, unknown][] => [
  ["POST /transfer", run({ state: { note: "$" } })],
  ["POST /transfer", run({ threadId: "new", forwardedProps: { input: "$" } })],
  ["POST /transfer", run({ forwardedProps: { event: { type: "note", pages: 1, extra: "$" } } })],
  ["POST /transfer", run({ resume: [{ interruptId, status: "resolved", payload: { value: "$" } }] })],
  ["POST /transfer/threads/t/events", { type: "note", pages: 1, extra: "$" }],
  ["POST /transfer/threads/t/retry", { output: "$" }],
  [`POST /-/inbox/${interruptId}`, { status: "resolved", payload: { value: "$" } }],
];

test.for([
  ["maxBodyBytes", { router: { maxBodyBytes: 5000 } }, `"${"x".repeat(5000)}"`],
  ["maxStateBytes", { maxStateBytes: 5000 }, `"${"x".repeat(5000)}"`],
  ["maxDepth", { maxDepth: 10 }, nested(11)],
  ["maxDepth", {}, nested(200_000)],
] as const)(
  "past %s, every route gives a 413 that names it, and changes nothing (%#)",
  async ([limit, options, value]) => {
    const { call, start, read } = await bank(options);
    await start("asking");
    const before = await read();
    for (const [route, body] of carriers(before.interrupts[0]!.id))
      expect(await call(OWNER, route, JSON.stringify(body).replace('"$"', value))).toMatchObject(
        refusal(413, limit),
      );
    expect(await read()).toEqual(before);
  },
);

describe("maxBodyBytes", () => {
  test("counts a compressed body at its full size", async () => {
    const { server } = await bank({ router: { maxBodyBytes: 10_000 } });
    const response = await fetch(server.url, {
      method: "POST",
      headers: { "content-type": "application/json", "content-encoding": "gzip" },
      body: gzipSync(JSON.stringify(run({ state: "x".repeat(1_000_000) }))),
    });
    expect({ status: response.status, json: await response.json() }).toMatchObject(
      refusal(413, "maxBodyBytes"),
    );
  });

  test("refuses a declared length before the body has been sent", async () => {
    const { server } = await bank();
    const headers = { "content-type": "application/json", "content-length": 2 ** 30 };
    const sending = request(server.url, { method: "POST", headers });
    sending.write("{");
    const [response] = await once(sending, "response");
    expect(response.statusCode).toBe(413);
    sending.destroy();
  });
});

test("maxMessages takes a request at the limit, and refuses one more", async () => {
  const { call } = await bank({ maxMessages: 3 });
  expect(await call(OWNER, "POST /transfer", run({ messages: messages(4) }))).toMatchObject(
    refusal(413, "maxMessages"),
  );
  expect((await call(OWNER, "POST /transfer", run({ messages: messages(3) }))).text).toContain('"interrupt"');
});

test("the defaults leave room for 5,000 messages, a 5 MB attachment and a megabyte of state", async () => {
  const { call, read } = await bank();
  const photo = { type: "image", source: { type: "data", mimeType: "image/png", value: "A".repeat(7e6) } };
  const history = [{ id: "photo", role: "user", content: [photo] }, ...messages(5000)];
  await call(OWNER, "POST /transfer", run({ messages: history, state: { note: "n".repeat(1e6) } }));
  const { status, state } = await read();
  expect([status, (state.note as string).length]).toEqual(["waiting", 1e6]);
});

test("a step that would grow the state past maxStateBytes fails, and the thread keeps its last good state", async () => {
  const machine = createMachine({
    context: { text: "" },
    on: { "user.message": { actions: assign({ text: ({ context, event }) => context.text + event.text }) } },
  });
  const thread = await drive(machine, { maxStateBytes: 2000 });
  await thread.send("start");
  await thread.send("x".repeat(1000));
  expect((await thread.send("y".repeat(1000))).error).toEqual({
    code: "STATE_TOO_LARGE",
    message: expect.stringContaining("(maxStateBytes)"),
  });
  expect((await thread.run()).state.text).toBe("x".repeat(1000));
});

describe("runs at once", () => {
  const BOB = { ...OWNER, user: "bob" };

  async function busy(options: { maxRuns?: number; maxRunsPerUser?: number }) {
    const paying = gate();
    const made = await bank({ ...options, pay: paying.pass });
    await made.start("reviewing", "waiting");
    const running = made.start("paying", "busy");
    await paying.reached;
    return { ...made, finish: () => (paying.open(), running) };
  }

  test("past maxRunsPerUser are a 429 for that user alone, and no thread is left behind", async () => {
    const { call, start, finish } = await busy({ maxRunsPerUser: 1 });
    const refused = await start("reviewing");
    expect(refused).toMatchObject(refusal(429, "maxRunsPerUser"));
    expect(refused.headers.get("retry-after")).toBe("1");
    expect((await call(OWNER, "GET /transfer/threads/t")).status).toBe(404);
    expect((await start("reviewing", "t", BOB)).status).toBe(200);
    await finish();
    expect((await start("reviewing")).text).toContain('"interrupt"');
  });

  test("past maxRuns are a 503, by either route, and a refused answer can be sent again", async () => {
    const { call, start, read, finish } = await busy({ maxRuns: 1 });
    const route = `POST /-/inbox/${(await read("waiting")).interrupts[0]!.id}`;
    const answer = () => call(OWNER, route, { status: "resolved", payload: { approved: false } });
    expect(await start("reviewing", "t", BOB)).toMatchObject(refusal(503, "maxRuns"));
    expect(await answer()).toMatchObject(refusal(503, "maxRuns"));
    await finish();
    expect((await answer()).json).toEqual({ result: "settled" });
  });

  test("do not keep anybody from reading, or from cancelling", async () => {
    const { call, finish } = await busy({ maxRuns: 1, maxRunsPerUser: 1 });
    expect((await call(OWNER, "POST /transfer", run({ threadId: "waiting" }))).text).toContain('"interrupt"');
    expect((await call(OWNER, "POST /transfer/threads/busy/runs/start/cancel")).json).toEqual({
      cancelled: true,
    });
    await finish();
  });

  test("bound the streams that follow one run, and a stream that has left frees its place", async () => {
    const { server, finish } = await busy({ maxRunsPerUser: 1 });
    const follow = (runId: string) =>
      server.engine.run({
        workflow: "transfer",
        identity: { ...OWNER, roles: [] },
        input: run({ threadId: "busy", runId }),
      });
    const first = follow("first");
    await first.next();
    await expect(follow("second").next()).rejects.toThrow("(maxRunsPerUser)");
    await first.return?.();
    expect((await follow("third").next()).value).toMatchObject({ type: "RUN_STARTED" });
    await finish();
  });
});

test("a thread keeps 1,000 events that it cannot take yet, and refuses the next with a 429", async () => {
  const { flow } = payment({ bank: () => Promise.reject(new Error("down")) });
  const thread = await drive(flow);
  await thread.send("pay");
  await thread.approve();
  const ref = { workflow: "flow", threadId: "thread", identity: { user: "tester" } };
  const sent = await Promise.allSettled(
    Array.from({ length: 1100 }, () => thread.engine.send({ ...ref, event: { type: "ping" } })),
  );
  const refused = sent.flatMap((result) => (result.status === "rejected" ? result.reason.code : []));
  expect(refused).toEqual(Array.from({ length: 100 }, () => "TOO_MANY_REQUESTS"));
});

test("past maxBacklogBytes a reader is told so, and can follow the run again, which has gone on", async () => {
  const flooded = gate();
  async function* flood(): AsyncIterable<ModelChunk> {
    for (let n = 0; n < 200; n++) yield { type: "text", text: "x".repeat(1000) };
    await flooded.pass();
  }
  const chat = workflow(agent({ name: "chat", model: scriptedModel([flood()]) }));
  const { engine } = await serve(chat, { maxBacklogBytes: 50_000 });
  const follow = (input: object) =>
    engine.run({ workflow: chat, identity: { user: "u" }, input: run(input) });
  const slow = follow({ messages: messages(1) });
  await flooded.reached;
  const { error } = await collectRun(slow);
  expect(error).toEqual({ code: "SLOW_READER", message: expect.stringContaining("(maxBacklogBytes)") });
  const again = collectRun(follow({ runId: "again" }));
  flooded.open();
  expect((await again).messages[1]?.content).toHaveLength(200_000);
});

test.for([Number.NaN, -1, 0, "10mb"])(
  "a limit of %s is refused at start-up, and does not switch it off",
  async (given) => {
    const workflows = [payment().flow];
    const value = given as number;
    for (const name of [
      "maxDepth",
      "maxMessages",
      "maxStateBytes",
      "maxRuns",
      "maxRunsPerUser",
      "maxBacklogBytes",
    ])
      await expect(createEngine({ workflows, store: memoryStore(), [name]: value })).rejects.toThrow(
        `"${name}" of createEngine() must be a number above 0`,
      );
    const { engine } = await serve(workflows);
    for (const mount of [aguiRouter, aguiHandler])
      expect(() => mount(engine, { authenticate: singleUser, maxBodyBytes: value })).toThrow(
        /"maxBodyBytes" of .* must be/,
      );
  },
);
