import assert from "node:assert/strict";
import { type Store, type ThreadKey, threadName } from "@waystate/core";
import { ALL, type Cases, commitOf, KEY, keyOf } from "./store-rig.js";

const USER = { tenant: KEY.tenant, user: KEY.user };
const OTHERS = ["tenant", "user", "workflow", "threadId"].map((part) => ({ ...KEY, [part]: "other" }));

const reduce = (json: string): string => `[${json.length}]`;

async function trail(store: Store, key: ThreadKey): Promise<string[]> {
  return (await store.audit(key, ALL)).map(({ json }) => json);
}

export const erasureCases: Cases = {
  async "a user's keys are those with a thread or an audit trail, once each and in pages"({ store }) {
    const keys = ["a", "b", "c", "d", "e", "f", "g", "h"].map((id, n) =>
      keyOf(id, { workflow: n % 2 ? "flow" : "unserved" }),
    );
    for (const [n, key] of keys.entries()) {
      await store.commit(commitOf(1, { key, audit: n % 3 ? ["1", "2", "3"] : [] }));
      if (n > 4) await store.delete(commitOf(2, { key }));
    }
    for (const key of OTHERS.slice(0, 2)) await store.commit(commitOf(1, { key, audit: ["1"] }));
    const listed = await store.keysOf({ ...USER, ...ALL });
    const expected = keys.filter(({ threadId }) => threadId !== "g");
    assert.deepEqual(listed.map(threadName).sort(), expected.map(threadName).sort());
    for (const [index, after] of [undefined, ...listed].entries())
      assert.deepEqual(await store.keysOf({ ...USER, after, limit: 2 }), listed.slice(index, index + 2));

    await store.delete(commitOf(2, { key: keys[0] }));
    const rest = listed.slice(listed.findIndex(({ threadId }) => threadId === "a") + 1);
    assert.deepEqual(await store.keysOf({ ...USER, ...ALL, after: keys[0] }), rest);
  },

  async "scrub replaces each entry of one deleted thread's trail in its place, for good"(rig) {
    const { store } = rig;
    const audit = Array.from({ length: 250 }, (_, n) => `${n}`);
    for (const key of [KEY, ...OTHERS]) {
      await store.commit(commitOf(1, { key, audit: key === KEY ? audit : ["1"] }));
      await store.delete(commitOf(2, { key, audit: ["22"] }));
    }
    const before = await store.audit(KEY, ALL);
    assert.equal(await store.scrub(KEY, reduce), true);
    await store.purge();
    await rig.reopen();
    assert.deepEqual(
      await store.audit(KEY, ALL),
      before.map((row) => ({ ...row, json: reduce(row.json) })),
    );
    for (const key of OTHERS) assert.deepEqual(await trail(store, key), ["1", "22"]);
  },

  async "scrub drops the notifications of one deleted thread"(rig) {
    const { store } = rig;
    await rig.reopen([]);
    for (const [n, key] of [KEY, ...OTHERS].entries()) {
      await store.commit(commitOf(1, { key, notifications: [`${n}`] }));
      await store.delete(commitOf(2, { key }));
    }
    await store.scrub(KEY, reduce);
    await rig.reopen();
    await rig.clock.advance(0);
    assert.deepEqual(rig.notified.toSorted(), ["1", "2", "3", "4"]);
  },

  async "scrub and purge leave a thread that exists as it is"(rig) {
    const { store } = rig;
    await rig.reopen([]);
    await store.commit(commitOf(1, { audit: ["1"], notifications: ["2"], states: ["a"] }));
    const before = [
      await store.read(KEY),
      await store.threads({ ...ALL, ...KEY }),
      await store.audit(KEY, ALL),
    ];
    assert.equal(await store.scrub(KEY, reduce), false);
    await store.purge();
    assert.deepEqual(
      [await store.read(KEY), await store.threads({ ...ALL, ...KEY }), await store.audit(KEY, ALL)],
      before,
    );
    await store.commit(commitOf(2));
    await rig.reopen();
    await rig.clock.advance(0);
    assert.deepEqual(rig.notified, ["2"]);
  },

  async "scrub takes a key that has nothing, and leaves it free"({ store }) {
    assert.equal(await store.scrub(KEY, reduce), true);
    assert.deepEqual(await store.keysOf({ ...USER, ...ALL }), []);
    await store.commit(commitOf(1));
  },
};
