// npm run bench:growth [-- ROW ...]: each cost that could grow, at one size and at ten times it.
import { createEngine, task, workflow } from "@waystate/core";
import { mapEach } from "@waystate/patterns";
import { sqlite } from "@waystate/sqlite";
import { collectRun, simulatedClock } from "@waystate/testing";
import { createMachine } from "xstate";
import { quantile, show } from "../../postgres/benchmark/figures.mjs";
import { Chat } from "./chat.mjs";
import { launch, runRows } from "./launch.mjs";
import { saying } from "./post.mjs";

const SAMPLES = 9;
/** A sample is the mean of this many, so that it has its share of collections. */
const BATCH = 20;

function compare(what, [small, large]) {
  show(what, { small, large, ratio: large / small });
}

async function call(url, { tenant = "", body } = {}) {
  const headers = { "content-type": "application/json", "x-tenant": tenant };
  const response = await fetch(url, { headers, ...(body && { method: "POST", body }) });
  const text = await response.text();
  if (!response.ok) throw new Error(`${url} failed: ${text}`);
  return text;
}

/** The median of the server's CPU time for one step, for each subject. They take turns, and the first round only warms up. */
async function cpuOf(server, subjects, prepare) {
  const samples = subjects.map(() => []);
  for (let round = 0; round <= SAMPLES; round++) {
    for (const [index, subject] of subjects.entries()) {
      const step = await prepare(subject);
      const before = await server.ask();
      for (let n = 0; n < BATCH; n++) await step();
      const { user, system } = await server.ask();
      if (round > 0) samples[index].push((user + system - before.user - before.system) / 1000 / BATCH);
    }
  }
  return samples.map((each) => quantile(each, 0.5));
}

async function chat(DB) {
  const server = await launch(DB, "growth-server.mjs");
  const url = `${server.base}/chat`;
  const fork = async ({ threadId }) =>
    JSON.parse(await call(`${url}/threads/${threadId}/fork`, { body: "{}" })).threadId;
  const chats = [new Chat(url), new Chat(url)];
  for (const [index, turns] of [200, 2000].entries())
    for (let n = BATCH / 2; n < turns; n++) await chats[index].turn({ all: false });

  for (const [client, all] of Object.entries({ "sends what is new": false, "sends every message": true })) {
    const bytes = new Map();
    // Each sample has a fork of its own, so that the chat is no longer for the next.
    const cpu = await cpuOf(server, chats, async (original) => {
      const copy = new Chat(url, await fork(original));
      await copy.turn({ all: false });
      return async () => bytes.set(original, await copy.turn({ all }));
    });
    compare(`turn 200 and 2,000, from a client that ${client}: CPU (ms)`, cpu);
    compare("  bytes of the response", [...bytes.values()]);
  }
  const bodies = chats.map((each) => each.body({ all: true }));
  const parse = (body) => () => call(`${server.base}/parse`, { body });
  compare(
    "  Express alone, which only reads and parses that request: CPU (ms)",
    await cpuOf(server, bodies, parse),
  );
  await server.stop();
}

/** A fork at the head of a thread with few messages, and many commits. */
async function fork(DB) {
  const server = await launch(DB, "growth-server.mjs");
  const urls = [500, 5000].map((count) => `${server.base}/counter/threads/${count}`);
  for (const [index, count] of [500, 5000].entries()) {
    await call(`${server.base}/counter`, { body: saying("Count", { threadId: String(count) }) });
    for (let n = 0; n < count; n++) await call(`${urls[index]}/events`, { body: '{"type":"add"}' });
  }
  const cpu = await cpuOf(server, urls, (url) => () => call(`${url}/fork`, { body: "{}" }));
  compare("a fork at the head, after 500 and 5,000 events: CPU (ms)", cpu);
  await server.stop();
}

async function inbox(DB) {
  const server = await launch(DB, "growth-server.mjs");
  const tenants = ["500", "5000"];
  for (const tenant of tenants)
    for (let n = 0; n < Number(tenant); n++)
      await call(`${server.base}/payment`, { tenant, body: saying("Pay") });
  const cpu = await cpuOf(server, tenants, (tenant) => () => call(`${server.base}/-/inbox`, { tenant }));
  compare("an approver's inbox page, behind 500 and 5,000 requests of their own: CPU (ms)", cpu);
  await server.stop();
}

/** Starts a thread of `logic` in this process. */
async function started(DB, logic) {
  const [store, clock, flow] = [sqlite(DB, { synchronous: "normal" }), simulatedClock(), workflow(logic)];
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const engine = await createEngine({ workflows: [flow], store, clock, logger });
  const input = JSON.parse(saying("Go", { threadId: "t" }));
  const { error } = await collectRun(engine.run({ workflow: flow, identity: { user: "me" }, input }));
  return { engine, store, clock, error };
}

async function polling(DB) {
  const look = task({ idempotent: true, run() {} });
  const states = {
    waiting: { after: { 60_000: "looking" } },
    looking: { invoke: { src: look, onDone: "waiting" } },
  };
  const { engine, store, clock } = await started(
    DB,
    createMachine({ id: "poll", initial: "waiting", states }),
  );
  const key = { tenant: "", user: "me", workflow: "poll", threadId: "t" };
  const commits = [];
  for (const polls of [500, 4500]) {
    await clock.advance(polls * 60_000, () => engine.idle());
    commits.push((await store.history(key, { limit: 100_000 })).length);
  }
  compare("a thread that has polled 500 and 5,000 times: stored commits", commits);
  await engine.close();
}

async function mapping(DB) {
  const effects = [0, 0];
  for (const [index, length] of [10_000, 100_000].entries()) {
    const work = task({ run: () => (effects[index]++, "x".repeat(1000)) });
    const items = () => Array.from({ length }, (_, n) => n);
    const batch = mapEach({ name: "batch", agent: work, items, aggregate: () => "Done" });
    const { engine, error } = await started(DB + index, batch);
    if (error?.code !== "STATE_TOO_LARGE") throw new Error("The list was not refused.");
    await engine.close();
  }
  compare("mapEach over 10,000 and 100,000 results of 1 KB: effects before it refuses", effects);
}

const ROWS = { chat, fork, inbox, polling, mapping };
await runRows(Object.keys(ROWS), (name, DB) => ROWS[name](DB));
