import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Commit, type Store, type StoreHost, WaystateError } from "@waystate/core";
import { checkOptions, invalidOption, is, type Rules } from "@waystate/core/extend";
import Database from "better-sqlite3";
import { isTransient, whenFree } from "./busy.js";
import { connect, type Connection } from "./connect.js";
import { lock } from "./lock.js";
import { SharedFlushes } from "./shared-flushes.js";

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

const OPEN_FOR_MS = 5000;

function isReadOnly(error: unknown): boolean {
  return error instanceof Database.SqliteError && error.code.startsWith("SQLITE_READONLY");
}

/** The embedded store: one SQLite file, created with its folder if need be, served by one process. */
export function sqlite(path: string, options: SqliteOptions = {}): Store {
  // SQLite takes no path for a temporary database, which would forget every thread.
  if (typeof path !== "string" || !path.trim()) throw invalidOption("Give sqlite() the path of a file.");
  // The driver reads no URI, and would make a folder named "file:" wherever the process happens to start.
  if (path.startsWith("file:") && !existsSync(path))
    throw invalidOption(`Give sqlite() a path, and not the URI ${JSON.stringify(path)}.`);
  checkOptions("sqlite()", options, OPTIONS, invalidOption);
  const { readonly = false, synchronous = "full" } = options;
  let opened: { host: StoreHost; connection: Connection } | undefined;
  let unlock: (() => void) | undefined;
  let purging: Promise<void> | undefined;

  function openFile(host: StoreHost, { isNew }: { isNew: boolean }): Connection {
    let db: Database.Database | undefined;
    try {
      if (isNew && !readonly) mkdirSync(dirname(path), { recursive: true });
      db = new Database(path, { readonly, fileMustExist: !isNew, timeout: 0 });
      // One store that is opened twice is two servers, and is refused as such.
      if (!readonly && !db.memory && (!unlock || (isNew && opened))) unlock = lock(path);
      return connect(db, host, { flushes: synchronous === "full" });
    } catch (error) {
      db?.close();
      const reason = isReadOnly(error)
        ? "it, its folder and its -wal, -shm and -lock files must be writable."
        : error instanceof Error
          ? error.message
          : String(error);
      throw WaystateError.from(error, "STORE_FAILED", `Cannot open ${path}: ${reason}`);
    }
  }

  function letGo(): void {
    unlock?.();
    opened = unlock = undefined;
  }

  function current(): NonNullable<typeof opened> {
    if (opened) return opened;
    throw new WaystateError("STORE_FAILED", "The store is not open.");
  }

  function reopen(): Connection {
    const open = current();
    open.connection.drop();
    return (open.connection = openFile(open.host, { isNew: false }));
  }

  /** A file that could not be opened again must not wait for the next write, since a read comes before each. */
  const reading = <Result>(call: (connection: Connection) => Promise<Result>): Promise<Result> =>
    whenFree(() => call(current().connection.isOpen() ? current().connection : reopen()));

  /** A write to a log that has been deleted would succeed, and be gone at the next start. */
  function withLog(): Connection {
    const { host, connection } = current();
    if (!connection.hasLostLog()) return connection;
    host.logger?.warn({ path }, "The database's log has been deleted, so the file is opened again");
    return reopen();
  }

  const purge = async (): Promise<void> => withLog().purge();

  const writing = <Result>(
    call: (connection: Connection) => Result,
    isVital = true,
  ): Promise<Awaited<Result>> =>
    whenFree(function attempt(): Awaited<Result> | Promise<Awaited<Result>> {
      if (purging) return purging.then(attempt, attempt);
      const connection = withLog();
      const result = call(connection);
      if (isVital && connection.hasLostLog())
        throw new Database.SqliteError("The log has been deleted.", "SQLITE_IOERR");
      return result as Awaited<Result>;
    });

  const write = (commits: Commit[], flush: boolean): Promise<void> =>
    writing((file) => file.commit(commits, flush), flush);
  const flushes = new SharedFlushes((commits) => write(commits, true));

  return {
    contract: 2,
    readonly: options.readonly,
    isTransient,
    async open(host) {
      const wasOpen = opened !== undefined;
      try {
        opened = { host, connection: await whenFree(() => openFile(host, { isNew: true }), OPEN_FOR_MS) };
      } catch (error) {
        if (!wasOpen) letGo();
        throw error;
      }
    },
    async close() {
      await flushes.settled();
      await purging?.catch(() => {});
      await opened?.connection.stopAlarms();
      opened?.connection.drop();
      letGo();
    },
    commit: (commit) =>
      commit.flush && synchronous === "full" ? flushes.commit(commit) : write([commit], commit.flush),
    delete: (fence) => writing((file) => file.delete(fence)),
    relist: (thread, appearance) => writing((file) => file.relist(thread, appearance), false),
    scrub: (key, reduce) => writing((file) => file.scrub(key, reduce)),
    // Writes wait for a purge, so one that is under way has all that a second would.
    purge: () => (purging ??= purge().finally(() => (purging = undefined))),
    claim: (claim) => writing((file) => file.claim(claim)),
    freeClaim: (claim, entry) => writing((file) => file.freeClaim(claim, entry)),
    setMarker: (name, value) => writing((file) => file.setMarker(name, value), false),
    read: (key, revision) => reading((file) => file.read(key, revision)),
    messages: (key, range) => reading((file) => file.messages(key, range)),
    attachment: (key, hash) => reading((file) => file.attachment(key, hash)),
    received: (key, receipts) => reading((file) => file.received(key, receipts)),
    interrupt: (id) => reading((file) => file.interrupt(id)),
    inbox: (query) => reading((file) => file.inbox(query)),
    threads: (query) => reading((file) => file.threads(query)),
    counts: (query) => reading((file) => file.counts(query)),
    keysOf: (query) => reading((file) => file.keysOf(query)),
    expired: (query) => reading((file) => file.expired(query)),
    history: (key, page) => reading((file) => file.history(key, page)),
    audit: (key, page) => reading((file) => file.audit(key, page)),
    readClaim: (key) => reading((file) => file.readClaim(key)),
    marker: (name) => reading((file) => file.marker(name)),
  };
}
