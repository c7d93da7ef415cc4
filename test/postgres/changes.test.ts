import type { Change, Store } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import { expect, test } from "vitest";
import { commitOf } from "../support/planted.js";
import { patiently } from "../support/waiting.js";
import { pgBouncer } from "./pgbouncer.js";
import { faultyPool, watchedPool } from "./pools.js";
import { database, eventually, opened } from "./rig.js";

const keyOf = (threadId: string) => ({ tenant: "shop", user: "ann 😀", workflow: "flow", threadId });

/** A replica that lists what it is told. */
async function hearing(store: Store) {
  const heard: (Change | undefined)[] = [];
  return { heard, store: await opened(store, { changed: (change) => void heard.push(change) }) };
}

test.each([
  ["directly", async (url: string) => url],
  ["through PgBouncer, where LISTEN hears nothing", () => pgBouncer()],
])("a replica hears of another's commits and deletes, and not of its own, %s", async (_, route) => {
  const { url, schema } = database();
  const via = await route(url);
  const [a, b] = [await hearing(postgres(via, { schema })), await hearing(postgres(via, { schema }))];
  const stranger = await hearing(database().store());
  const [key, inboxes] = [keyOf("t"), ["anyone", `\0\ud800${"x".repeat(20_000)}`]];

  await a.store.commit(commitOf(key, 1, { inboxes }));
  await eventually(() => expect(b.heard).toEqual([{ key, inboxes }]));
  await b.store.delete(commitOf(key, 2));
  await eventually(() => expect(a.heard).toEqual([{ key }]));
  expect([b.heard.length, stranger.heard.length]).toEqual([1, 0]);
});

test("a burst from two replicas arrives whole, and no commit sends a signal itself", async () => {
  const { url, schema, store } = database();
  const { pool, sent } = watchedPool(url);
  const { heard } = await hearing(store());
  const start = performance.now();
  const writers = [await opened(postgres(pool, { schema })), await opened(store())];
  const ids = Array.from({ length: 300 }, (_, n) => `${n}`);

  await patiently(async () => {
    await Promise.all(
      ids.map(async (id, n) => {
        for (const revision of [1, 2])
          await writers[n % 2]!.commit(commitOf(keyOf(id), revision, { inboxes: [`${id}.${revision}`] }));
      }),
    );
    // What is still pending goes out as they close.
    await Promise.all(writers.map((writer) => writer.close()));
  });
  const elapsedMs = performance.now() - start;

  await eventually(() => expect(new Set(heard.flatMap((change) => change!.inboxes)).size).toBe(600));
  const signals = sent.filter(({ text }) => text.includes("pg_notify"));
  expect(signals.filter(({ text }) => text.includes("commit_thread"))).toEqual([]);
  // Batches are 50 ms apart, but for those of the opening and the close.
  expect(signals.length).toBeLessThan(elapsedMs / 45 + 5);
});

test("a batch that cannot be sent or read comes later, as does a commit whose answer was lost", async () => {
  const { url, schema } = database();
  const faults: string[] = [];
  const pool = faultyPool(url, (text) => {
    const index = faults.findIndex((fault) => text.includes(fault));
    if (index < 0) return undefined;
    return faults.splice(index, 1)[0] === "commit_thread" ? "unanswered" : "unsent";
  });
  const [a, b] = [await opened(postgres(pool, { schema })), await hearing(postgres(pool, { schema }))];
  faults.push("commit_thread", ".changes (sender", ".changes c WHERE", ".changes c WHERE");

  await expect(a.commit(commitOf(keyOf("t")))).rejects.toThrow(/terminated/);

  await eventually(() => expect([faults, b.heard]).toEqual([[], [{ key: keyOf("t") }]]));
});

test("a replica says that it may have missed changes when the feed is lost, as in a crash, and then follows it again", async () => {
  const { store, rows, schema } = database();
  const [a, { heard }] = [await opened(store()), await hearing(store())];
  await rows(`TRUNCATE ${schema}.changes RESTART IDENTITY`);
  await eventually(() => expect(heard).toEqual([undefined]));
  await a.commit(commitOf(keyOf("t")));
  await eventually(() => expect(heard).toEqual([undefined, { key: keyOf("t") }]));
});

test("it says so too when a replica dies with a commit untold, but not when one closes or idles", async () => {
  const [{ url, schema, store }, quiet] = [database(), database()];
  const calm = await hearing(quiet.store());
  await opened(quiet.store());
  const leaving = await opened(quiet.store());
  await patiently(() => leaving.close());
  let isDead = false;
  const pool = faultyPool(url, (text) => (isDead && text.includes(".changes") ? "unsent" : undefined));
  const [dying, { heard }] = [await opened(postgres(pool, { schema })), await hearing(store())];

  isDead = true;
  await dying.commit(commitOf(keyOf("t")));

  await eventually(() => expect(heard).toEqual([undefined]));
  // By the time that this arrives, the other schema's reader has been through a whole silence too.
  await (await opened(quiet.store())).commit(commitOf(keyOf("last")));
  await eventually(() => expect(calm.heard).toEqual([{ key: keyOf("last") }]));
});

test("old batches are swept away", async () => {
  const { store, rows, schema } = database();
  await (await opened(store())).close();
  await rows(`UPDATE ${schema}.changes SET sent_at = now() - interval '1 hour', json = '[ ]'`);
  await opened(store());
  await eventually(async () =>
    expect(await rows(`SELECT DISTINCT json FROM ${schema}.changes`)).toEqual([{ json: "[]" }]),
  );
});
