import { setTimeout as sleep } from "node:timers/promises";
import { WaystateError } from "@waystate/core";
import Database from "better-sqlite3";

const BUSY_FOR_MS = 1000;
const LONGEST_PAUSE_MS = 20;

/** Another connection, a full disk, a failing one, or a shortage of memory or of file handles. */
const PASSING = /^SQLITE_(BUSY|LOCKED|PROTOCOL|FULL|IOERR|NOMEM|CANTOPEN)/;

export function isTransient(error: unknown): boolean {
  return error instanceof Database.SqliteError && PASSING.test(error.code);
}

function isBusy(error: unknown): boolean {
  const cause = WaystateError.is(error, "STORE_FAILED") ? error.cause : error;
  return cause instanceof Database.SqliteError && cause.code.startsWith("SQLITE_BUSY");
}

/**
 * Makes a call again while another connection has the lock. SQLite's own wait would stop the event loop, and with it
 * any transaction that this same process has open. A call that fails so has changed nothing.
 */
export async function whenFree<Result>(
  call: () => Result | Promise<Result>,
  forMs = BUSY_FOR_MS,
): Promise<Result> {
  let until: number | undefined;
  for (let pause = 1; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    try {
      return await call();
    } catch (error) {
      if (!isBusy(error) || performance.now() > (until ??= performance.now() + forMs)) throw error;
    }
    await sleep(pause);
  }
}
