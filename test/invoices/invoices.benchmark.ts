import { expect, test } from "vitest";
import { ownServer } from "../postgres/rig.js";
import { onSqlite, runInvoices } from "./run-invoices.js";

const { INVOICES = 10_000, SEED: seed = 1, FAULT: fault } = process.env;
const count = Number(INVOICES);

async function onPostgres() {
  return { module: "@waystate/postgres", factory: "postgres", args: [(await ownServer()).url] };
}

test.for([
  { name: "SQLite", servers: 1, makeStore: onSqlite },
  { name: "PostgreSQL", servers: 3, makeStore: onPostgres },
])(`${count} invoices on $name`, async ({ name, servers, makeStore }) => {
  let shown = 0;
  const { violations, report } = await runInvoices({
    store: await makeStore(),
    servers,
    count,
    seed,
    fault,
    perMonth: 200,
    // Lives grow with the run, or starting servers would take most of it.
    stretch: Math.max(80, Math.ceil(count / 25)),
    escalateAfterMs: 20_000,
    pollMs: 1000,
    patienceMs: 180_000,
    onProgress(ended, total) {
      if (ended - shown >= total / 50)
        console.log(`${name}: ${(shown = ended)} of ${total} threads have ended`);
    },
  });
  console.log(name, { ...report, violations: violations.length });
  expect(violations.slice(0, 40)).toEqual([]);
  expect(report.kills).toBeGreaterThan(0);
});
