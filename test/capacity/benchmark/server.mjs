// A shared server with default limits on SQLite. It tells its parent its port, and its memory when asked.
import { monitorEventLoopDelay } from "node:perf_hooks";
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
const dump = tool({
  description: "Dumps.",
  readOnly: true,
  run: () => sleep(50).then(() => Buffer.alloc(8_000_000, "x").toString()),
});

let fired = 0;
const engine = await createEngine({
  store: sqlite(process.env.DB),
  logger: { debug() {}, info() {}, warn() {}, error() {} },
  workflows: [
    workflow(agent({ name: "chat", model: replying(10) })),
    workflow(agent({ name: "instant", model: replying(0) })),
    workflow(agent({ name: "endless", model: endless })),
    workflow(agent({ name: "dumps", model: dumping, tools: { dump } })),
    timer(() => {
      fired++;
    }),
  ],
});

const delay = monitorEventLoopDelay({ resolution: 5 });
delay.enable();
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
  process.send({ fired, heapMb, peakHeapMb, peakResidentMb, longestHoldMs: delay.max / 1e6 });
  peak = { heap: 0, resident: 0 };
  delay.reset();
});

const authenticate = (request) => ({ tenant: request.get("x-tenant"), user: request.get("x-user") });
const server = express()
  .use(aguiRouter(engine, { authenticate }))
  .listen(0, "127.0.0.1", 4096, () => process.send(server.address().port));
