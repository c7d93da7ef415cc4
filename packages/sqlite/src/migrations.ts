import { WaystateError } from "@waystate/core";
import type { Database } from "better-sqlite3";

/** Entry `n` takes a file from version `n` to `n + 1`. Released entries never change. */
const MIGRATIONS = [
  `
  CREATE TABLE waystate_threads (
    id INTEGER PRIMARY KEY,
    tenant TEXT NOT NULL,
    owner TEXT NOT NULL,
    workflow TEXT NOT NULL,
    thread_id TEXT NOT NULL,
    incarnation TEXT NOT NULL,
    revision INTEGER NOT NULL,
    base_revision INTEGER NOT NULL,
    status TEXT NOT NULL,
    wake_at REAL,
    created_at REAL NOT NULL,
    updated_at REAL NOT NULL,
    UNIQUE (tenant, owner, workflow, thread_id)
  ) STRICT;
  CREATE INDEX waystate_threads_sleeping ON waystate_threads (workflow, wake_at) WHERE wake_at IS NOT NULL;
  CREATE INDEX waystate_threads_running ON waystate_threads (id) WHERE status = 'running';

  CREATE TABLE waystate_commits (
    thread INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (thread, revision)
  ) STRICT;

  CREATE TABLE waystate_messages (
    thread INTEGER NOT NULL,
    position INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (thread, position)
  ) STRICT;

  CREATE TABLE waystate_receipts (
    thread INTEGER NOT NULL,
    receipt TEXT NOT NULL,
    PRIMARY KEY (thread, receipt)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE waystate_interrupts (
    id TEXT PRIMARY KEY,
    thread INTEGER NOT NULL,
    json TEXT NOT NULL
  ) STRICT;
  `,
];

/**
 * The file's schema version, 0 for a file without Waystate's tables. It has a table of its own, and
 * not `user_version`, so that an application can keep its own tables in the same file.
 */
export function schemaVersion(db: Database): number {
  if (!db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'waystate_migrations'").get()) return 0;
  const version = db.prepare<[], number>("SELECT max(version) FROM waystate_migrations").pluck().get() ?? 0;
  if (version <= MIGRATIONS.length) return version;
  throw new WaystateError(
    "FORMAT_TOO_NEW",
    `${db.name} has schema version ${version}, and this Waystate reads up to ${MIGRATIONS.length}. Upgrade Waystate. The file was not changed.`,
  );
}

/** Brings the file to the latest version, all at once or not at all. */
export function migrate(db: Database): void {
  db.transaction(() => {
    const version = schemaVersion(db);
    if (version === 0) db.exec("CREATE TABLE waystate_migrations (version INTEGER PRIMARY KEY) STRICT");
    for (const [index, sql] of MIGRATIONS.entries()) {
      if (index < version) continue;
      db.exec(sql);
      db.prepare("INSERT INTO waystate_migrations VALUES (?)").run(index + 1);
    }
  }).immediate();
}
