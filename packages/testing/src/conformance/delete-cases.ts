import assert from "node:assert/strict";
import { type Commit, type Store, THREAD_STATUSES, type ThreadKey } from "@waystate/core";
import { ALL, type Cases, commitOf, interruptOf, KEY, keyOf, LOST } from "./store-rig.js";

/** A first commit that leaves something in every place. */
function full(key: ThreadKey, fields: Partial<Commit> = {}): Commit {
  const contents = { messages: [{ position: 0, json: "1" }], receipts: ["r"], audit: ['"made"'] };
  return commitOf(1, {
    key,
    ...contents,
    openInterrupts: [interruptOf(key.threadId, "1", [key.threadId])],
    ...fields,
  });
}

/** The names of the reads that find something of the thread. */
async function traces(store: Store, key: ThreadKey): Promise<string[]> {
  const listed = await store.threads({ ...ALL, workflow: key.workflow });
  const reads = {
    read: await store.read(key),
    firstRevision: await store.read(key, 1),
    messages: (await store.messages(key, { revision: 1 }))[0],
    received: (await store.received(key, ["r"]))[0],
    interrupt: await store.interrupt(key.threadId),
    inbox: (await store.inbox({ ...ALL, tenant: key.tenant, audience: [key.threadId] }))[0],
    threads: listed.find((row) => row.key.threadId === key.threadId),
    history: (await store.history(key, ALL))[0],
    audit: (await store.audit(key, ALL))[0],
  };
  return Object.entries(reads).flatMap(([name, found]) => (found ? name : []));
}

const EVERYTHING = [
  "read",
  "firstRevision",
  "messages",
  "received",
  "interrupt",
  "inbox",
  "threads",
  "history",
  "audit",
];

export const deleteCases: Cases = {
  async "a deleted thread leaves only its audit trail"({ store, clock, woken }) {
    for (const key of [KEY, keyOf("kept")]) await store.commit(full(key, { wakeAt: clock.now() + 1000 }));
    await store.delete(commitOf(2, { audit: ['"deleted"'] }));
    assert.deepEqual(await traces(store, KEY), ["audit"]);
    assert.deepEqual(await traces(store, keyOf("kept")), EVERYTHING);
    await clock.advance(1000);
    assert.deepEqual(woken, ["kept"]);
  },

  async "a delete that does not follow on is refused"({ store }) {
    await store.commit(full(KEY));
    for (const fence of [commitOf(1), commitOf(3), commitOf(2, { incarnation: "second" })]) {
      await assert.rejects(store.delete({ ...fence, audit: ["1"] }), LOST);
    }
    await assert.rejects(store.delete(commitOf(2, { key: keyOf("unknown") })), LOST);
    assert.deepEqual(await traces(store, KEY), EVERYTHING);
    assert.equal((await store.audit(KEY, ALL)).length, 1);
  },

  async "a deleted thread's key starts afresh, out of the old writer's reach"({ store }) {
    await store.commit(full(KEY));
    await store.delete(commitOf(2, { audit: ['"deleted"'] }));
    await assert.rejects(store.commit(commitOf(2)), LOST);
    await store.commit(commitOf(1, { incarnation: "second", audit: ['"again"'] }));
    await assert.rejects(store.commit(commitOf(2)), LOST);
    assert.deepEqual(await traces(store, KEY), ["read", "firstRevision", "threads", "history", "audit"]);
    assert.deepEqual(
      (await store.audit(KEY, ALL)).map(({ json }) => json),
      ['"made"', '"deleted"', '"again"'],
    );
  },

  async "the expired threads are the workflow's old finished ones, oldest first, a page at a time"({
    store,
  }) {
    const old = Object.entries({ a: 99, b: 97, c: 98 }).map(([id, at]) =>
      full(keyOf(id, { tenant: id }), { status: "finished", at }),
    );
    const kept = [
      ...THREAD_STATUSES.filter((status) => status !== "finished").map((status) =>
        full(keyOf(status), { status }),
      ),
      full(keyOf("foreign", { workflow: "other" }), { status: "finished" }),
      full(keyOf("touched"), { status: "finished" }),
    ];
    for (const commit of [...kept, ...old]) await store.commit(commit);
    await store.commit(commitOf(2, { key: keyOf("touched"), status: "finished", at: 100 }));

    const page = (skip: number): Promise<ThreadKey[]> =>
      store.expired({ workflow: "flow", before: 100, skip, limit: 2 });
    const [a, b, c] = old.map(({ key }) => key);
    assert.deepEqual([await page(0), await page(2), await page(3)], [[b, c], [a], []]);
  },
};
