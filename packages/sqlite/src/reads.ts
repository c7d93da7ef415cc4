import type { LogRow, MessageRecord, Store, ThreadKey } from "@waystate/core";
import { upToSize } from "@waystate/core/extend";
import type { Database } from "better-sqlite3";
import { commitId, commitsAfter, IS_THREAD, latest, THREAD_ROW } from "./thread-sql.js";

type CheckpointRow = [json: string, incarnation: string, revision: number, at: number];

/** Prepares the queries about one thread. With a bare parameter for its `LIMIT`, SQLite would plan a query anew at each call. */
export function prepareReads(
  db: Database,
): Pick<Store, "read" | "messages" | "attachment" | "received" | "history" | "audit"> {
  const checkpoint = db
    .prepare<[number | undefined, ThreadKey], CheckpointRow>(
      `SELECT c.checkpoint, t.incarnation, head.revision, head.at FROM waystate_threads t
     CROSS JOIN waystate_commits head ON head.id = coalesce(${commitId("t.id", "?")}, ${latest("id")}) AND head.thread = t.id
     CROSS JOIN waystate_commits c ON c.id BETWEEN ${commitId("t.id", "head.base_revision")} AND head.id
     WHERE ${IS_THREAD} ORDER BY c.id`,
    )
    .raw();
  const messages = db.prepare<object, MessageRecord & { revision: number }>(
    `SELECT position, json, added AS revision FROM waystate_messages
     WHERE thread = ${THREAD_ROW} AND position >= @from AND position < @before AND added <= @revision AND (dropped IS NULL OR dropped > @revision)
     ORDER BY position DESC LIMIT +@last`,
  );
  const attachment = db
    .prepare<object, string>(
      `SELECT data FROM waystate_attachments a WHERE tenant = @tenant AND owner = @user AND hash = @hash
       AND EXISTS (SELECT 1 FROM waystate_attachment_uses WHERE thread = ${THREAD_ROW} AND attachment = a.id)`,
    )
    .pluck();
  const received = db
    .prepare<[string, ThreadKey], string>(
      `SELECT value FROM json_each(?)
       WHERE EXISTS (SELECT 1 FROM waystate_receipts WHERE thread = ${THREAD_ROW} AND receipt = value)`,
    )
    .pluck();
  const history = db.prepare<object, LogRow>(
    `SELECT revision AS cursor, at, log AS json FROM waystate_threads t CROSS JOIN waystate_commits c
     WHERE ${IS_THREAD} AND ${commitsAfter("max(@after, 0)")} ORDER BY c.id LIMIT +@limit`,
  );
  const audit = db.prepare<object, LogRow>(
    `SELECT id AS cursor, at, json FROM waystate_audit WHERE ${IS_THREAD} AND id > @after ORDER BY id LIMIT +@limit`,
  );

  return {
    async read(key, wanted) {
      const [first, ...later] = checkpoint.all(wanted, key);
      if (!first) return undefined;
      const [base, incarnation, revision, at] = first;
      return { incarnation, revision, at, base, patches: later.map(([patch]) => patch) };
    },

    async messages(key, { from = 0, before = Infinity, last = -1, maxBytes, revision = Infinity } = {}) {
      return upToSize(messages.iterate({ ...key, from, before, last, revision }), maxBytes).reverse();
    },

    attachment: async (key, hash) => attachment.get({ ...key, hash }),
    received: async (key, receipts) => received.all(JSON.stringify(receipts), key),
    history: async (key, { after = 0, limit, maxBytes }) =>
      upToSize(history.iterate({ ...key, after, limit }), maxBytes),
    audit: async (key, { after = 0, limit, maxBytes }) =>
      upToSize(audit.iterate({ ...key, after, limit }), maxBytes),
  };
}
