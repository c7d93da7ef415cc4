import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Store, type StoreHost, WaystateError } from "@waystate/core";
import { checkOptions, invalidOption, is, type Rules } from "@waystate/core/extend";
import Database from "better-sqlite3";
import { type Alarms, startAlarms } from "./alarms.js";
import { prepareClaims } from "./claims.js";
import { prepareListings } from "./listings.js";
import { lock } from "./lock.js";
import { prepareMarkers } from "./markers.js";
import { fillInTables, migrate, schemaVersion } from "./migrations.js";
import { prepareReads } from "./reads.js";
import { NO_WRITES, prepareWrites } from "./writes.js";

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

const OPTIONS: Rules<SqliteOptions> = { synchronous: is.oneOf("full", "normal"), readonly: is.boolean };

type Connection = Omit<Store, "contract" | "open">;

/** The embedded store: one SQLite file, created with its folder if need be, served by one process. */
export function sqlite(path: string, options: SqliteOptions = {}): Store {
  // SQLite takes no path for a temporary database, which would forget every thread.
  if (typeof path !== "string" || !path.trim()) throw invalidOption("Give sqlite() the path of a file.");
  checkOptions("sqlite()", options, OPTIONS, invalidOption);
  let connection: Connection | undefined;
  function connected(): Connection {
    if (connection) return connection;
    throw new WaystateError("STORE_FAILED", "The store is not open.");
  }

  return {
    contract: 2,
    readonly: options.readonly,
    async open(host) {
      connection = connect(path, options, host);
    },
    async close() {
      await connection?.close();
      connection = undefined;
    },
    commit: async (commit) => connected().commit(commit),
    delete: async (fence) => connected().delete(fence),
    read: async (key, revision) => connected().read(key, revision),
    messages: async (key, range) => connected().messages(key, range),
    attachment: async (key, hash) => connected().attachment(key, hash),
    received: async (key, receipts) => connected().received(key, receipts),
    interrupt: async (id) => connected().interrupt(id),
    inbox: async (query) => connected().inbox(query),
    threads: async (query) => connected().threads(query),
    expired: async (query) => connected().expired(query),
    history: async (key, page) => connected().history(key, page),
    audit: async (key, page) => connected().audit(key, page),
    claim: async (claim) => connected().claim(claim),
    readClaim: async (key) => connected().readClaim(key),
    freeClaim: async (claim, entry) => connected().freeClaim(claim, entry),
    marker: async (name) => connected().marker(name),
    setMarker: async (name, value) => connected().setMarker(name, value),
  };
}

function connect(path: string, options: SqliteOptions, host: StoreHost): Connection {
  const { readonly = false, synchronous = "full" } = options;
  let db: Database.Database | undefined;
  let unlock: (() => void) | undefined;
  let alarms: Alarms | undefined;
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
    if (readonly) fillInTables(db);
    else {
      db.pragma("journal_mode = WAL");
      db.pragma("foreign_keys = ON");
      migrate(db);
    }
    const claims = prepareClaims(db);
    const markers = prepareMarkers(db);
    const writes = readonly ? NO_WRITES : prepareWrites(db, claims);
    const setFlush = flushSwitch(db);
    const reads = { ...prepareReads(db), ...prepareListings(db) };
    if (!readonly) alarms = startAlarms(db, host, () => setFlush(false));
    return {
      ...reads,
      async commit(commit) {
        setFlush(commit.flush && synchronous === "full");
        writes.commit(commit);
        if (commit.wakeAt !== undefined) alarms?.wake.set(commit.wakeAt);
        if (commit.notifications.length > 0) alarms?.notify.set(0);
      },
      async delete(fence) {
        setFlush(synchronous === "full");
        writes.delete(fence);
      },
      async claim(claim) {
        setFlush(false);
        return claims.take(claim);
      },
      readClaim: async (key) => claims.read(key),
      async freeClaim(claim, entry) {
        setFlush(synchronous === "full");
        return claims.freeAudited(claim, entry);
      },
      marker: (name) => markers.marker(name),
      setMarker(name, value) {
        setFlush(false);
        return markers.setMarker(name, value);
      },
      async close() {
        await Promise.all([alarms?.wake.stop(), alarms?.notify.stop()]);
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
