import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sqlite } from "@waystate/sqlite";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { connect } from "../support/client.js";
import { fillable } from "../support/fillable.js";
import { gate } from "../support/gate.js";
import { post, serve } from "../support/serve.js";
import { tempDir } from "../support/temp-dir.js";
import { until } from "../support/waiting.js";
import { identity, till } from "./till.js";

const YES = { approved: true };

/** Runs a module in another process, from the tests' folder, and returns what it prints. */
function elsewhere(code: string) {
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", code], {
    cwd: import.meta.dirname,
    encoding: "utf8",
  });
  return stdout.trim() || stderr;
}

test("while the file cannot grow, payments keep their outcomes, health fails, and input is refused at once", async () => {
  const { store, fill, free } = fillable();
  const bank = gate();
  const { flow, ledger } = till({ during: bank.pass, receipt: "x".repeat(50_000) });
  const held: unknown[] = [];
  const { url, base, errors } = await serve(flow, { store, onHeld: (thread) => held.push(thread) });
  const names = Array.from({ length: 16 }, (_, n) => `t${n}`);
  const clients = names.map((threadId) => connect(url, { threadId }));
  for (const client of clients) await client.send("pay");
  const runs = clients.map((client) => client.answer(YES));
  await until(() => ledger().length === 16);

  fill();
  bank.open();
  await until(() => errors.length === 16);
  expect((await fetch(`${base}/-/health`)).status).toBe(503);
  const refused = await post(url, { threadId: "t0", messages: [] });
  expect([refused.status, await refused.json()]).toMatchObject([503, { error: { code: "STORE_FAILED" } }]);

  free();
  expect((await Promise.all(runs)).map(({ value, error }) => error ?? value)).toEqual(
    names.map(() => "paid"),
  );
  expect([ledger().sort(), held, (await fetch(`${base}/-/health`)).status]).toEqual([
    names.toSorted(),
    [],
    200,
  ]);
});

test.for(["an outcome", "an answer", "the start"])(
  "a transaction of the same process delays %s, and can itself end",
  async (what) => {
    const file = join(tempDir(), "threads.db");
    let ended = 0;
    function transact() {
      const other = new Database(file).exec("BEGIN IMMEDIATE; CREATE TABLE mine (x)");
      // If the store waited inside SQLite, this timer could not fire before the store had given up.
      setTimeout(() => (other.exec("COMMIT").close(), ended++), 50);
    }
    const { flow, ledger } = till({ during: () => what === "an outcome" && transact() });
    const warnings: unknown[] = [];
    const note = (fields: unknown) => void warnings.push(fields);
    if (what === "the start") transact();
    const { url } = await serve(flow, {
      store: sqlite(file),
      logger: { debug() {}, info() {}, warn: note, error: note },
    });
    const client = connect(url);
    await client.send("pay");
    if (what === "an answer") transact();
    expect([(await client.answer(YES)).value, ledger(), ended]).toEqual(["paid", ["thread"], 1]);
    expect(warnings.length).toBeLessThan(2);
  },
);

test("a server that copies its own folder keeps others out, and loses nothing to another program that opens the file", async () => {
  const [dir, copy] = [tempDir(), tempDir()];
  const file = join(dir, "threads.db");
  const { flow, ledger } = till();
  const { url } = await serve(flow, { store: sqlite(file) });
  const client = connect(url);
  await client.send("pay");
  cpSync(dir, copy, { recursive: true });

  const open = (path: string, options = {}) => `
    import { createEngine } from "@waystate/core";
    import { sqlite } from "@waystate/sqlite";
    await createEngine({ workflows: [], store: sqlite(${JSON.stringify(path)}, ${JSON.stringify(options)}) })
      .then((engine) => engine.close().then(() => console.log("opened")), ({ code }) => console.log(code));`;
  const status = `
    import Database from "better-sqlite3";
    const db = new Database(${JSON.stringify(file)});
    console.log(db.prepare("SELECT status FROM waystate_threads").pluck().get());
    db.close();`;
  expect([elsewhere(open(file)), elsewhere(open(join(copy, "threads.db"))), elsewhere(status)]).toEqual([
    "STORE_LOCKED",
    "opened",
    "waiting",
  ]);
  await client.answer(YES);
  expect([elsewhere(status), ledger()]).toEqual(["finished", ["thread"]]);
});

test("the lock on the file itself, which reaches other containers, is renewed after such a copy", async () => {
  const dir = tempDir();
  const file = join(dir, "threads.db");
  await serve(till().flow, { store: sqlite(file) });
  cpSync(dir, tempDir(), { recursive: true });
  const take = `
    import Database from "better-sqlite3";
    try { new Database(${JSON.stringify(`${file}-lock`)}, { timeout: 0 }).exec("BEGIN IMMEDIATE"); console.log("taken"); }
    catch ({ code }) { console.log(code); }`;
  expect(elsewhere(take)).toBe("taken");
  await until(() => elsewhere(take) === "SQLITE_BUSY");
});

test("close() ends though a commit keeps failing and a hook hangs, and the next server can open the file", async () => {
  const { store, fill, file } = fillable();
  const hook = gate();
  const { flow, ledger } = till({ during: fill, receipt: "x".repeat(50_000) });
  const { url, engine } = await serve(flow, { store, onInterrupt: hook.pass });
  const client = connect(url);
  await client.send("pay");
  await hook.reached;
  const run = client.answer(YES);
  await until(() =>
    engine.checkHealth().then(
      () => false,
      () => true,
    ),
  );
  await engine.close({ runsMs: 10, effectsMs: 10 });
  expect((await run).error?.code).toBe("ENGINE_CLOSED");

  const next = await serve(flow, { store: sqlite(file) });
  const read = () => next.engine.threads.get({ workflow: flow, identity, threadId: "thread" });
  await until(async () => (await read()).status === "held");
  expect([(await read()).error?.code, ledger()]).toEqual(["OUTCOME_UNKNOWN", ["thread"]]);
});

test("a file that is deleted under its server takes no yes, which a restart would forget", async () => {
  const dir = tempDir();
  const { flow, ledger } = till();
  const { url, base, engine } = await serve(flow, { store: sqlite(join(dir, "threads.db")) });
  const client = connect(url);
  await client.send("pay");
  rmSync(dir, { recursive: true });
  const { error } = await client.answer(YES);
  expect([error?.code, ledger(), (await fetch(`${base}/-/health`)).status]).toEqual([
    "STORE_FAILED",
    [],
    503,
  ]);
  await engine.close({ runsMs: 0, effectsMs: 0 });
});

test("a file that could not be opened again at once is opened by a later read", async () => {
  const dir = tempDir();
  const file = join(dir, "threads.db");
  const { flow, ledger } = till();
  const { url, engine } = await serve(flow, { store: sqlite(file) });
  const client = connect(url);
  await client.send("pay");
  const away = join(tempDir(), "away");
  renameSync(dir, away);
  expect((await client.answer(YES)).error?.code).toBe("STORE_FAILED");
  renameSync(away, dir);
  await engine.idle();
  const { status } = await engine.threads.get({ workflow: flow, identity, threadId: "thread" });
  expect([status, ledger()]).toEqual(["waiting", []]);
});

test("a URI is refused, and not taken for a relative path", () => {
  expect(() => sqlite("file:/data/threads.db")).toThrow("not the URI");
});

test.skipIf(process.platform === "win32")(
  "a lock file that cannot be written, and so locks nothing, is refused",
  () => {
    const dir = tempDir();
    const file = join(dir, "threads.db");
    chmodSync(dir, 0o777);
    writeFileSync(`${file}-lock`, "", { mode: 0o444 });
    const open = `
    import { createEngine } from "@waystate/core";
    import { sqlite } from "@waystate/sqlite";
    import Database from "better-sqlite3";
    // The driver loads with its first database, and root may write to any file.
    new Database(":memory:").close();
    if (process.getuid() === 0) process.setuid(65534);
    await createEngine({ workflows: [], store: sqlite(${JSON.stringify(file)}) })
      .then((engine) => engine.close().then(() => console.log("opened")), ({ message }) => console.log(message));`;
    expect(elsewhere(open)).toContain("-lock files must be writable");
  },
);
