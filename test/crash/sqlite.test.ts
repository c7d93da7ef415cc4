import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { tempDir } from "../support/temp-dir.js";
import { crashTest } from "./crash-test.js";

const kills = Number(process.env.CRASH_KILLS ?? 10);
const seed = process.env.CRASH_SEED ?? 1;

test(
  `${kills} kills lose no answer and repeat no payment (seed ${seed})`,
  { timeout: 120_000 + kills * 15_000 },
  async () => {
    const file = join(tempDir(), "threads.db");
    const store = { module: "@waystate/sqlite", factory: "sqlite", args: [file] };
    const { violations, ...report } = await crashTest({ store, kills, seed });
    if (process.env.CRASH_KILLS) console.log(report);

    expect(violations).toEqual([]);
    expect(Object.values(report.killed).reduce((sum, count) => sum + count)).toBe(kills);
    expect(report.payments).toBeGreaterThan(0);
    const database = new Database(file, { readonly: true });
    expect(database.pragma("integrity_check", { simple: true })).toBe("ok");
    database.close();
  },
);
