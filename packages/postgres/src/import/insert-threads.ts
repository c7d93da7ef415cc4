import { randomUUID } from "node:crypto";
import type { ThreadContents, ThreadKey } from "@waystate/core";
import type { JobInsert, PgBoss } from "pg-boss";
import { appearanceOf } from "../appearance.js";
import type { Database, Sql } from "../database.js";
import { attachmentDigest, audienceDigest, digest, keyDigest } from "../digest.js";
import { jobOf, secondsUntil, THREADS } from "../jobs/job.js";
import { insertRows } from "./insert-rows.js";

/** Where an import writes. `sql` is a transaction. */
export interface Target {
  db: Database;
  boss: PgBoss;
  sql: Sql;
}

type Thread = ThreadContents & { key: ThreadKey };
/** A thread with the id of its row. */
type Inserted = Thread & { thread: string };

export function keyColumns(key: ThreadKey): object {
  return {
    key: keyDigest(key),
    tenant: key.tenant,
    owner: key.user,
    workflow: key.workflow,
    thread_id: key.threadId,
  };
}

/** Writes threads that do not exist, in their order, with one statement for each table. */
export async function insertThreads(target: Target, given: Thread[]): Promise<void> {
  const { db, boss, sql } = target;
  const jobs = given.map(jobFor);
  const heads = await insertRows<{ id: string }>(
    target,
    "threads",
    given.map((thread, index) => headOf(thread, jobs[index]?.id)),
    "RETURNING id::text",
  );
  const threads = given.map((each, index): Inserted => ({ ...each, thread: heads[index]?.id as string }));

  await insertRows(target, "commits", threads.flatMap(commitsOf));
  await insertRows(
    target,
    "messages",
    threads.flatMap(({ thread, messages }) =>
      messages.map(({ position, added, dropped, json }) => ({ thread, position, added, dropped, json })),
    ),
  );
  await insertRows(
    target,
    "receipts",
    threads.flatMap(({ thread, receipts }) => receipts.map((each) => ({ thread, receipt: digest(each) }))),
  );
  await insertInterrupts(target, threads);
  await list(target, threads);
  for (const { thread, key, attachments } of threads)
    for (const { hash, data } of attachments)
      await sql.rows(`SELECT ${db.schema}.use_attachment($1, $2, $3)`, [
        thread,
        attachmentDigest(key, hash),
        data,
      ]);
  const due = jobs.flatMap((job) => job ?? []);
  if (due.length > 0) await boss.insert(THREADS, due, { db: sql });
}

/** A thread that was running is due at once. */
function jobFor({ key, status, wakeAt }: Thread): JobInsert | undefined {
  const time = status === "running" ? 0 : wakeAt;
  if (time === undefined) return undefined;
  return jobOf(
    { workflow: key.workflow, key, order: [time] },
    { id: randomUUID(), startAfter: secondsUntil(time, Date.now()) },
  );
}

function headOf({ key, incarnation, status, commits, states }: Thread, job: string | undefined): object {
  const last = commits.at(-1);
  return {
    ...keyColumns(key),
    incarnation,
    revision: last?.revision,
    base_revision: commits.findLast(({ checkpoint }) => checkpoint.kind === "base")?.revision,
    status,
    job,
    created_at: commits[0]?.at,
    updated_at: last?.at,
    finished_at: status === "finished" ? last?.at : null,
    states: states.length > 0 ? states.map(({ state }) => JSON.stringify(state)) : null,
    since: states.length > 0 ? states.map(({ since }) => since) : null,
  };
}

function commitsOf({ thread, commits }: Inserted): object[] {
  let base = 0;
  return commits.map(({ revision, at, log, checkpoint }) => {
    if (checkpoint.kind === "base") base = revision;
    return { thread, revision, base_revision: base, at, log, checkpoint: checkpoint.json };
  });
}

async function insertInterrupts(target: Target, threads: Inserted[]): Promise<void> {
  const open = threads.flatMap(({ thread, key, interrupts }) =>
    interrupts.map((each) => ({ ...each, thread, key })),
  );
  const rows = await insertRows<{ cursor: string }>(
    target,
    "interrupts",
    open.map(({ id, thread, json, deadline }) => ({ id, thread, json, deadline })),
    "RETURNING cursor::text",
  );
  const audiences = open.flatMap(({ audience, key, notFor, deadline }, index) =>
    audience.map((one) => ({
      audience: audienceDigest(key.tenant, one),
      interrupt: rows[index]?.cursor,
      not_for: notFor,
      workflow: key.workflow,
      due: deadline ?? "infinity",
    })),
  );
  await insertRows(target, "audiences", audiences, "ON CONFLICT DO NOTHING");
}

/** Has the threads found by their states and their terms. */
async function list({ db: { schema }, sql }: Target, threads: Inserted[]): Promise<void> {
  if (threads.length === 0) return;
  await sql.rows(
    `WITH given AS (
       SELECT (SELECT t FROM ${schema}.threads t WHERE id = thread) AS head, listing
       FROM jsonb_to_recordset($1) given (thread bigint, listing jsonb)
     ), stated AS (
       INSERT INTO ${schema}.states
       SELECT ${schema}.label((head).workflow, (head).tenant, unnest((head).states)), (head).id FROM given
       ON CONFLICT DO NOTHING
     )
     SELECT count(${schema}.put_listing(head, listing)) FROM given WHERE listing IS NOT NULL`,
    [JSON.stringify(threads.map(({ thread, listing }) => ({ thread, ...appearanceOf({ listing }) })))],
  );
}
