import { realpathSync, statSync } from "node:fs";
import type { Commit, Store, StoreHost } from "@waystate/core";
import type { Database } from "better-sqlite3";
import { startAlarms } from "./alarms.js";
import { prepareClaims } from "./claims.js";
import { prepareKeysOf } from "./erasure.js";
import { prepareInbox } from "./inbox.js";
import { prepareListings } from "./listings.js";
import { prepareMarkers } from "./markers.js";
import { fillInTables, migrate, schemaVersion } from "./migrations.js";
import { purgeFile } from "./purge.js";
import { prepareReads } from "./reads.js";
import { NO_WRITES, prepareWrites, refuseWrite } from "./writes.js";

/** A long read by another connection keeps the log from starting over. It is cut back to this afterwards. */
const WAL_BYTES = 64 * 2 ** 20;

type Write = "delete" | "relist" | "scrub" | "claim" | "freeClaim";

/** The store's methods on one connection. A write has been made when it returns. */
export type Connection = Omit<Store, "contract" | "open" | "close" | "commit" | Write> & {
  [Name in Write]: (...given: Parameters<Store[Name]>) => Awaited<ReturnType<Store[Name]>>;
} & {
  /** Writes all of them, or none. */
  commit(commits: Commit[], flush: boolean): void;
  /**
   * Whether the write-ahead log is no longer the one that is open. A process loses SQLite's locks when it reads the file
   * by other means, as in a copy. The next program to close the database then takes the log in, and deletes it.
   */
  hasLostLog(): boolean;
  /** Resolves once no wake is under way. */
  stopAlarms(): Promise<unknown>;
  isOpen(): boolean;
  drop(): void;
};

/** Brings the file up to date, and starts waking its threads. The caller holds its lock. */
export function connect(db: Database, host: StoreHost, { flushes }: { flushes: boolean }): Connection {
  const { readonly } = db;
  // Read first: a newer file is refused before anything, even its journal mode, is changed.
  schemaVersion(db);
  if (readonly) fillInTables(db);
  else {
    db.pragma("journal_mode = WAL");
    db.pragma(`journal_size_limit = ${WAL_BYTES}`);
    // On macOS, a plain flush stops at the drive's cache.
    db.pragma("fullfsync = ON");
    db.pragma("foreign_keys = ON");
    migrate(db);
  }
  const claims = prepareClaims(db);
  const markers = prepareMarkers(db);
  const writes = readonly ? NO_WRITES : prepareWrites(db, claims);
  const setFlush = flushSwitch(db);
  const reads = {
    ...prepareReads(db),
    ...prepareListings(db),
    ...prepareInbox(db),
    keysOf: prepareKeysOf(db),
  };
  const file = readonly || db.memory ? undefined : realpathSync(db.name);
  const hasLostLog = file ? watchFile(`${file}-wal`) : () => false;
  const alarms = readonly ? undefined : startAlarms(db, host, () => setFlush(false));
  const stopAlarms = (): Promise<unknown> => Promise.all([alarms?.wake.stop(), alarms?.notify.stop()]);
  return {
    ...reads,
    commit(commits, flush) {
      setFlush(flush && flushes);
      writes.commit(commits);
      for (const { wakeAt, notifications } of commits) {
        if (wakeAt !== undefined) alarms?.wake.set(wakeAt);
        if (notifications.length > 0) alarms?.notify.set(0);
      }
    },
    delete(fence) {
      setFlush(flushes);
      writes.delete(fence);
    },
    relist(thread, appearance) {
      setFlush(false);
      writes.relist(thread, appearance);
    },
    scrub(key, reduce) {
      setFlush(false);
      return writes.scrub(key, reduce);
    },
    async purge() {
      if (readonly) refuseWrite();
      if (file) await purgeFile(file);
    },
    claim(claim) {
      setFlush(false);
      return claims.take(claim);
    },
    readClaim: async (key) => claims.read(key),
    freeClaim(claim, entry) {
      setFlush(flushes);
      return claims.freeAudited(claim, entry);
    },
    marker: (name) => markers.marker(name),
    setMarker(name, value) {
      setFlush(false);
      return markers.setMarker(name, value);
    },
    hasLostLog,
    stopAlarms,
    isOpen: () => db.open,
    drop() {
      void stopAlarms();
      db.close();
    },
  };
}

/** Returns a function that says whether the file has been deleted or replaced. Once so, always so. */
function watchFile(path: string): () => boolean {
  const inode = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino;
  const first = inode();
  let isGone = false;
  return () => (isGone ||= inode() !== first);
}

/** In WAL mode, flushing one commit also flushes every commit before it. */
function flushSwitch(db: Database): (flush: boolean) => void {
  let flushing: boolean | undefined;
  return (flush) => {
    if (flush !== flushing) db.exec(flush ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
    flushing = flush;
  };
}
