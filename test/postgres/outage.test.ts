import { setTimeout as sleep } from "node:timers/promises";
import { postgres } from "@waystate/postgres";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { setup } from "xstate";
import { connect } from "../support/client.js";
import { published } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { post, serve } from "../support/serve.js";
import { faultyPool, isCommit, pausablePool } from "./pools.js";
import { database, eventually, ownServer, replicas } from "./rig.js";

const thread = { workflow: "flow", threadId: "thread", identity: { user: "customer" } };

test("requests get a 503 while the database is away, and timers fire when it is back", async () => {
  const server = await ownServer();
  const machine = setup({}).createMachine({
    initial: "waiting",
    states: { waiting: { after: { 2000: "done" } }, done: { type: "final" } },
  });
  const app = await serve(published(machine), { store: database(server.url).store(), keepOpenMs: 0 });
  await connect(app.url).send("Start");
  await server.crash();

  const input = { threadId: "new", runId: "r", messages: [{ id: "m", role: "user", content: "Hello" }] };
  for (const response of [await post(app.url, input), await fetch(`${app.url}/threads`)]) {
    expect(response.status).toBe(503);
    expect(await response.json()).toEqual({
      error: { code: "STORE_FAILED", message: "The store could not be reached. Try again." },
    });
  }
  await expect(app.engine.checkHealth()).rejects.toMatchObject({ code: "STORE_FAILED" });

  await server.start();
  await eventually(async () => expect((await app.engine.threads.get(thread)).status).toBe("finished"));
  expect((await post(app.url, input)).status).toBe(200);
});

test("effects in flight keep their outcomes through an outage that outlasts the heartbeat", async () => {
  const server = await ownServer();
  const db = database(server.url);
  const banks = { during: gate(), after: gate() };
  const { flow, paid } = payment({ bank: ({ threadId }) => banks[threadId as "during" | "after"].pass() });
  const [a] = await replicas(flow, {}, db);
  const runs = Object.keys(banks).map(async (threadId) => {
    const client = connect(a.url, { threadId });
    await client.send("Pay");
    return client.approve();
  });
  await Promise.all([banks.during.reached, banks.after.reached]);

  await server.crash();
  banks.during.open();
  // The length of the outage is what is under test.
  await sleep(12_000);
  await server.start();
  expect((await runs[0]!).value).toBe("paid");
  const back = Date.now();
  await eventually(async () => expect((await db.jobs())[0].heartbeat_on - back).toBeGreaterThan(6000));
  banks.after.open();

  expect((await runs[1]!).value).toBe("paid");
  expect(paid).toHaveLength(2);
});

test.each(["was kept waiting too", "starts only now"])(
  "after an outage that raised no error, no run is taken over by a replica that %s",
  async (kind) => {
    const { url, schema, jobs } = database();
    const bank = gate();
    const { flow, paid } = payment({ bank: () => bank.pass() });
    const [runner, other] = [pausablePool(url), pausablePool(url)];
    const start = ({ pool }: typeof runner) =>
      serve(flow, { store: postgres(pool, { schema, listen: false }) });
    const client = connect((await start(runner)).url);
    if (kind !== "starts only now") await start(other);
    await client.send("Pay");
    const run = client.approve();
    await bank.reached;

    for (const each of [runner, other]) each.pause();
    await sleep(12_000);
    other.resume();
    if (kind === "starts only now") await start(other);
    // The runner's heartbeat comes second.
    await sleep(1500);
    runner.resume();
    const back = Date.now();
    await eventually(async () =>
      expect((await jobs()).filter((job) => job.heartbeat_on - back < 4000)).toEqual([]),
    );
    bank.open();

    expect((await run).value).toBe("paid");
    expect(paid).toHaveLength(1);
  },
);

test.each(["statement_timeout", "lock_timeout"])(
  "an effect keeps its outcome when %s cancels its commit",
  async (setting) => {
    const { url, schema, pool, rows } = database();
    const bank = gate();
    const { flow } = payment({ bank: () => bank.pass() });
    await (await serve(flow, { store: postgres(url, { schema }) })).close();
    const strict = new pg.Pool({ connectionString: url, [setting]: 1000 });
    onTestFinished(() => strict.end());
    const client = connect((await serve(flow, { store: postgres(strict, { schema }) })).url);
    await client.send("Pay");
    const run = client.approve();
    await bank.reached;

    const blocker = await pool.connect();
    const [{ pid }] = (await blocker.query("SELECT pg_backend_pid() AS pid")).rows;
    await blocker.query(`BEGIN; LOCK ${schema}.commits IN SHARE MODE`);
    bank.open();
    const attempts = new Set<string>();
    await eventually(async () => {
      const blocked = "SELECT query_start::text FROM pg_stat_activity WHERE $1 = ANY(pg_blocking_pids(pid))";
      for (const { query_start } of await rows(blocked, [pid])) attempts.add(query_start);
      expect(attempts.size).toBeGreaterThan(1);
    });
    blocker.release(true);

    expect((await run).value).toBe("paid");
  },
);

test("a commit whose answer was lost counts once", async () => {
  const { url, schema, jobs } = database();
  let lost = 0;
  let repeating = false;
  const pool = faultyPool(url, (text) => {
    if (!isCommit(text)) return undefined;
    return armed && (repeating = !repeating) && ++lost ? "unanswered" : undefined;
  });
  let armed = false;
  const { flow, paid } = payment();
  const app = await serve(flow, { store: postgres(pool, { schema, listen: false }) });
  armed = true;
  const client = connect(app.url);
  await client.send("Pay");

  expect((await client.approve()).value).toBe("paid");
  expect(paid).toHaveLength(1);
  expect(lost).toBe((await app.engine.threads.history(thread)).items.length);
  expect(await jobs()).toEqual([]);
});

test("a run that finds its first commit written, after it has given that up, sends heartbeats", async () => {
  const { url, schema, jobs } = database();
  const bank = gate();
  const { flow, paid } = payment({ bank: () => bank.pass() });
  let stage: "well" | "losing" | "failing" = "well";
  const pool = faultyPool(url, (text) => {
    if (stage === "well" || !isCommit(text)) return undefined;
    if (stage === "failing") return "unsent";
    stage = "failing";
    return "unanswered";
  });
  const client = connect((await serve(flow, { store: postgres(pool, { schema, listen: false }) })).url);
  await client.send("Pay");
  stage = "losing";
  const run = client.approve();
  await bank.reached;
  stage = "well";

  const [{ id, priority }] = await jobs();
  await eventually(async () => expect(await jobs()).toMatchObject([{ id, priority, state: "active" }]));
  const [{ heartbeat_on: fetchedAt }] = await jobs();
  await eventually(async () =>
    expect(await jobs()).toMatchObject([
      { id, priority, heartbeat_on: expect.toSatisfy((at) => at > fetchedAt) },
    ]),
  );
  bank.open();

  expect((await run).value).toBe("paid");
  expect(paid).toHaveLength(1);
});

test("a checkpoint is not stored without its job", async () => {
  const { store, schema, rows } = database();
  const app = await serve(payment().flow, { store: store() });
  await rows(`ALTER TABLE ${schema}_jobs.job ADD CHECK (false)`);

  expect((await connect(app.url).send("Pay")).error?.code).toBe("STORE_FAILED");
  expect(await rows(`SELECT FROM ${schema}.threads`)).toEqual([]);
});
