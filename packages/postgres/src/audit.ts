import type { LogRow, ThreadKey } from "@waystate/core";
import type { Database, Sql } from "./database.js";
import { keyDigest } from "./digest.js";

export async function appendAudit(
  { schema }: Database,
  sql: Sql,
  key: ThreadKey,
  entries: Omit<LogRow, "cursor">[],
): Promise<void> {
  if (entries.length === 0) return;
  const [times, texts] = [entries.map(({ at }) => at), entries.map(({ json }) => json)];
  await sql.rows(
    `INSERT INTO ${schema}.audit (key, tenant, owner, workflow, thread_id, at, json)
     SELECT $1, $2, $3, $4, $5, * FROM unnest($6::float8[], $7::text[])`,
    [keyDigest(key), key.tenant, key.user, key.workflow, key.threadId, times, texts],
  );
}
