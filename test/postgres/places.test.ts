import { setImmediate as nextTick, setTimeout as sleep } from "node:timers/promises";
import type { QueueLimits, Store } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import type pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { patiently } from "../support/waiting.js";
import { pgBouncer } from "./pgbouncer.js";
import { faultyPool, pausablePool, watchedPool } from "./pools.js";
import { database, eventually, opened } from "./rig.js";

const ONE = { concurrency: 1 };
const STRICTER = `?options=${encodeURIComponent("-c default_transaction_isolation=repeatable\\ read")}`;

function place(store: Store, limits: QueueLimits, tenant = "", signal = new AbortController().signal) {
  return store.replicas!.place!({ queue: "it's a \0 queue", tenant, limits }, signal);
}

const isSettle = (text: string) => text.includes("SELECT * FROM") && text.includes(".settle_places(");

function site() {
  const db = database();
  const places = () => db.rows(`SELECT * FROM ${db.schema}.queue_places ORDER BY turn`);
  const order: string[] = [];
  return {
    ...db,
    places,
    order,
    replica: (via: string | pg.Pool = db.url, listen?: false) =>
      opened(postgres(via, { schema: db.schema, listen })),
    /** Resolves once the database has the request. `order` gets its name when it is granted. */
    ask: async (name: string, ...request: Parameters<typeof place>) => {
      const last = Number((await places()).at(-1)?.turn ?? 0);
      const granted = place(...request).then((giveBack) => (order.push(name), giveBack));
      await eventually(async () => expect(Number((await places()).at(-1)?.turn)).toBeGreaterThan(last));
      return { granted };
    },
    /** Moves a time of every member back, in place of waiting. The lock keeps a report from seeing both times. */
    age: (column: string) =>
      db.rows(`LOCK ${db.schema}.queue_members;
        UPDATE ${db.schema}.queue_members SET ${column} = ${column} - interval '11 s'`),
  };
}

/** Six calls at a time, of three tenants, go round on each store. Returns the most that ran at once. */
async function crowd(stores: Store[], limits: QueueLimits) {
  const running: string[] = [];
  const most = { all: 0, ofTenant: 0 };
  await Promise.all(
    stores.flatMap((store) =>
      ["a", "a", "a", "a", "b", "c'\0"].map(async (tenant) => {
        for (let n = 0; n < 4; n++) {
          const giveBack = await place(store, limits, tenant);
          running.push(tenant);
          most.all = Math.max(most.all, running.length);
          most.ofTenant = Math.max(most.ofTenant, running.filter((each) => each === tenant).length);
          await sleep(20);
          running.splice(running.indexOf(tenant), 1);
          giveBack();
        }
      }),
    ),
  );
  return most;
}

describe.each<[string, () => Promise<[string, false?]>]>([
  ["directly", async () => [process.env.DATABASE_URL!]],
  ["through PgBouncer, with no LISTEN", async () => [await pgBouncer(), false]],
])("connected %s", (_, route) => {
  test("three replicas together keep to concurrency and perTenant", async () => {
    const via = await route();
    const { replica, places } = site();
    const stores = await Promise.all([replica(...via), replica(...via), replica(...via)]);

    expect(await crowd(stores, { concurrency: 4, perTenant: 2 })).toEqual({ all: 4, ofTenant: 2 });
    await eventually(async () => expect(await places()).toEqual([]));
  });

  test("the oldest request that the limits allow goes first, on whichever replica", async () => {
    const via = await route();
    const { replica, ask, order } = site();
    const [a, b, c] = await Promise.all([replica(...via), replica(...via), replica(...via)]);
    const limits = { concurrency: 2, perTenant: 1 };
    const endBusy = await place(a, limits, "busy");
    const endOther = await place(a, limits, "other");
    const held = await ask("held", b, limits, "busy");
    const rest = [
      await ask("1", c, limits, "1"),
      await ask("2", b, limits, "2"),
      await ask("3", a, limits, "3"),
      await ask("4", c, limits, "4"),
    ];

    endOther();
    for (const { granted } of rest) (await granted)();
    expect(order).toEqual(["1", "2", "3", "4"]);
    endBusy();
    await held.granted;
  });
});

test("the bounds hold where transactions are repeatable reads by default", async () => {
  const { replica, url } = site();
  await (await replica()).close();
  const stores = await Promise.all([1, 2, 3].map(() => replica(url + STRICTER)));
  expect((await crowd(stores, { concurrency: 3 })).all).toBe(3);
});

test("a rate counts the starts of all replicas, those that have ended too, until their period is over", async () => {
  const { replica, ask, order, places, rows, schema } = site();
  const [a, b] = await Promise.all([replica(), replica()]);
  const limits = { rate: { limit: 2, perMs: 3_600_000 } };
  (await place(a, limits))();
  await place(b, limits);
  const third = await ask("third", a, limits);
  await ask("fourth", b, limits);
  await eventually(async () =>
    expect(await places()).toMatchObject([{ state: "started" }, { state: "waiting" }, { state: "waiting" }]),
  );

  const starts = `${schema}.queue_starts`;
  expect(await rows(`SELECT FROM ${starts} WHERE until > now() + interval '50 min'`)).toHaveLength(2);
  await rows(`UPDATE ${starts} SET until = now() WHERE until = (SELECT min(until) FROM ${starts})`);
  await third.granted;
  await eventually(async () =>
    expect(await places()).toMatchObject([{ state: "started" }, { state: "started" }, { state: "waiting" }]),
  );
  expect(order).toEqual(["third"]);
});

test("a grant that has not reached its replica counts against the rate, however old it is", async () => {
  const { replica, ask, places, url } = site();
  const slow = pausablePool(url);
  const [a, b] = await Promise.all([replica(), replica(slow.pool)]);
  onTestFinished(() => slow.resume());
  const limits = { perTenant: 1, rate: { limit: 1, perMs: 1 } };
  const giveBack = await place(a, limits);
  await eventually(async () => expect(await places()).toMatchObject([{ state: "started" }]));
  const late = await ask("late", b, limits);
  slow.pause();
  giveBack();
  await eventually(async () => expect(await places()).toMatchObject([{ state: "granted" }]));
  const next = await ask("next", a, limits, "other");

  expect(await places()).toMatchObject([{ state: "granted" }, { state: "waiting" }]);
  slow.resume();
  await Promise.all([late.granted, next.granted]);
});

test("an abort at any moment leaks no place, and giving one back twice frees only one", async () => {
  const { replica, ask, places } = site();
  const [a, b] = await Promise.all([replica(), replica()]);
  await expect(place(a, ONE, "", AbortSignal.abort("early"))).rejects.toBe("early");
  const giveBack = await place(a, ONE);
  const waiting = new AbortController();
  const { granted } = await ask("aborted", b, ONE, "", waiting.signal);
  waiting.abort("waiting");
  await expect(granted).rejects.toBe("waiting");
  giveBack();
  for (let ticks = 0; ticks < 200; ticks += 5) {
    const stop = new AbortController();
    const outcome = place(b, ONE, "", stop.signal).catch(() => undefined);
    for (let n = 0; n < ticks; n++) await nextTick();
    stop.abort();
    (await outcome)?.();
  }
  await eventually(async () => expect(await places()).toEqual([]));

  const running = new AbortController();
  await place(a, ONE, "", running.signal);
  running.abort();
  giveBack();
  await ask("kept waiting", a, ONE);
  expect(await places()).toMatchObject([{ state: "started" }, { state: "waiting" }]);
});

test("a replica that closes leaves nothing in the queue", async () => {
  const { replica, ask, order, places } = site();
  const [a, b] = await Promise.all([replica(), replica()]);
  await place(a, ONE);
  await ask("closed", a, ONE);
  const { granted } = await ask("open", b, ONE);
  await patiently(() => a.close());

  expect(await places()).toHaveLength(1);
  await granted;
  expect(order).toEqual(["open"]);
});

test("statements that fail, or lose their answers, neither leak a place nor grant one twice", async () => {
  const { replica, url, places, rows, schema } = site();
  let sent = 0;
  const faults = [undefined, "unsent", undefined, "unanswered", undefined] as const;
  const pool = () => faultyPool(url, (text) => (isSettle(text) ? faults[sent++ % 5] : undefined));
  const stores = await Promise.all([replica(pool(), false), replica(pool(), false)]);

  const { all } = await crowd(stores, { concurrency: 6, rate: { limit: 1000, perMs: 3_600_000 } });

  expect(all).toBeLessThanOrEqual(6);
  await eventually(async () => expect(await places()).toEqual([]));
  expect(await rows(`SELECT FROM ${schema}.queue_starts`)).toHaveLength(48);
});

test("a statement that arrives after a later one frees nothing", async () => {
  const { replica, url, places, rows } = site();
  const sent: string[] = [];
  const store = await replica(
    faultyPool(url, (text) => void sent.push(text)),
    false,
  );
  await place(store, { concurrency: 2 });
  await place(store, { concurrency: 2 });
  await rows(sent.find(isSettle)!);
  expect(await places()).toHaveLength(2);
});

test("a silent replica's places are freed, but not by one that was silent too", async () => {
  const { replica, ask, order, url, age, places, rows, schema } = site();
  const frozen = pausablePool(url);
  const [a, b] = await Promise.all([replica(frozen.pool), replica()]);
  onTestFinished(() => frozen.resume());
  const giveBack = await place(a, ONE);
  const { granted } = await ask("next", b, ONE);
  frozen.pause();

  await age("steady_since");
  await age("heard_at");
  await eventually(async () =>
    expect(
      await rows(`SELECT FROM ${schema}.queue_members WHERE heard_at > now() - interval '5 s'`),
    ).not.toEqual([]),
  );
  expect([order, (await places()).length]).toEqual([[], 2]);
  await age("steady_since");
  await granted;

  // The call of the one that thaws counts again.
  frozen.resume();
  await eventually(async () => expect(await places()).toHaveLength(2));
  giveBack();
  await eventually(async () => expect(await places()).toHaveLength(1));
});

test("a replica sends a heartbeat while it holds a place, and nothing once it holds none", async () => {
  const { replica, url, places } = site();
  const { pool, sent: statements } = watchedPool(url);
  const sent = (matches: (text: string) => boolean) => statements.filter(({ text }) => matches(text)).length;
  const giveBack = await place(await replica(pool), ONE);
  await eventually(() => expect(sent(isSettle)).toBeGreaterThan(1));
  giveBack();
  await eventually(async () => expect(await places()).toEqual([]));

  statements.length = 0;
  // A heartbeat would be due after eight polls for jobs.
  await eventually(() => expect(sent((text) => text.includes("j.name = 'hooks'"))).toBeGreaterThan(8));
  expect(sent(isSettle)).toBe(0);
});
