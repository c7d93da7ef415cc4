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
  INSERT INTO waystate_interrupts SELECT id, thread_id, id, '{}' FROM waystate_threads;
  INSERT INTO waystate_audiences SELECT id, 'role', tenant, NULL FROM waystate_threads;
  INSERT INTO waystate_audit SELECT id, tenant, owner, workflow, thread_id, 0, '{}' FROM waystate_threads;
  INSERT INTO waystate_notifications SELECT id, workflow, '{}', tenant FROM waystate_threads;
  INSERT INTO waystate_attachments SELECT id, tenant, owner, id, '' FROM waystate_threads;
  INSERT INTO waystate_attachment_uses SELECT id, id FROM waystate_threads;
  INSERT INTO waystate_claims SELECT id, 'i', tenant, owner, workflow, thread_id, 0 FROM waystate_threads;
  INSERT INTO waystate_markers SELECT id, '' FROM waystate_threads;`;

let db: Database.Database;
let statements: string[];

beforeAll(async () => {
  const prepare = vi.spyOn(Database.prototype, "prepare");
  const engine = await createEngine({ workflows: [], store: sqlite(":memory:") });
  statements = prepare.mock.calls.map(([sql]) => sql).filter((sql) => /waystate_(?!migrations)/.test(sql));
  db = new Database((prepare.mock.contexts[0] as Database.Database).serialize()).exec(FILL);
  prepare.mockRestore();
  await engine.close();
});
afterAll(() => void db.close());

function plan(sql: string) {
  const named = Object.fromEntries([...sql.matchAll(/@(\w+)/g)].map(([, name]) => [name, 1]));
  const unnamed = [...sql.matchAll(/\?/g)].map(() => 1);
  const steps = db.prepare<unknown[], { detail: string }>(`EXPLAIN QUERY PLAN ${sql}`).all(...unnamed, named);
  return steps.map(({ detail }) => detail);
}

describe.each(["without", "with"])("at 100,000 threads, %s statistics", (statistics) => {
  beforeAll(() => void db.exec(statistics === "with" ? "ANALYZE" : ""));

  test("no statement scans a table, sorts, or builds an index", () => {
    const steps = statements.flatMap((sql) => plan(sql).map((step) => ({ sql, step })));
    expect(steps.length).toBeGreaterThan(30);
    expect(steps.filter(({ step }) => /SCAN (?!json_each)|TEMP B-TREE|AUTOMATIC|ANY\(/.test(step))).toEqual(
      [],
    );
  });

  test.each([
    "waystate_threads_of_workflow (status=? AND workflow=? AND rowid<?)",
    "waystate_threads_of_tenant (status=? AND workflow=? AND tenant=? AND rowid<?)",
    "waystate_threads_of_owner (status=? AND workflow=? AND tenant=? AND owner=? AND rowid<?)",
    "waystate_inbox (tenant=? AND audience=? AND interrupt>?)",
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
