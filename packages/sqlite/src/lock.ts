import { realpathSync } from "node:fs";
import { WaystateError } from "@waystate/core";
import Database from "better-sqlite3";

/**
 * Makes this the only server on the database at `path`, and returns the function that lets go.
 *
 * The lock is a write transaction on an empty database beside the real one. The operating system
 * releases it however the process ends, and readers and backups of the real file never meet it.
 */
export function lock(path: string): () => void {
  const holder = new Database(`${realpathSync(path)}-lock`, { timeout: 0 });
  try {
    holder.pragma("journal_mode = MEMORY");
    holder.exec("BEGIN IMMEDIATE");
  } catch (cause) {
    holder.close();
    if (!(cause instanceof Database.SqliteError) || cause.code !== "SQLITE_BUSY") throw cause;
    throw new WaystateError(
      "STORE_LOCKED",
      `Another Waystate server is using ${path}. SQLite serves one process: stop the other one, or move to PostgreSQL to run several.`,
      { cause },
    );
  }
  return () => holder.close();
}
