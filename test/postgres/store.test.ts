import { randomBytes } from "node:crypto";
import { createEngine } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { setup } from "xstate";
import { connect } from "../support/client.js";
import { drive, published } from "../support/drive.js";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";
import { database, eventually, ownServer } from "./rig.js";

const open = (store: ReturnType<typeof postgres>) => createEngine({ workflows: [payment().flow], store });

test("a wrong option is refused by its name", () => {
  const url = "postgres://127.0.0.1/never-opened";
  expect(() => postgres(url, { maxConnections: NaN })).toThrow('"maxConnections"');
  expect(() => postgres(url, { readOnly: true } as never)).toThrow('Did you mean "readonly"?');
});

test("replicas that start together on an empty database migrate it once", async () => {
  const { store, rows, schema } = database();
  const engines = await Promise.all(Array.from({ length: 6 }, () => open(store())));
  await Promise.all(engines.map((engine) => engine.close()));
  expect(await rows(`SELECT version FROM ${schema}.waystate_migrations`)).toEqual(
    [1, 2, 3, 4, 5, 6].map((version) => ({ version })),
  );
});

test("a newer schema is refused", async () => {
  const { store, rows, schema } = database();
  await (await open(store())).close();
  await rows(`INSERT INTO ${schema}.waystate_migrations VALUES (99)`);
  await expect(open(store())).rejects.toMatchObject({ code: "FORMAT_TOO_NEW" });
});

test("two schemas share nothing, and the application's pool stays open", async () => {
  const [one, two] = [database(), database()];
  const { flow } = payment();
  const first = await serve(flow, { store: postgres(one.pool, { schema: one.schema }) });
  const second = await serve(flow, { store: postgres(one.pool, { schema: two.schema }) });
  await connect(first.url).send("Pay");

  expect((await connect(first.url).run()).interrupts).toHaveLength(1);
  expect((await second.engine.inbox.list({ identity: { user: "customer" } })).items).toEqual([]);
  await Promise.all([first.close(), second.close()]);
  expect(await one.rows("SELECT 1 AS one")).toEqual([{ one: 1 }]);
});

test("an application's pool prepares the store's other connections too, and keeps its own timeouts", async () => {
  const { url, schema, rows } = database();
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  pool.on("connect", (client) => void client.query(`SET application_name = ${schema}`));
  onTestFinished(() => pool.end());
  const connections = () => rows("SELECT FROM pg_stat_activity WHERE application_name = $1", [schema]);

  const engine = await open(postgres(pool, { schema }));
  await eventually(async () => expect(await connections()).toHaveLength(3));
  await engine.close();

  await eventually(async () => expect(await connections()).toHaveLength(1));
  expect((await pool.query("SHOW lock_timeout")).rows).toEqual(await rows("SHOW lock_timeout"));
});

test("commits and reads leave nothing set on an application's connection", async () => {
  const { url, schema } = database();
  const options = "-c default_transaction_isolation=serializable -c synchronous_commit=off";
  const pool = new pg.Pool({ connectionString: url, max: 1, options });
  onTestFinished(() => pool.end());
  const settings = async () =>
    (await pool.query("SELECT name, setting FROM pg_settings WHERE name NOT LIKE 'plpgsql.%'")).rows;
  const before = await settings();

  const thread = await drive(payment().flow, { store: postgres(pool, { schema }) });
  await thread.send("Pay");
  await thread.approve();

  expect(await settings()).toEqual(before);
});

test("the longest ids, in characters that neither compress nor fit an index, work", async () => {
  const longest = () =>
    String.fromCharCode(...[...randomBytes(256)].map((byte, n) => 0x4e00 + byte * 64 + n));
  const identity = { user: longest(), tenant: longest() };
  const threadId = longest();
  const { flow, paid } = payment({
    approvers: { roles: [longest().repeat(9)], users: [identity.user], allowRequester: true },
  });
  const thread = await drive(flow, { store: database().store(), identity, threadId });
  await thread.run({ runId: longest(), messages: [{ id: longest(), role: "user", content: "\0\ud800" }] });

  expect((await thread.engine.threads.list({ workflow: flow, identity })).items).toMatchObject([
    { threadId },
  ]);
  expect((await thread.approve()).messages[0]?.content).toBe("\0\ud800");
  expect(paid).toHaveLength(1);
});

test("a timer that is further off than any date is stored", async () => {
  const { store, jobs } = database();
  const machine = setup({ delays: { never: Number.MAX_SAFE_INTEGER } }).createMachine({
    initial: "waiting",
    states: { waiting: { after: { never: "done" } }, done: {} },
  });
  const thread = await drive(published(machine), { store: store() });
  expect((await thread.send("Start")).error).toBeUndefined();
  expect(await jobs()).toHaveLength(1);
});

test("a read-only store creates nothing, and writes nothing", async () => {
  const { store, rows, schema } = database();
  await expect(open(store({ readonly: true }))).rejects.toThrow(/no Waystate tables/);
  expect(await rows("SELECT FROM pg_namespace WHERE nspname = $1", [schema])).toEqual([]);
  const { flow } = payment();
  await (await drive(flow, { store: store() })).send("Pay");

  const reader = await drive(flow, { store: store({ readonly: true }) });
  expect((await reader.run()).value).toBe("reviewing");
  expect(await reader.engine.verify()).toEqual([]);
  expect((await reader.approve()).error?.code).toBe("STORE_FAILED");
});

test.each([
  ["no URL", () => postgres(undefined as never), /needs a URL such as/],
  ["an empty URL", () => postgres(""), /needs a URL such as/],
  ["a file name", () => postgres("waystate.db"), /needs a URL such as/],
  ["a # in the password", () => postgres("postgres://app:se#cret@127.0.0.1/app"), /percent-encode/],
  ["a client in place of a pool", () => postgres(new pg.Client() as never), /or a pg\.Pool/],
  ["SQL as a schema name", () => database().store({ schema: 'x"; DROP' }), /cannot name the schema/],
])("%s is refused with the fix", async (_, store, message) => {
  await expect(open(store())).rejects.toThrow(message);
});

test("a database that cannot be used is refused with the cause, and a role needs only its two schemas", async () => {
  const server = await ownServer();
  const { rows } = database(server.url);
  const at = (name: string, user = "postgres") =>
    postgres(server.url.replace("postgres@", `${user}:secret@`).replace(/postgres$/, name));
  await rows("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
  await expect(open(at("latin"))).rejects.toThrow(/encoding is LATIN1/);
  await expect(open(at("missing"))).rejects.toThrow(
    'Cannot open the PostgreSQL database: database "missing" does not exist',
  );

  await rows("CREATE ROLE app LOGIN");
  await expect(open(at("postgres", "app"))).rejects.toThrow(/permission denied/);
  await rows("CREATE SCHEMA waystate AUTHORIZATION app; CREATE SCHEMA waystate_jobs AUTHORIZATION app");
  const engine = await open(at("postgres", "app"));
  onTestFinished(() => engine.close());
  await engine.checkHealth();
});

test("one connection is enough", async () => {
  const { flow, paid } = payment();
  const app = await serve(flow, { store: database().store({ maxConnections: 1 }), onInterrupt() {} });
  await Promise.all(
    ["a", "b", "c"].map(async (threadId) => {
      const client = connect(app.url, { threadId });
      await client.send("Pay");
      await client.approve();
    }),
  );
  expect([paid.length, app.errors]).toEqual([3, []]);
});

test("what was sent to a replica that died is swept away", async () => {
  const { store, rows, schema } = database();
  await (await open(store())).close();
  await rows(
    `INSERT INTO ${schema}.relay (recipient, sent_at, json)
     VALUES (gen_random_uuid(), now() - interval '1 hour', 'old'), (gen_random_uuid(), now() + interval '1 hour', 'new')`,
  );
  await serve(payment().flow, { store: store() });
  await eventually(async () =>
    expect(await rows(`SELECT json FROM ${schema}.relay`)).toEqual([{ json: "new" }]),
  );
});
