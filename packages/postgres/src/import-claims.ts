import type { ClaimDump } from "@waystate/core";
import type { Database, Sql } from "./database.js";
import { digest } from "./digest.js";
import { columnsOf } from "./effect-claims.js";

/**
 * Writes a claim, unless it has come before, so one that has been freed here stays free. Whoever holds the key here
 * keeps it. `sql` is a transaction.
 */
export async function importClaim(
  { schema }: Database,
  sql: Sql,
  claim: ClaimDump,
): Promise<"imported" | "skipped" | "conflict"> {
  const columns = columnsOf(claim);
  const [row] = await sql.rows<{ known: boolean; taken: boolean }>(
    `WITH known AS (
       SELECT FROM ${schema}.imports WHERE key = $9
     ), taken AS (
       INSERT INTO ${schema}.claims SELECT $1, $2, $3, $4, $5, $6, $7, $8 WHERE NOT EXISTS (TABLE known)
       ON CONFLICT DO NOTHING RETURNING id
     ), noted AS (
       INSERT INTO ${schema}.imports (key, audit) SELECT $9, 0 FROM taken
     )
     SELECT EXISTS (TABLE known) AS known, EXISTS (TABLE taken) AS taken`,
    [...columns, digest(`claim ${JSON.stringify(columns)}`)],
  );
  return row?.known ? "skipped" : row?.taken ? "imported" : "conflict";
}
