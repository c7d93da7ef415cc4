import { once } from "node:events";
import { request } from "node:http";
import { agent, type ModelChunk, task, tool, workflow } from "@waystate/core";
import { aguiHandler } from "@waystate/server";
import { collectRun, scriptedModel } from "@waystate/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { assign, setup } from "xstate";
import { gate } from "../support/gate.js";
import { post, serve } from "../support/serve.js";
import { eventually, until as waitUntil } from "../support/waiting.js";
import { metered } from "./metered.js";
import { heldTask, modelOf, of, oneStep, rig } from "./rig.js";

const MB = 1_000_000;
const NO_ROOM = { message: expect.stringContaining("(maxMemoryBytes)") };
const chat = (
  model = modelOf(async function* () {
    yield { type: "text", text: "Fine." };
  }),
) => workflow(agent({ name: "chat", model }));
const endless = (chunk: ModelChunk) =>
  modelOf(async function* () {
    yield { type: "tool-call", call: 0, name: "look" };
    for (;;) yield chunk;
  });

test.for<ModelChunk>([
  { type: "text", text: "and so on" },
  { type: "text", text: "" },
  { type: "reasoning", text: "and so on" },
  { type: "tool-arguments", call: 0, text: "and so on" },
  { type: "file", mimeType: "image/png", data: "AAAA" },
  { type: "annotation", annotation: { type: "url_citation", url: "https://example.com" } as never },
])(
  "a model that sends %j for ever is stopped at maxOutputBytes, and lets other work in meanwhile",
  async (chunk) => {
    const { say, read } = await rig(chat(endless(chunk)), { maxOutputBytes: 100_000 });
    let rounds = 0;
    const spin = () => (rounds++, (next = setImmediate(spin)));
    let next = setImmediate(spin);
    const { error } = await say(of("a"), "t");
    clearImmediate(next);
    expect(error).toEqual({ code: "OUTPUT_TOO_LARGE", message: expect.stringContaining("(maxOutputBytes)") });
    expect(rounds).toBeGreaterThan(2);
    expect(await read(of("a"), "t")).toMatchObject({ status: "failed", messages: [{ content: "go" }] });
  },
);

test("a tool whose result is too large has run once, and the model is told so", async () => {
  let runs = 0;
  const dump = tool({ description: "Dumps.", run: () => (runs++, "x".repeat(5000)) });
  const model = scriptedModel([{ toolCalls: [{ name: "dump" }] }, "Sorry."]);
  const { say } = await rig(workflow(agent({ name: "chat", model, tools: { dump } })), {
    maxOutputBytes: 4000,
  });
  expect([(await say(of("a"), "t")).text, runs]).toEqual(["Sorry.", 1]);
  expect(model.requests[1]!.messages.at(-1)!.content).toMatch(
    /^The tool ran, but its result was left out.*\(maxOutputBytes\)/,
  );
});

test("a user's large requests are refused past their share, others' are taken, and all is given back", async () => {
  const { telemetry, heldBytes } = metered();
  const { work, until, drain } = heldTask();
  const { say, engine } = await rig(oneStep(work), { telemetry, maxMemoryBytes: 24 * MB });
  const large = "x".repeat(MB);
  const runs = [say(of("a"), "1", large), say(of("a"), "2", large), say(of("a"), "3", large)];
  await until(3);
  await expect(say(of("a"), "4", large)).rejects.toMatchObject({ code: "TOO_MANY_REQUESTS", ...NO_ROOM });
  runs.push(say(of("b"), "1", large));
  await until(4);
  await drain(4);
  await Promise.all(runs);
  await engine.idle();
  expect(await heldBytes()).toBe(0);
});

test("however many users a tenant has, it leaves room for another", async () => {
  const { work, started, until } = heldTask();
  const { say } = await rig(oneStep(work), { maxMemoryBytes: 20 * MB });
  const refusals: string[] = [];
  for (let n = 0; n < 100; n++)
    say(of("large", `user${n}`), `t${n}`, "x".repeat(MB / 10)).catch(({ code }) => refusals.push(code));
  await waitUntil(() => started.length + refusals.length >= 50 && refusals.length > 0);
  expect(new Set(refusals)).toEqual(new Set(["OVERLOADED"]));
  void say(of("small"), "t", "x".repeat(MB / 10));
  await until(started.length + 1);
  await waitUntil(() => started.includes("small/t"));
});

test("a run whose state outgrows the room stores its effect's result, and goes on when there is room", async () => {
  const { work, until, drain } = heldTask();
  let fetched = 0;
  const fetchAll = task({ run: () => (fetched++, "x".repeat(MB)) });
  const machine = setup({ actors: { fetchAll, work } }).createMachine({
    id: "grows",
    context: { text: "" },
    initial: "fetching",
    states: {
      fetching: {
        invoke: {
          src: "fetchAll",
          onDone: { target: "working", actions: assign({ text: ({ event }) => event.output }) },
        },
      },
      working: { invoke: { src: "work", onDone: "done", onError: "caught" } },
      caught: {},
      done: { type: "final" },
    },
  });
  const { say, read, clock, engine } = await rig(workflow(machine), { maxMemoryBytes: 15 * MB });
  const first = say(of("a"), "first");
  await until(1);
  expect((await say(of("a"), "second")).error).toMatchObject(NO_ROOM);
  await drain(1);
  await first;
  await clock.advance(1000);
  await drain(2);
  await engine.idle();
  expect([(await read(of("a"), "second")).status, fetched]).toEqual(["finished", 2]);
});

test("readers that do not read share one budget, and free it when they leave", async () => {
  const { telemetry, heldBytes } = metered();
  const { say, events, read } = await rig(chat(), { telemetry, maxMemoryBytes: 30 * MB });
  await say(of("a"), "t", "x".repeat(MB));
  const stuck = [];
  for (let n = 0; n < 20; n++) {
    const reader = events(of("a"), "t", undefined);
    await reader.next().then(
      () => stuck.push(reader),
      () => {},
    );
  }
  expect(await heldBytes()).toBeGreaterThan(9 * MB);
  expect(await heldBytes()).toBeLessThan(20 * MB);
  expect((await say(of("b"), "t", "x".repeat(MB))).text).toBe("Fine.");

  for (const reader of stuck) await reader.return!();
  expect(await heldBytes()).toBe(0);
  expect((await collectRun(events(of("a"), "t", undefined))).error).toBeUndefined();
  expect((await read(of("a"), "t")).messages).toHaveLength(2);
});

test("a body that is still arriving counts, and so does a JSON reply", async () => {
  const { telemetry, heldBytes } = metered();
  const { url } = await serve(chat(), { telemetry, maxMemoryBytes: 11 * MB });
  await (
    await post(url, { threadId: "t", messages: [{ id: "m", role: "user", content: "x".repeat(MB / 2) }] })
  ).text();
  const upload = request(url, { method: "POST", headers: { "content-type": "application/json" } }).on(
    "error",
    () => {},
  );
  upload.write(" ".repeat(0.84 * MB));
  await waitUntil(async () => (await heldBytes()) > 4.9 * MB);

  const refused = await fetch(`${url}/threads/t`);
  expect([refused.status, refused.headers.get("Retry-After"), await refused.json()]).toMatchObject([
    429,
    "1",
    { error: NO_ROOM },
  ]);
  upload.write(" ".repeat(5 * MB));
  const [response] = await once(upload, "response");
  expect(response.statusCode).toBe(503);
  upload.destroy();
  await eventually(async () => expect(await heldBytes()).toBe(0));
  expect((await fetch(`${url}/threads/t`)).status).toBe(200);
});

test("a reader that takes nothing for a minute is cut off, and one that takes a little is not", async () => {
  const { telemetry, heldBytes } = metered();
  const { engine, url } = await serve(chat(), { telemetry });
  await (
    await post(url, { threadId: "t", messages: [{ id: "m", role: "user", content: "😀".repeat(MB / 2) }] })
  ).text();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const handle = aguiHandler(engine, { authenticate: () => ({ user: "customer" }) });
  const connect = () =>
    handle(
      new Request(url, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: '{"threadId":"t","messages":[]}',
      }),
    );
  const [stalled, slow] = [await connect(), await connect()];

  const chunks: Uint8Array[] = [];
  for await (const chunk of slow.body!) if (chunks.push(chunk)) await vi.advanceTimersByTimeAsync(20_000);
  expect(Buffer.concat(chunks).toString()).toContain("😀".repeat(MB / 2));
  await expect(stalled.text()).rejects.toMatchObject({ code: "SLOW_READER" });
  expect(await heldBytes()).toBe(0);
});

test("the events that a thread has yet to take are bounded by their size too", async () => {
  const waiting = gate();
  const { say, engine, ref } = await rig(oneStep(task({ run: waiting.pass })), { maxStateBytes: 10_000 });
  const run = say(of("a"), "t");
  await waiting.reached;
  const send = () => engine.send({ ...ref(of("a"), "t"), event: { type: "note", text: "x".repeat(4000) } });
  await send();
  await send();
  await expect(send()).rejects.toMatchObject({
    code: "TOO_MANY_REQUESTS",
    message: expect.stringContaining("(maxStateBytes)"),
  });
  waiting.open();
  await run;
});
