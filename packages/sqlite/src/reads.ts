import type { InterruptRecord, MessageRecord, Store, ThreadKey } from "@waystate/core";
import type { Database } from "better-sqlite3";
import { IS_THREAD, KEY_COLUMNS, THREAD_ROW } from "./thread-sql.js";

export type Reads = Omit<Store, "open" | "close" | "commit">;

/** Prepares the store's queries. */
export function prepareReads(db: Database): Reads {
  const checkpoint = db.prepare<ThreadKey, { incarnation: string; revision: number; json: string }>(
    `SELECT t.incarnation, t.revision, c.json FROM waystate_threads t
     JOIN waystate_commits c ON c.thread = t.id AND c.revision >= t.base_revision
     WHERE ${IS_THREAD} ORDER BY c.revision`,
  );
  const messages = db.prepare<object, MessageRecord>(
    `SELECT position, json FROM waystate_messages WHERE thread = ${THREAD_ROW} AND position >= @from
     ORDER BY position DESC LIMIT @last`,
  );
  const received = db
    .prepare<object, string>(
      `SELECT value FROM json_each(@receipts)
       WHERE EXISTS (SELECT 1 FROM waystate_receipts WHERE thread = ${THREAD_ROW} AND receipt = value)`,
    )
    .pluck();
  const interrupt = db.prepare<[string], InterruptRecord & ThreadKey>(
    `SELECT i.id, i.json, ${KEY_COLUMNS} FROM waystate_interrupts i
     JOIN waystate_threads t ON t.id = i.thread WHERE i.id = ?`,
  );

  return {
    async read(key) {
      const [base, ...patches] = checkpoint.all(key);
      if (!base) return undefined;
      const { incarnation, revision, json } = base;
      return { incarnation, revision, base: json, patches: patches.map((patch) => patch.json) };
    },

    async messages(key, { from = 0, last = -1 } = {}) {
      return messages.all({ ...key, from, last }).reverse();
    },

    async received(key, receipts) {
      return received.all({ ...key, receipts: JSON.stringify(receipts) });
    },

    async interrupt(interruptId) {
      const row = interrupt.get(interruptId);
      if (!row) return undefined;
      const { id, json, ...key } = row;
      return { id, json, key };
    },
  };
}
