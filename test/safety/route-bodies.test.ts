import { task } from "@waystate/core";
import { describe, expect, test } from "vitest";
import { assign, createMachine } from "xstate";
import { z } from "zod";
import { invoices } from "../http/invoices.js";
import { connect } from "../support/client.js";
import { published } from "../support/drive.js";
import { post, serve } from "../support/serve.js";
import { bank, INVOICE, OWNER } from "./bank.js";

describe("a release", () => {
  async function held() {
    let runs = 0;
    const pay = task({ run: () => Promise.reject(new Error(`down ${++runs}`)) });
    const machine = createMachine({
      context: { output: "none" },
      invoke: {
        src: pay,
        onDone: { actions: assign({ output: ({ event }) => JSON.stringify(event.output) }) },
      },
    });
    const { url, engine } = await serve(published(machine), { router: { operatorRole: "operator" } });
    await connect(url).send("pay");
    return async (body: object) => {
      const reply = await (await post(`${url}/threads/thread/retry`, body, { "x-roles": "operator" })).json();
      await engine.idle();
      return { reply, runs, output: (await connect(url).run()).state.output };
    };
  }

  test.for([
    [{ ouptut: "paid" }, '"ouptut" is not one of action, output and comment'],
    [{ Action: "fail" }, '"Action" is not one of'],
    [{ output: null }, '"output" is null'],
  ] as const)("of %j is refused, and not taken for a rerun", async ([body, message]) => {
    expect(await (await held())(body)).toMatchObject({
      reply: { error: { code: "INVALID_REQUEST", message: expect.stringContaining(message) } },
      runs: 1,
    });
  });

  test.for([
    [{ action: "output", output: null }, 1, "null"],
    [{ action: null, output: 7, comment: null, ticket: 12 }, 1, "7"],
    [{ action: "rerun", output: null, comment: null }, 2, "none"],
    [{ comment: "The bank has no record of it" }, 2, "none"],
  ] as const)("of %j is taken", async ([body, runs, output]) => {
    expect(await (await held())(body)).toEqual({ reply: { retried: true }, runs, output });
  });
});

test.for([
  [{ ...INVOICE }, "reason: expected a text"],
  [{ ...INVOICE, reason: " " }, "reason: expected a text"],
  [{ ...INVOICE, key: 7, reason: "Never paid" }, "key: expected a text"],
  [{ ...INVOICE, effect: null, reason: "Never paid" }, "effect: expected a text"],
  [[INVOICE], "must be a JSON object"],
] as const)("freeing a claim with %j is refused, and the claim stays", async ([body, message]) => {
  const { call, claim } = await bank();
  const operator = { ...OWNER, roles: "operator" };
  await claim();
  expect((await call(operator, "POST /-/claims/free", body)).json).toEqual({
    error: { code: "INVALID_REQUEST", message: expect.stringContaining(message) },
  });
  expect((await call(operator, "POST /-/claims/get", INVOICE)).json).toMatchObject(INVOICE);
});

test("a fork takes snake_case and nulls, after a byte-order mark", async () => {
  const { call, start } = await bank();
  await start("reviewing");
  const body = '\uFEFF{\r\n"new_thread_id": "copy",\r\n"revision": null, "repeat_effects": null}';
  expect((await call(OWNER, "POST /transfer/threads/t/fork", body)).json).toEqual({ threadId: "copy" });
});

test("an event keeps its nulls and its field names, whether it is wrapped or not", async () => {
  const seen: unknown[] = [];
  const machine = createMachine({ on: { shipped: { actions: ({ event }) => void seen.push(event) } } });
  const events = { shipped: z.object({ tracking_code: z.string().nullable(), key: z.string() }) };
  const { url } = await serve(published(machine, { events }));
  await connect(url).send("go");
  const event = { type: "shipped", tracking_code: null, key: "k" };
  for (const body of [event, event, { event }]) await post(`${url}/threads/thread/events`, body);
  expect(seen).toEqual([event, event, event]);
});

test("an answer with a number too large for JSON is invalid by either route, and breaks no run", async () => {
  const { server, call, start, read, paid } = await bank();
  await start("reviewing");
  const before = await read();
  const { id } = before.interrupts[0]!;
  const answer = '"status": "resolved", "payload": { "approved": true, "score": 1e999 }';
  const resume = `{ "threadId": "t", "runId": "r", "messages": [], "resume": [{ "interruptId": "${id}", ${answer} }] }`;
  expect((await call(OWNER, `POST /-/inbox/${id}`, `{ ${answer} }`)).status).toBe(400);
  expect((await call(OWNER, "POST /transfer", resume)).text).toContain("payload.score is Infinity");
  expect([await read(), paid, server.errors]).toEqual([before, [], []]);
});

describe("a start", () => {
  const input = { vendor: "Müller", amount: 7 };
  async function start(body: unknown) {
    const { url } = await serve(invoices());
    const reply = await (await post(`${url}/threads`, body)).json();
    return { reply, threads: (await (await fetch(`${url}/threads`)).json()).items };
  }

  test.for([
    `\uFEFF{\r\n"thread_id": "7", "input": ${JSON.stringify(input)}, "message": null, "other": null}`,
    { threadId: "7", input, message: "" },
  ])("of %j is taken", async (body) => {
    expect(await start(body)).toMatchObject({
      reply: { duplicate: false },
      threads: [{ threadId: "7", fields: input }],
    });
  });

  test.for([
    [input, '"vendor" is not one of threadId, input and message'],
    [{ id: "7", input }, '"id" is not one of'],
    [{ threadId: 7, input }, "threadId: "],
    [{ threadId: "", input }, "threadId: "],
    [{ input: { ...input, amount: "7" } }, "input.amount: "],
    [{ input, message: 7 }, "message: expected a text"],
    ["", "input: "],
  ] as const)("of %j is refused, and makes no thread", async ([body, message]) => {
    expect(await start(body)).toEqual({
      reply: { error: { code: "INVALID_REQUEST", message: expect.stringContaining(message) } },
      threads: [],
    });
  });
});

test.for([
  ["/-/erase", {}, "user: "],
  ["/-/erase?user=owner", { user: null }, "user: "],
  ["/-/erase", { user: ["owner"] }, "user: "],
  ["/-/inbox/any/delegate", { user: "deputy" }, "to: "],
] as const)("%s with %j names the field that it lacks", async ([path, body, message]) => {
  const { call } = await bank();
  expect((await call({ ...OWNER, roles: "operator" }, `POST ${path}`, body)).json).toEqual({
    error: { code: "INVALID_REQUEST", message: expect.stringContaining(message) },
  });
});
