import type { Commit, Store, StoreHost, ThreadKey } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { gate } from "../support/gate.js";
import { patiently } from "../support/waiting.js";
import { watchedPool } from "./pools.js";
import { database, eventually, opened } from "./rig.js";

function commitOf(key: ThreadKey, change: Partial<Commit>): Commit {
  return {
    key,
    incarnation: "first",
    revision: 1,
    at: Date.now(),
    status: "waiting",
    checkpoint: { kind: "base", json: "{}" },
    log: "{}",
    audit: [],
    messages: [],
    receipts: [],
    openInterrupts: [],
    closeInterrupts: [],
    notifications: [],
    flush: false,
    ...change,
  };
}

const KINDS: Record<string, Partial<Commit>> = {
  timers: { wakeAt: 1 },
  recoveries: { status: "running" },
  hooks: { notifications: ["{}"] },
};

/** Leaves `count` due jobs for each tenant, in that order, through a store that serves none of them. */
async function leave(db: ReturnType<typeof database>, kind: string, counts: Record<string, number>) {
  const store = await opened(db.store(), { workflows: [] });
  store.replicas!.retire();
  for (const [tenant, count] of Object.entries(counts))
    await patiently(() =>
      Promise.all(
        Array.from({ length: count }, async (_, n) => {
          const key = { tenant, user: "user", workflow: "flow", threadId: `${n}` };
          await store.commit(commitOf(key, KINDS[kind]!));
          store.replicas!.release(key);
        }),
      ),
    );
  // `close` hands over only what it can within its bound, and the rest would fall due later.
  await eventually(async () =>
    expect(await db.rows(`SELECT FROM ${db.schema}.threads WHERE runner IS NOT NULL`)).toEqual([]),
  );
  await patiently(() => store.close());
}

/** Opens a replica that notes the tenant of each job, and ends the job once `work` has resolved. */
async function work(store: Store, work?: (tenant: string) => Promise<void> | undefined) {
  const started: string[] = [];
  const start = (tenant: string) => (started.push(tenant), work?.(tenant));
  const host: Partial<StoreHost> = {
    async wake(key) {
      await start(key.tenant);
      await store.commit(commitOf(key, { revision: 2, status: "finished" }));
    },
    notify: async (_, tenant) => start(tenant),
  };
  await opened(store, host);
  return started;
}

const count = (list: string[], tenant: string) => list.filter((each) => each === tenant).length;

describe.each(Object.keys(KINDS))("among due %s", (kind) => {
  test("two floods share evenly, and a third tenant's one job waits for neither", async () => {
    const db = database();
    await leave(db, kind, { first: 100, second: 100, small: 1 });
    const started = await work(db.store());
    await eventually(() => expect(started).toHaveLength(201));

    expect(started.indexOf("small")).toBeLessThanOrEqual(20);
    for (const tenant of ["first", "second"])
      expect(count(started.slice(0, 100), tenant)).toBeGreaterThanOrEqual(35);
  });

  test("those of a tenant that do not end are few, keep their heartbeat, and hold up no other", async () => {
    const db = database();
    await leave(db, kind, { stuck: 40, other: 40 });
    const full = gate();
    const started = await work(db.store(), (tenant) => (tenant === "stuck" ? full.pass() : undefined));
    onTestFinished(() => full.open());
    await eventually(() => expect(count(started, "other")).toBe(40));
    await eventually(async () => {
      const active = (await db.jobs()).filter(({ state }) => state === "active");
      expect(active.filter((job) => job.heartbeat_on > job.started_on)).toHaveLength(count(started, "stuck"));
    });

    expect(count(started, "stuck")).toBeLessThanOrEqual(20);
    full.open();
    await eventually(async () => expect(await db.jobs()).toEqual([]));
    expect(started).toHaveLength(80);
  });
});

test("jobs as release 0.1.0 queued them run, and take turns with the new ones", async () => {
  const db = database();
  await leave(db, "timers", { old: 60 });
  await leave(db, "hooks", { older: 3 });
  await db.rows(`UPDATE ${db.schema}_jobs.job SET priority = 0, data = data - 'tenant'`);
  await leave(db, "timers", { new: 1 });
  const started = await work(db.store());

  await eventually(async () => expect(await db.jobs()).toEqual([]));
  expect([count(started, "old"), count(started, "")]).toEqual([60, 3]);
  expect(started.filter(Boolean).indexOf("new")).toBeLessThanOrEqual(10);
});

test("a replica has a bounded number of jobs under way, however many tenants have some", async () => {
  const db = database();
  await leave(db, "hooks", { "": 1 });
  await db.rows(
    `INSERT INTO ${db.schema}_jobs.job (name, data, priority)
     SELECT name, data, -n FROM ${db.schema}_jobs.job, generate_series(1, 599) n`,
  );
  const slow = gate();
  const started = await work(db.store(), () => slow.pass());
  onTestFinished(() => slow.open());
  await eventually(async () =>
    expect((await db.jobs()).filter((job) => job.heartbeat_on > job.started_on).length).toBeGreaterThan(490),
  );

  expect(started.length).toBeLessThanOrEqual(500);
  slow.open();
  await eventually(() => expect(started).toHaveLength(600));
});

test("no fetch reads the backlog of a tenant that it passes over", async () => {
  const db = database();
  await leave(db, "timers", { flood: 30 });
  await db.rows(
    `INSERT INTO ${db.schema}_jobs.job (name, data, priority, group_id)
     SELECT name, data, priority, group_id FROM ${db.schema}_jobs.job, generate_series(1, 1000);
     ANALYZE ${db.schema}_jobs.job`,
  );
  await leave(db, "timers", { small: 1 });
  const { pool, sent } = watchedPool(db.url);
  const full = gate();
  const store = postgres(pool, { schema: db.schema });
  const started = await work(store, () => full.pass());
  onTestFinished(() => full.open());
  await eventually(() => expect([count(started, "flood") > 4, count(started, "small")]).toEqual([true, 1]));
  store.replicas!.retire();

  const fetches = sent.filter(({ text }) => /j\.name = 'threads'.*priority <=/s.test(text));
  const pages = [];
  for (const { text, values } of fetches) {
    const [explained] = await db.rows(`EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) ${text}`, values);
    const { Plans: parts } = explained["QUERY PLAN"][0].Plan;
    pages.push(parts.at(-1)["Shared Hit Blocks"] + parts.at(-1)["Shared Read Blocks"]);
  }
  expect(pages.length).toBeGreaterThan(1);
  expect(Math.max(...pages)).toBeLessThan(200);
});
