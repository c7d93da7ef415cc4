// A server with default options on SQLite. It tells its parent its port, and its CPU time when asked.
import { agent, approval, createEngine, workflow } from "@waystate/core";
import { aguiRouter } from "@waystate/server";
import { sqlite } from "@waystate/sqlite";
import express from "express";
import { assign, createMachine } from "xstate";
import { z } from "zod";

const model = {
  provider: "local",
  name: "model",
  async *stream() {
    for (let n = 0; n < 10; n++) yield { type: "text", text: "some more words " };
  },
};

const review = approval({ message: "Pay?", approvers: { roles: ["finance"] } });
const payment = createMachine({
  id: "payment",
  initial: "reviewing",
  states: { reviewing: { invoke: { src: review, onDone: "end", onError: "end" } }, end: { type: "final" } },
});

const counter = createMachine({
  id: "counter",
  context: { count: 0 },
  on: { add: { actions: assign({ count: ({ context }) => context.count + 1 }) } },
});

const engine = await createEngine({
  store: sqlite(process.env.DB),
  logger: { debug() {}, info() {}, warn: console.error, error: console.error },
  workflows: [
    workflow(agent({ name: "chat", model })),
    workflow(payment),
    workflow(counter, { events: { add: z.object({}) } }),
  ],
  // One user sends thousands of requests here.
  rateLimit: false,
});

process.on("disconnect", () => process.exit());
process.on("message", () => process.send(process.cpuUsage()));

const authenticate = (request) => ({
  tenant: request.get("x-tenant") || undefined,
  user: "me",
  roles: ["finance"],
});
const server = express()
  .post("/parse", express.json({ limit: "16mb" }), (_, response) => response.end())
  .use(aguiRouter(engine, { authenticate }))
  .listen(0, "127.0.0.1", () => process.send(server.address().port));
