import type { ClaimDump, StoreDump, ThreadDump, ThreadKey } from "@waystate/core";
import type pg from "pg";
import type { PgBoss } from "pg-boss";
import { PATIENT } from "../connections/limits.js";
import { cannotOpen, Database, type Sql } from "../database.js";
import { digest, keyDigest } from "../digest.js";
import { type HookJobData, HOOKS, jobOf } from "../jobs/job.js";
import { startBoss } from "../jobs/start-boss.js";
import { importMarkers } from "../markers.js";
import type { PostgresOptions } from "../options.js";
import { importClaims } from "./claims.js";
import { importThreads } from "./threads.js";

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

/** A batch ends at this many threads or claims, or with the thread that takes its texts to this many characters. */
const BATCH = { items: 500, size: 4 * 2 ** 20 };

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
    const claimConflicts = await copyClaims(db, dump);
    const report = await copyThreads(db, boss, dump, options);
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

async function copyClaims(db: Database, { claims = [] }: StoreDump): Promise<ClaimDump[]> {
  const conflicts: ClaimDump[] = [];
  for (const batch of batchesOf(claims, () => 0))
    conflicts.push(...(await inTurn(db, (sql) => importClaims(db, sql, batch))));
  return conflicts;
}

async function copyThreads(
  db: Database,
  boss: PgBoss,
  { threads, total }: StoreDump,
  { onProgress }: ImportOptions,
): Promise<ThreadReport> {
  const report: ThreadReport = { imported: 0, skipped: 0, conflicts: [] };
  let done = 0;
  for (const batch of batchesOf(threads, sizeOf)) {
    const { imported, conflicts } = await inTurn(db, (sql) => importThreads({ db, boss, sql }, batch));
    report.imported += imported;
    report.skipped += batch.length - imported - conflicts.length;
    report.conflicts.push(...conflicts);
    done += batch.length;
    onProgress?.({ done, total });
  }
  return report;
}

function* batchesOf<Item>(items: Iterable<Item>, sizeOfItem: (item: Item) => number): Iterable<Item[]> {
  let [batch, size] = [[] as Item[], 0];
  for (const item of items) {
    batch.push(item);
    size += sizeOfItem(item);
    if (batch.length < BATCH.items && size < BATCH.size) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Attachments do not count, since they are read one at a time. */
function sizeOf({ contents, audit }: ThreadDump): number {
  const { commits = [], messages = [], interrupts = [], receipts = [], listing } = contents ?? {};
  return [
    commits.flatMap(({ log, checkpoint }) => [log, checkpoint.json]),
    [...messages, ...interrupts, ...audit].map(({ json }) => json),
    receipts,
    listing ? [listing.json, ...listing.terms] : [],
  ]
    .flat()
    .reduce((size, text) => size + text.length, 0);
}

/** Each batch is one transaction. Imports that run at once take turns. */
function inTurn<Result>(db: Database, write: (sql: Sql) => Promise<Result>): Promise<Result> {
  return db.transaction(async (sql) => {
    // The tables grow fast, so no plan that is kept may be one that only suits a small table.
    await sql.rows(
      "SELECT pg_advisory_xact_lock(hashtext('waystate import'), hashtext($1)), set_config('enable_seqscan', 'off', true)",
      [db.schemaName],
    );
    return write(sql);
  });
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
