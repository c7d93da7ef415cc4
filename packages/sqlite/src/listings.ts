import {
  type InterruptRow,
  type Store,
  THREAD_STATUSES,
  type ThreadKey,
  type ThreadRow,
} from "@waystate/core";
import { upToSize } from "@waystate/core/extend";
import type { Database, Statement } from "better-sqlite3";
import { KEY_COLUMNS, latest } from "./thread-sql.js";

type Flat<Row> = Omit<Row, "key"> & ThreadKey;

const INTERRUPTS = `SELECT i.id, i.json, i.cursor, ${KEY_COLUMNS}
  FROM waystate_interrupts i JOIN waystate_threads t ON t.id = i.thread`;

/**
 * Prepares the queries across threads. A listing takes a page from each range of an index that it spans
 * (one a status, or one an audience) and merges them, so its cost does not grow with the store.
 */
export function prepareListings(db: Database): Pick<Store, "interrupt" | "inbox" | "threads" | "expired"> {
  const interruptById = db.prepare<[string], Flat<InterruptRow>>(`${INTERRUPTS} WHERE i.id = ?`);
  const interruptAt = db.prepare<[number], Flat<InterruptRow>>(`${INTERRUPTS} WHERE i.cursor = ?`);
  const addressedTo = db
    .prepare<object, number>(
      `SELECT interrupt FROM waystate_audiences
       WHERE tenant = @tenant AND audience = @audience AND interrupt > @after AND coalesce(not_for <> @user, 1) ORDER BY interrupt LIMIT @limit`,
    )
    .pluck();
  const threadsOf = (scope: string, where: string): Statement<[object], Flat<ThreadRow>> =>
    db.prepare(
      `SELECT id AS cursor, ${KEY_COLUMNS}, status, created_at AS createdAt,
         ${latest("at")} AS updatedAt
       FROM waystate_threads t INDEXED BY waystate_threads_of_${scope}
       WHERE status = @status AND ${where} AND id < @after ORDER BY id DESC LIMIT @limit`,
    );
  const ofWorkflow = threadsOf("workflow", "workflow = @workflow");
  const ofTenant = threadsOf("tenant", "workflow = @workflow AND tenant = @tenant");
  const ofOwner = threadsOf("owner", "workflow = @workflow AND tenant = @tenant AND owner = @user");
  const finished = db.prepare<object, ThreadKey>(
    `SELECT ${KEY_COLUMNS} FROM waystate_threads t INDEXED BY waystate_threads_finished
     WHERE workflow = @workflow AND finished_at < @before ORDER BY finished_at, id LIMIT @limit OFFSET @skip`,
  );

  function* interruptsAt(cursors: number[]): Generator<Flat<InterruptRow>> {
    for (const cursor of cursors) yield* interruptAt.all(cursor);
  }

  return {
    async interrupt(id) {
      const row = interruptById.get(id);
      return row && withKey(row);
    },

    async inbox({ tenant, audience, user, after = 0, limit, maxBytes }) {
      const cursors = new Set(
        audience.flatMap((one) => addressedTo.all({ tenant, audience: one, user, after, limit })),
      );
      const page = [...cursors].sort((a, b) => a - b).slice(0, limit);
      return upToSize(interruptsAt(page), maxBytes).map(withKey);
    },

    async threads({ workflow, tenant, user, status, after = Number.MAX_SAFE_INTEGER, limit }) {
      const scope = tenant === undefined ? ofWorkflow : user === undefined ? ofTenant : ofOwner;
      return (status ? [status] : THREAD_STATUSES)
        .flatMap((one) => scope.all({ workflow, tenant, user, status: one, after, limit }))
        .sort((a, b) => b.cursor - a.cursor)
        .slice(0, limit)
        .map(withKey);
    },

    expired: async (query) => finished.all(query),
  };
}

function withKey<Row extends ThreadKey>(row: Row): Omit<Row, keyof ThreadKey> & { key: ThreadKey } {
  const { tenant, user, workflow, threadId, ...rest } = row;
  return { ...rest, key: { tenant, user, workflow, threadId } };
}
