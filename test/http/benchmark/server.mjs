import { createServer } from "node:http";
// One server with default options on SQLite. It tells its parent its port, and then does what the parent asks.
import { getRequestListener } from "@hono/node-server";
import { approval, createEngine, workflow } from "@waystate/core";
import { aguiHandler, aguiRouter } from "@waystate/server";
import { sqlite } from "@waystate/sqlite";
import express from "express";
import { Hono } from "hono";
import { assign, createMachine } from "xstate";

const machine = createMachine({
  id: "counter",
  context: { count: 0 },
  on: { add: { actions: assign({ count: ({ context }) => context.count + 1 }) } },
});
const asking = createMachine({ id: "asking", invoke: { src: approval({ approvers: {} }) } });
// Everybody may read the one thread that all of them watch.
const authorize = ({ action, thread, allowed }) => allowed || (action === "read" && thread.user === "host");
const engine = await createEngine({
  store: sqlite(process.env.DB),
  workflows: [workflow(machine), workflow(asking)],
  authorize,
});

function hono() {
  const authenticate = ({ headers }) => ({ user: headers.get("x-user") });
  const handler = aguiHandler(engine, { authenticate, basePath: "/" });
  return getRequestListener(new Hono().all("*", (context) => handler(context.req.raw)).fetch);
}

const LISTENERS = {
  Express: () =>
    express().use(aguiRouter(engine, { authenticate: (request) => ({ user: request.get("x-user") }) })),
  Hono: hono,
  // What an open response costs with no framework and no engine.
  "node:http alone": () => (_request, response) => void response.write("data: {}\n\n"),
};

const now = () => Number(process.hrtime.bigint()) / 1e6;
const thread = (user) => ({ workflow: "counter", threadId: "t", identity: { user } });
const TASKS = {
  async start(users) {
    for (const user of users) await engine.start(thread(user));
    await engine.idle();
  },
  /** Resolves with when the change began, on a clock that all processes of a machine share. */
  async change(user) {
    const began = now();
    await engine.send({ ...thread(user), event: { type: "add" } });
    return began;
  },
  /** The same for an approval that everybody may answer. */
  async askAll(user) {
    const began = now();
    await engine.start({ workflow: "asking", identity: { user } });
    return began;
  },
  async memory() {
    for (let n = 0; n < 3; n++) await globalThis.gc({ type: "major", execution: "async" });
    return process.memoryUsage();
  },
  async emptied() {
    while (open > 0) await new Promise((resolve) => setTimeout(resolve, 50));
  },
};

let open = 0;
const server = createServer(LISTENERS[process.argv[2]]())
  .on("connection", (socket) => (open++, socket.on("close", () => open--)))
  .listen(0, "127.0.0.1", 4096, () => process.send(server.address().port));
process.on("disconnect", () => process.exit());
process.on(
  "message",
  ({ task, given }) => void TASKS[task](given).then((result) => process.send({ result })),
);
