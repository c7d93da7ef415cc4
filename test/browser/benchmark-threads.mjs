// Times the operator's pages over many threads in SQLite. See docs/operating.md.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine, task, workflow } from "@waystate/core";
import { aguiRouter } from "@waystate/server";
import { sqlite } from "@waystate/sqlite";
import { studio } from "@waystate/studio";
import express from "express";
import { setup } from "xstate";
import { z } from "zod";
import { listingOf } from "../../packages/core/dist/workflow/listing.js";

const LOADS = 5;
const VENDORS = ["Acme Supplies", "Quayside Storage", "Northside Property", "City Power", "Harbour Print"];
const Order = z.object({ order: z.number(), vendor: z.string(), amount: z.number() });

const STEPS = [997, 7, 4];
const every = (step, target) => ({ guard: ({ context }) => context.order % step === 0, target });
const refuse = () => Promise.reject(new Error("The bank is down."));

/** One order in 997 is held, about a third wait in one of two states, and the rest have finished. */
const machine = setup({ actors: { pay: task({ run: refuse }) } }).createMachine({
  id: "order",
  context: ({ input }) => input,
  initial: "sorting",
  states: {
    sorting: {
      always: [every(STEPS[0], "paying"), every(STEPS[1], "shipping"), every(STEPS[2], "reviewing"), "paid"],
    },
    reviewing: { on: { approve: "shipping" } },
    shipping: { on: { deliver: "paying" } },
    paying: { invoke: { src: "pay", onDone: "paid" } },
    paid: { type: "final" },
  },
});
const orders = workflow(machine, {
  input: Order,
  events: { approve: z.object({}), deliver: z.object({}) },
  title: ({ order, vendor }) => `Payment of order ${order} to ${vendor}`,
  index: ({ order, vendor, amount }) => ({ order, vendor, amount }),
});

/**
 * The engine runs the held orders, and the first of each other kind. The rest go straight into the store, as that one's
 * commits with a key and a listing of their own, which takes a fraction of the time.
 */
async function seed(engine, store, size) {
  const commit = store.commit.bind(store);
  const patterns = new Map();
  const writes = [];
  for (let order = 1; order <= size; order++) {
    const input = { order, vendor: VENDORS[order % VENDORS.length], amount: (order * 7919) % 10_000 };
    const [user, threadId] = [`customer-${order % 1000}`, `t${order}`];
    const kind = STEPS.find((step) => order % step === 0);
    const pattern = patterns.get(kind);
    if (pattern) {
      const listing = listingOf(orders, threadId, input, console);
      const own = { key: { ...pattern[0].key, user, threadId }, listing, flush: false };
      writes.push(
        pattern.reduce((last, each) => last.then(() => commit({ ...each, ...own })), Promise.resolve()),
      );
    } else {
      const made = [];
      store.commit = (each) => (made.push(each), commit(each));
      const thread = { workflow: orders, identity: { user }, threadId };
      await engine.start({ ...thread, input });
      for await (const { status } of await engine.threads.watch(thread)) if (status !== "running") break;
      if (kind !== STEPS[0]) patterns.set(kind, made);
    }
    if (writes.length === 1000 || order === size) await Promise.all(writes.splice(0));
  }
}

/** From the start of the navigation, with nothing cached, to the first frame that has `selector`. */
async function timeToOpen(browser, url, selector) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(url, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    (wanted) => document.querySelector(wanted) && performance.now(),
    selector,
  );
  const ms = await shown.jsonValue();
  await page.close();
  return Math.round(ms);
}

/** Gives a row of figures for each page. */
export async function manyThreads(browser, size) {
  const dir = mkdtempSync(join(tmpdir(), "waystate-"));
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const store = sqlite(join(dir, "threads.db"));
  const engine = await createEngine({ workflows: [orders], store, logger });
  const authenticate = () => ({ user: "staff", roles: ["operator"] });
  const server = express()
    .use("/agents", aguiRouter(engine, { authenticate, operatorRole: "operator" }))
    .use(studio({ api: "/agents" }))
    .listen(0, "127.0.0.1");
  try {
    await once(server, "listening");
    await seed(engine, store, size);
    console.log((await store.counts({ workflow: "order", tenant: "" })).statuses);
    const where = JSON.stringify({ vendor: "Acme Supplies", amount: { gte: 5000 } });
    const list = (filter) => [`threads?${new URLSearchParams(filter)}`, ".thread-rows"];
    const pages = {
      "the dashboard": ["dashboard?workflow=order", ".state-count"],
      "all threads": list({}),
      "by state and two fields": list({ workflow: "order", state: "reviewing", where }),
      "by owner and status": list({ user: "customer-7", status: "waiting" }),
      'search for "payment of order 7"': list({ text: "payment of order 7" }),
    };
    const rows = {};
    for (const [name, [address, selector]] of Object.entries(pages)) {
      const url = `http://127.0.0.1:${server.address().port}/#/-/${address}`;
      const times = [];
      while (times.length < LOADS) times.push(await timeToOpen(browser, url, selector));
      times.sort((a, b) => a - b);
      rows[name] = { "median ms": times[LOADS >> 1], "slowest ms": times.at(-1) };
    }
    return rows;
  } finally {
    await engine.close();
    server.close();
    rmSync(dir, { recursive: true });
  }
}
