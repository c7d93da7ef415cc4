// npm run bench:where [-- sqlite | postgres]. The second needs Node 22.12, Linux and PostgreSQL's server programs.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { quantile } from "../figures.mjs";
import { withSite } from "../site.mjs";
import { fillPostgres, fillSqlite } from "./fill.mjs";
import { inboxOf } from "./inbox.mjs";
import { flow, queriesAt } from "./invoices.mjs";

const SIZES = [10_000, 100_000, Number(process.env.THREADS ?? 1_000_000)];
const OWN_REQUESTS = [500, 5000, 50_000];
const SECONDS_EACH = 2;
const scope = { workflow: flow, identity: { user: "operator", privilege: "operator" }, user: "*" };

/** The calls take turns, and the 10th percentile is that of calls which nothing else on the machine cut into. */
async function compare(name, calls) {
  const times = calls.map(() => []);
  const found = [];
  for (
    const until = performance.now() + SECONDS_EACH * 1000;
    performance.now() < until || times[0].length < 7;
  )
    for (const [index, call] of calls.entries()) {
      const start = performance.now();
      found[index] = await call();
      times[index].push(performance.now() - start);
    }
  const quick = times.map((each) => quantile(each, 0.1));
  const cells = quick.map((ms, index) => `${ms.toFixed(2)} ms (${found[index]})`.padStart(21));
  console.log(`${name.padEnd(40)}${cells.join("")}${(quick.at(-1) / quick[0]).toFixed(1).padStart(7)}×`);
}

const heading = (name, sizes) =>
  console.log(`\n${name.padEnd(40)}${sizes.map((size) => size.toLocaleString("en").padStart(21)).join("")}`);

async function measure(name, { storeOf, fill, settle }) {
  const engines = [];
  const open = async (store) => engines[engines.push(await createEngine({ workflows: [flow], store })) - 1];
  try {
    for (const size of SIZES) {
      await open(storeOf(`threads_${size}`));
      await fill(`threads_${size}`, size);
    }
    await settle?.();
    heading(`${name}: a list, by threads`, SIZES);
    for (const query of Object.keys(queriesAt(0)))
      await compare(
        query,
        SIZES.map((size, index) => {
          const options = { ...scope, ...queriesAt(size)[query], limit: 50 };
          return async () => (await engines[index].threads.list(options)).items.length;
        }),
      );
    for (const user of ["*", "webhook", "ann"])
      await compare(
        `counts, of ${user}`,
        engines.map(({ threads }) => async () => {
          const { states } = await threads.count({ ...scope, user });
          return states.reduce((sum, { count }) => sum + count, 0);
        }),
      );

    heading(`${name}: an inbox, by own requests`, OWN_REQUESTS);
    const inboxes = [];
    for (const own of OWN_REQUESTS) {
      const store = storeOf(`inbox_${own}`);
      await open(store);
      inboxes.push(await inboxOf(store, own));
    }
    for (const others of [0, 100, 5000]) {
      for (const inbox of inboxes) await inbox.addOthers(others);
      await settle?.();
      for (const byDeadline of [false, true])
        await compare(
          `before ${others} others, ${byDeadline ? "by deadline" : "oldest first"}`,
          inboxes.map((inbox) => () => inbox.page(byDeadline)),
        );
    }

    heading(`${name}: once, by threads`, SIZES);
    process.stdout.write("erasing a user who has no thread".padEnd(40));
    for (const engine of engines.slice(0, SIZES.length)) {
      const start = performance.now();
      await engine.erase({ identity: scope.identity, user: "nobody" });
      process.stdout.write(`${(performance.now() - start).toFixed(0)} ms`.padStart(21));
    }
    console.log();
  } finally {
    for (const engine of engines) await engine.close();
  }
  console.log(`  (load average ${loadavg()[0].toFixed(1)})`);
}

const STORES = {
  async sqlite() {
    const dir = mkdtempSync(join(tmpdir(), "waystate-bench-"));
    await measure("SQLite", {
      storeOf: (name) => sqlite(join(dir, name)),
      fill: (name, size) => fillSqlite(join(dir, name), size),
    }).finally(() => rmSync(dir, { recursive: true }));
  },
  async postgres() {
    const { postgres } = await import("@waystate/postgres");
    await withSite(({ url, rows }) =>
      measure("PostgreSQL", {
        storeOf: (schema) => postgres(url, { schema }),
        fill: (schema, size) => fillPostgres(rows, schema, size),
        settle: () => rows("VACUUM ANALYZE"),
      }),
    );
  },
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STORES);
if (wanted.some((name) => !(name in STORES))) throw new Error("The stores are: sqlite, postgres.");
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
console.log("Each time is the 10th percentile, with how much was found in brackets.");
for (const name of wanted) await STORES[name]();
