import { expect, test } from "vitest";
import { ownServer } from "../postgres/rig.js";
import { type InvoiceOptions, onSqlite, runInvoices } from "./run-invoices.js";

const { INVOICES = 10_000, SEED: seed = 1, FAULT: fault } = process.env;
const count = Number(INVOICES);

async function measure(name: string, options: Pick<InvoiceOptions, "store" | "servers">) {
  let shown = 0;
  const { violations, report } = await runInvoices({
    ...options,
    count,
    seed,
    fault,
    perMonth: 200,
    // Lives grow with the run, or starting servers would take most of it.
    stretch: Math.ceil(count / 25),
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
}

test(`${count} invoices on SQLite`, () => measure("SQLite", { store: onSqlite() }));

test(`${count} invoices on three PostgreSQL replicas`, async () => {
  const { url } = await ownServer();
  await measure("PostgreSQL", {
    store: { module: "@waystate/postgres", factory: "postgres", args: [url] },
    servers: 3,
  });
});
