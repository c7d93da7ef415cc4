import {
  type AttachmentRecord,
  type StoreDump,
  type ThreadContents,
  type ThreadDump,
  type ThreadKey,
  type ThreadStatus,
  WaystateError,
} from "@waystate/core";
import Database from "better-sqlite3";
import { allClaims } from "./claims.js";
import { lock } from "./lock.js";
import { allMarkers } from "./markers.js";
import { fillInTables, schemaVersion } from "./migrations.js";
import { commitsAfter, IS_THREAD, KEY_COLUMNS } from "./thread-sql.js";

type Head = ThreadKey & { id: number; incarnation: string; status: ThreadStatus; wakeAt: number | null };
type Message = { position: number; json: string; added: number; dropped: number | null };

/** The keys of deleted threads, which have left only their audit trail. */
const DELETED = `SELECT DISTINCT ${KEY_COLUMNS} FROM waystate_audit a WHERE NOT EXISTS (
  SELECT 1 FROM waystate_threads t
  WHERE (t.tenant, t.owner, t.workflow, t.thread_id) = (a.tenant, a.owner, a.workflow, a.thread_id)
)`;

/**
 * Reads all that a SQLite store holds, for another store to import. It changes nothing. It refuses a file that a
 * server is using, and keeps servers out until it is closed.
 */
export function dumpSqlite(path: string): StoreDump {
  let db: Database.Database | undefined;
  let unlock: (() => void) | undefined;
  function close(): void {
    db?.close();
    unlock?.();
  }

  try {
    db = new Database(path, { readonly: true });
    if (schemaVersion(db) === 0) throw new Error("it has no Waystate tables");
    unlock = lock(path);
    fillInTables(db);
    const total = `SELECT (SELECT count(*) FROM waystate_threads) + (SELECT count(*) FROM (${DELETED}))`;
    return {
      total: db.prepare<[], number>(total).pluck().get() ?? 0,
      threads: readThreads(db),
      notifications: readNotifications(db),
      claims: allClaims(db),
      markers: allMarkers(db),
      close,
    };
  } catch (error) {
    close();
    const reason = error instanceof Error ? error.message : String(error);
    throw WaystateError.from(error, "STORE_FAILED", `Cannot open ${path}: ${reason}`);
  }
}

function readNotifications(db: Database.Database): StoreDump["notifications"] {
  return db
    .prepare<[], ThreadKey & { id: number; json: string }>(
      `SELECT id, json, ${KEY_COLUMNS} FROM waystate_notifications ORDER BY id`,
    )
    .all()
    .map(({ id, json, ...key }) => ({
      id,
      workflow: key.workflow,
      tenant: key.tenant,
      json,
      ...(key.threadId !== null && { key }),
    }));
}

function* readThreads(db: Database.Database): Iterable<ThreadDump> {
  const deletedAfter = db.prepare<ThreadKey, ThreadKey>(
    `${DELETED} AND (tenant, owner, workflow, thread_id) > (@tenant, @user, @workflow, @threadId)
     ORDER BY tenant, owner, workflow, thread_id LIMIT 1`,
  );
  const headAfter = db.prepare<[number], Head>(
    `SELECT id, ${KEY_COLUMNS}, incarnation, status, wake_at AS wakeAt FROM waystate_threads
     WHERE id > ? ORDER BY id LIMIT 1`,
  );
  const audit = db.prepare<ThreadKey, ThreadDump["audit"][number]>(
    `SELECT at, json FROM waystate_audit WHERE ${IS_THREAD} ORDER BY id`,
  );
  const contentsOf = prepareContents(db);
  const first = deletedAfter.get({ tenant: "", user: "", workflow: "", threadId: "" });
  for (let key = first; key; key = deletedAfter.get(key)) yield { key, audit: audit.all(key) };
  for (let head = headAfter.get(0); head; head = headAfter.get(head.id)) {
    const key = { tenant: head.tenant, user: head.user, workflow: head.workflow, threadId: head.threadId };
    yield { key, contents: contentsOf(head), audit: audit.all(key) };
  }
}

function prepareContents(db: Database.Database): (head: Head) => ThreadContents {
  const commits = db.prepare<
    [number],
    { revision: number; at: number; log: string; json: string; kind: "base" | "patch" }
  >(
    `SELECT revision, at, log, checkpoint AS json, iif(base_revision = revision, 'base', 'patch') AS kind
     FROM waystate_threads t CROSS JOIN waystate_commits c WHERE t.id = ? AND ${commitsAfter()} ORDER BY c.id`,
  );
  const messages = db.prepare<[number], Message>(
    "SELECT position, json, added, dropped FROM waystate_messages WHERE thread = ? ORDER BY position",
  );
  const receipts = db
    .prepare<[number], string>("SELECT receipt FROM waystate_receipts WHERE thread = ?")
    .pluck();
  const interrupts = db.prepare<
    [number],
    { cursor: number; id: string; json: string; deadline: number | null }
  >("SELECT cursor, id, json, deadline FROM waystate_interrupts WHERE thread = ? ORDER BY cursor");
  const audiences = db.prepare<[number], { audience: string; notFor: string | null }>(
    "SELECT audience, not_for AS notFor FROM waystate_audiences WHERE interrupt = ?",
  );
  const uses = db
    .prepare<[number], number>("SELECT attachment FROM waystate_attachment_uses WHERE thread = ?")
    .pluck();
  const attachment = db.prepare<[number], Required<AttachmentRecord>>(
    "SELECT hash, data FROM waystate_attachments WHERE id = ?",
  );
  const states = db.prepare<[number], { state: string; since: number }>(
    "SELECT state, since FROM waystate_states WHERE thread = ?",
  );
  const listing = db.prepare<[number], { json: string }>(
    "SELECT json FROM waystate_listings WHERE thread = ?",
  );
  const terms = db.prepare<[number], string>("SELECT term FROM waystate_terms WHERE thread = ?").pluck();

  return ({ id, incarnation, status, wakeAt }) => ({
    incarnation,
    status,
    wakeAt: wakeAt ?? undefined,
    commits: commits
      .all(id)
      .map(({ revision, at, log, ...checkpoint }) => ({ revision, at, log, checkpoint })),
    messages: messages.all(id).map((message) => ({ ...message, dropped: message.dropped ?? undefined })),
    attachments: {
      *[Symbol.iterator]() {
        for (const each of uses.all(id)) yield* attachment.all(each);
      },
    },
    receipts: receipts.all(id),
    interrupts: interrupts.all(id).map(({ cursor, ...each }) => {
      const rows = audiences.all(cursor);
      return {
        ...each,
        deadline: each.deadline ?? undefined,
        audience: rows.map(({ audience }) => audience),
        notFor: rows[0]?.notFor ?? undefined,
      };
    }),
    states: states.all(id).map(({ state, since }) => ({ state: JSON.parse(state) as string, since })),
    listing: listing.all(id).map(({ json }) => ({ json, terms: terms.all(id) }))[0],
  });
}
