import { gzipSync } from "node:zlib";
import { agent, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { post, serve } from "../support/serve.js";
import { bank, OWNER } from "./bank.js";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 150) };

const ODD_KEYS = ["__proto__", "constructor", "prototype", "toString", "toJSON", "then", "length", ""];
const REAL_KEYS = ["type", "id", "role", "content", "approved", "editedArgs", "$machine", "format", "~/"];
const key = fc.constantFrom(...ODD_KEYS, ...REAL_KEYS, "xstate$$type", "polluted");
const scalar = fc.oneof(
  fc.constantFrom(
    null,
    true,
    false,
    0,
    -1,
    1.5,
    2 ** 53,
    1e308,
    "",
    " ",
    "true",
    "\0",
    "\ud800",
    "x".repeat(300),
  ),
  fc.constantFrom("user", "tool", "assistant", "xstate.init", "resolved", "text", "binary", "~1"),
  key,
  fc.string({ unit: "binary", maxLength: 5 }),
);
const { junk } = fc.letrec<{ junk: unknown }>((tie) => ({
  junk: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.array(tie("junk"), { maxLength: 3 }),
    fc.array(fc.tuple(key, tie("junk")), { maxLength: 3 }).map(Object.fromEntries),
    fc.constant(JSON.parse('{"__proto__":{"polluted":1},"constructor":{"prototype":{"polluted":1}}}')),
  ),
}));

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [[]];
  return [
    [],
    ...Object.entries(value).flatMap(([name, part]) => pathsIn(part).map((path) => [name, ...path])),
  ];
}

function replaced(value: unknown, [name, ...rest]: string[], by: unknown): unknown {
  if (name === undefined) return by;
  const copy = Array.isArray(value) ? [...value] : { ...(value as object) };
  return Object.assign(copy, { [name]: replaced(Reflect.get(copy, name), rest, by) });
}

/** A valid body, with one part of it left out or replaced by junk. The largest number grows to read as Infinity. */
const damaged = (valid: unknown) =>
  fc
    .tuple(fc.constantFrom(...pathsIn(valid)), fc.option(junk, { nil: undefined }))
    .map(([path, by]) => (JSON.stringify(replaced(valid, path, by)) ?? "").replaceAll("1e+308", "1e999"));

const prototypes = () =>
  [Object, Array, Function, String].map(({ prototype }) => Object.getOwnPropertyDescriptors(prototype));
const clean = prototypes();
afterEach(() => {
  if (JSON.stringify(prototypes()) !== JSON.stringify(clean)) expect.fail("A prototype was changed");
});

const ENDED = /"type":"RUN_FINISHED"[^\n]*\n\n$/;

/** The owner's thread, waiting, and a way to send it a request that must do it no harm. */
async function target(way: string) {
  const made = await bank();
  const { server, call, start, read } = made;
  await start(way);
  const interruptId = (await read()).interrupts[0]!.id;
  const revisions = async () => {
    const rows = await server.store.threads({ workflow: "transfer", limit: 1e6 });
    return Promise.all(rows.map(async (row) => [row.key, (await server.store.read(row.key))?.revision]));
  };

  /** A refusal says why and changes nothing. A stream ends well. */
  async function send(route: string, body?: unknown) {
    const before = await revisions();
    const reply = await call(OWNER, route, body);
    await server.engine.idle();
    expect(server.errors).toEqual([]);
    expect(reply.status).toBeLessThan(500);
    if (reply.status >= 400) {
      expect(reply.json).toEqual({ error: { code: expect.any(String), message: expect.any(String) } });
      expect(await revisions()).toEqual(before);
    } else if (reply.text.startsWith("data:")) expect(reply.text).toMatch(ENDED);
    return reply;
  }
  return { ...made, interruptId, send };
}

describe("a generated request", { timeout: 300_000 }, () => {
  const call = { id: "c", type: "function", function: { name: "f", arguments: "{}" } };
  const request = (threadId: string, interruptId: string) => ({
    threadId,
    runId: "$run",
    parentRunId: "p",
    protocolVersion: "1.0",
    state: { note: "n", $machine: { runId: "start", digests: { note: "d" } } },
    messages: [
      { id: "$run-1", role: "user", content: [{ type: "binary", mimeType: "image/png", data: "AA==" }] },
      { id: "$run-2", role: "assistant", content: "", toolCalls: [call], metadata: {} },
      { id: "$run-3", role: "tool", toolCallId: "c", content: "done" },
    ],
    tools: [{ name: "f", description: "", parameters: { type: "object" } }],
    context: [{ description: "d", value: "v" }],
    forwardedProps: { event: { type: "note", pages: 1, extra: {} } },
    resume: [{ interruptId, status: "resolved", payload: { approved: "yes" } }],
  });

  test.for(["t", "$run"])(
    "to the endpoint, on thread %s, is refused or runs, and pays nothing",
    async (id) => {
      const { send, interruptId, paid } = await target("reviewing");
      const statuses = new Set<number>();
      let runs = 0;
      await fc.assert(
        fc.asyncProperty(damaged(request(id, interruptId)), async (body) => {
          fc.pre(!body.includes('"approved":true'));
          statuses.add((await send("POST /transfer", body.replaceAll("$run", `r${runs++}`))).status);
        }),
        { ...RUNS, numRuns: RUNS.numRuns * 2 },
      );
      expect([paid, statuses]).toEqual([[], new Set([200, 400])]);
    },
  );

  test("to an agent is refused or answered, whatever it shows the model", async () => {
    const model = scriptedModel(() => "Hello");
    const { url, errors } = await serve(workflow(agent({ name: "chat", model })));
    let runs = 0;
    await fc.assert(
      fc.asyncProperty(damaged(request("$run", "i")), async (body) => {
        const response = await post(url, body.replaceAll("$run", `r${runs++}`));
        const reply = `${response.status} ${await response.text()}`;
        expect(reply).toMatch(new RegExp(`^400 .*INVALID_REQUEST|^200 .*${ENDED.source}`, "s"));
        expect(errors).toEqual([]);
      }),
      RUNS,
    );
    expect(model.requests.length).toBeGreaterThan(RUNS.numRuns / 4);
  });

  test.for([
    ["events", { event: { type: "note", pages: 1, extra: {} }, key: null }],
    ["fork", { revision: 1, newThreadId: null, repeatEffects: false }],
    ["retry", { action: "output", output: {}, comment: "c" }],
    ["runs/start/cancel", {}],
  ] as const)("to /%s leaves the approval open", async ([route, valid]) => {
    const { send, read, interruptId } = await target("reviewing");
    await fc.assert(
      fc.asyncProperty(damaged(valid), async (body) => {
        await send(`POST /transfer/threads/t/${route}`, body);
      }),
      RUNS,
    );
    expect(await read()).toMatchObject({ status: "waiting", interrupts: [{ id: interruptId }] });
  });

  test("with odd ids and parameters in its URL changes nothing", async () => {
    const { send, read } = await target("reviewing");
    const before = await read();
    const encoded = fc.oneof(
      fc.constantFrom("%00", "%", "%ED%A0%80", "..%2F", "-1", "1e3", "1.5", "9".repeat(30), "x".repeat(300)),
      fc.constantFrom(...ODD_KEYS.filter(Boolean)),
    );
    const route = fc.constantFrom(
      ...["$", "$/machine", "$/threads", "transfer/threads", "transfer/threads/$", "transfer/threads/t"]
        .concat(["transfer/threads/t/history", "transfer/threads/$/audit", "-/inbox"])
        .map((path) => `GET /${path}`),
      "DELETE /transfer/threads/$",
      "POST /transfer/threads/t/runs/$/cancel",
      "POST /-/inbox/$",
    );
    const parameter = fc.tuple(
      fc.constantFrom("cursor", "limit", "status", "revision", "user", "user[a]"),
      encoded,
    );
    await fc.assert(
      fc.asyncProperty(route, encoded, fc.array(parameter, { maxLength: 2 }), async (path, id, query) => {
        await send(`${path.replace("$", id)}?${query.map((pair) => pair.join("=")).join("&")}`);
      }),
      RUNS,
    );
    expect(await read()).toEqual(before);
  });

  test("that is cut short, or is not text, is a 400", async () => {
    const { send, interruptId } = await target("reviewing");
    const whole = JSON.stringify(request("t", interruptId));
    const cut = fc.nat(whole.length - 1).map((length) => whole.slice(0, length));
    const bytes = fc.oneof(
      fc.uint8Array({ minLength: 4 }),
      cut.map((text) => gzipSync(text)),
    );
    await fc.assert(
      fc.asyncProperty(fc.oneof(cut, bytes), async (body) => {
        expect((await send("POST /transfer", body)).status).toBe(400);
      }),
      RUNS,
    );
  });
});

describe("a generated answer", { timeout: 300_000 }, () => {
  const shown = { to: "confidential payee", amount: 50 };
  const notBoolean = junk.filter((value) => typeof value !== "boolean");
  const invalid = fc.oneof(
    junk.filter((value) => typeof (value as { approved?: unknown } | null)?.approved !== "boolean"),
    fc.record({ approved: notBoolean, editedArgs: junk }),
    fc.record({ approved: fc.constant(true), editedArgs: junk.filter((value) => value !== null) }),
    junk.map((to) => ({ approved: true, editedArgs: { ...shown, to } })),
    junk
      .filter((amount) => typeof amount !== "number")
      .map((amount) => ({ approved: true, editedArgs: { ...shown, amount } })),
    fc.constant(JSON.parse('{"__proto__":{"approved":true}}')),
  );

  test("that is not valid leaves the thread as it was, by either route", async () => {
    const { send, read, interruptId, paid } = await target("reviewing");
    const before = await read();
    await fc.assert(
      fc.asyncProperty(invalid, async (payload) => {
        const answer = { status: "resolved", payload };
        const resume = { threadId: "t", runId: "r", messages: [], resume: [{ interruptId, ...answer }] };
        expect((await send(`POST /-/inbox/${interruptId}`, answer)).status).toBe(400);
        expect((await send("POST /transfer", resume)).text).toContain('"error":');
      }),
      RUNS,
    );
    expect([await read(), paid]).toEqual([before, []]);
    await send(`POST /-/inbox/${interruptId}`, { status: "resolved", payload: { approved: true } });
    expect(paid).toEqual([shown]);
  });

  test("that a schema lets through is stored and read back as plain data", async () => {
    const { send, read } = await target("asking");
    await fc.assert(
      fc.asyncProperty(junk, async (value) => {
        const { id } = (await read()).interrupts[0]!;
        await send(`POST /-/inbox/${id}`, { status: "resolved", payload: { value } });
        expect(JSON.parse(JSON.stringify((await read()).state.extra))).toEqual({ value });
      }),
      RUNS,
    );
  });
});
