import type { Database, Sql } from "../database.js";

/** Inserts rows in their order, in one statement. Each has the same fields, which are named as the table's columns. */
export async function insertRows<Returned>(
  { db, sql }: { db: Database; sql: Sql },
  table: string,
  rows: object[],
  ending = "",
): Promise<Returned[]> {
  if (!rows[0]) return [];
  const columns = Object.keys(rows[0]).join();
  return sql.rows<Returned>(
    `INSERT INTO ${db.schema}.${table} (${columns})
     SELECT ${columns} FROM json_populate_recordset(NULL::${db.schema}.${table}, $1) ${ending}`,
    [JSON.stringify(rows)],
  );
}
