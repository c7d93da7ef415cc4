import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Commit, createEngine, type Store } from "@waystate/core";
import { storeConformance } from "@waystate/testing";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { commitOf, keyOf } from "./commit.fixture.js";
import { sqlite } from "./sqlite.js";

function tempFile() {
  const dir = mkdtempSync(join(tmpdir(), "waystate-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return join(dir, "threads.db");
}

async function opened(store: Store) {
  const engine = await createEngine({ workflows: [], store });
  onTestFinished(() => engine.close());
  return store;
}

const key = keyOf("t");
const first = commitOf("t");

describe("conformance", () => {
  test.each(storeConformance(() => sqlite(tempFile())))("$name", ({ run }) =>
    expect(run()).resolves.toBeUndefined(),
  );

  test("a range is found across many blocks of threads", async () => {
    const file = tempFile();
    const store = sqlite(file);
    async function commit(given: Commit) {
      await store.commit(given);
      new Database(file).exec("PRAGMA synchronous = OFF; UPDATE sqlite_sequence SET seq = seq | 255").close();
    }
    const cases = storeConformance(() => ({ ...store, commit }));
    await expect(cases.find(({ name }) => name.includes("any mix"))?.run()).resolves.toBeUndefined();
  });
});

test("a second server on the file is refused, by any path, until the first has closed", async () => {
  const path = tempFile();
  const store = await opened(sqlite(path));
  symlinkSync(path, `${path}.link`);
  for (const other of [path, `${path}.link`]) {
    await expect(opened(sqlite(other))).rejects.toMatchObject({
      code: "STORE_LOCKED",
      message: expect.stringContaining("PostgreSQL"),
    });
  }
  await store.commit(first);
  await store.close();
  expect(await (await opened(sqlite(path))).read(key)).toMatchObject({ revision: 1 });
});

test("a live file can be read and backed up", async () => {
  const path = tempFile();
  await (await opened(sqlite(path))).commit(first);
  const reader = await opened(sqlite(path, { readonly: true }));
  expect(await reader.read(key)).toMatchObject({ revision: 1 });
  await expect(reader.commit({ ...first, revision: 2 })).rejects.toThrow(/readonly/);

  const live = new Database(path, { readonly: true });
  expect(live.pragma("journal_mode", { simple: true })).toBe("wal");
  await live.backup(`${path}.backup`);
  live.close();
  expect(await (await opened(sqlite(`${path}.backup`))).read(key)).toMatchObject({ revision: 1 });
});

test("a commit that fails half-way leaves nothing", async () => {
  const store = await opened(sqlite(":memory:"));
  await expect(store.commit({ ...first, messages: [{ position: 0.5, json: "{}" }] })).rejects.toThrow(
    /cannot store REAL/,
  );
  expect(await store.read(key)).toBeUndefined();
});

test("a file from a newer version is refused untouched", async () => {
  const path = tempFile();
  await (await opened(sqlite(path))).close();
  new Database(path).exec("INSERT INTO waystate_migrations VALUES (99)").close();
  const before = readFileSync(path);
  await expect(opened(sqlite(path))).rejects.toMatchObject({ code: "FORMAT_TOO_NEW" });
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a missing folder is made, and a file that is not a database is named", async () => {
  const path = tempFile();
  await opened(sqlite(join(`${path}.d`, "deep", "threads.db")));
  writeFileSync(path, "Not a database, but long enough to be taken for one's header. ".repeat(10));
  await expect(opened(sqlite(path))).rejects.toThrow(`Cannot open ${path}: file is not a database`);
});

describe("commits, which share one range of ids", () => {
  const keys = ["a", "b", "c"].map((threadId) => ({ ...key, threadId }));
  const middle = keys[1]!;
  async function threeThreads(file = ":memory:") {
    const store = await opened(sqlite(file));
    for (const each of keys) await store.commit({ ...first, key: each, log: each.threadId });
    return store;
  }

  test.each([1_000_000_001, -999_999_999, 1e300])("revision %d reads no other thread's", async (revision) => {
    const store = await threeThreads();
    expect(await store.read(middle, revision)).toBeUndefined();
    const history = await store.history(middle, { after: revision - 1, limit: 10 });
    expect(history.map(({ json }) => json)).toEqual(revision < 0 ? ["b"] : []);
  });

  test("a deleted thread takes its own with it, and no others", async () => {
    const file = tempFile();
    const store = await threeThreads(file);
    await store.delete({ ...first, key: middle, revision: 2 });
    const db = new Database(file, { readonly: true });
    onTestFinished(() => void db.close());
    expect(db.prepare("SELECT log FROM waystate_commits").pluck().all()).toEqual(["a", "c"]);
  });
});

test("a requester's inbox has at most 256 of their own requests to pass over", async () => {
  const file = tempFile();
  const store = await opened(sqlite(file));
  const openInterrupts = Array.from({ length: 1000 }, (_, n) => ({
    id: `${n}`,
    json: "{}",
    audience: ["all"],
    notFor: "u",
  }));
  await store.commit({ ...first, openInterrupts });
  const db = new Database(file, { readonly: true });
  const lanes = db.prepare("SELECT lane, count(*) FROM waystate_audiences GROUP BY lane").raw().all();
  db.close();
  expect(lanes).toEqual([
    ["", 256],
    ["u", 744],
  ]);
});
