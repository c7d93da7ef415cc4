import { createEngine } from "@waystate/core";
import Database from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { sqlite } from "./sqlite.js";

const FILL = `
  WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
  INSERT INTO waystate_threads
  SELECT i, 'tenant' || (i % 3), 'user' || (i % 1000), 'flow' || (i % 2), 't' || i, 'i',
         iif(i % 5 = 0, 'finished', 'waiting'), iif(i % 5 = 0, NULL, 1e15), i, iif(i % 5 = 0, i, NULL) FROM n;
  INSERT INTO waystate_commits SELECT id * 1000000000 + 1, 1, 0, '{}', '{}' FROM waystate_threads;
  INSERT INTO waystate_messages SELECT id, 0, 1, NULL, '{}' FROM waystate_threads;
  INSERT INTO waystate_receipts SELECT id, 'r' FROM waystate_threads;
  INSERT INTO waystate_interrupts SELECT id, thread_id, id, '{}', NULL FROM waystate_threads;
  INSERT INTO waystate_audiences SELECT id, 'role', tenant, owner, workflow, id, '' FROM waystate_threads;
  INSERT INTO waystate_audit SELECT id, tenant, owner, workflow, thread_id, 0, '{}' FROM waystate_threads;
  INSERT INTO waystate_notifications SELECT id, workflow, '{}', tenant, owner, thread_id FROM waystate_threads;
  INSERT INTO waystate_attachments SELECT id, tenant, owner, id, '' FROM waystate_threads;
  INSERT INTO waystate_attachment_uses SELECT id, id FROM waystate_threads;
  INSERT INTO waystate_claims SELECT id, '', 'i', tenant, owner, workflow, thread_id, 0 FROM waystate_threads;
  INSERT INTO waystate_states SELECT id, json_quote('' || (id % 4)), workflow, tenant, id FROM waystate_threads;
  INSERT INTO waystate_listings SELECT id, '{}' FROM waystate_threads;
  INSERT INTO waystate_terms SELECT id, id % 50, workflow, tenant, id / 2048 FROM waystate_threads;
  INSERT INTO waystate_markers SELECT id, '' FROM waystate_threads;`;

let db: Database.Database;
let counts: unknown;
let statements: string[];

beforeAll(async () => {
  const prepare = vi.spyOn(Database.prototype, "prepare");
  const store = sqlite(":memory:");
  const engine = await createEngine({ workflows: [], store });
  const own = prepare.mock.contexts[0] as Database.Database;
  own.exec(FILL);
  // The statement that checks a thread's terms is made at its first use.
  await store.threads({ workflow: "flow1", tenant: "tenant1", terms: ["1"], limit: 1 });
  counts = await store.counts({ workflow: "flow0", tenant: "tenant0" });
  statements = prepare.mock.calls.map(([sql]) => sql).filter((sql) => /waystate_(?!migrations)/.test(sql));
  db = new Database(own.serialize());
  prepare.mockRestore();
  await engine.close();
});
afterAll(() => void db.close());

test("counts add up over several slices", () => {
  expect(counts).toEqual({
    statuses: { waiting: 13_333, finished: 3333 },
    states: expect.arrayContaining([
      { state: "0", count: 8333, since: 12 },
      { state: "2", count: 8333, since: 6 },
    ]),
  });
});

function plan(sql: string) {
  const named = Object.fromEntries([...sql.matchAll(/@(\w+)/g)].map(([, name]) => [name, 1]));
  const unnamed = [...sql.matchAll(/\?/g)].map(() => 1);
  const steps = db.prepare<unknown[], { detail: string }>(`EXPLAIN QUERY PLAN ${sql}`).all(...unnamed, named);
  return steps.map(({ detail }) => detail);
}

describe.each(["without", "with"])("at 100,000 threads, %s statistics", (statistics) => {
  beforeAll(() => void db.exec(statistics === "with" ? "ANALYZE" : ""));

  test("no statement scans a table or builds an index, and only a block of terms and a slice of counts are sorted", () => {
    const steps = statements.flatMap((sql) => plan(sql).map((step) => ({ sql, step })));
    expect(steps.length).toBeGreaterThan(30);
    const slow = /SCAN (?!json_each|CONSTANT|blocks|slice)|TEMP B-TREE|AUTOMATIC|ANY\(/;
    expect(steps.filter(({ step }) => slow.test(step))).toEqual([
      { sql: expect.stringContaining("WHERE block = @block"), step: "USE TEMP B-TREE FOR ORDER BY" },
      { sql: expect.stringContaining("tenant = @tenant AND id >"), step: "USE TEMP B-TREE FOR GROUP BY" },
      { sql: expect.stringContaining("owner = @user AND id >"), step: "USE TEMP B-TREE FOR GROUP BY" },
    ]);
  });

  test.each([
    "waystate_threads_of_workflow (status=? AND workflow=? AND rowid<?)",
    "waystate_threads_of_tenant (status=? AND workflow=? AND tenant=? AND rowid<?)",
    "waystate_threads_of_owner (status=? AND workflow=? AND tenant=? AND owner=? AND rowid<?)",
    "waystate_states_by_name (workflow=? AND tenant=? AND state=? AND thread<?)",
    "waystate_terms_by_value (workflow=? AND tenant=? AND term=? AND thread<?)",
    "waystate_terms_by_value (workflow=? AND tenant=? AND term>? AND term<?)",
    "waystate_terms_by_block (block=? AND workflow=? AND tenant=? AND term>? AND term<?)",
    "waystate_terms EXISTS USING PRIMARY KEY (thread=? AND term",
    "waystate_inbox (tenant=? AND audience=? AND workflow=? AND lane=? AND interrupt>?)",
    "waystate_inbox_by_due (tenant=? AND audience=? AND workflow=? AND lane=? AND (due,interrupt)>(?,?))",
    "waystate_inbox_by_requester (tenant=? AND audience=? AND workflow=? AND lane=? AND not_for=?)",
    "(tenant=? AND audience=? AND workflow>?)",
    "(tenant=? AND audience=? AND workflow=? AND lane>?)",
    "waystate_audit_of_thread (tenant=? AND owner=? AND (workflow,thread_id)>(?,?))",
    "waystate_notifications_of_thread (tenant=? AND owner=? AND workflow=? AND thread_id=?)",
    "waystate_threads_sleeping (workflow=? AND wake_at=? AND rowid>?)",
    "waystate_threads_sleeping (workflow=? AND wake_at>?)",
    "waystate_threads_sleeping_of_tenant (workflow=? AND tenant=? AND wake_at=? AND rowid>?)",
    "waystate_threads_sleeping_of_tenant (workflow=? AND tenant=? AND wake_at>?)",
    "waystate_notifications_of_tenant (workflow=? AND tenant=? AND rowid>?)",
    "waystate_threads_finished (workflow=? AND finished_at<?)",
    "waystate_notifications_of_workflow (workflow=? AND rowid>?)",
    "waystate_audit_of_thread (tenant=? AND owner=? AND workflow=? AND thread_id=? AND rowid>?)",
    "waystate_interrupts_of_thread (thread=?)",
    "waystate_claims USING PRIMARY KEY (name=?)",
  ])("a query seeks straight to its page in %s", (seek) => {
    expect(statements.flatMap(plan)).toContainEqual(expect.stringContaining(seek));
  });
});
