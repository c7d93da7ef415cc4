import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { agent, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import type { Site } from "../crash/caller.js";
import { SERVER } from "../crash/crash-test.js";
import { PLAN_NAMES, play } from "../crash/customers.js";
import { judge } from "../crash/invariants.js";
import type { Case } from "../crash/plans.js";
import { fileWorld } from "../crash/world.js";
import { connect } from "../support/client.js";
import { drive } from "../support/drive.js";
import { fillable } from "../support/fillable.js";
import { payment } from "../support/payment.js";
import { post, serve } from "../support/serve.js";
import { spawnServer } from "../support/server-process.js";
import { tempDir } from "../support/temp-dir.js";
import { until } from "../support/waiting.js";

const LONG = "x".repeat(50_000);

test("an answer that does not fit is refused by either route, pays nothing, and is taken once there is room", async () => {
  const { store, fill, free } = fillable();
  const { flow, paid } = payment();
  const { url, base, errors } = await serve(flow, { store });
  const client = connect(url);
  const { id } = (await client.send("pay")).interrupts[0]!;
  const before = await (await fetch(`${url}/threads/thread`)).json();
  const payload = { approved: true, comment: LONG };

  fill();
  const streamed = await client.answer(payload);
  const posted = await post(`${base}/-/inbox/${id}`, { status: "resolved", payload });
  expect(streamed.error?.code).toBe("STORE_FAILED");
  expect([posted.status, await posted.json()]).toMatchObject([503, { error: { code: "STORE_FAILED" } }]);
  expect(errors[0]).toMatchObject({ cause: { code: "SQLITE_FULL" } });
  expect([paid, await (await fetch(`${url}/threads/thread`)).json()]).toEqual([[], before]);

  free();
  expect([(await client.answer(payload)).value, paid.length]).toEqual(["paid", 1]);
});

test("a reply that does not fit is kept, and stored once there is room, with no second call to the model", async () => {
  const { store, fill, free } = fillable();
  const model = scriptedModel([() => (fill(), LONG)]);
  const thread = await drive(workflow(agent({ name: "chat", model })), { store });
  const run = thread.send("Hi");
  await until(() => thread.errors.length > 0);
  free();
  expect((await run).error).toBeUndefined();
  expect((await thread.run()).messages.map(({ content }) => content)).toEqual(["Hi", LONG]);
});

test("a server whose writes the system cuts short stays up, and has lost nothing after a restart", async () => {
  const [file, worldFile] = [join(tempDir(), "threads.db"), join(tempDir(), "world.jsonl")];
  const store = { module: "@waystate/sqlite", factory: "sqlite", args: [file] };
  const env = { SETTINGS: JSON.stringify({ store, worldFile }) };
  const world = fileWorld(worldFile);
  const cramped = spawnServer(SERVER, env, ["sh", "-c", 'ulimit -f 3000 && exec "$@"', "sh"]);
  let server = cramped;
  let restarted: Promise<unknown> | undefined;

  async function makeRoom() {
    const stillReads = await fetch(`${await cramped.listening}/-/inbox`, { headers: { "x-user": "a" } });
    await cramped.kill();
    server = spawnServer(SERVER, env);
    return stillReads.status;
  }
  const site: Site = {
    world,
    base: async () => (await server.listening)!,
    async pause() {
      if (cramped.stderr().includes("STORE_FAILED")) await (restarted ??= makeRoom());
      await sleep(25);
    },
  };
  // How soon the log is full depends on how many commits happen to share a transaction.
  const cases: Case[] = [];
  while (!restarted && cases.length < 100) {
    const round = PLAN_NAMES.map((plan, index) => ({ plan, threadId: `thread-${cases.length + index}` }));
    cases.push(...round);
    await Promise.all(round.map((each) => play(site, each)));
  }

  expect(await restarted).toBe(200);
  expect(cramped.stderr()).toMatch(/disk I\/O error|disk is full/);
  expect((await judge(site, cases)).violations).toEqual([]);
  const database = new Database(file, { readonly: true });
  expect(database.pragma("integrity_check", { simple: true })).toBe("ok");
  database.close();
});
