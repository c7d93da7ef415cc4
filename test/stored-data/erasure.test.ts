import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { commitOf, erase, heldNotification, PARTS, partsIn, plant } from "../support/planted.js";
import { seeded } from "../support/seeded.js";
import { tempDir } from "../support/temp-dir.js";
import { FIXTURES } from "./fixtures.js";

async function opened(file = join(tempDir(), "waystate.db")) {
  const store = sqlite(file);
  const engine = await createEngine({ workflows: [], store });
  onTestFinished(() => engine.close());
  // Another process reads them, since this one would lose its locks on a file that it closes.
  const bytes = () => execFileSync("cat", [file, `${file}-wal`], { encoding: "latin1", maxBuffer: Infinity });
  return { file, store, bytes };
}

test.each([1, 2, 3])(
  "nothing of an erased user is left in an open file or its log (seed %i)",
  async (seed) => {
    const { file, store, bytes } = await opened();
    await plant(store, seed, 600);
    new Database(file).exec("ANALYZE").close();
    expect(partsIn(bytes(), "erased")).toEqual(PARTS);
    const kept = () => store.threads({ workflow: "planted", tenant: "shop", user: "kept", limit: 100 });
    const before = await kept();

    await erase(store, "erased");

    expect([partsIn(bytes(), "erased"), partsIn(bytes(), "kept")]).toEqual([[], PARTS]);
    expect(await kept()).toEqual(before);
  },
);

test("nor in a file of release 0.1.0, where deleted threads and waiting notifications lie too", async () => {
  const file = join(tempDir(), "waystate.db");
  copyFileSync(join(FIXTURES, "0.1.0/waystate.sqlite"), file);
  const old = new Database(file);
  const { below, pick } = seeded(1);
  old.exec("BEGIN");
  for (let id = 100; id < 400; id++) {
    const user = pick(["erased", "kept"]);
    const text = (part: string) => JSON.stringify(`<${user}:${part}>`.repeat(1 + below(300)));
    const key = `'shop', '${user}', 'planted', '${id}'`;
    old.exec(`
      INSERT INTO waystate_threads VALUES (${id}, ${key}, 'first', 'held', NULL, 0, NULL);
      INSERT INTO waystate_commits VALUES (${id}000000001, 1, 0, '{}', '${text("checkpoint")}');
      INSERT INTO waystate_messages VALUES (${id}, 0, 1, NULL, '${text("message")}');
      INSERT INTO waystate_audit VALUES (NULL, ${key}, 0, '${text("audit")}');
      INSERT INTO waystate_notifications VALUES (NULL, 'planted', '${heldNotification(user, `${id}`)}')`);
  }
  old.exec("COMMIT; DELETE FROM waystate_threads WHERE id >= 100 AND id % 3 = 0").close();
  const { store, bytes } = await opened(file);
  const parts = ["audit", "checkpoint", "message", "notification"];
  expect(partsIn(bytes(), "erased")).toEqual(parts);
  expect(bytes()).toContain('"role":"user"');

  await erase(store, "erased");
  await erase(store, "customer");

  expect([partsIn(bytes(), "erased"), partsIn(bytes(), "kept")]).toEqual([[], parts]);
  expect(bytes()).not.toContain('"role":"user"');
});

test("during a purge, reads are answered and writes wait", async () => {
  const { store } = await opened();
  const key = { tenant: "", user: "u", workflow: "w", threadId: "t" };
  await store.commit(commitOf(key));
  const ended: string[] = [];
  const calls = {
    purge: store.purge(),
    commit: store.commit(commitOf(key, 2)),
    read: store.read(key),
  };
  await Promise.all(Object.entries(calls).map(([name, call]) => call.then(() => ended.push(name))));
  expect(ended).toEqual(["read", "purge", "commit"]);
});

test("a purge fails while another program's read keeps old data, and works once that has ended", async () => {
  const { file, store, bytes } = await opened();
  await plant(store, 1, 40);
  const reader = new Database(file);
  reader.exec("BEGIN; SELECT count(*) FROM waystate_threads");
  await expect(erase(store, "erased")).rejects.toThrow(/in the middle of a read/);
  await store.setMarker("still", "writes");
  reader.close();
  await store.purge();
  expect(partsIn(bytes(), "erased")).toEqual([]);
});
