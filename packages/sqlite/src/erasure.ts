import type { Store, ThreadKey } from "@waystate/core";
import type { Database } from "better-sqlite3";
import { IS_THREAD, KEY_COLUMNS } from "./thread-sql.js";

export function prepareKeysOf(db: Database): Store["keysOf"] {
  const keysIn = (table: string): string =>
    `SELECT ${KEY_COLUMNS} FROM ${table}
     WHERE tenant = @tenant AND owner = @user AND (workflow, thread_id) > (@workflow, @threadId)`;
  const keys = db.prepare<object, ThreadKey>(
    `${keysIn("waystate_threads")} UNION ${keysIn("waystate_audit")} ORDER BY tenant, user, workflow, threadId LIMIT @limit`,
  );
  return async ({ tenant, user, after: { workflow = "", threadId = "" } = {}, limit }) =>
    keys.all({ tenant, user, workflow, threadId, limit });
}

export function prepareScrub(db: Database): (...given: Parameters<Store["scrub"]>) => boolean {
  const exists = db.prepare(`SELECT 1 FROM waystate_threads WHERE ${IS_THREAD}`);
  const entryAfter = db.prepare<object, { id: number; json: string }>(
    `SELECT id, json FROM waystate_audit WHERE ${IS_THREAD} AND id > @id ORDER BY id LIMIT 1`,
  );
  const replace = db.prepare("UPDATE waystate_audit SET json = ? WHERE id = ?");
  const dropNotifications = db.prepare(`DELETE FROM waystate_notifications WHERE ${IS_THREAD}`);
  const scrub = db.transaction((key: ThreadKey, reduce: (json: string) => string) => {
    if (exists.get(key)) return false;
    for (let id = 0, entry; (entry = entryAfter.get({ ...key, id })); id = entry.id)
      replace.run(reduce(entry.json), entry.id);
    dropNotifications.run(key);
    return true;
  });
  return (key, reduce) => scrub.immediate(key, reduce);
}
