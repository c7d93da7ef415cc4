import { randomUUID } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { createServer, type Server } from "node:net";
import { WaystateError } from "@waystate/core";
import Database from "better-sqlite3";

const RENEW_MS = 1000;
/** Versions of Node pad a shorter name differently. */
const SOCKET_NAME_LENGTH = 107;

/**
 * Makes this the only server on the database at `path`, and returns the function that lets go.
 *
 * The lock is a write transaction on an empty database beside the real one. The operating system releases it however
 * the process ends, and readers and backups of the real file never meet it. But POSIX also releases it when the process
 * closes any handle on that file, as when it copies its own folder. So it is renewed, and on Linux a name stands beside it.
 */
export function lock(path: string): () => void {
  const holder = new Database(`${realpathSync(path)}-lock`, { timeout: 0 });
  let name: Server | undefined;
  try {
    holder.pragma("journal_mode = MEMORY");
    // On a file that it may only read, SQLite begins without a lock, and only a write says so. This one is never committed.
    holder.exec("BEGIN IMMEDIATE; PRAGMA user_version = 1");
    if (process.platform === "linux") name = holdName(path);
  } catch (cause) {
    holder.close();
    if (!(cause instanceof Database.SqliteError) || cause.code !== "SQLITE_BUSY") throw cause;
    throw locked(path, cause);
  }
  const renewal = setInterval(() => {
    try {
      holder.exec(holder.inTransaction ? "ROLLBACK; BEGIN IMMEDIATE" : "BEGIN IMMEDIATE");
    } catch {
      // Another server has come in between. The fence on each commit keeps the two apart, and the next renewal tries again.
    }
  }, RENEW_MS).unref();
  return () => {
    clearInterval(renewal);
    name?.close();
    holder.close();
  };
}

/** An abstract socket has no file, and goes with its process. It does not reach into another container, as the lock does. */
function holdName(path: string): Server | undefined {
  const { dev, ino } = statSync(path, { bigint: true });
  const server = listenAs(`${dev}-${ino}`);
  // Node says why it could not only later. A sandbox may allow no socket at all, and then the lock stands alone.
  if (!server && listenAs(randomUUID())?.close()) throw locked(path);
  return server;
}

function listenAs(name: string): Server | undefined {
  const server = createServer((socket) => socket.destroy()).on("error", () => {});
  server.listen({ path: `\0waystate-${name}`.padEnd(SOCKET_NAME_LENGTH, "-"), exclusive: true }).unref();
  return server.listening ? server : undefined;
}

function locked(path: string, cause?: unknown): WaystateError {
  return new WaystateError(
    "STORE_LOCKED",
    `Another Waystate server is using ${path}. SQLite serves one process: stop the other one, or move to PostgreSQL to run several.`,
    { cause },
  );
}
