import assert from "node:assert/strict";
import { AWKWARD, type Cases, commitOf, KEY } from "./store-rig.js";

const LOST = { code: "THREAD_LOST" };

export const commitCases: Cases = {
  async "an unknown thread has nothing"({ store }) {
    assert.equal(await store.read(KEY), undefined);
    assert.deepEqual(await store.messages(KEY), []);
    assert.deepEqual(await store.received(KEY, ["a"]), []);
    assert.equal(await store.interrupt("a"), undefined);
  },

  async "a read gives the newest base and the patches after it"({ store }) {
    for (const revision of [1, 2, 3]) await store.commit(commitOf(revision));
    assert.deepEqual(await store.read(KEY), {
      incarnation: "first",
      revision: 3,
      base: '"1"',
      patches: ['"2"', '"3"'],
    });
    await store.commit(commitOf(4, { checkpoint: { kind: "base", json: '"4"' } }));
    await store.commit(commitOf(5));
    assert.deepEqual(await store.read(KEY), {
      incarnation: "first",
      revision: 5,
      base: '"4"',
      patches: ['"5"'],
    });
  },

  async "a commit that does not follow on is fenced off, and writes nothing"({ store }) {
    await assert.rejects(store.commit(commitOf(2)), LOST);
    await store.commit(commitOf(1));
    await store.commit(commitOf(2, { openInterrupts: [{ id: "kept", json: "1" }] }));
    const before = await store.read(KEY);
    const writes = {
      messages: [{ position: 0, json: "1" }],
      receipts: ["r"],
      openInterrupts: [{ id: "new", json: "1" }],
      closeInterrupts: ["kept"],
    };
    for (const revision of [1, 2, 4]) await assert.rejects(store.commit(commitOf(revision, writes)), LOST);
    await assert.rejects(store.commit(commitOf(3, { ...writes, incarnation: "second" })), LOST);

    assert.deepEqual(await store.read(KEY), before);
    assert.deepEqual(await store.messages(KEY), []);
    assert.deepEqual(await store.received(KEY, ["r"]), []);
    assert.equal(await store.interrupt("new"), undefined);
    assert.equal((await store.interrupt("kept"))?.id, "kept");
  },

  async "of many writers at one revision, exactly one wins"({ store }) {
    for (const revision of [1, 2]) {
      const attempts = Array.from({ length: 20 }, (_, writer) =>
        store.commit(commitOf(revision, { messages: [{ position: revision, json: `${writer}` }] })),
      );
      const winners = (await Promise.allSettled(attempts)).flatMap(({ status }, writer) =>
        status === "fulfilled" ? writer : [],
      );
      assert.equal(winners.length, 1);
      assert.deepEqual(await store.messages(KEY, { last: 1 }), [
        { position: revision, json: `${winners[0]}` },
      ]);
    }
  },

  async "keys that differ in any part are different threads"({ store }) {
    const keys = [
      KEY,
      { ...KEY, tenant: "" },
      { ...KEY, user: "U1" },
      { ...KEY, workflow: "other" },
      { ...KEY, threadId: "t1 " },
      { ...KEY, threadId: AWKWARD },
      { ...KEY, tenant: "acmeu", user: "1" },
    ];
    for (const [n, key] of keys.entries()) {
      const json = `${n}`;
      await store.commit(
        commitOf(1, {
          key,
          checkpoint: { kind: "base", json },
          messages: [{ position: 0, json }],
          receipts: [json],
        }),
      );
    }
    for (const [n, key] of keys.entries()) {
      assert.equal((await store.read(key))?.base, `${n}`);
      assert.deepEqual(await store.messages(key), [{ position: 0, json: `${n}` }]);
      assert.deepEqual(
        await store.received(
          key,
          keys.map((_, other) => `${other}`),
        ),
        [`${n}`],
      );
    }
  },

  async "messages come back in order, by range, and can be replaced"({ store }) {
    const message = (position: number, json = `${position}`): { position: number; json: string } => ({
      position,
      json,
    });
    await store.commit(commitOf(1, { messages: [message(10), message(0)] }));
    await store.commit(commitOf(2, { messages: [message(2), message(11), message(0, '"new"')] }));
    assert.deepEqual(await store.messages(KEY), [message(0, '"new"'), message(2), message(10), message(11)]);
    assert.deepEqual(await store.messages(KEY, { from: 3 }), [message(10), message(11)]);
    assert.deepEqual(await store.messages(KEY, { last: 3 }), [message(2), message(10), message(11)]);
    assert.deepEqual(await store.messages(KEY, { from: 11, last: 3 }), [message(11)]);
  },

  async "receipts are remembered, however many are asked about"({ store }) {
    const many = Array.from({ length: 40_000 }, (_, n) => `r${n}`);
    await store.commit(commitOf(1, { receipts: ["r7", "r7"] }));
    await store.commit(commitOf(2, { receipts: ["r7", "r39999"] }));
    assert.deepEqual((await store.received(KEY, many)).sort(), ["r39999", "r7"]);
  },

  async "interrupts open, change and close"({ store }) {
    await store.commit(
      commitOf(1, {
        openInterrupts: [
          { id: "a", json: "1" },
          { id: "b", json: "2" },
        ],
      }),
    );
    await store.commit(commitOf(2, { openInterrupts: [{ id: "b", json: "3" }], closeInterrupts: ["a"] }));
    assert.equal(await store.interrupt("a"), undefined);
    assert.deepEqual(await store.interrupt("b"), { id: "b", json: "3", key: KEY });
  },

  async "any text comes back exactly, also after a restart"(rig) {
    const json = `{"z":${AWKWARD},"a":1.0,"big":"${"x".repeat(2_000_000)}"}`;
    await rig.store.commit(
      commitOf(1, {
        checkpoint: { kind: "base", json },
        messages: [{ position: 0, json }],
        receipts: [AWKWARD],
        openInterrupts: [{ id: "a", json }],
        flush: true,
      }),
    );
    await rig.reopen();
    assert.equal((await rig.store.read(KEY))?.base, json);
    assert.equal((await rig.store.messages(KEY))[0]?.json, json);
    assert.equal((await rig.store.interrupt("a"))?.json, json);
    assert.deepEqual(await rig.store.received(KEY, [AWKWARD]), [AWKWARD]);
  },
};
