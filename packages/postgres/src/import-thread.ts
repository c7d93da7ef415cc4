import { randomUUID } from "node:crypto";
import type { ThreadContents, ThreadDump, ThreadKey } from "@waystate/core";
import type { PgBoss } from "pg-boss";
import { appearanceOf } from "./appearance.js";
import { appendAudit } from "./audit.js";
import type { Database, Sql } from "./database.js";
import { attachmentDigest, audienceDigest, digest, keyDigest } from "./digest.js";
import { jobOf, secondsUntil, type ThreadJobData, THREADS } from "./jobs/job.js";

/** Where an import writes. `sql` is a transaction. */
interface Target {
  db: Database;
  boss: PgBoss;
  sql: Sql;
}

/** Which state a thread is in. One that does not exist has neither. */
interface State {
  incarnation?: string | null;
  revision?: number | null;
}

const isSame = (a: State = {}, b: State = {}): boolean =>
  (a.incarnation ?? null) === (b.incarnation ?? null) && (a.revision ?? null) === (b.revision ?? null);

/** Writes a thread, unless it has come before. An earlier copy is replaced only if nothing has touched it here. */
export async function importThread(
  target: Target,
  { key, contents, audit }: ThreadDump,
): Promise<"imported" | "skipped" | "conflict"> {
  const { db, boss, sql } = target;
  const id = keyDigest(key);
  const source: State = { incarnation: contents?.incarnation, revision: contents?.commits.at(-1)?.revision };
  const [before] = await sql.rows<State & { audit: number }>(
    `SELECT incarnation, revision, audit FROM ${db.schema}.imports WHERE key = $1`,
    [id],
  );
  if (before && isSame(before, source) && before.audit === audit.length) return "skipped";
  const [here] = await sql.rows<State & { job: string | null }>(
    `SELECT incarnation, revision, job FROM ${db.schema}.threads WHERE key = $1 FOR UPDATE`,
    [id],
  );
  if (!isSame(before, here)) return "conflict";

  if (here) await sql.rows(`DELETE FROM ${db.schema}.threads WHERE key = $1`, [id]);
  if (here?.job) await boss.deleteJob(THREADS, here.job, { db: sql });
  if (contents) await insertThread(target, key, contents);
  await appendAudit(db, sql, key, audit.slice(before?.audit));
  await sql.rows(
    `INSERT INTO ${db.schema}.imports VALUES ($1, $2, $3, $4)
     ON CONFLICT (key) DO UPDATE SET incarnation = $2, revision = $3, audit = $4`,
    [id, source.incarnation, source.revision, audit.length],
  );
  return "imported";
}

async function insertThread(
  { db, boss, sql }: Target,
  key: ThreadKey,
  contents: ThreadContents,
): Promise<void> {
  const { schema } = db;
  const { incarnation, status } = contents;
  const wakeAt = status === "running" ? 0 : contents.wakeAt;
  const job = wakeAt === undefined ? undefined : randomUUID();
  let base = 0;
  const commits = contents.commits.map(({ revision, at, log, checkpoint }) => {
    if (checkpoint.kind === "base") base = revision;
    return { revision, base, at, log, checkpoint: checkpoint.json };
  });
  const [createdAt, updatedAt] = [commits[0]?.at, commits.at(-1)?.at];
  const interrupts = contents.interrupts.map((each) => ({
    ...each,
    audience: each.audience.map((one) => audienceDigest(key.tenant, one)),
  }));
  const head = [keyDigest(key), key.tenant, key.user, key.workflow, key.threadId, incarnation];
  const state = [
    commits.at(-1)?.revision,
    base,
    status,
    job,
    createdAt,
    updatedAt,
    status === "finished" ? updatedAt : null,
  ];
  const lists = [commits, contents.messages, interrupts].map((list) => JSON.stringify(list));

  await sql.rows(
    `WITH t AS (
       INSERT INTO ${schema}.threads (key, tenant, owner, workflow, thread_id, incarnation, revision, base_revision,
         status, job, created_at, updated_at, finished_at)
       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) RETURNING id
     ), commits AS (
       INSERT INTO ${schema}.commits SELECT t.id, c.*
       FROM t, jsonb_to_recordset($14) c (revision integer, base integer, at float8, log text, checkpoint text)
     ), messages AS (
       INSERT INTO ${schema}.messages SELECT t.id, m.*
       FROM t, jsonb_to_recordset($15) m (position integer, added integer, dropped integer, json text)
     ), given AS (
       SELECT * FROM jsonb_to_recordset($16) i (id text, json text, audience uuid[], "notFor" text, deadline float8)
     ), opened AS (
       INSERT INTO ${schema}.interrupts (id, thread, json, deadline)
       SELECT given.id, t.id, json, deadline FROM t, given RETURNING id, cursor
     ), audiences AS (
       INSERT INTO ${schema}.audiences
       SELECT unnest(audience), cursor, "notFor", $4, coalesce(deadline, 'infinity')
       FROM opened JOIN given USING (id) ON CONFLICT DO NOTHING
     )
     INSERT INTO ${schema}.receipts SELECT t.id, unnest($17::uuid[]) FROM t`,
    [...head, ...state, ...lists, contents.receipts.map(digest)],
  );
  const { states, listing } = contents;
  if (states.length > 0 || listing)
    await sql.rows(`SELECT ${schema}.relist(t, $2, $3) FROM ${schema}.threads t WHERE key = $1`, [
      keyDigest(key),
      JSON.stringify(appearanceOf({ states: states.map(({ state }) => state), listing })),
      states.map(({ since }) => since),
    ]);
  for (const { hash, data } of contents.attachments) {
    await sql.rows(`SELECT ${schema}.use_attachment(id, $2, $3) FROM ${schema}.threads WHERE key = $1`, [
      keyDigest(key),
      attachmentDigest(key, hash),
      data,
    ]);
  }
  if (wakeAt === undefined) return;
  const data: ThreadJobData = { workflow: key.workflow, key, order: [wakeAt] };
  await boss.insert(THREADS, [jobOf(data, { id: job, startAfter: secondsUntil(wakeAt, Date.now()) })], {
    db: sql,
  });
}
