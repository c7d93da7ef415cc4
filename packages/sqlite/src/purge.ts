import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import Database from "better-sqlite3";

/** How long it waits for another program's transaction. */
const WAIT_MS = 5000;

// Only VACUUM is sure to leave nothing: with secure_delete, copies of rows stay in pages that SQLite has rearranged.
// An application's ANALYZE keeps samples of what is in each index.
const PROGRAM = `
  const { parentPort, workerData: { driver, path } } = require("node:worker_threads");
  let db;
  try {
    db = new (require(driver))(path, { fileMustExist: true, timeout: ${WAIT_MS} });
    db.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
    if (db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'sqlite_stat4'").get())
      db.exec("DELETE FROM sqlite_stat4 WHERE tbl GLOB 'waystate_*'");
    db.exec("VACUUM");
    if (db.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) !== 0)
      throw { code: "SQLITE_BUSY", message: "Another program is in the middle of a read, which keeps old data in the log." };
  } catch ({ code, message }) {
    parentPort.postMessage({ code, message });
  } finally {
    db?.close();
  }`;

/** Writes the file anew and empties its log, on another thread, so that the process goes on serving reads. */
export async function purgeFile(path: string): Promise<void> {
  const driver = createRequire(import.meta.url).resolve("better-sqlite3");
  // An inherited --input-type would make the program a module.
  const worker = new Worker(PROGRAM, { eval: true, execArgv: [], workerData: { driver, path } });
  let failure: { code?: string; message: string } | undefined;
  worker.on("message", (sent: typeof failure) => (failure = sent));
  await once(worker, "exit");
  if (failure) throw new Database.SqliteError(failure.message, failure.code ?? "SQLITE_ERROR");
}
