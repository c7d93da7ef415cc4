import type { InterruptRow, Store } from "@waystate/core";
import type { Database } from "./database.js";
import { audienceDigest } from "./digest.js";
import { KEY } from "./key-sql.js";
import type { Tables } from "./schema/tables.js";
import { upToSize } from "./up-to-size.js";

type Row = Omit<InterruptRow, "deadline"> & { deadline: number | null };

/**
 * The inbox. In each workflow an audience has a shared lane, and one for each requester who has too many entries for
 * that. An inbox merges a page from each lane but its user's own, so its cost does not grow with the store.
 */
export function inbox(db: Database, tables: Tables): Pick<Store, "interrupt" | "inbox"> {
  const interrupts = `SELECT i.id, i.json, i.cursor::float8, i.deadline, ${KEY}
    FROM ${tables.interrupts} i JOIN ${db.schema}.threads t ON t.id = i.thread`;

  return {
    interrupt: async (id) => (await db.rows<Row>(`${interrupts} WHERE i.id = $1`, [id])).map(rowOf)[0],

    async inbox({
      tenant,
      audience,
      user,
      workflow,
      byDeadline,
      after,
      afterDeadline = Infinity,
      limit,
      maxBytes,
    }) {
      const rows = await db.rows<Row>(
        upToSize(
          "id, json, cursor, deadline, key",
          `${interrupts} WHERE i.cursor = ANY(ARRAY(${pageSql(tables.audiences, Boolean(byDeadline))}))`,
          "$7",
          byDeadline ? "deadline, cursor" : "cursor",
        ),
        [
          audience.map((one) => audienceDigest(tenant, one)),
          workflow,
          user,
          after === undefined ? -Infinity : afterDeadline,
          after ?? 0,
          limit,
          maxBytes,
        ],
      );
      return rows.map(rowOf);
    },
  };
}

function pageSql(audiences: string, byDeadline: boolean): string {
  const order = byDeadline ? "due, interrupt" : "interrupt";
  // With a plain `lane = lanes.lane`, the planner may walk the primary key, through every other lane.
  const isLater = byDeadline
    ? "lane = lanes.lane AND (due, interrupt) > ($4, $5)"
    : "lane <= lanes.lane AND (lane, interrupt) > (lanes.lane, $5) AND $4::float8 IS NOT NULL";
  const firstLane = (test: string): string =>
    `LATERAL (
       SELECT workflow, lane FROM ${audiences} a WHERE audience = lanes.audience AND ($2::text IS NULL OR workflow = $2)
       AND ${test} ORDER BY workflow, lane LIMIT 1
     ) next`;
  return `WITH RECURSIVE lanes AS (
      SELECT audience, next.* FROM unnest($1::uuid[]) lanes (audience), ${firstLane("true")}
      UNION ALL
      SELECT audience, next.* FROM lanes,
        ${firstLane("CASE WHEN $2 IS NULL THEN (workflow, lane) > (lanes.workflow, lanes.lane) ELSE lane > lanes.lane END")}
    )
    SELECT interrupt FROM (
      SELECT DISTINCT due, interrupt FROM lanes, LATERAL (
        SELECT due, interrupt FROM ${audiences} a WHERE audience = lanes.audience AND workflow = lanes.workflow
        AND ${isLater} AND coalesce(not_for <> $3::text, true) ORDER BY lane, ${order} LIMIT $6
      ) page WHERE lanes.lane = '' OR lanes.lane IS DISTINCT FROM $3
    ) merged ORDER BY ${order} LIMIT $6`;
}

function rowOf({ deadline, ...row }: Row): InterruptRow {
  return { ...row, ...(deadline !== null && { deadline }) };
}
