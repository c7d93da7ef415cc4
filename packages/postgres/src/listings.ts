import { type InterruptRow, type Store, THREAD_STATUSES, type ThreadRow } from "@waystate/core";
import type { Database } from "./database.js";
import { audienceDigest } from "./digest.js";
import { upToSize } from "./up-to-size.js";

const KEY = `json_build_object('tenant', t.tenant, 'user', t.owner, 'workflow', t.workflow, 'threadId', t.thread_id) AS key`;

/**
 * The queries across threads. A listing takes a page from each range of an index that it spans (one a status,
 * or one an audience) and merges them, so its cost does not grow with the store.
 */
export function listings(
  db: Database,
  notFor = "not_for",
): Pick<Store, "interrupt" | "inbox" | "threads" | "expired"> {
  const { schema } = db;
  const interrupts = `SELECT i.id, i.json, i.cursor::float8, ${KEY}
    FROM ${schema}.interrupts i JOIN ${schema}.threads t ON t.id = i.thread`;

  return {
    interrupt: async (id) => (await db.rows<InterruptRow>(`${interrupts} WHERE i.id = $1`, [id]))[0],

    inbox: ({ tenant, audience, user, after = 0, limit, maxBytes }) =>
      db.rows<InterruptRow>(
        upToSize(
          "id, json, cursor, key",
          `${interrupts} WHERE i.cursor = ANY(ARRAY(
           SELECT DISTINCT interrupt FROM unnest($1::uuid[]) wanted, LATERAL (
             SELECT interrupt FROM ${schema}.audiences
             WHERE audience = wanted AND interrupt > $2 AND coalesce(${notFor} <> $4::text, true) ORDER BY interrupt LIMIT $3
           ) page ORDER BY interrupt LIMIT $3
         ))`,
          "$5",
        ),
        [audience.map((one) => audienceDigest(tenant, one)), after, limit, user, maxBytes],
      ),

    // With a plain `status = wanted`, the planner walks the primary key, through every thread of another status.
    threads: ({ workflow, tenant, user, status, after = Number.MAX_SAFE_INTEGER, limit }) =>
      db.rows<ThreadRow>(
        `SELECT t.id::float8 AS cursor, ${KEY}, t.status, t.created_at AS "createdAt", t.updated_at AS "updatedAt"
         FROM unnest($1::text[]) wanted, LATERAL (
           SELECT * FROM ${schema}.threads
           WHERE workflow = $2 AND status >= wanted AND (status, id) < (wanted, $3::bigint)
             AND ($5::text IS NULL OR tenant = $5) AND ($6::text IS NULL OR owner = $6)
           ORDER BY status DESC, id DESC LIMIT $4
         ) t ORDER BY t.id DESC LIMIT $4`,
        [status ? [status] : THREAD_STATUSES, workflow, after, limit, tenant, user],
      ),

    async expired({ workflow, before, skip, limit }) {
      const rows = await db.rows<Pick<ThreadRow, "key">>(
        `SELECT ${KEY} FROM ${schema}.threads t WHERE workflow = $1 AND finished_at < $2
         ORDER BY finished_at, id LIMIT $3 OFFSET $4`,
        [workflow, before, limit, skip],
      );
      return rows.map(({ key }) => key);
    },
  };
}
