import { cpSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, expect, test } from "vitest";
import { tempDir } from "../support/temp-dir.js";
import { crashTest } from "./crash-test.js";
import { fastServer } from "./fast-server.js";

const KILLS = Number(process.env.CRASH_KILLS ?? 10);
const FIRST_SEED = Number(process.env.CRASH_SEED ?? 1);
const BATCH = 500;

type Counts = { [name: string]: number | Counts };
const totals: Counts = {};

function add(sum: Counts, counts: Counts) {
  for (const [name, count] of Object.entries(counts))
    if (typeof count === "number") sum[name] = ((sum[name] as number | undefined) ?? 0) + count;
    else add((sum[name] ??= {}) as Counts, count);
}

function print(label: string, counts: Counts) {
  if (process.env.CRASH_KILLS) console.log(label, JSON.stringify(counts));
}

afterAll(() => print("total", totals));

// Each batch has its own database and the next seed, so `CRASH_SEED` and 500 kills play any of them alone.
for (let batch = 0; batch * BATCH < KILLS; batch++) {
  const [kills, seed] = [Math.min(BATCH, KILLS - batch * BATCH), FIRST_SEED + batch];

  test(
    `${kills} kills lose no answer and repeat no payment (seed ${seed})`,
    { timeout: 120_000 + kills * 15_000 },
    async () => {
      const started = Date.now();
      const dir = tempDir();
      const [file, worldFile] = [join(dir, "threads.db"), join(dir, "world.jsonl")];
      const store = { module: "@waystate/sqlite", factory: "sqlite", args: [file] };
      const program = await fastServer();
      const { violations, ...report } = await crashTest({ store, program, worldFile, kills, seed });
      const seconds = Math.round((Date.now() - started) / 1000);
      const counts = { kills, violations: violations.length, seconds, ...report };
      add(totals, counts);
      print(`seed ${seed}`, counts);

      if (violations.length > 0) {
        const kept = mkdtempSync(join(tmpdir(), "waystate-crash-"));
        cpSync(dir, kept, { recursive: true });
        console.log([...violations, `The database and the ledger are in ${kept}`].join("\n"));
      }
      expect(violations).toEqual([]);
      expect(Object.values(report.killed).reduce((sum, count) => sum + count)).toBe(kills);
      expect(report.payments).toBeGreaterThan(0);
      expect(report.invoices.paid).toBeGreaterThan(0);
      const database = new Database(file, { readonly: true });
      expect(database.pragma("integrity_check", { simple: true })).toBe("ok");
      database.close();
    },
  );
}
