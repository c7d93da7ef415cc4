import { expect, onTestFinished, test } from "vitest";
import { payers } from "./payers.js";
import { pgBouncer } from "./pgbouncer.js";
import { database, eventually, ownServer } from "./rig.js";

test("the server itself ends statements that wait for a locked table, and their runs outlast the lock", async () => {
  const { launch, pool, rows, schema, answer, beatsAfter, expectPaidOnce } = await payers();
  const options = { maxConnections: 3, listen: false } as const;
  const pooler = await pgBouncer(20);
  const replicas = await Promise.all([
    launch({ options }),
    launch({ ownPool: true, options }),
    launch({ url: pooler, options }),
  ]);
  for (const replica of replicas) await replica.pay(4);
  const blocker = await pool.connect();
  onTestFinished(() => blocker.release(true));
  const [{ pid }] = (await blocker.query("SELECT pg_backend_pid() AS pid")).rows;
  const blocked = async () =>
    (
      await rows(
        "SELECT pid || ' ' || query_start AS id FROM pg_stat_activity WHERE $1 = ANY(pg_blocking_pids(pid))",
        [pid],
      )
    ).map(({ id }) => id);

  // Commits wait for the first table, and the lone statements that read letters for the second.
  await blocker.query(`BEGIN; LOCK ${schema}.commits, ${schema}.relay`);
  answer();
  await eventually(async () => expect((await blocked()).length).toBeGreaterThan(8));
  const first = await blocked();
  await beatsAfter(11);
  const last = await blocked();
  await blocker.query("COMMIT");

  expect(last.filter((id) => first.includes(id))).toEqual([]);
  expect(last.length).toBeLessThanOrEqual(3 + 10 + 3);
  await expectPaidOnce(12);
});

test("outcomes wait out a server that is read-only, and then one that has no connection to spare", async () => {
  const admin = database((await ownServer()).url);
  await admin.rows("CREATE ROLE app LOGIN; GRANT CREATE ON DATABASE postgres TO app");
  const { launch, answer, expectPaidOnce } = await payers(admin);
  const { pay, stderr, link } = await launch({ url: admin.url.replace("postgres@", "app@") });
  await pay(4);
  async function reconnectWith(change: string) {
    await admin.rows(`ALTER ROLE app ${change}`);
    await admin.rows("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'app'");
    const opened = link.links.length;
    answer();
    await eventually(() => expect(link.links.length).toBeGreaterThan(opened + 30));
  }

  await reconnectWith("SET default_transaction_read_only = on");
  await reconnectWith("CONNECTION LIMIT 0");
  await admin.rows("ALTER ROLE app RESET ALL; ALTER ROLE app CONNECTION LIMIT -1");

  await expectPaidOnce(4);
  expect(stderr()).toContain("A commit failed");
});

test("a replica that is refused a connection for its heartbeats sends them through the pool", async () => {
  const { launch, beatsAfter, expectPaidOnce } = await payers();
  const { pay, link } = await launch();
  await pay(2);
  const beating = () => link.links.filter(({ sent }) => sent.includes("SET heartbeat_on"));
  await eventually(() => expect(beating()).not.toEqual([]));

  link.refuseNew();
  const cut = beating();
  for (const { sockets } of cut) for (const socket of sockets) socket.destroy();

  await beatsAfter(1);
  expect(beating().length).toBeGreaterThan(cut.length);
  await expectPaidOnce(2);
});

test("outcomes outlast a full disk, deadlocks and lost races, and wait for the disk whatever synchronous_commit says", async () => {
  const { launch, url, rows, schema, expectPaidOnce } = await payers();
  const lax = new URL(url);
  lax.searchParams.set("options", "-c synchronous_commit=off");
  await (await launch({ url: lax.href })).pay(2);
  await rows(`
      CREATE SEQUENCE ${schema}.tries;
      CREATE FUNCTION ${schema}.fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF nextval('${schema}.tries') <= 18 THEN
          RAISE USING ERRCODE = (ARRAY['disk_full', 'deadlock_detected', 'serialization_failure'])[1 + currval('${schema}.tries') % 3];
        END IF;
        INSERT INTO ${schema}.seen VALUES (current_setting('synchronous_commit'));
        RETURN NEW;
      END $$;
      CREATE TABLE ${schema}.seen (setting text);
      CREATE TRIGGER fail BEFORE INSERT ON ${schema}.commits FOR EACH ROW EXECUTE FUNCTION ${schema}.fail()`);

  await expectPaidOnce(2);
  expect(await rows(`SELECT DISTINCT setting FROM ${schema}.seen`)).toEqual([{ setting: "on" }]);
});
