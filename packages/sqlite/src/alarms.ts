import { Alarm, type Sleeper, type StoreHost, type ThreadKey } from "@waystate/core";
import type { Database } from "better-sqlite3";
import { whenFree } from "./busy.js";
import { KEY_COLUMNS } from "./thread-sql.js";

/** They are separate so that a slow hook delays no timer. */
export interface Alarms {
  wake: Alarm;
  notify: Alarm;
}

type Query = { workflow: string; tenant: string | undefined; wakeAt: number; order: number };

/** Starts waking the threads in `db` and sending its notifications. The caller holds the file's lock. */
export function startAlarms(db: Database, host: StoreHost, skipFlush: () => void): Alarms {
  // No other server has the file, so every run that is marked as running has died.
  db.prepare("UPDATE waystate_threads SET wake_at = 0 WHERE status = 'running'").run();

  /** A query for all tenants and the same for one, which has an index of its own. */
  function scoped<Row>(sql: (scope: string) => string): (query: Query) => Row | undefined {
    const [all, one] = ["workflow = @workflow", "workflow = @workflow AND tenant = @tenant"].map((scope) =>
      db.prepare<Query, Row>(sql(scope)),
    );
    return (query) => (query.tenant === undefined ? all : one)?.get(query);
  }
  // Two queries, since SQLite seeks only on the first column of a row value, and many may share a time.
  const [atSameTime, later] = ["wake_at = @wakeAt AND id > @order", "wake_at > @wakeAt"].map((where) =>
    scoped<ThreadKey & { wakeAt: number; id: number }>(
      (scope) =>
        `SELECT ${KEY_COLUMNS}, wake_at AS wakeAt, id FROM waystate_threads WHERE ${scope} AND ${where} ORDER BY wake_at, id LIMIT 1`,
    ),
  );
  const nextNotification = scoped<{ id: number; tenant: string; json: string }>(
    (scope) =>
      `SELECT id, tenant, json FROM waystate_notifications WHERE ${scope} AND id > @order ORDER BY id LIMIT 1`,
  );
  const forget = db.prepare("DELETE FROM waystate_notifications WHERE id = @id");

  function alarm(next: (query: Query) => Sleeper | undefined): Alarm {
    return new Alarm(host.clock, (after, tenant) =>
      host.workflows
        .flatMap(
          (workflow) =>
            next({ workflow, tenant, wakeAt: after?.wakeAt ?? -Infinity, order: after?.order ?? 0 }) ?? [],
        )
        .sort((a, b) => a.wakeAt - b.wakeAt || a.order - b.order)
        .at(0),
    );
  }

  return {
    wake: alarm((query) => {
      const row = atSameTime?.(query) ?? later?.(query);
      if (!row) return undefined;
      const { wakeAt, id, ...key } = row;
      return { wakeAt, order: id, tenant: key.tenant, wake: () => host.wake(key) };
    }),
    notify: alarm((query) => {
      const row = nextNotification(query);
      if (!row) return undefined;
      const wake = async (): Promise<void> => {
        await host.notify(row.json, row.tenant);
        await whenFree(() => (skipFlush(), forget.run(row)));
      };
      return { wakeAt: 0, width: 20, order: row.id, tenant: row.tenant, wake };
    }),
  };
}
