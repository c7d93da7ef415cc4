import type { LogRow, MessageRecord, Store } from "@waystate/core";
import type { Database } from "better-sqlite3";
import { IS_THREAD, THREAD_ROW } from "./thread-sql.js";

/** Prepares the queries about one thread. */
export function prepareReads(
  db: Database,
): Pick<Store, "read" | "messages" | "received" | "history" | "audit"> {
  const checkpoint = db.prepare<object, { incarnation: string; revision: number; at: number; json: string }>(
    `SELECT t.incarnation, head.revision, head.at, c.checkpoint AS json FROM waystate_threads t
     CROSS JOIN waystate_commits head ON head.thread = t.id AND head.revision = coalesce(@revision, t.revision)
     CROSS JOIN waystate_commits c ON c.thread = t.id AND c.revision BETWEEN head.base_revision AND head.revision
     WHERE ${IS_THREAD} ORDER BY c.revision`,
  );
  const messages = db.prepare<object, MessageRecord & { revision: number }>(
    `SELECT position, json, added AS revision FROM waystate_messages
     WHERE thread = ${THREAD_ROW} AND position >= @from AND added <= @revision AND (dropped IS NULL OR dropped > @revision)
     ORDER BY position DESC LIMIT @last`,
  );
  const received = db
    .prepare<object, string>(
      `SELECT value FROM json_each(@receipts)
       WHERE EXISTS (SELECT 1 FROM waystate_receipts WHERE thread = ${THREAD_ROW} AND receipt = value)`,
    )
    .pluck();
  const history = db.prepare<object, LogRow>(
    `SELECT revision AS cursor, at, log AS json FROM waystate_commits
     WHERE thread = ${THREAD_ROW} AND revision > @after ORDER BY revision LIMIT @limit`,
  );
  const audit = db.prepare<object, LogRow>(
    `SELECT id AS cursor, at, json FROM waystate_audit WHERE ${IS_THREAD} AND id > @after ORDER BY id LIMIT @limit`,
  );

  return {
    async read(key, revision) {
      const [base, ...patches] = checkpoint.all({ ...key, revision });
      if (!base) return undefined;
      const { json, ...head } = base;
      return { ...head, base: json, patches: patches.map((patch) => patch.json) };
    },

    async messages(key, { from = 0, last = -1, revision = Infinity } = {}) {
      return messages.all({ ...key, from, last, revision }).reverse();
    },

    received: async (key, receipts) => received.all({ ...key, receipts: JSON.stringify(receipts) }),
    history: async (key, { after = 0, limit }) => history.all({ ...key, after, limit }),
    audit: async (key, { after = 0, limit }) => audit.all({ ...key, after, limit }),
  };
}
