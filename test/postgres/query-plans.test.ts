import type { Store, ThreadFilter } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import { expect, test } from "vitest";
import { audienceDigest } from "../../packages/postgres/src/digest.js";
import { drive } from "../support/drive.js";
import { payment } from "../support/payment.js";
import { watchedPool } from "./pools.js";
import { database } from "./rig.js";

const key = { tenant: "", user: "tester", workflow: "flow", threadId: "thread" };
const page = { workflow: "flow", limit: 10 };

const numbers = (from: number, below: number) => [
  { from: `n${100_000 + from}`, below: `n${100_000 + below}` },
];
const FILTERS: Record<string, ThreadFilter> = {
  "a common state": { state: "common" },
  "a common term": { terms: ["all"] },
  "a common term in a rare state": { terms: ["all"], state: "rare" },
  "a rare term in a wide range": { terms: ["n100007"], ranges: numbers(0, 50_000) },
  "a common term in a narrow range": { terms: ["all"], ranges: numbers(0, 100) },
  "a wide range of old threads": { ranges: numbers(0, 10_000) },
};

const READS: Record<string, (store: Store) => Promise<unknown>> = {
  read: (store) => store.read(key),
  messages: (store) => store.messages(key),
  received: (store) => store.received(key, ["a"]),
  history: (store) => store.history(key, page),
  inbox: (store) => store.inbox({ ...page, tenant: "", audience: ["a", "b"] }),
  claim: (store) => store.readClaim({ tenant: "", effect: "pay", key: "7" }),
  marker: (store) => store.marker("name"),
  expired: (store) => store.expired({ ...page, before: 40_000, skip: 0 }),
  "all threads": (store) => store.threads(page),
  "a rare status": (store) => store.threads({ ...page, status: "held" }),
  "a large tenant": (store) => store.threads({ ...page, tenant: "1" }),
  "a small tenant": (store) => store.threads({ ...page, tenant: "" }),
  "one user": (store) => store.threads({ ...page, tenant: "1", user: "7" }),
  "a late page": (store) => store.threads({ ...page, tenant: "1", after: 1000 }),
  "a user's counts": (store) => store.counts({ ...page, tenant: "1", user: "7" }),
  "a user's keys": (store) => store.keysOf({ ...page, tenant: "1", user: "7" }),
  ...Object.fromEntries(
    Object.entries(FILTERS).flatMap(([name, filter]) =>
      [{}, { user: "7" }, { status: "finished" as const }, { after: 9000 }].map((more) => [
        `${name} ${JSON.stringify(more)}`,
        (store: Store) => store.threads({ ...page, tenant: "1", ...filter, ...more }),
      ]),
    ),
  ),
  ...Object.fromEntries(
    [
      {},
      { byDeadline: true },
      { workflow: undefined },
      { workflow: undefined, byDeadline: true, after: 9, afterDeadline: 9 },
    ].flatMap((more) =>
      ["busy", "idle"].map((user) => [
        `the inbox of ${user} ${JSON.stringify(more)}`,
        (store: Store) => store.inbox({ ...page, tenant: "", audience: ["finance"], user, ...more }),
      ]),
    ),
  ),
};

test("no read touches more than a few of the pages that 50,000 threads fill", async () => {
  const { url, pool, schema, rows } = database();
  await (await drive(payment().flow, { store: postgres(pool, { schema }) })).send("Pay");
  await rows(`
    INSERT INTO ${schema}.threads (key, tenant, owner, workflow, thread_id, incarnation, revision, base_revision,
      status, created_at, updated_at, states, since)
    SELECT gen_random_uuid(), n % 2, n % 1000, 'flow', n, n, 1, 1, (ARRAY['waiting', 'finished'])[1 + n % 3 / 2], n, n,
      ARRAY[CASE WHEN n < 100 THEN '"rare"' ELSE '"common"' END], '{0}'
    FROM generate_series(1, 50000) n;
    UPDATE ${schema}.threads SET finished_at = updated_at WHERE status = 'finished';
    INSERT INTO ${schema}.commits SELECT id, 1, 1, 0, '', repeat('x', 100) FROM ${schema}.threads WHERE id > 1;
    INSERT INTO ${schema}.messages SELECT id, 0, 1, NULL, repeat('x', 100) FROM ${schema}.threads WHERE id > 1;
    INSERT INTO ${schema}.receipts SELECT id, key FROM ${schema}.threads;
    INSERT INTO ${schema}.interrupts (id, thread, json) SELECT id, id, '' FROM ${schema}.threads;
    INSERT INTO ${schema}.audiences SELECT gen_random_uuid(), cursor FROM ${schema}.interrupts;
    INSERT INTO ${schema}.audiences
    SELECT '${audienceDigest("", "finance")}', cursor, CASE WHEN cursor < 20000 THEN 'busy' ELSE id END, 'flow', cursor
    FROM ${schema}.interrupts WHERE cursor < 22000 ORDER BY cursor;
    INSERT INTO ${schema}.audit (key, tenant, owner, workflow, thread_id, at, json)
    SELECT key, tenant, owner, workflow, thread_id, 0, '' FROM ${schema}.threads;
    INSERT INTO ${schema}.states SELECT ${schema}.label(workflow, tenant, states[1]), id FROM ${schema}.threads WHERE id > 1;
    INSERT INTO ${schema}.listings SELECT id, ARRAY['all', 'n' || 99999 + id], '' FROM ${schema}.threads WHERE id > 1;
    INSERT INTO ${schema}.terms SELECT label, label # (id >> 11), id, unnest(terms)
    FROM ${schema}.threads JOIN ${schema}.listings ON thread = id, ${schema}.label(workflow, tenant) label WHERE id > 1;
    INSERT INTO ${schema}.claims SELECT key, id, id, tenant, owner, workflow, thread_id, 0 FROM ${schema}.threads;
    INSERT INTO ${schema}.markers SELECT key, id, '' FROM ${schema}.threads;
    ANALYZE ${["threads", "commits", "messages", "receipts", "interrupts", "audiences", "claims", "markers", "audit", "states", "listings", "terms"].map((table) => `${schema}.${table}`).join()}`);

  const reader = watchedPool(url);
  const { store } = await drive(payment().flow, { store: postgres(reader.pool, { schema, readonly: true }) });
  const pages: Record<string, number> = {};
  const blockPlans: string[] = [];
  for (const [name, read] of Object.entries(READS)) {
    reader.sent.length = 0;
    await read(store);
    for (const { text, values } of reader.sent) {
      const [explained] = await rows(`EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) ${text}`, values);
      const { Plan: plan } = explained["QUERY PLAN"][0];
      if (text.includes("block =")) blockPlans.push(JSON.stringify(plan));
      pages[name] = (pages[name] ?? 0) + plan["Shared Hit Blocks"] + plan["Shared Read Blocks"];
    }
  }

  expect(Object.keys(pages)).toEqual(Object.keys(READS));
  // A wide range reads a block or two whole.
  const most = (name: string) => (name.startsWith("a wide range") ? 700 : 200);
  expect(Object.entries(pages).filter(([name, count]) => !(count < most(name)))).toEqual([]);
  expect(blockPlans).not.toEqual([]);
  expect(blockPlans.filter((plan) => !plan.includes("terms_by_block"))).toEqual([]);
});
