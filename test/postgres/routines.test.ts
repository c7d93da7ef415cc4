import { randomUUID } from "node:crypto";
import { postgres } from "@waystate/postgres";
import { expect, onTestFinished, test } from "vitest";
import { Database } from "../../packages/postgres/src/database.js";
import { jobOf } from "../../packages/postgres/src/jobs/job.js";
import { startBoss } from "../../packages/postgres/src/jobs/start-boss.js";
import { commitOf } from "../support/planted.js";
import { poolWith } from "./pools.js";
import { database, eventually, opened } from "./rig.js";

const keyOf = (threadId: string) => ({ tenant: "", user: "u", workflow: "flow", threadId });
const TABLES = ["threads", "commits", "messages", "receipts", "interrupts", "audiences", "audit", "states"];

test("plans that were made for a few threads still touch few pages among 10,000", async () => {
  const { url, schema, rows, pool: plain } = database();
  let pages: Record<string, number> = {};
  const counted = `SELECT sum(pg_stat_get_xact_blocks_fetched(oid))::integer AS n FROM pg_class
    WHERE relnamespace IN ('${schema}'::regnamespace, '${schema}_jobs'::regnamespace)`;
  const calls: { text: string; values?: unknown[] }[] = [];
  const isRoutine = (text: string) => /\.(commit_threads|read)_/.test(text);
  const pool = poolWith(
    url,
    (statement, send) => (isRoutine(statement.text) && calls.push(statement), send()),
  );
  const store = await opened(postgres(pool, { schema }));
  async function live(threadId: string) {
    const key = keyOf(threadId);
    const openInterrupts = [{ id: threadId, json: "{}", audience: ["all"] }];
    const contents = {
      messages: [{ position: 0, json: "{}" }],
      receipts: ["r"],
      audit: ["{}"],
      states: ["a"],
    };
    await store.commit(commitOf(key, 1, { status: "running", ...contents }));
    await store.commit(commitOf(key, 2, { status: "running" }));
    await store.commit(commitOf(key, 3, { wakeAt: 1e13, openInterrupts }));
    await Promise.all([store.read(key), store.messages(key), store.received(key, ["r"])]);
    await Promise.all([store.history(key, { limit: 9 }), store.audit(key, { limit: 9 })]);
    await store.commit(commitOf(key, 4, { status: "finished", closeInterrupts: [threadId], states: ["b"] }));
  }
  for (const threadId of ["a", "b", "c", "replayed"]) {
    calls.length = 0;
    await live(threadId);
  }
  await store.close();
  const forget = `DELETE FROM ${schema}.threads WHERE thread_id = 'replayed'`;
  await rows(forget);
  await rows(`VACUUM ANALYZE ${TABLES.map((table) => `${schema}.${table}`).join()}, ${schema}_jobs.job`);

  // One connection keeps its plans from the first replay to the second.
  const client = await plain.connect();
  async function replay() {
    await client.query("BEGIN");
    pages = {};
    for (const [index, { text, values }] of calls.entries()) {
      const before = (await client.query(counted)).rows[0].n;
      const { rows: answer } = await client.query(text, values);
      expect(answer[0]?.outcomes ?? "w").toBe("w");
      pages[`${index} ${text}`] = (await client.query(counted)).rows[0].n - before;
    }
    await client.query("ROLLBACK");
  }
  try {
    await replay();
    await rows(`
      INSERT INTO ${schema}.threads (key, tenant, owner, workflow, thread_id, incarnation, revision, base_revision,
        status, created_at, updated_at)
      SELECT gen_random_uuid(), '', 'u', 'flow', n, n, 1, 1, 'waiting', n, n FROM generate_series(1, 10000) n;
      CREATE VIEW ${schema}.more AS SELECT * FROM ${schema}.threads WHERE status = 'waiting';
      INSERT INTO ${schema}.commits SELECT id, 1, 1, 0, '', repeat('x', 100) FROM ${schema}.more;
      INSERT INTO ${schema}.messages SELECT id, 0, 1, NULL, repeat('x', 100) FROM ${schema}.more;
      INSERT INTO ${schema}.receipts SELECT id, key FROM ${schema}.more;
      INSERT INTO ${schema}.interrupts (id, thread, json) SELECT id, id, repeat('x', 100) FROM ${schema}.more;
      INSERT INTO ${schema}.audit (key, tenant, owner, workflow, thread_id, at, json)
      SELECT key, tenant, owner, workflow, thread_id, 0, '' FROM ${schema}.more;
      INSERT INTO ${schema}_jobs.job (name) SELECT 'threads' FROM ${schema}.more`);
    await replay();
  } finally {
    client.release(true);
  }

  expect(Object.keys(pages)).toHaveLength(9);
  expect(Object.entries(pages).filter(([, count]) => !(count > 0 && count < 120))).toEqual([]);
});

test("a commit's job is the row that pg-boss itself would write", async () => {
  const { store, rows, schema, pool } = database();
  const key = keyOf("t");
  await (
    await opened(store(), { clock: { now: () => 0 } as never })
  ).commit(commitOf(key, 1, { wakeAt: 9e9 }));
  const db = new Database(pool, { schema });
  const boss = await startBoss(db, () => {});
  const job = jobOf({ workflow: "flow", key, order: [9e9, 1] }, { id: randomUUID(), startAfter: 9e6 });
  await boss.insert("threads", [job]).finally(() => boss.stop());

  const [ours, theirs] = await rows(
    `SELECT to_jsonb(j) - '{id,created_on,start_after,keep_until}'::text[] AS job,
       (start_after - created_on)::text AS wait, (keep_until - start_after)::text AS life
     FROM ${schema}_jobs.job j ORDER BY created_on`,
  );
  expect([ours, ours.job.data.key]).toEqual([theirs, key]);
});

test("a replica installs the routines that it lacks, and leaves those of other releases", async () => {
  const { store, rows, schema } = database();
  await (await opened(store())).close();
  const names = async () =>
    (await rows(`SELECT proname FROM pg_proc WHERE pronamespace = '${schema}'::regnamespace`)).map(
      ({ proname }) => proname as string,
    );
  const before = await names();
  const own = before.find((name) => name.startsWith("commit_threads_"));
  await rows(`ALTER PROCEDURE ${schema}.${own} RENAME TO commit_threads_other`);

  const [replica] = await Promise.all([opened(store()), opened(store()), opened(store())]);

  await replica.commit(commitOf(keyOf("t")));
  expect((await names()).sort()).toEqual([...before, "commit_threads_other"].sort());
});

test("a replica that starts waits for another's install for longer than a statement would", async () => {
  const { store, pool, rows, schema } = database();
  const other = await pool.connect();
  onTestFinished(() => other.release(true));
  const [{ pid }] = (
    await other.query(
      "SELECT pg_backend_pid() AS pid, pg_advisory_lock(hashtext('waystate routines'), hashtext($1))",
      [schema],
    )
  ).rows;
  const waiting = `SELECT FROM pg_stat_activity
    WHERE $1 = ANY(pg_blocking_pids(pid)) AND query_start < now() - interval '3.2 s'`;
  let outcome: unknown;

  const opening = opened(store()).then(
    () => (outcome = "open"),
    (error: unknown) => (outcome = error),
  );
  await eventually(async () => expect(outcome ?? (await rows(waiting, [pid]))[0]).toBeDefined());
  await other.query("SELECT pg_advisory_unlock_all()");

  expect(await opening).toBe("open");
});
