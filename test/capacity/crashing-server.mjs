// Serves a workflow whose step kills the process, in the way that POISON names, beside one whose step is only slow.
import { appendFileSync } from "node:fs";
import { createEngine, task, workflow } from "@waystate/core";
import { aguiRouter, singleUser } from "@waystate/server";
import { sqlite } from "@waystate/sqlite";
import express from "express";
import { fromPromise, setup } from "xstate";

const { DB, DEATHS, POISON, SLOW_MS, AHEAD_MS } = process.env;

function die() {
  if (!POISON) return;
  appendFileSync(DEATHS, "x");
  process.kill(process.pid, "SIGKILL");
}

let isUp = false;
const end = { type: "final" };
const actors = {
  task: task({ idempotent: true, run: die }),
  // The first start of a promise comes before any commit, and would leave no thread.
  promise: fromPromise(() => (isUp ? new Promise(() => {}) : Promise.resolve(die()))),
  slow: task({ idempotent: true, run: () => new Promise((resolve) => setTimeout(resolve, Number(SLOW_MS))) }),
};
const flow = (id, working) =>
  workflow(setup({ actors }).createMachine({ id, initial: "working", states: { working, end } }));

const clock = {
  now: () => Date.now() + Number(AHEAD_MS),
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
  at(time, callback) {
    const timer = setTimeout(() => callback(), Math.max(time - clock.now(), 0) + 1);
    return () => clearTimeout(timer);
  },
};
const engine = await createEngine({
  store: sqlite(DB),
  clock,
  logger: { debug() {}, info() {}, warn() {}, error() {} },
  workflows: [
    flow("task", {
      after: { 60_000: { target: ".calling" } },
      initial: "idle",
      states: { idle: {}, calling: { invoke: { src: "task", onDone: "#task.end" } } },
    }),
    flow("action", { after: { 60_000: { target: "end", actions: die } } }),
    flow("promise", { invoke: { src: "promise", onDone: "end" } }),
    flow("slow", { invoke: { src: "slow", onDone: "end" } }),
  ],
});
isUp = AHEAD_MS === "0";
const server = express()
  .use("/agents", aguiRouter(engine, { authenticate: singleUser }))
  .listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/agents`));
