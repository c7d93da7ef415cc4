import type { Store } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import { expect, test } from "vitest";
import { drive } from "../support/drive.js";
import { payment } from "../support/payment.js";
import { watchedPool } from "./pools.js";
import { database } from "./rig.js";

const key = { tenant: "", user: "tester", workflow: "flow", threadId: "thread" };
const page = { workflow: "flow", limit: 10 };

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
};

test("no read touches more than a few of the pages that 50,000 threads fill", async () => {
  const { url, pool, schema, rows } = database();
  await (await drive(payment().flow, { store: postgres(pool, { schema }) })).send("Pay");
  await rows(`
    INSERT INTO ${schema}.threads (key, tenant, owner, workflow, thread_id, incarnation, revision, base_revision,
      status, created_at, updated_at)
    SELECT gen_random_uuid(), n % 2, n % 1000, 'flow', n, n, 1, 1, (ARRAY['waiting', 'finished'])[1 + n % 3 / 2], n, n
    FROM generate_series(1, 50000) n;
    UPDATE ${schema}.threads SET finished_at = updated_at WHERE status = 'finished';
    INSERT INTO ${schema}.commits SELECT id, 1, 1, 0, '', repeat('x', 100) FROM ${schema}.threads WHERE id > 1;
    INSERT INTO ${schema}.messages SELECT id, 0, 1, NULL, repeat('x', 100) FROM ${schema}.threads WHERE id > 1;
    INSERT INTO ${schema}.receipts SELECT id, key FROM ${schema}.threads;
    INSERT INTO ${schema}.interrupts (id, thread, json) SELECT id, id, '' FROM ${schema}.threads;
    INSERT INTO ${schema}.audiences SELECT gen_random_uuid(), cursor FROM ${schema}.interrupts;
    INSERT INTO ${schema}.claims SELECT key, id, id, tenant, owner, workflow, thread_id, 0 FROM ${schema}.threads;
    INSERT INTO ${schema}.markers SELECT key, id, '' FROM ${schema}.threads;
    ANALYZE ${["threads", "commits", "messages", "receipts", "interrupts", "audiences", "claims", "markers"].map((table) => `${schema}.${table}`).join()}`);

  const reader = watchedPool(url);
  const { store } = await drive(payment().flow, { store: postgres(reader.pool, { schema, readonly: true }) });
  const pages: Record<string, number> = {};
  for (const [name, read] of Object.entries(READS)) {
    await read(store);
    const { text, values } = reader.sent.at(-1)!;
    const [explained] = await rows(`EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) ${text}`, values);
    const { Plan: plan } = explained["QUERY PLAN"][0];
    pages[name] = plan["Shared Hit Blocks"] + plan["Shared Read Blocks"];
  }

  expect(Object.entries(pages).filter(([, count]) => !(count < 200))).toEqual([]);
});
