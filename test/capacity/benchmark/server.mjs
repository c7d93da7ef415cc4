// A shared server with default limits on SQLite. It tells its parent its port, and its memory when asked.
import { setTimeout as sleep } from "node:timers/promises";
import { agent, createEngine, tool, workflow } from "@waystate/core";
import { aguiRouter } from "@waystate/server";
import { sqlite } from "@waystate/sqlite";
import express from "express";
import { timer } from "./timer.mjs";

const model = (stream) => ({ provider: "local", name: "model", stream });

/** It serialises its request, as an adapter does. */
const replying = (gapMs) =>
  model(async function* ({ messages }) {
    Buffer.from(JSON.stringify(messages));
    for (let n = 0; n < 20; n++) {
      if (gapMs) await sleep(gapMs);
      yield { type: "text", text: "word " };
    }
  });

const endless = model(async function* ({ messages }) {
  const length = Number(messages.at(-1).content);
  for (let n = 0; ; n++) {
    yield { type: "text", text: Buffer.alloc(length, String(n)).toString() };
    await new Promise(setImmediate);
  }
});

const dumping = model(async function* ({ messages }) {
  yield messages.at(-1).role === "user"
    ? { type: "tool-call", call: 0, name: "dump" }
    : { type: "text", text: "Done." };
});
const dump = {
  description: "Dumps.",
  readOnly: true,
  run: () => sleep(50).then(() => Buffer.alloc(8_000_000, "x").toString()),
};

const calling = model(async function* ({ messages }) {
  const { role, content } = messages.at(-1);
  if (role !== "user") return yield { type: "text", text: "Done." };
  for (let call = 0; call < Number(content); call++) yield { type: "tool-call", call, name: "look" };
});
const look = tool({ description: "Looks.", readOnly: true, run: () => "Nothing." });

let fired = 0;
const engine = await createEngine({
  store: sqlite(process.env.DB),
  logger: { debug() {}, info() {}, warn() {}, error() {} },
  queues: { dumps: { perTenant: 1 } },
  workflows: [
    workflow(agent({ name: "chat", model: replying(10) })),
    workflow(agent({ name: "instant", model: replying(0) })),
    workflow(agent({ name: "endless", model: endless })),
    workflow(agent({ name: "dumps", model: dumping, tools: { dump: tool(dump) } })),
    workflow(agent({ name: "queued", model: dumping, tools: { dump: tool({ ...dump, queue: "dumps" }) } })),
    workflow(agent({ name: "calls", model: calling, tools: { look } })),
    timer(() => {
      fired++;
    }),
  ],
});

const cpuMs = ({ user, system } = process.cpuUsage()) => (user + system) / 1000;
let [longestHoldMs, beat] = [0, { at: performance.now(), cpu: cpuMs() }];
setInterval(() => {
  const last = beat;
  beat = { at: performance.now(), cpu: cpuMs() };
  // Time in which other processes had the cores is not the server's doing.
  longestHoldMs = Math.max(longestHoldMs, Math.min(beat.at - last.at, beat.cpu - last.cpu));
}, 5);

let peak = { heap: 0, resident: 0 };
setInterval(() => {
  const { heapUsed, rss } = process.memoryUsage();
  peak = { heap: Math.max(peak.heap, heapUsed), resident: Math.max(peak.resident, rss) };
}, 50);

process.on("disconnect", () => process.exit());
process.on("message", ({ collect }) => {
  if (collect) globalThis.gc();
  const [heapMb, peakHeapMb, peakResidentMb] = [process.memoryUsage().heapUsed, peak.heap, peak.resident].map(
    (bytes) => bytes / 1e6,
  );
  process.send({ fired, heapMb, peakHeapMb, peakResidentMb, longestHoldMs, cpuMs: cpuMs() });
  peak = { heap: 0, resident: 0 };
  longestHoldMs = 0;
});

const authenticate = (request) => ({ tenant: request.get("x-tenant"), user: request.get("x-user") });
const server = express()
  .use(aguiRouter(engine, { authenticate }))
  .listen(0, "127.0.0.1", 4096, () => process.send(server.address().port));
