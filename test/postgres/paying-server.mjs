// A replica whose threads pay at a bank outside the process. On SIGTERM it only closes, so it ends once nothing is left open.
import { createEngine, task, workflow } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import { aguiRouter } from "@waystate/server";
import express from "express";
import pg from "pg";
import { setup } from "xstate";

const { url, options, bank, ownPool, skewMs = 0, delayMs } = JSON.parse(process.env.SETTINGS);

const realNow = Date.now;
Date.now = () => realNow() + skewMs;

const pay = task({ run: async ({ threadId }) => (await fetch(`${bank}/${threadId}`)).text() });
const machine = setup({ actors: { pay } }).createMachine({
  id: "flow",
  initial: delayMs ? "waiting" : "paying",
  states: {
    waiting: { after: { [delayMs ?? 0]: "paying" } },
    paying: { invoke: { src: "pay", onDone: "paid" } },
    paid: { type: "final" },
  },
});

const store = postgres(ownPool ? new pg.Pool({ connectionString: url }) : url, options);
const engine = await createEngine({ store, workflows: [workflow(machine)], keepOpenMs: 0 });
const server = express()
  .use("/agents", aguiRouter(engine, { authenticate: () => ({ user: "customer" }) }))
  .listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/agents`));

process.once("SIGTERM", () => {
  server.close();
  void engine.close({ runsMs: 0, effectsMs: 0 }).then(() => server.closeAllConnections());
});
