import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Alarm, type Commit, type Store, type StoreHost, WaystateError } from "@waystate/core";
import Database from "better-sqlite3";
import { startAlarm } from "./alarm.js";
import { prepareCommit } from "./commit.js";
import { lock } from "./lock.js";
import { migrate, schemaVersion } from "./migrations.js";
import { prepareReads, type Reads } from "./reads.js";

/** The options of {@link sqlite}. */
export interface SqliteOptions {
  /**
   * `"full"`, the default, flushes a commit to disk when it precedes an effect or ends a run.
   * `"normal"` never waits for the disk: it survives a crash of the process, but a power cut can lose
   * the latest commits, and with them the record that an effect started.
   */
  synchronous?: "full" | "normal";
  /** Opens a file that a server may be using, takes no lock and wakes no thread. Default `false`. */
  readonly?: boolean;
}

interface Connection extends Reads {
  commit(commit: Commit): void;
  close(): Promise<void>;
}

/** The embedded store: one SQLite file, created with its folder if need be, served by one process. */
export function sqlite(path: string, options: SqliteOptions = {}): Store {
  let connection: Connection | undefined;
  function connected(): Connection {
    if (connection) return connection;
    throw new WaystateError("STORE_FAILED", "The store is not open.");
  }

  return {
    async open(host) {
      connection = connect(path, options, host);
    },
    async close() {
      await connection?.close();
      connection = undefined;
    },
    commit: async (commit) => connected().commit(commit),
    read: async (key) => connected().read(key),
    messages: async (key, range) => connected().messages(key, range),
    received: async (key, receipts) => connected().received(key, receipts),
    interrupt: async (id) => connected().interrupt(id),
  };
}

function connect(path: string, options: SqliteOptions, host: StoreHost): Connection {
  const { readonly = false, synchronous = "full" } = options;
  let db: Database.Database | undefined;
  let unlock: (() => void) | undefined;
  let alarm: Alarm | undefined;
  function release(): void {
    db?.close();
    unlock?.();
  }

  try {
    if (!readonly) mkdirSync(dirname(path), { recursive: true });
    db = new Database(path, { readonly });
    if (!readonly && !db.memory) unlock = lock(path);
    // Read first: a newer file is refused before anything, even its journal mode, is changed.
    schemaVersion(db);
    if (!readonly) {
      db.pragma("journal_mode = WAL");
      migrate(db);
      alarm = startAlarm(db, host);
    }
    const write = prepareCommit(db);
    const setFlush = flushSwitch(db);
    return {
      ...prepareReads(db),
      commit(commit) {
        setFlush(commit.flush && synchronous === "full");
        write(commit);
        if (commit.wakeAt !== undefined) alarm?.set(commit.wakeAt);
      },
      async close() {
        await alarm?.stop();
        release();
      },
    };
  } catch (error) {
    release();
    const reason = error instanceof Error ? error.message : String(error);
    throw WaystateError.from(error, "STORE_FAILED", `Cannot open ${path}: ${reason}`);
  }
}

/** In WAL mode, flushing one commit also flushes every commit before it. */
function flushSwitch(db: Database.Database): (flush: boolean) => void {
  let flushing: boolean | undefined;
  return (flush) => {
    if (flush !== flushing) db.exec(flush ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
    flushing = flush;
  };
}
