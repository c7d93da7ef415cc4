import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine } from "@waystate/core";
import Database from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { commitOf, keyOf } from "./commit.fixture.js";
import { SharedFlushes } from "./shared-flushes.js";
import { sqlite } from "./sqlite.js";

const ids = (length: number) => Array.from({ length }, (_, index) => `t${index}`);

async function open() {
  const dir = mkdtempSync(join(tmpdir(), "waystate-"));
  const path = join(dir, "threads.db");
  const store = sqlite(path);
  const engine = await createEngine({ workflows: [], store });
  onTestFinished(() => engine.close().then(() => rmSync(dir, { recursive: true })));

  /** The header of a transaction's last frame in the log gives the size of the database. */
  function transactions() {
    const log = readFileSync(`${path}-wal`);
    let count = 0;
    for (let at = 32; at < log.length; at += 24 + log.readUInt32BE(8))
      if (log.readUInt32BE(at + 4) > 0) count++;
    return count;
  }
  return { store, path, transactions };
}

/** Time stands still for it, so only the number of commits and their pauses end a group. */
function recorded(write = async () => {}) {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const groups: number[] = [];
  const flushes = new SharedFlushes((commits) => (groups.push(commits.length), write()));
  return { flushes, groups, now };
}

test("commits that are made together share transactions of up to 64", async () => {
  const { store, transactions } = await open();
  const before = transactions();
  await Promise.all(ids(130).map((id) => store.commit(commitOf(id))));

  expect(transactions() - before).toBe(3);
  expect(await store.threads({ workflow: "w", limit: 200 })).toHaveLength(130);
});

test("a commit is not to be read before it is on disk", async () => {
  const { store } = await open();
  const written = store.commit(commitOf("t"));
  expect(await store.read(keyOf("t"))).toBeUndefined();
  await written;
  expect(await store.read(keyOf("t"))).toMatchObject({ revision: 1 });
});

test("a commit that fails its fence or is malformed fails alone, and the others are stored once", async () => {
  const { store } = await open();
  const results = await Promise.allSettled([
    store.commit(commitOf("a", { audit: ["{}"] })),
    store.commit(commitOf("a", { audit: ["{}"], incarnation: "other" })),
    store.commit(commitOf("b", { revision: 2 })),
    store.commit(commitOf("c", { at: Number.NaN })),
    store.commit(commitOf("d")),
  ]);

  expect(results.map((result) => (result.status === "rejected" ? result.reason.code : "stored"))).toEqual([
    "stored",
    "THREAD_LOST",
    "THREAD_LOST",
    "SQLITE_CONSTRAINT_NOTNULL",
    "stored",
  ]);
  const stored = await store.threads({ workflow: "w", limit: 10 });
  expect(stored.map(({ key }) => key.threadId)).toEqual(["d", "a"]);
  expect(await store.audit(keyOf("a"), { limit: 10 })).toHaveLength(1);
});

test("closing waits for the commits that have been made", async () => {
  const { store, path } = await open();
  await Promise.all([store.commit(commitOf("t")), store.close()]);
  const file = new Database(path);
  expect(file.prepare("SELECT thread_id FROM waystate_threads").pluck().all()).toEqual(["t"]);
  file.close();
});

test("a failure of the disk is that of the whole group, which may have been stored and so is not split", async () => {
  const error = new Database.SqliteError("disk I/O error", "SQLITE_IOERR_FSYNC");
  const { flushes, groups } = recorded(() => Promise.reject(error));
  const results = await Promise.allSettled(ids(3).map((id) => flushes.commit(commitOf(id))));

  expect(results).toEqual(ids(3).map(() => ({ status: "rejected", reason: error })));
  expect(groups).toEqual([3]);
});

test.each([
  { msEach: 0, expected: [10] },
  { msEach: 2, expected: ids(10).map(() => 1) },
])("commits that come one in each round gather for a bounded time: $msEach ms a round", async (given) => {
  const { flushes, groups, now } = recorded();
  for (const [index, id] of ids(10).entries()) {
    void flushes.commit(commitOf(id));
    now.mockReturnValue((index + 1) * given.msEach);
    await new Promise(setImmediate);
  }
  await flushes.settled();
  expect(groups).toEqual(given.expected);
});

test("a large commit is written at once, and holds up no group", async () => {
  const { flushes, groups } = recorded();
  const large = commitOf("large", { messages: [{ position: 0, json: "x".repeat(70_000) }] });
  await Promise.all([commitOf("a"), large, commitOf("b")].map((commit) => flushes.commit(commit)));
  expect(groups).toEqual([1, 2]);
});
