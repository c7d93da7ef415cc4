import { WaystateError } from "@waystate/core";
import type { Database } from "better-sqlite3";

// A claim's name is its digest. Its scope, which is its tenant and effect, its invocation, and a marker's name and value
// are JSON, since a text cannot hold a lone surrogate. A claim has its thread's key and not its row, which it outlives.
const CLAIMS_AND_MARKERS = `
  CREATE TABLE waystate_claims (
    name TEXT PRIMARY KEY,
    scope TEXT NOT NULL,
    invocation TEXT NOT NULL,
    tenant TEXT NOT NULL,
    owner TEXT NOT NULL,
    workflow TEXT NOT NULL,
    thread_id TEXT NOT NULL,
    at REAL NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE waystate_markers (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
  ) STRICT;
  `;

// An attachment goes with the last thread that has it.
const ATTACHMENTS = `
  CREATE TABLE waystate_attachments (
    id INTEGER PRIMARY KEY,
    tenant TEXT NOT NULL,
    owner TEXT NOT NULL,
    hash TEXT NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (tenant, owner, hash)
  ) STRICT;

  CREATE TABLE waystate_attachment_uses (
    thread INTEGER NOT NULL REFERENCES waystate_threads ON DELETE CASCADE,
    attachment INTEGER NOT NULL,
    PRIMARY KEY (thread, attachment),
    UNIQUE (attachment, thread)
  ) STRICT, WITHOUT ROWID;
  `;

const TURNS_AND_ATTACHMENTS = `${ATTACHMENTS}
  CREATE TRIGGER waystate_attachments_unused AFTER DELETE ON waystate_attachment_uses
  WHEN NOT EXISTS (SELECT 1 FROM waystate_attachment_uses WHERE attachment = old.attachment) BEGIN
    DELETE FROM waystate_attachments WHERE id = old.attachment;
  END;

  CREATE INDEX waystate_threads_sleeping_of_tenant ON waystate_threads (workflow, tenant, wake_at) WHERE wake_at IS NOT NULL;
  ALTER TABLE waystate_notifications ADD COLUMN tenant TEXT NOT NULL DEFAULT '';
  CREATE INDEX waystate_notifications_of_tenant ON waystate_notifications (workflow, tenant);

  ALTER TABLE waystate_audiences ADD COLUMN not_for TEXT;
  DROP INDEX waystate_inbox;
  CREATE INDEX waystate_inbox ON waystate_audiences (tenant, audience, interrupt, not_for);
  `;

// A state is JSON, since a text cannot hold a lone surrogate. The terms of 2,048 neighbouring threads make a block,
// so that a range of terms can be read from the newest threads backwards.
const APPEARANCES = `
  CREATE TABLE waystate_states (
    thread INTEGER NOT NULL REFERENCES waystate_threads ON DELETE CASCADE,
    state TEXT NOT NULL,
    workflow TEXT NOT NULL,
    tenant TEXT NOT NULL,
    since REAL NOT NULL,
    PRIMARY KEY (thread, state)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX waystate_states_by_name ON waystate_states (workflow, tenant, state, thread);

  CREATE TABLE waystate_listings (
    thread INTEGER PRIMARY KEY REFERENCES waystate_threads ON DELETE CASCADE,
    json TEXT NOT NULL
  ) STRICT;

  CREATE TABLE waystate_terms (
    thread INTEGER NOT NULL REFERENCES waystate_threads ON DELETE CASCADE,
    term TEXT NOT NULL,
    workflow TEXT NOT NULL,
    tenant TEXT NOT NULL,
    block INTEGER NOT NULL,
    PRIMARY KEY (thread, term)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX waystate_terms_by_value ON waystate_terms (workflow, tenant, term, thread);
  CREATE INDEX waystate_terms_by_block ON waystate_terms (block, workflow, tenant, term);
  `;

const WORKFLOW_OF_INTERRUPT = `(SELECT t.workflow FROM main.waystate_interrupts i
  JOIN waystate_threads t ON t.id = i.thread WHERE i.cursor = interrupt)`;

/** Release 0.1.0 said whose a notification is only inside it, and only in those that can hold a user's data. */
const noted = (part: string): string => `iif(json_valid(json), json ->> '$.key.${part}', NULL)`;

// An audience's due is its interrupt's deadline, or infinity. Its lane is empty, or its not_for: see inbox.ts.
const LISTS_AND_ERASURE = `${APPEARANCES}
  ALTER TABLE waystate_interrupts ADD COLUMN deadline REAL;
  ALTER TABLE waystate_audiences ADD COLUMN workflow TEXT NOT NULL DEFAULT '';
  ALTER TABLE waystate_audiences ADD COLUMN due REAL NOT NULL DEFAULT 9e999;
  ALTER TABLE waystate_audiences ADD COLUMN lane TEXT NOT NULL DEFAULT '';
  DROP INDEX waystate_inbox;
  UPDATE waystate_audiences SET workflow = ${WORKFLOW_OF_INTERRUPT};
  CREATE INDEX waystate_inbox ON waystate_audiences (tenant, audience, workflow, lane, interrupt, not_for, due);
  CREATE INDEX waystate_inbox_by_due ON waystate_audiences (tenant, audience, workflow, lane, due, interrupt, not_for);
  CREATE INDEX waystate_inbox_by_requester ON waystate_audiences (tenant, audience, workflow, lane, not_for)
  WHERE not_for IS NOT NULL;

  ALTER TABLE waystate_notifications ADD COLUMN owner TEXT;
  ALTER TABLE waystate_notifications ADD COLUMN thread_id TEXT;
  UPDATE waystate_notifications
  SET tenant = coalesce(${noted("tenant")}, tenant), owner = ${noted("user")}, thread_id = ${noted("threadId")};
  CREATE INDEX waystate_notifications_of_thread ON waystate_notifications (tenant, owner, workflow, thread_id);
  `;

/** Entry `n` takes a file from version `n` to `n + 1`. Released entries never change. */
const MIGRATIONS = [
  `
  -- A thread's revision is that of its last commit, so the steps of a run leave this row alone.
  -- While it is finished, finished_at is the time of that commit.
  CREATE TABLE waystate_threads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tenant TEXT NOT NULL,
    owner TEXT NOT NULL,
    workflow TEXT NOT NULL,
    thread_id TEXT NOT NULL,
    incarnation TEXT NOT NULL,
    status TEXT NOT NULL,
    wake_at REAL,
    created_at REAL NOT NULL,
    finished_at REAL,
    UNIQUE (tenant, owner, workflow, thread_id)
  ) STRICT;
  CREATE INDEX waystate_threads_of_workflow ON waystate_threads (status, workflow);
  CREATE INDEX waystate_threads_of_tenant ON waystate_threads (status, workflow, tenant);
  CREATE INDEX waystate_threads_of_owner ON waystate_threads (status, workflow, tenant, owner);
  CREATE INDEX waystate_threads_sleeping ON waystate_threads (workflow, wake_at) WHERE wake_at IS NOT NULL;
  CREATE INDEX waystate_threads_finished ON waystate_threads (workflow, finished_at) WHERE finished_at IS NOT NULL;

  -- Commit 7000000012 is revision 12 of thread 7. With that key it needs no index, so a step writes one page.
  -- A checkpoint is whole where base_revision = revision. It comes last, so that history need not read past it.
  CREATE TABLE waystate_commits (
    id INTEGER PRIMARY KEY CHECK (id % 1000000000 > 0),
    thread INTEGER AS (id / 1000000000),
    revision INTEGER AS (id % 1000000000),
    base_revision INTEGER NOT NULL,
    at REAL NOT NULL,
    log TEXT NOT NULL,
    checkpoint TEXT NOT NULL
  ) STRICT;
  CREATE TRIGGER waystate_commits_of_deleted AFTER DELETE ON waystate_threads BEGIN
    DELETE FROM waystate_commits WHERE id > old.id * 1000000000 AND id < (old.id + 1) * 1000000000;
  END;

  -- A message is in the revisions from added up to, but not including, dropped.
  CREATE TABLE waystate_messages (
    thread INTEGER NOT NULL REFERENCES waystate_threads ON DELETE CASCADE,
    position INTEGER NOT NULL,
    added INTEGER NOT NULL,
    dropped INTEGER,
    json TEXT NOT NULL,
    PRIMARY KEY (thread, position)
  ) STRICT;

  CREATE TABLE waystate_receipts (
    thread INTEGER NOT NULL REFERENCES waystate_threads ON DELETE CASCADE,
    receipt TEXT NOT NULL,
    PRIMARY KEY (thread, receipt)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE waystate_interrupts (
    cursor INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    thread INTEGER NOT NULL REFERENCES waystate_threads ON DELETE CASCADE,
    json TEXT NOT NULL
  ) STRICT;
  CREATE INDEX waystate_interrupts_of_thread ON waystate_interrupts (thread);

  CREATE TABLE waystate_audiences (
    interrupt INTEGER NOT NULL REFERENCES waystate_interrupts ON DELETE CASCADE,
    audience TEXT NOT NULL,
    tenant TEXT NOT NULL,
    PRIMARY KEY (interrupt, audience)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX waystate_inbox ON waystate_audiences (tenant, audience, interrupt);

  CREATE TABLE waystate_audit (
    id INTEGER PRIMARY KEY,
    tenant TEXT NOT NULL,
    owner TEXT NOT NULL,
    workflow TEXT NOT NULL,
    thread_id TEXT NOT NULL,
    at REAL NOT NULL,
    json TEXT NOT NULL
  ) STRICT;
  CREATE INDEX waystate_audit_of_thread ON waystate_audit (tenant, owner, workflow, thread_id);

  CREATE TABLE waystate_notifications (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workflow TEXT NOT NULL,
    json TEXT NOT NULL
  ) STRICT;
  CREATE INDEX waystate_notifications_of_workflow ON waystate_notifications (workflow);
  `,
  CLAIMS_AND_MARKERS,
  TURNS_AND_ATTACHMENTS,
  LISTS_AND_ERASURE,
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

/** For a reader, which cannot migrate: what an older file lacks appears as empty, on this connection only. */
export function fillInTables(db: Database): void {
  const version = schemaVersion(db);
  if (version === 0 || version === MIGRATIONS.length) return;
  db.exec(
    `${version < 2 ? CLAIMS_AND_MARKERS : ""}${ATTACHMENTS}${APPEARANCES}`.replaceAll(
      "CREATE TABLE",
      "CREATE TEMP TABLE",
    ),
  );
  db.exec(`CREATE TEMP VIEW waystate_audiences AS
      SELECT *, NULL AS not_for, ${WORKFLOW_OF_INTERRUPT} AS workflow, 9e999 AS due, '' AS lane
      FROM main.waystate_audiences;
    CREATE TEMP VIEW waystate_interrupts AS SELECT *, NULL AS deadline FROM main.waystate_interrupts;
    CREATE TEMP VIEW waystate_notifications AS
      SELECT *, coalesce(${noted("tenant")}, '') AS tenant, ${noted("user")} AS owner, ${noted("threadId")} AS thread_id
      FROM main.waystate_notifications`);
  // A read-only connection could still write to those.
  db.pragma("query_only = ON");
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
