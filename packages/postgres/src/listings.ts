import type { Store, ThreadRow } from "@waystate/core";
import { findThreads } from "@waystate/core/extend";
import type { Database } from "./database.js";
import { KEY } from "./key-sql.js";
import type { Tables } from "./schema/tables.js";
import { threadIndexes } from "./thread-indexes.js";

/** The queries across threads. */
export function listings(db: Database, tables: Tables): Pick<Store, "threads" | "counts" | "expired"> {
  return {
    threads: (query) => findThreads(query, threadIndexes(db, tables, query)),

    async counts({ workflow, tenant, user }) {
      const scope = `FROM ${tables.threads} t WHERE workflow = $1 AND tenant = $2 AND ($3::text IS NULL OR owner = $3)`;
      const rows = await db.rows<{ name: string; count: number; since: number | null }>(
        `SELECT status AS name, count(*)::float8, NULL AS since ${scope} GROUP BY status
         UNION ALL
         SELECT state COLLATE "C", count(*)::float8, min(since)
         FROM (SELECT unnest(states) AS state, unnest(since) AS since ${scope}) stands GROUP BY 1`,
        [workflow, tenant, user],
      );
      return {
        statuses: Object.fromEntries(
          rows.flatMap(({ name, count, since }) => (since === null ? [[name, count]] : [])),
        ),
        states: rows.flatMap(({ name, count, since }) =>
          since === null ? [] : { state: JSON.parse(name) as string, count, since },
        ),
      };
    },

    async expired({ workflow, before, skip, limit }) {
      const rows = await db.rows<Pick<ThreadRow, "key">>(
        `SELECT ${KEY} FROM ${db.schema}.threads t WHERE workflow = $1 AND finished_at < $2
         ORDER BY finished_at, id LIMIT $3 OFFSET $4`,
        [workflow, before, limit, skip],
      );
      return rows.map(({ key }) => key);
    },
  };
}
