import { Alarm, type Sleeper, type StoreHost, type ThreadKey } from "@waystate/core";
import type { Database, Statement } from "better-sqlite3";
import { KEY_COLUMNS } from "./thread-sql.js";

/** They are separate so that a slow hook delays no timer. */
export interface Alarms {
  wake: Alarm;
  notify: Alarm;
}

/** Starts waking the threads in `db` and sending its notifications. The caller holds the file's lock. */
export function startAlarms(db: Database, host: StoreHost, skipFlush: () => void): Alarms {
  // No other server has the file, so every run that is marked as running has died.
  db.prepare("UPDATE waystate_threads SET wake_at = 0 WHERE status = 'running'").run();

  // Two queries, since SQLite seeks only on the first column of a row value, and many may share a time.
  const nextThread = (where: string): Statement<[object], ThreadKey & { wakeAt: number; id: number }> =>
    db.prepare(
      `SELECT ${KEY_COLUMNS}, wake_at AS wakeAt, id FROM waystate_threads
       WHERE workflow = @workflow AND ${where} ORDER BY wake_at, id LIMIT 1`,
    );
  const atSameTime = nextThread("wake_at = @wakeAt AND id > @order");
  const later = nextThread("wake_at > @wakeAt");
  const nextNotification = db.prepare<object, { id: number; json: string }>(
    "SELECT id, json FROM waystate_notifications WHERE workflow = @workflow AND id > @order ORDER BY id LIMIT 1",
  );
  const forget = db.prepare("DELETE FROM waystate_notifications WHERE id = @id");

  function alarm(next: (query: object) => Sleeper | undefined): Alarm {
    return new Alarm(host.clock, (after) =>
      host.workflows
        .flatMap(
          (workflow) =>
            next({ workflow, wakeAt: after?.wakeAt ?? -Infinity, order: after?.order ?? 0 }) ?? [],
        )
        .sort((a, b) => a.wakeAt - b.wakeAt || a.order - b.order)
        .at(0),
    );
  }

  return {
    wake: alarm((query) => {
      const row = atSameTime.get(query) ?? later.get(query);
      if (!row) return undefined;
      const { wakeAt, id, ...key } = row;
      return { wakeAt, order: id, wake: () => host.wake(key) };
    }),
    notify: alarm((query) => {
      const row = nextNotification.get(query);
      if (!row) return undefined;
      const wake = async (): Promise<void> => {
        await host.notify(row.json);
        skipFlush();
        forget.run(row);
      };
      return { wakeAt: 0, order: row.id, wake };
    }),
  };
}
