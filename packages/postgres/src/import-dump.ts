import type { ClaimDump, StoreDump, ThreadDump, ThreadKey } from "@waystate/core";
import type pg from "pg";
import type { PgBoss } from "pg-boss";
import { PATIENT } from "./connections/limits.js";
import { cannotOpen, Database, type Sql } from "./database.js";
import { digest, keyDigest } from "./digest.js";
import { importClaim } from "./import-claims.js";
import { importThread } from "./import-thread.js";
import { type HookJobData, HOOKS, jobOf } from "./jobs/job.js";
import { startBoss } from "./jobs/start-boss.js";
import { importMarkers } from "./markers.js";
import type { PostgresOptions } from "./options.js";

/** The options of {@link importDump}. */
export interface ImportOptions extends Pick<PostgresOptions, "schema"> {
  /** Called after each batch of threads has been committed. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** What became of the threads and claims of a dump. */
export interface ImportReport {
  imported: number;
  /** How many an earlier import had brought already. */
  skipped: number;
  /** Those that PostgreSQL has in another state, which this import did not put there. They were left alone. */
  conflicts: ThreadKey[];
  /** The dump's claims on keys that PostgreSQL has another claim on, which it keeps. The effect may have run in both. */
  claimConflicts: ClaimDump[];
}

type ThreadReport = Omit<ImportReport, "claimConflicts">;

const BATCH = 50;

/**
 * Copies every thread of another store, with its history, timers, interrupts and audit trail, and every claim,
 * and closes the dump. It can be run again, also after an interruption: it brings only what is new, and overwrites
 * no progress.
 *
 * @example await importDump(dumpSqlite("waystate.db"), url);
 */
export async function importDump(
  dump: StoreDump,
  connection: string | pg.Pool,
  options: ImportOptions = {},
): Promise<ImportReport> {
  let db: Database | undefined;
  let boss: PgBoss | undefined;
  try {
    db = new Database(connection, options);
    // Whatever fails in the background also fails the next statement.
    boss = await startBoss(db, () => {}).catch((error: unknown): never => {
      throw cannotOpen(error);
    });
    db.limits = PATIENT;
    // Claims come first, so that an interrupted import leaves no thread without its claims.
    const claimConflicts = await importClaims(db, dump);
    const report = await importThreads(db, boss, dump, options);
    await importNotifications(db, boss, dump);
    await importMarkers(db, dump);
    // Until autovacuum notices the new rows, queries would be planned for empty tables.
    for (const table of [
      "threads",
      "commits",
      "messages",
      "receipts",
      "interrupts",
      "audiences",
      "audit",
      "claims",
      "states",
      "listings",
      "terms",
    ])
      await db.rows(`ANALYZE ${db.schema}.${table}`);
    return { ...report, claimConflicts };
  } finally {
    dump.close();
    await boss?.stop();
    await db?.close();
  }
}

async function importClaims(db: Database, { claims = [] }: StoreDump): Promise<ClaimDump[]> {
  const conflicts: ClaimDump[] = [];
  await inBatches(db, claims, async (sql, claim) => {
    if ((await importClaim(db, sql, claim)) === "conflict") conflicts.push(claim);
  });
  return conflicts;
}

async function importThreads(
  db: Database,
  boss: PgBoss,
  { threads, total }: StoreDump,
  { onProgress }: ImportOptions,
): Promise<ThreadReport> {
  const report: ThreadReport = { imported: 0, skipped: 0, conflicts: [] };
  async function write(sql: Sql, thread: ThreadDump): Promise<void> {
    const outcome = await importThread({ db, boss, sql }, thread);
    if (outcome === "conflict") report.conflicts.push(thread.key);
    else report[outcome]++;
  }
  await inBatches(db, threads, write, (done) => onProgress?.({ done, total }));
  return report;
}

/** Each batch is one transaction. Imports that run at once take turns. */
async function inBatches<Item>(
  db: Database,
  items: Iterable<Item>,
  write: (sql: Sql, item: Item) => Promise<void>,
  onCommitted?: (done: number) => void,
): Promise<void> {
  const rest = items[Symbol.iterator]();
  let done = 0;
  for (let next = rest.next(); !next.done; onCommitted?.(done)) {
    await db.transaction(async (sql) => {
      await sql.rows("SELECT pg_advisory_xact_lock(hashtext('waystate import'), hashtext($1))", [
        db.schemaName,
      ]);
      for (const end = done + BATCH; !next.done && done < end; next = rest.next(), done++)
        await write(sql, next.value);
    });
  }
}

async function importNotifications(db: Database, boss: PgBoss, { notifications }: StoreDump): Promise<void> {
  for (const { id, workflow, tenant, key, json } of notifications) {
    await db.transaction(async (sql) => {
      const fresh = await sql.rows(
        `INSERT INTO ${db.schema}.imports (key, audit) VALUES ($1, 0) ON CONFLICT DO NOTHING RETURNING key`,
        [digest(`notification ${id} ${json}`)],
      );
      const data: HookJobData = { workflow, tenant, thread: key && keyDigest(key), json, order: [id] };
      if (fresh.length > 0) await boss.insert(HOOKS, [jobOf(data)], { db: sql });
    });
  }
}
