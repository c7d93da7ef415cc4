import { THREAD_STATUSES, type ThreadQuery, type ThreadRow } from "@waystate/core";
import type { ThreadIndexes } from "@waystate/core/extend";
import type { Database } from "./database.js";
import { KEY } from "./key-sql.js";
import { BLOCK_BITS } from "./schema/005-lists.js";
import type { Tables } from "./schema/tables.js";

type Row = Omit<ThreadRow, "states" | "json"> & { states: string[] | null; json: string | null };

/** What `findThreads` reads. Each statement fits one index only, so that no statistics can lead the planner astray. */
export function threadIndexes(db: Database, tables: Tables, query: ThreadQuery): ThreadIndexes {
  const { workflow, tenant, user, status } = query;
  const label = tables.label("$1", "$2");
  const newest = "thread < $3::bigint ORDER BY thread DESC LIMIT $4";

  async function cursors(select: string, ...values: unknown[]): Promise<number[]> {
    const [row] = await db.rows<{ cursors: number[] }>(`SELECT to_json(ARRAY(${select})) AS cursors`, [
      workflow,
      tenant,
      ...values,
    ]);
    return row?.cursors ?? [];
  }

  return {
    // With a plain `status = wanted`, the planner walks the primary key, through every thread of another status.
    scope: (below, count) =>
      cursors(
        `SELECT id FROM unnest($5::text[]) wanted, LATERAL (
           SELECT id FROM ${db.schema}.threads
           WHERE workflow = $1 AND status >= wanted AND (status, id) < (wanted, $3::bigint)
             AND ($2::text IS NULL OR tenant = $2) AND ($6::text IS NULL OR owner = $6)
           ORDER BY status DESC, id DESC LIMIT $4
         ) page ORDER BY id DESC LIMIT $4`,
        below,
        count,
        status ? [status] : THREAD_STATUSES,
        user,
      ),
    state: (state) => (below, count) =>
      cursors(
        `SELECT thread FROM ${tables.states} s WHERE label = ${tables.label("$1", "$2", "$5")} AND ${newest}`,
        below,
        count,
        JSON.stringify(state),
      ),
    term: (term) => (below, count) =>
      cursors(
        `SELECT thread FROM ${tables.terms} s WHERE label = ${label} AND term = $5 AND ${newest}`,
        below,
        count,
        term,
      ),
    sample: ({ from, below }, count) =>
      cursors(
        `SELECT thread FROM ${tables.terms} s WHERE label = ${label} AND term >= $3 AND term < $4 ORDER BY term LIMIT $5`,
        from,
        below,
        count,
      ),
    range: (range) => (below, count) =>
      cursors(
        `SELECT thread FROM generate_series(least($3, (SELECT max(id) FROM ${db.schema}.threads)) >> ${BLOCK_BITS}, 0, -1) n,
         LATERAL (
           SELECT thread FROM ${tables.terms} s WHERE block = ${label} # n AND term >= $5 AND term < $6 AND ${newest}
         ) page LIMIT $4`,
        below,
        count,
        range.from,
        range.below,
      ),
    rows: (candidates, limit) => rows(db, tables, query, candidates, limit),
  };
}

async function rows(
  db: Database,
  tables: Tables,
  { workflow, tenant, user, status, state, terms = [], ranges = [] }: ThreadQuery,
  cursors: number[],
  limit: number,
): Promise<ThreadRow[]> {
  const inRanges = ranges.map(
    (_, n) =>
      ` AND EXISTS (SELECT FROM unnest(terms) term WHERE term >= $${9 + 2 * n} AND term < $${10 + 2 * n})`,
  );
  // The OFFSET keeps it to one look-up for each cursor, in their order, until the page is full.
  const found = await db.rows<Row>(
    `SELECT t.id::float8 AS cursor, ${KEY}, status, created_at AS "createdAt", updated_at AS "updatedAt", states, json
     FROM unnest($1::bigint[]) wanted, LATERAL (
       SELECT * FROM ${tables.threads} t LEFT JOIN ${tables.listings} l ON l.thread = t.id WHERE t.id = wanted OFFSET 0
     ) t
     WHERE workflow = $3 AND coalesce(tenant = $4, true) AND coalesce(owner = $5, true) AND coalesce(status = $6, true)
       AND ($7::text IS NULL OR $7 = ANY(states)) AND coalesce(terms, '{}') @> $8::text[] ${inRanges.join("")} LIMIT $2`,
    [
      cursors,
      limit,
      workflow,
      tenant,
      user,
      status,
      JSON.stringify(state),
      terms,
      ...ranges.flatMap(({ from, below }) => [from, below]),
    ],
  );
  return found.map(({ states, json, ...row }) => ({
    ...row,
    states: (states ?? []).map((name) => JSON.parse(name) as string).sort(),
    ...(json !== null && { json }),
  }));
}
