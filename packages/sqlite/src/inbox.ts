import type { InterruptRow, Store, ThreadKey } from "@waystate/core";
import { upToSize } from "@waystate/core/extend";
import type { Database, Statement } from "better-sqlite3";
import { KEY_COLUMNS, withKey } from "./thread-sql.js";

type Flat = ThreadKey & { id: string; json: string; cursor: number; deadline: number | null };
type Entry = { cursor: number; due: number };
type Shelf = { tenant: string; audience: string; workflow: string };

/** The most entries of one requester that a shared lane has, and so the most that their own inbox passes over. */
const SHARED = 256;

const INTERRUPTS = `SELECT i.id, i.json, i.cursor, i.deadline, ${KEY_COLUMNS}
  FROM waystate_interrupts i JOIN waystate_threads t ON t.id = i.thread`;
const OF_AUDIENCE = "FROM waystate_audiences WHERE tenant = @tenant AND audience = @audience";
const ON_SHELF = `${OF_AUDIENCE} AND workflow = @workflow`;

/** Adds an entry to an audience. */
export const ADD_ENTRY = `INSERT INTO waystate_audiences VALUES (@cursor, @audience, @tenant, @notFor, @workflow, @due,
  coalesce((SELECT not_for ${ON_SHELF} AND lane = '' AND not_for = @notFor LIMIT 1 OFFSET ${SHARED - 1}), '')
) ON CONFLICT DO NOTHING`;

/**
 * Prepares the inbox. A shelf is the entries of one audience in one workflow. It has a shared lane, and one for each
 * requester who has too many for that. An inbox merges a page from each lane but its user's own, so its cost does not
 * grow with the store.
 */
export function prepareInbox(db: Database): Pick<Store, "interrupt" | "inbox"> {
  const interruptById = db.prepare<[string], Flat>(`${INTERRUPTS} WHERE i.id = ?`);
  const interruptAt = db.prepare<[number], Flat>(`${INTERRUPTS} WHERE i.cursor = ?`);
  /** Finds a column's values, but the empty one, with one seek for each. */
  function prepareValues(column: string, from: string): (scope: object) => string[] {
    const next = db
      .prepare<object, string>(`SELECT ${column} ${from} AND ${column} > @last ORDER BY ${column} LIMIT 1`)
      .pluck();
    return (scope) => {
      const values = [];
      for (let last: string | undefined = ""; (last = next.get({ ...scope, last }));) values.push(last);
      return values;
    };
  }
  const workflowsOf = prepareValues("workflow", OF_AUDIENCE);
  const requestersOn = prepareValues("lane", ON_SHELF);
  const pageBy = (columns: string, place: string): Statement<[object], Entry> =>
    db.prepare(
      `SELECT interrupt AS cursor, due ${ON_SHELF} AND lane = @lane AND (${columns}) > (${place})
       AND coalesce(not_for <> @user, 1) ORDER BY ${columns} LIMIT +@limit`,
    );
  const oldest = pageBy("interrupt", "@cursor");
  const mostUrgent = pageBy("due, interrupt", "@due, @cursor");

  function* interruptsAt(cursors: number[]): Generator<InterruptRow> {
    for (const cursor of cursors) yield* interruptAt.all(cursor).map(rowOf);
  }

  return {
    async interrupt(id) {
      const row = interruptById.get(id);
      return row && rowOf(row);
    },

    async inbox(query) {
      const { tenant, user, byDeadline, after, afterDeadline = Infinity, limit } = query;
      const from =
        after === undefined ? { cursor: 0, due: -Infinity } : { cursor: after, due: afterDeadline };
      const shelves = query.audience.flatMap((audience) =>
        (query.workflow === undefined ? workflowsOf({ tenant, audience }) : [query.workflow]).map(
          (workflow): Shelf => ({ tenant, audience, workflow }),
        ),
      );
      const entries = shelves.flatMap((shelf) =>
        ["", ...requestersOn(shelf).filter((requester) => requester !== user)].flatMap((lane) =>
          (byDeadline ? mostUrgent : oldest).all({ ...shelf, ...from, lane, user, limit }),
        ),
      );
      // Infinity less infinity is NaN, which counts as a tie.
      entries.sort((a, b) => (byDeadline && a.due - b.due) || a.cursor - b.cursor);
      const cursors = new Set(entries.map(({ cursor }) => cursor));
      return upToSize(interruptsAt([...cursors].slice(0, limit)), query.maxBytes);
    },
  };
}

function rowOf({ deadline, ...row }: Flat): InterruptRow {
  return { ...withKey(row), ...(deadline !== null && { deadline }) };
}
