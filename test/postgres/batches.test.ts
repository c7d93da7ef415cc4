import type { Commit, Store } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import type pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { gate } from "../support/gate.js";
import { commitOf } from "../support/planted.js";
import { pgBouncer } from "./pgbouncer.js";
import { inTurns, isCommit, poolWith } from "./pools.js";
import { database, eventually, opened } from "./rig.js";

const DAY = 86_400_000;
/** Nobody serves the workflow, so its jobs stay. */
const keyOf = (n: number) => ({ tenant: "", user: "u", workflow: "unserved", threadId: `${n}` });
const upTo = (count: number) => Array.from({ length: count }, (_, n) => n);
const running = (n: number, revision = 1, fields: Partial<Commit> = {}) =>
  commitOf(keyOf(n), revision, { status: "running", log: `"${n}"`, ...fields });
const threadsIn = ({ values }: pg.QueryConfig) =>
  (JSON.parse(values![0]) as { log: string }[])
    .map(({ log }) => Number(JSON.parse(log)))
    .sort((a, b) => a - b);

/** Makes the commits at once. Gives the code of each one's error, or "ok". */
const outcomesOf = (store: Store, commits: Commit[]) =>
  Promise.all(
    commits.map((commit) =>
      store.commit(commit).then(
        () => "ok",
        ({ code, message }: pg.DatabaseError) => code ?? message,
      ),
    ),
  );

/** A store, and the threads of each statement in which it has sent commits. */
async function site(around: Parameters<typeof poolWith>[1] = (_, send) => send(), url?: string) {
  const db = database();
  const batches: number[][] = [];
  const pool = poolWith(url ?? db.url, (statement, send) => {
    if (isCommit(statement.text)) batches.push(threadsIn(statement));
    return around(statement, send);
  });
  const store = await opened(postgres(pool, { schema: db.schema, listen: false }), { clock: Date as never });
  const revisions = (count: number) =>
    Promise.all(upTo(count).map(async (n) => (await store.read(keyOf(n)))?.revision));
  return { ...db, store, another: () => opened(db.store()), batches, revisions };
}

test("every kind of commit is one statement, which writes its jobs and frees its claims too", async () => {
  const { store, batches, rows, schema } = await site();
  const claim = { tenant: "", effect: "pay", key: "7", owner: "invocation", thread: keyOf(0), at: 1 };
  await store.claim(claim);
  const kinds: [Partial<Commit>, string[]][] = [
    [{}, ["recovery"]],
    [{}, ["recovery"]],
    [{ notifications: ["1", "2"] }, ["hook", "hook", "recovery"]],
    [{ freeClaims: [claim] }, ["hook", "hook", "recovery"]],
    [{ status: "waiting", wakeAt: Date.now() + DAY }, ["hook", "hook", "timer"]],
    [{}, ["hook", "hook", "recovery"]],
    [{ status: "finished" }, ["hook", "hook"]],
  ];
  // One transaction wrote them all, and a thread's job is the one that it names.
  const jobs = () =>
    rows(`SELECT CASE WHEN name = 'hooks' THEN 'hook' WHEN j.id <> t.job THEN 'stale'
            WHEN priority > 0 THEN 'recovery' WHEN start_after > now() + interval '23 hours' THEN 'timer' END AS kind
          FROM ${schema}_jobs.job j, ${schema}.threads t ORDER BY 1`);

  for (const [index, [fields, expected]] of kinds.entries()) {
    await store.commit(running(0, index + 1, fields));
    await eventually(async () => expect((await jobs()).map(({ kind }) => kind)).toEqual(expected));
  }
  expect(batches).toEqual(kinds.map(() => [0]));
  expect(await store.readClaim(claim)).toBeUndefined();
});

test.each(["directly", "through PgBouncer"])(
  "commits that are made together share transactions of up to 32, %s",
  async (way) => {
    const url = way === "directly" ? undefined : await pgBouncer();
    const { store, batches, rows, schema, jobs } = await site(inTurns(), url);
    const timer = { status: "waiting", wakeAt: Date.now() + DAY } as const;
    for (const [index, fields] of [{}, {}, timer].entries())
      await Promise.all(upTo(70).map((n) => store.commit(running(n, index + 1, fields))));

    expect(batches.map(({ length }) => length).sort((a, b) => a - b)).toEqual([6, 6, 6, ...upTo(6).fill(32)]);
    expect(await rows(`SELECT DISTINCT xmin::text FROM ${schema}.commits`)).toHaveLength(9);
    const named = await rows(`SELECT job, id::integer, thread_id FROM ${schema}.threads ORDER BY job`);
    expect((await jobs()).sort((a, b) => (a.id < b.id ? -1 : 1))).toMatchObject(
      named.map(({ job, id, thread_id }) => ({
        id: job,
        data: { key: { threadId: thread_id }, order: [timer.wakeAt, id] },
      })),
    );
  },
);

test("a large commit goes alone, and each checkpoint arrives as it was", async () => {
  const { store, batches } = await site();
  const texts = ['"é😀\\u0000"', JSON.stringify("x".repeat(70_000)), '{"a":"\\\\,{}"}\n'];
  await Promise.all(
    texts.map((json, n) => store.commit(running(n, 1, { checkpoint: { kind: "base", json } }))),
  );

  expect(batches).toEqual(expect.arrayContaining([[1], [0, 2]]));
  expect(await Promise.all(upTo(3).map(async (n) => (await store.read(keyOf(n)))?.base))).toEqual(texts);
});

test("a commit that has lost its thread writes nothing, and costs its batch nothing", async () => {
  const { store, another, batches, revisions, jobs } = await site();
  await Promise.all(upTo(4).map((n) => store.commit(running(n))));
  await (await another()).commit(running(0, 2, { status: "waiting" }));
  batches.length = 0;

  const outcomes = await outcomesOf(store, [
    running(0, 2, { notifications: ["lost"] }),
    running(1, 2, { incarnation: "other" }),
    running(2, 2),
    running(2, 2),
    running(3, 2, { notifications: ["kept"] }),
  ]);

  expect(outcomes.map((each) => each === "ok" || each).filter((each) => each !== true)).toEqual(
    upTo(3).map(() => "THREAD_LOST"),
  );
  expect([outcomes[4], await revisions(4)]).toEqual(["ok", [2, 1, 2, 2]]);
  expect(batches.flat()).toHaveLength(5);
  expect((await jobs()).flatMap(({ data }) => data.json ?? [])).toEqual(["kept"]);
});

test("a step is refused once its thread has another job, though the revision fits", async () => {
  const { store, rows, schema } = await site();
  await store.commit(running(0));
  await rows(`UPDATE ${schema}.threads SET job = gen_random_uuid()`);
  expect(await outcomesOf(store, [running(0, 2)])).toEqual(["THREAD_LOST"]);
});

test("a commit that the server refuses fails alone, and is alone when it is tried again", async () => {
  const { store, batches, rows, schema, revisions } = await site();
  await rows(`ALTER TABLE ${schema}.commits ADD CHECK (log <> '"1"')`);
  const commits = upTo(3).map((n) => running(n));

  expect(await outcomesOf(store, commits)).toEqual(["ok", "23514", "ok"]);
  expect([batches[0], await revisions(3)]).toEqual([upTo(3), [1, undefined, 1]]);

  batches.length = 0;
  await outcomesOf(store, [running(0, 2), commits[1]!, running(2, 2)]);
  expect(batches.sort((a, b) => a.length - b.length)).toEqual([[1], [0, 2]]);
});

test("the rest of a batch is written while one of its threads is locked", async () => {
  const { store, pool, schema, revisions } = await site();
  await Promise.all(upTo(3).map((n) => store.commit(running(n))));
  const blocker = await pool.connect();
  onTestFinished(() => blocker.release(true));
  await blocker.query(`BEGIN; SELECT FROM ${schema}.threads WHERE thread_id = '1' FOR UPDATE`);
  const commits = upTo(3).map((n) => running(n, 2));

  const [first, locked, last] = commits.map((commit) => outcomesOf(store, [commit]));
  expect([await first, await last, await revisions(3)]).toEqual([["ok"], ["ok"], [2, 1, 2]]);

  await blocker.query("COMMIT");
  if ((await locked)![0] !== "ok") await store.commit(commits[1]!);
  expect(await revisions(3)).toEqual([2, 2, 2]);
});

test("commits that go together wait only briefly for a lock, and one that is alone as long as any statement", async () => {
  const { store, rows, schema } = await site();
  await rows(`ALTER TABLE ${schema}.commits
    ADD limits text DEFAULT current_setting('lock_timeout') || ' ' || current_setting('statement_timeout')`);

  await Promise.all(upTo(2).map((n) => store.commit(commitOf(keyOf(n)))));
  await store.commit(commitOf(keyOf(2)));

  const written = await rows(`SELECT limits FROM ${schema}.commits ORDER BY thread`);
  expect(written.map(({ limits }) => limits)).toEqual(["100ms 6s", "100ms 6s", "3s 6s"]);
});

test("as it ends, the transaction of a batch or of a bare step waits for the disk, whatever the default is", async () => {
  const lax = new URL(process.env.DATABASE_URL!);
  lax.searchParams.set("options", "-c synchronous_commit=off");
  const { store, rows, schema } = await site(undefined, lax.href);
  await rows(`
    CREATE TABLE ${schema}.seen (setting text DEFAULT current_setting('synchronous_commit'));
    CREATE FUNCTION ${schema}.see() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN INSERT INTO ${schema}.seen DEFAULT VALUES; RETURN NULL; END $$;
    CREATE CONSTRAINT TRIGGER see AFTER INSERT ON ${schema}.commits INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION ${schema}.see()`);

  await Promise.all(upTo(2).map((n) => store.commit(running(n))));
  await store.commit(running(0, 2));

  expect(await rows(`TABLE ${schema}.seen`)).toEqual(upTo(3).map(() => ({ setting: "on" })));
});

test("a commit does not wait for ever behind batches that hang", async () => {
  const hanging = gate();
  const { store, batches } = await site(async (statement, send) => {
    if (isCommit(statement.text) && threadsIn(statement)[0]! < 5) await hanging.pass();
    return send();
  });
  const held = [];
  for (const n of upTo(5)) {
    held.push(store.commit(running(n)));
    await eventually(() => expect(batches).toHaveLength(n + 1));
  }

  await store.commit(running(5));

  hanging.open();
  await Promise.all(held);
});

test.each([
  ["broken link", new Error("Connection terminated unexpectedly")],
  ["shutdown", Object.assign(new Error("terminating connection"), { severity: "FATAL", code: "57P01" })],
  ["proxy's fault", Object.assign(new Error("internal error"), { severity: "FATAL", code: "XX000" })],
  ["disk's fault", Object.assign(new Error("could not write"), { severity: "PANIC", code: "58030" })],
])("each commit of a batch whose answer a %s has lost counts once", async (_, error) => {
  let isLosing = false;
  const inTurn = inTurns();
  const { store, revisions, jobs } = await site(async (statement, send) => {
    const result = await inTurn(statement, send);
    if (isLosing && isCommit(statement.text) && threadsIn(statement).length > 1) throw error;
    return result;
  });
  await Promise.all(upTo(2).map((n) => store.commit(running(n))));
  const commits = [
    running(0, 2),
    running(1, 2, { status: "waiting", wakeAt: Date.now() + DAY, notifications: ["once"] }),
    running(2),
  ];

  // Sent again unasked, one that another replica had built on would look as if it had never been written.
  isLosing = true;
  expect(await outcomesOf(store, commits)).not.toContain("ok");
  isLosing = false;
  expect(await outcomesOf(store, commits)).toEqual(["ok", "ok", "ok"]);

  expect(await revisions(3)).toEqual([2, 2, 1]);
  await eventually(async () => expect(await jobs()).toHaveLength(4));
  // The replica holds the jobs that the first attempts named.
  expect(await outcomesOf(store, [running(0, 3), running(2, 2)])).toEqual(["ok", "ok"]);
});

test.each(["read committed", "serializable"])(
  "replicas whose batches hold the same threads in opposite orders each win or lose, when the default is %s",
  async (isolation) => {
    const { url, schema, rows } = database();
    const strict = new URL(url);
    strict.searchParams.set("options", `-c default_transaction_isolation=${isolation.replace(" ", "\\ ")}`);
    const orders: string[][] = [];
    const pool = poolWith(strict.href, ({ text, values }, send) => {
      if (isCommit(text)) orders.push((JSON.parse(values![0]) as { key: string }[]).map(({ key }) => key));
      return send();
    });
    const [a, b] = [await opened(postgres(pool, { schema })), await opened(postgres(pool, { schema }))];

    for (let revision = 1; revision <= 5; revision++) {
      const commits = () => upTo(20).map((n) => commitOf(keyOf(n), revision));
      const [ofA, ofB] = await Promise.all([outcomesOf(a, commits()), outcomesOf(b, commits().reverse())]);
      expect(ofB.reverse().map((outcome, n) => [outcome, ofA[n]!].sort())).toEqual(
        upTo(20).map(() => ["THREAD_LOST", "ok"]),
      );
    }
    expect(orders).toEqual(orders.map((keys) => keys.toSorted()));
    expect(await rows(`SELECT FROM ${schema}.commits`)).toHaveLength(100);
  },
);
