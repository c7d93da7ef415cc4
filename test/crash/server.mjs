// The server that the crash test kills. SETTINGS is JSON: { store, worldFile, dieAt }.
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createEngine } from "@waystate/core";
import { aguiRouter } from "@waystate/server";
import express from "express";
import { moneyWorkflows } from "./workflows.mjs";

const { store: spec, worldFile, dieAt } = JSON.parse(process.env.SETTINGS);
process.stdin.on("end", () => process.exit(1)).resume();

const record = (fact) => appendFileSync(worldFile, `${JSON.stringify(fact)}\n`);

// A kill from outside seldom lands in these narrow windows, so the server also kills itself in them.
let passed = 0;
function point(name) {
  if (name !== dieAt?.point || ++passed !== dieAt.count) return;
  if (dieAt.signal) console.error(dieAt.signal);
  process.kill(process.pid, dieAt.signal ?? "SIGKILL");
}

const store = (await import(spec.module))[spec.factory](...spec.args);
const commit = store.commit.bind(store);
store.commit = async (given) => {
  point("before a commit");
  await commit(given);
  point("after a commit");
};

const engine = await createEngine({
  store,
  workflows: moneyWorkflows({
    delay: () => sleep(3),
    record(fact) {
      if (fact.type === "payment") point("before a payment");
      record(fact);
      if (fact.type === "payment") point("after a payment");
    },
  }),
  // Shorter than some timers and longer than others, so that both a run and the store fire them.
  keepOpenMs: 20,
  onInterrupt: ({ id, threadId }) => record({ type: "notified", threadId, id }),
});

const authenticate = (request) => ({
  user: request.get("x-user"),
  roles: request.get("x-roles")?.split(","),
});
const server = express()
  .get("/idle", (_, response) => engine.idle().then(() => response.end()))
  .use("/agents", aguiRouter(engine, { authenticate, operatorRole: "operator" }))
  .listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/agents`));
