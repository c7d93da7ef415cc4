import type { InterruptRow, Store } from "@waystate/core";
import type { Database } from "./database.js";
import { audienceDigest } from "./digest.js";
import { KEY } from "./key-sql.js";
import type { Tables } from "./schema/tables.js";
import { upToSize } from "./up-to-size.js";

type Row = Omit<InterruptRow, "deadline"> & { deadline: number | null };

/**
 * The inbox. A lane is the entries of one audience in one workflow. It takes a page from each lane and merges them,
 * so its cost does not grow with the store.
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

/**
 * In each lane, either the user's own requests are passed over, or everybody else's are read whole: whichever are
 * fewer. Both are tried with a bound that rises until one ends within it.
 */
function pageSql(audiences: string, byDeadline: boolean): string {
  const order = byDeadline ? "due, interrupt" : "interrupt";
  const isLater = byDeadline ? "(due, interrupt) > ($4, $5)" : "interrupt > $5 AND $4::float8 IS NOT NULL";
  const inLane = `FROM ${audiences} a WHERE audience = lane.audience AND workflow = lane.workflow`;
  const isForUser = "coalesce(not_for <> $3::text, true)";
  const entries = (test: string): string =>
    `coalesce(array_agg(ARRAY[due, interrupt::float8]) FILTER (WHERE ${test}), '{}')`;
  const others = ["IS NULL", "< $3", "> $3"]
    .map((differs) => `(SELECT interrupt, due ${inLane} AND not_for ${differs} ORDER BY not_for LIMIT bound)`)
    .join(" UNION ALL ");
  const firstWorkflow = (test: string): string =>
    `(SELECT workflow FROM ${audiences} a WHERE audience = lane.audience AND ${test} ORDER BY workflow LIMIT 1)`;
  return `WITH RECURSIVE lanes AS (
      SELECT audience, coalesce($2::text, ${firstWorkflow("true")}) COLLATE "C" AS workflow FROM unnest($1::uuid[]) lane (audience)
      UNION ALL
      SELECT audience, ${firstWorkflow("workflow > lane.workflow")} FROM lanes lane WHERE workflow IS NOT NULL AND $2 IS NULL
    )
    SELECT interrupt FROM (
      SELECT DISTINCT found[n][1] AS due, found[n][2]::bigint AS interrupt FROM lanes lane, LATERAL (
        SELECT found FROM (
          SELECT coalesce(
            (SELECT ${entries(isForUser)} FROM (
               SELECT interrupt, due, not_for ${inLane} AND ${isLater} ORDER BY ${order} LIMIT bound
             ) ahead HAVING count(*) < bound OR count(*) FILTER (WHERE ${isForUser}) >= $6),
            (SELECT ${entries(isLater)} FROM (${others}) others HAVING count(*) < bound)
          ) AS found
          FROM (SELECT $6::bigint << generate_series(1, 28, 3) AS bound) bounds OFFSET 0
        ) tried WHERE found IS NOT NULL LIMIT 1
      ) decided, generate_subscripts(found, 1) n WHERE lane.workflow IS NOT NULL
    ) merged ORDER BY ${order} LIMIT $6`;
}

function rowOf({ deadline, ...row }: Row): InterruptRow {
  return { ...row, ...(deadline !== null && { deadline }) };
}
