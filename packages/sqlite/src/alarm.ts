import { Alarm, type StoreHost, type ThreadKey } from "@waystate/core";
import type { Database } from "better-sqlite3";
import { KEY_COLUMNS } from "./thread-sql.js";

/** Starts waking the threads in `db`. The caller holds the file's lock. */
export function startAlarm(db: Database, host: StoreHost): Alarm {
  // No other server has the file, so every run that is marked as running has died.
  db.exec("UPDATE waystate_threads SET wake_at = 0 WHERE status = 'running'");

  const next = db.prepare<[string, number, number], ThreadKey & { wakeAt: number; id: number }>(
    `SELECT ${KEY_COLUMNS}, wake_at AS wakeAt, id FROM waystate_threads
     WHERE workflow = ? AND wake_at IS NOT NULL AND (wake_at, id) > (?, ?) ORDER BY wake_at, id LIMIT 1`,
  );
  return new Alarm(host, (after) => {
    const [first] = host.workflows
      .flatMap((workflow) => next.get(workflow, after?.wakeAt ?? -Infinity, after?.order ?? 0) ?? [])
      .sort((a, b) => a.wakeAt - b.wakeAt || a.id - b.id);
    if (!first) return undefined;
    const { wakeAt, id, ...key } = first;
    return { key, wakeAt, order: id };
  });
}
