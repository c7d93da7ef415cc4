import { join } from "node:path";
import { type Claim, claimDigest, type Engine, type Store } from "@waystate/core";
import { importDump, type ImportOptions } from "@waystate/postgres";
import { dumpSqlite, sqlite } from "@waystate/sqlite";
import { simulatedClock } from "@waystate/testing";
import { expect, test } from "vitest";
import { connect } from "../support/client.js";
import { gate } from "../support/gate.js";
import { DAY, payment } from "../support/payment.js";
import { commitOf, erase, partsIn, plant } from "../support/planted.js";
import { serve, type ServeOptions } from "../support/serve.js";
import { tempDir } from "../support/temp-dir.js";
import { faultyPool } from "./pools.js";
import { database, eventually, opened } from "./rig.js";

const identity = { user: "customer" };
const ref = (threadId: string) => ({ workflow: "flow", identity, threadId });

function site(options: Parameters<typeof payment>[0] = {}) {
  const file = join(tempDir(), "waystate.db");
  const db = database();
  const { flow, paid } = payment(options);
  return {
    ...db,
    file,
    paid,
    onSqlite: (more?: ServeOptions) => serve(flow, { store: sqlite(file), ...more }),
    onPostgres: (more?: ServeOptions) => serve(flow, { store: db.store(), ...more }),
    move: (more?: ImportOptions) => importDump(dumpSqlite(file), db.url, { schema: db.schema, ...more }),
  };
}

async function ask(url: string, threadId: string) {
  const client = connect(url, { threadId });
  await client.send("Pay \0 \ud800 😀");
  return client;
}

async function approve(url: string, threadId: string) {
  const client = connect(url, { threadId });
  await client.run();
  return client.approve();
}

function claimOf(key: string, threadId: string, owner = `${threadId} \0`): Claim {
  const thread = { tenant: "", ...identity, workflow: "flow", threadId };
  return { tenant: "", effect: "pay", key, owner, thread, at: 1.5 };
}

/** All that the engine shows of its threads. */
async function everything({ threads, inbox }: Engine) {
  const { items } = await threads.list({ workflow: "flow", identity });
  const each = items.map(async ({ threadId }) => {
    const history = (await threads.history(ref(threadId))).items;
    const revisions = history.map(({ revision }) => threads.get({ ...ref(threadId), revision }));
    return [history, await Promise.all(revisions), (await threads.audit(ref(threadId))).items];
  });
  const deleted = (await threads.audit(ref("deleted"))).items;
  return { items, deleted, each: await Promise.all(each), inbox: (await inbox.list({ identity })).items };
}

test("threads read the same after the move, and a paused one goes on", async () => {
  const { onSqlite, onPostgres, move, paid } = site();
  const old = await onSqlite();
  const waiting = await ask(old.url, "waiting");
  await (await ask(old.url, "paid")).approve();
  await (await ask(old.url, "deleted")).answer({ approved: false });
  await old.engine.threads.delete(ref("deleted"));
  const before = await everything(old.engine);
  await expect(async () => move()).rejects.toMatchObject({ code: "STORE_LOCKED" });
  await old.close();

  expect(await move()).toEqual({ imported: 3, skipped: 0, conflicts: [], claimConflicts: [] });
  const moved = await onPostgres();
  expect(await everything(moved.engine)).toEqual(before);
  expect(before.deleted).toHaveLength(2);
  waiting.agent.url = moved.url;
  const { value, messages } = await waiting.approve();
  expect([value, messages.length, paid.length]).toEqual(["paid", 2, 2]);
});

test("states, listings, deadlines, markers and the owners of notifications carry over", async () => {
  const { file, move, store, jobs } = site();
  const old = await opened(sqlite(file));
  await plant(old, 1, 40);
  const scope = { workflow: "planted", tenant: "shop", limit: 100 };
  const key = { workflow: "planted", tenant: "shop", user: "kept", threadId: "staying" };
  const openInterrupts = [{ id: "due", json: "1", audience: ["all"], deadline: 7.5, notFor: "kept" }];
  await old.commit(commitOf(key, 1, { states: ["b\0"] }));
  await old.commit(commitOf(key, 2, { states: ["a", "b\0"], openInterrupts }));
  await old.commit(commitOf(key, 3));
  async function lists(from: Store) {
    const pages = await Promise.all([
      from.threads({ ...scope, state: "b\0" }),
      from.threads({ ...scope, ranges: [{ from: "3", below: "4" }] }),
      from.inbox({ ...scope, audience: ["all"], byDeadline: true, limit: 1 }),
    ]);
    const { states } = await from.counts(scope);
    return [
      ...pages.map((rows) => rows.map((row) => ({ ...row, cursor: 0 }))),
      states.toSorted((a, b) => a.since - b.since),
    ];
  }
  const before = await lists(old);
  await old.setMarker("schedule \0", "last \ud800");
  await old.close();

  await move();
  const moved = await opened(store());
  expect(await lists(moved)).toEqual(before);
  expect(before.filter((rows) => rows.length === 0)).toEqual([]);
  expect(await moved.marker("schedule \0")).toBe("last \ud800");
  await erase(moved, "erased");
  const hooks = JSON.stringify(await jobs());
  expect([partsIn(hooks, "erased"), partsIn(hooks, "kept")]).toEqual([[], ["notification"]]);
});

test("timers, dead runs and undelivered hooks carry over", async () => {
  const bank = gate();
  const { onSqlite, onPostgres, move, paid, jobs } = site({ bank: () => bank.pass() });
  const clock = simulatedClock(Date.now() - 2 * DAY);
  const old = await onSqlite({ clock, onInterrupt: () => Promise.reject(new Error("The mail is down")) });
  await ask(old.url, "overdue");
  await old.close();
  const recent = await onSqlite({ clock: simulatedClock(Date.now()), onInterrupt() {} });
  await ask(recent.url, "waiting");
  const cutOff = (await ask(recent.url, "paying")).approve();
  await bank.reached;
  await recent.engine.close({ runsMs: 0, effectsMs: 0 });
  await cutOff;

  await move();
  await move();
  const notified: string[] = [];
  const { engine } = await onPostgres({ onInterrupt: ({ threadId }) => notified.push(threadId) });

  await eventually(async () =>
    expect(await jobs()).toMatchObject([{ data: { key: { threadId: "waiting" } } }]),
  );
  expect((await engine.threads.get(ref("overdue"))).state.$machine).toMatchObject({ value: "expired" });
  expect((await engine.threads.get(ref("paying"))).error?.code).toBe("OUTCOME_UNKNOWN");
  expect(notified.filter((threadId) => threadId === "waiting")).toHaveLength(1);
  expect(paid).toHaveLength(1);
});

/** A file of threads that each have a timer, an interrupt and an audit entry. */
async function filled(file: string, count: number, json = "{}") {
  const old = await opened(sqlite(file, { synchronous: "normal" }));
  for (let n = 0; n < count; n++)
    await old.commit(
      commitOf({ tenant: "", user: "u", workflow: "flow", threadId: `${n}` }, 1, {
        checkpoint: { kind: "base", json },
        wakeAt: 1e13,
        audit: [`${n}`],
        openInterrupts: [{ id: `${n}`, json: "{}", audience: ["all"] }],
      }),
    );
  await old.close();
}

test("a move that is cut off in the middle of a batch goes on after the last whole one, in few statements", async () => {
  const { file, url, schema, rows, jobs, store } = site();
  await filled(file, 1100);
  const sent: string[] = [];
  const isAudit = (text: string) => text.startsWith(`INSERT INTO "${schema}".audit`);
  const pool = faultyPool(url, (text) => {
    sent.push(text);
    return isAudit(text) && sent.filter(isAudit).length === 2 ? "unanswered" : undefined;
  });
  await expect(importDump(dumpSqlite(file), pool, { schema })).rejects.toThrow(/terminated/);
  expect([(await rows(`SELECT FROM ${schema}.threads`)).length, (await jobs()).length]).toEqual([500, 500]);

  const progress: number[][] = [];
  const report = await importDump(dumpSqlite(file), pool, {
    schema,
    onProgress: ({ done, total }) => progress.push([done, total, sent.length]),
  });

  expect(report).toMatchObject({ imported: 600, skipped: 500, conflicts: [] });
  expect(progress).toMatchObject([500, 1000, 1100].map((done) => [done, 1100, expect.any(Number)]));
  expect(progress[1]![2]! - progress[0]![2]!).toBeLessThan(20);
  const ids = Array.from({ length: 1100 }, (_, n) => `${n}`);
  const moved = await opened(store());
  const inbox = await moved.inbox({ tenant: "", audience: ["all"], limit: 2000 });
  const listed = await moved.threads({ workflow: "flow", limit: 2000 });
  expect(inbox.map(({ id, key }) => [id, key.threadId])).toEqual(ids.map((id) => [id, id]));
  expect(listed.map(({ key }) => key.threadId)).toEqual(ids.toReversed());
  expect(await rows(`SELECT thread_id, json FROM ${schema}.audit ORDER BY id`)).toEqual(
    ids.map((id) => ({ thread_id: id, json: id })),
  );
  expect(await jobs()).toHaveLength(1100);
});

test("a move reads no more large threads than one batch holds", async () => {
  const { file, url, schema } = site();
  await filled(file, 6, JSON.stringify("x".repeat(2 ** 21)));
  const dump = dumpSqlite(file);
  let read = 0;
  function* counted() {
    for (const thread of dump.threads) yield (read++, thread);
  }
  const readByThen: number[] = [];

  await importDump({ ...dump, threads: counted() }, url, { schema, onProgress: () => readByThen.push(read) });

  expect(readByThen).toEqual([2, 4, 6]);
});

test("a second move brings what changed, and neither undoes nor revives anything", async () => {
  const { onSqlite, onPostgres, move, jobs } = site();
  const old = await onSqlite();
  for (const threadId of ["here", "there", "both", "deleted"]) await ask(old.url, threadId);
  await old.close();
  await move();
  const [again, moved] = [await onSqlite(), await onPostgres()];
  for (const threadId of ["there", "both"]) await approve(again.url, threadId);
  for (const threadId of ["here", "both"]) await approve(moved.url, threadId);
  for (const { url } of [again, moved]) await ask(url, "twin");
  await moved.engine.threads.delete(ref("deleted"));
  await again.close();

  const { conflicts, ...counts } = await move();

  expect(counts).toEqual({ imported: 1, skipped: 2, claimConflicts: [] });
  expect(conflicts.map(({ threadId }) => threadId)).toEqual(["both", "twin"]);
  const { items } = await moved.engine.threads.list({ workflow: "flow", identity });
  expect(Object.fromEntries(items.map(({ threadId, status }) => [threadId, status]))).toEqual({
    here: "finished",
    there: "finished",
    both: "finished",
    twin: "waiting",
  });
  expect((await moved.engine.threads.audit(ref("there"))).items).toMatchObject([
    { action: "answer" },
    { action: "spend" },
  ]);
  expect(await jobs()).toHaveLength(1);
});

test("claims carry over, those of deleted threads too, also when the move is interrupted among them", async () => {
  const { onSqlite, onPostgres, move, file, url, schema, rows } = site();
  const old = await onSqlite();
  for (const threadId of ["waiting", "deleted"]) await ask(old.url, threadId);
  const claims = Array.from({ length: 520 }, (_, n) =>
    claimOf(`\0 \ud800 ${n}`, n % 2 ? "waiting" : "deleted"),
  );
  for (const claim of claims) await old.store.claim(claim);
  await old.engine.threads.delete(ref("deleted"));
  await old.close();
  const dump = dumpSqlite(file);
  function* cutShort() {
    yield* [...dump.claims!].slice(0, 510);
    throw new Error("Interrupted");
  }
  await expect(importDump({ ...dump, claims: cutShort() }, url, { schema })).rejects.toThrow("Interrupted");
  expect(await rows(`SELECT FROM ${schema}.claims`)).toHaveLength(500);
  expect(await rows(`SELECT FROM ${schema}.threads`)).toEqual([]);

  expect(await move()).toEqual({ imported: 2, skipped: 0, conflicts: [], claimConflicts: [] });
  const { store } = await onPostgres();
  expect(await Promise.all(claims.map((claim) => store.readClaim(claim)))).toEqual(claims);
});

test("a second move revives no freed claim, frees none, and reports a key that both stores have claimed", async () => {
  const { onSqlite, onPostgres, move } = site();
  const keys = ["freed here", "freed there", "both", "new"];
  const old = await onSqlite();
  for (const key of ["freed here", "freed there"]) await old.store.claim(claimOf(key, "old"));
  await old.close();
  await move();
  const [again, moved] = [await onSqlite(), await onPostgres()];
  const release = {
    identity: { user: "ops", privilege: "operator" },
    effect: "pay",
    reason: "Unpaid",
  } as const;
  await moved.engine.claims.free({ ...release, key: "freed here" });
  await again.engine.claims.free({ ...release, key: "freed there" });
  await moved.store.claim(claimOf("both", "moved"));
  for (const key of ["both", "new"]) await again.store.claim(claimOf(key, "again"));
  await again.close();

  for (const report of [await move(), await move()])
    expect(report.claimConflicts).toEqual([
      { ...claimOf("both", "again"), key: undefined, digest: claimDigest(claimOf("both", "again")) },
    ]);

  const held = await Promise.all(keys.map((key) => moved.store.readClaim(claimOf(key, ""))));
  expect(held.map((claim) => claim?.thread.threadId)).toEqual([undefined, "old", "moved", "again"]);
});
