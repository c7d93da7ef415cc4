import { execFileSync } from "node:child_process";
import { postgres } from "@waystate/postgres";
import { expect, test } from "vitest";
import { commitOf, erase, heldNotification, PARTS, partsIn, plant } from "../support/planted.js";
import { database, eventually, opened, ownServer } from "./rig.js";

test("with an ordinary role, nothing of an erased user is left in a row, dead or alive, or among the planner's samples", async () => {
  // Any transaction on the same server could keep dead rows.
  const { url } = await ownServer();
  const { rows, schema } = database(url);
  await rows(`CREATE EXTENSION pgstattuple; CREATE ROLE app LOGIN;
    CREATE SCHEMA ${schema} AUTHORIZATION app; CREATE SCHEMA ${schema}_jobs AUTHORIZATION app`);
  const open = () => opened(postgres(url.replace("postgres@", "app@"), { schema }));
  const store = await open();
  await plant(store, 1, 200);
  await rows(
    `INSERT INTO ${schema}_jobs.job (name, data, start_after) SELECT 'hooks', jsonb_build_object('json', unnest($1::text[])), 'infinity'`,
    [["erased", "old"].map((user) => heldNotification(user, "1"))],
  );
  await rows("ANALYZE");
  const readable = async () =>
    execFileSync("pg_dump", [url], { encoding: "utf8", maxBuffer: Infinity }) +
    JSON.stringify(await rows("SELECT s::text FROM pg_stats s"));
  expect(partsIn(await readable(), "erased")).toEqual(PARTS);

  await erase(store, "erased");

  const left = await readable();
  expect(["erased", "kept", "old"].map((user) => partsIn(left, user))).toEqual([[], PARTS, ["notification"]]);
  // A poll that was under way may have kept some from the first purge.
  await eventually(async () => {
    const dead = await rows(`SELECT name FROM unnest(ARRAY['commits', 'messages', 'audit', 'terms']) name,
      pgstattuple('${schema}.' || name) WHERE dead_tuple_count > 0`);
    if (dead.length > 0) await store.purge();
    expect(dead).toEqual([]);
  });
});

test("scrub waits for a thread that is being created under its key, and then leaves it alone", async () => {
  const { store, pool, rows, schema } = database();
  const [a, b] = [await opened(store()), await opened(store())];
  const key = { tenant: "", user: "u", workflow: "flow", threadId: "t" };
  const waiting = (count: number) =>
    eventually(async () =>
      expect(
        await rows("SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND strpos(query, $1) > 0", [
          schema,
        ]),
      ).toHaveLength(count),
    );
  const blocker = await pool.connect();
  await blocker.query(`BEGIN; LOCK ${schema}.commits`);
  const committed = a.commit(commitOf(key, 1, { audit: ["1"] }));
  await waiting(1);
  const scrubbed = b.scrub(key, () => "0");
  await waiting(2);
  await blocker.query("COMMIT").finally(() => blocker.release());

  expect(await Promise.all([committed, scrubbed])).toEqual([undefined, false]);
  expect(await a.audit(key, { limit: 9 })).toMatchObject([{ json: "1" }]);
});

test("scrub removes a notification that a worker is putting back in its queue", async () => {
  const { store, pool, rows, schema, jobs } = database();
  const key = { tenant: "", user: "u", workflow: "unserved", threadId: "t" };
  const a = await opened(store());
  await a.commit(commitOf(key, 1, { notifications: ["{}"] }));
  await a.delete(commitOf(key, 2));
  await eventually(async () => expect(await jobs()).toMatchObject([{ state: "retry" }]));
  const worker = await pool.connect();
  const [{ pid }] = (await worker.query("SELECT pg_backend_pid() AS pid")).rows;
  await worker.query(`BEGIN; WITH taken AS (DELETE FROM ${schema}_jobs.job RETURNING *)
    INSERT INTO ${schema}_jobs.job SELECT * FROM taken`);

  const scrubbed = a.scrub(key, () => "0");
  await eventually(async () =>
    expect(
      await rows("SELECT FROM pg_stat_activity WHERE $1 = ANY(pg_blocking_pids(pid))", [pid]),
    ).not.toEqual([]),
  );
  await worker.query("COMMIT").finally(() => worker.release());

  expect([await scrubbed, await jobs()]).toEqual([true, []]);
});
