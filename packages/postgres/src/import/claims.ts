import type { ClaimDump } from "@waystate/core";
import type { Database, Sql } from "../database.js";
import { digest } from "../digest.js";
import { columnsOf } from "../effect-claims.js";

/**
 * Writes the claims that have not come before, so one that has been freed here stays free. Whoever holds a key here
 * keeps it, and the claims on those keys are returned. `sql` is a transaction.
 */
export async function importClaims(
  { schema }: Database,
  sql: Sql,
  claims: ClaimDump[],
): Promise<ClaimDump[]> {
  const rows = claims
    .map(columnsOf)
    .map((columns) => [...columns, digest(`claim ${JSON.stringify(columns)}`)]);
  const refused = await sql.rows<{ place: number }>(
    `WITH fresh AS (
       SELECT c, (c->>0)::uuid AS id, (c->>8)::uuid AS mark, place
       FROM jsonb_array_elements($1) WITH ORDINALITY given (c, place)
       WHERE (SELECT true FROM ${schema}.imports WHERE key = (c->>8)::uuid) IS NULL
     ), taken AS (
       INSERT INTO ${schema}.claims SELECT id, c->>1, c->>2, c->>3, c->>4, c->>5, c->>6, (c->7)::float8 FROM fresh
       ON CONFLICT DO NOTHING RETURNING id
     ), noted AS (
       INSERT INTO ${schema}.imports (key, audit) SELECT mark, 0 FROM fresh WHERE id IN (TABLE taken)
     )
     SELECT place::integer FROM fresh WHERE id NOT IN (TABLE taken) ORDER BY place`,
    [JSON.stringify(rows)],
  );
  return refused.flatMap(({ place }) => claims[place - 1] ?? []);
}
