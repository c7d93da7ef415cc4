import type { InboxQuery, InterruptRow, Store, ThreadKey } from "@waystate/core";
import { upToSize } from "@waystate/core/extend";
import type { Database } from "better-sqlite3";
import { KEY_COLUMNS, withKey } from "./thread-sql.js";

type Flat = ThreadKey & { id: string; json: string; cursor: number; deadline: number | null };
type Entry = { cursor: number; due: number };
/** The entries of one audience in one workflow, from a place in their order. */
type Lane = Entry & Pick<InboxQuery, "tenant" | "user" | "limit"> & { audience: string; workflow: string };

const INTERRUPTS = `SELECT i.id, i.json, i.cursor, i.deadline, ${KEY_COLUMNS}
  FROM waystate_interrupts i JOIN waystate_threads t ON t.id = i.thread`;
const IN_LANE =
  "FROM waystate_audiences WHERE tenant = @tenant AND audience = @audience AND workflow = @workflow";

/** Prepares the inbox. It takes a page from each lane and merges them, so its cost does not grow with the store. */
export function prepareInbox(db: Database): Pick<Store, "interrupt" | "inbox"> {
  const interruptById = db.prepare<[string], Flat>(`${INTERRUPTS} WHERE i.id = ?`);
  const interruptAt = db.prepare<[number], Flat>(`${INTERRUPTS} WHERE i.cursor = ?`);
  const workflowAfter = db
    .prepare<[string, string, string], string>(
      "SELECT workflow FROM waystate_audiences WHERE tenant = ? AND audience = ? AND workflow > ? ORDER BY workflow LIMIT 1",
    )
    .pluck();
  const oldest = prepareOrder(db, "interrupt", "@cursor", (a, b) => a.cursor - b.cursor);
  // Infinity less infinity is NaN, which counts as a tie.
  const mostUrgent = prepareOrder(
    db,
    "due, interrupt",
    "@due, @cursor",
    (a, b) => a.due - b.due || a.cursor - b.cursor,
  );

  function* workflowsOf(tenant: string, audience: string): Generator<string> {
    for (let name: string | undefined = ""; (name = workflowAfter.get(tenant, audience, name));) yield name;
  }

  function* interruptsAt(cursors: number[]): Generator<InterruptRow> {
    for (const cursor of cursors) yield* interruptAt.all(cursor).map(rowOf);
  }

  return {
    async interrupt(id) {
      const row = interruptById.get(id);
      return row && rowOf(row);
    },

    async inbox(query) {
      const { tenant, user, after, afterDeadline = Infinity, limit } = query;
      const order = query.byDeadline ? mostUrgent : oldest;
      const from =
        after === undefined ? { cursor: 0, due: -Infinity } : { cursor: after, due: afterDeadline };
      const entries = query.audience.flatMap((audience) =>
        (query.workflow === undefined ? [...workflowsOf(tenant, audience)] : [query.workflow]).flatMap(
          (workflow) => order.page({ ...from, tenant, audience, workflow, user, limit }),
        ),
      );
      const cursors = new Set(entries.sort(order.compare).map(({ cursor }) => cursor));
      return upToSize(interruptsAt([...cursors].slice(0, limit)), query.maxBytes);
    },
  };
}

type Compare = (a: Entry, b: Entry) => number;

function prepareOrder(
  db: Database,
  columns: string,
  place: string,
  compare: Compare,
): { compare: Compare; page(lane: Lane): Entry[] } {
  const isLater = `(${columns}) > (${place})`;
  const next = `SELECT interrupt, due, not_for ${IN_LANE} AND ${isLater} ORDER BY ${columns}`;
  const ahead = db.prepare<object, Entry>(
    `SELECT interrupt AS cursor, due FROM (${next} LIMIT @count) WHERE coalesce(not_for <> @user, 1) LIMIT @limit`,
  );
  const hasMore = db.prepare(`${next} LIMIT 1 OFFSET @count`);
  const others = ["IS NULL", "< @user", "> @user"]
    .map((differs) => `SELECT interrupt, due ${IN_LANE} AND not_for ${differs}`)
    .join(" UNION ALL ");
  const hasMoreOthers = db.prepare(`${others} LIMIT 1 OFFSET @count`);
  const allOthers = db.prepare<object, Entry>(
    `SELECT interrupt AS cursor, due FROM (${others} LIMIT @count) WHERE ${isLater}`,
  );

  return {
    compare,
    // Either the user's own requests are passed over, or everybody else's are read whole: whichever are fewer.
    page(lane) {
      for (let count = lane.limit * 4; ; count *= 8) {
        const bounded = { ...lane, count };
        const found = ahead.all(bounded);
        if (found.length === lane.limit || !hasMore.get(bounded)) return found;
        if (!hasMoreOthers.get(bounded)) return allOthers.all(bounded);
      }
    },
  };
}

function rowOf({ deadline, ...row }: Flat): InterruptRow {
  return { ...withKey(row), ...(deadline !== null && { deadline }) };
}
