import assert from "node:assert/strict";
import { ALL, AWKWARD, type Cases, commitOf, interruptOf, KEY, LOST } from "./store-rig.js";

export const commitCases: Cases = {
  async "an unknown thread has nothing"({ store }) {
    assert.equal(await store.read(KEY), undefined);
    assert.deepEqual(await store.messages(KEY), []);
    assert.deepEqual(await store.received(KEY, ["a"]), []);
    assert.equal(await store.interrupt("a"), undefined);
    assert.deepEqual(await store.history(KEY, ALL), []);
    assert.deepEqual(await store.audit(KEY, ALL), []);
  },

  async "a read gives the newest base and the patches after it"({ store }) {
    for (const revision of [1, 2, 3]) await store.commit(commitOf(revision));
    assert.deepEqual(await store.read(KEY), {
      incarnation: "first",
      revision: 3,
      at: 3,
      base: '"1"',
      patches: ['"2"', '"3"'],
    });
    await store.commit(commitOf(4, { checkpoint: { kind: "base", json: '"4"' } }));
    await store.commit(commitOf(5));
    assert.deepEqual(await store.read(KEY), {
      incarnation: "first",
      revision: 5,
      at: 5,
      base: '"4"',
      patches: ['"5"'],
    });
  },

  async "any earlier revision can be read"({ store }) {
    for (const revision of [1, 2, 3, 4, 5]) {
      const kind = revision % 3 === 1 ? "base" : "patch";
      await store.commit(
        commitOf(revision, { at: 1e12 + revision + 0.5, checkpoint: { kind, json: `${revision}` } }),
      );
    }
    for (const [index, [base, ...patches]] of ["1", "12", "123", "4", "45"].entries()) {
      const revision = index + 1;
      assert.deepEqual(await store.read(KEY, revision), {
        incarnation: "first",
        revision,
        at: 1e12 + revision + 0.5,
        base,
        patches,
      });
    }
    for (const revision of [0, 6, Number.MAX_SAFE_INTEGER])
      assert.equal(await store.read(KEY, revision), undefined);
  },

  async "a commit that does not follow on is fenced off, and writes nothing"({
    store,
    clock,
    notified,
    woken,
  }) {
    await assert.rejects(store.commit(commitOf(2)), LOST);
    await store.commit(commitOf(1));
    await store.commit(commitOf(2, { openInterrupts: [interruptOf("kept", "1")] }));
    const before = await store.read(KEY);
    const writes = {
      messages: [{ position: 0, json: "1" }],
      receipts: ["r"],
      openInterrupts: [interruptOf("new", "1")],
      closeInterrupts: ["kept"],
      audit: ["1"],
      notifications: ["1"],
      wakeAt: 0,
    };
    for (const revision of [1, 2, 4]) await assert.rejects(store.commit(commitOf(revision, writes)), LOST);
    await assert.rejects(store.commit(commitOf(3, { ...writes, incarnation: "second" })), LOST);

    assert.deepEqual(await store.read(KEY), before);
    assert.deepEqual(await store.messages(KEY), []);
    assert.deepEqual(await store.received(KEY, ["r"]), []);
    assert.equal(await store.interrupt("new"), undefined);
    assert.equal((await store.interrupt("kept"))?.id, "kept");
    assert.deepEqual(await store.audit(KEY, ALL), []);
    assert.equal((await store.history(KEY, ALL)).length, 2);
    await clock.advance(60_000);
    assert.deepEqual([...notified, ...woken], []);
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
        { position: revision, json: `${winners[0]}`, revision },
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
      assert.deepEqual(await store.messages(key), [{ position: 0, json: `${n}`, revision: 1 }]);
      assert.deepEqual(
        await store.received(
          key,
          keys.map((_, other) => `${other}`),
        ),
        [`${n}`],
      );
    }
  },

  async "receipts are remembered, however many are asked about"({ store }) {
    const many = Array.from({ length: 40_000 }, (_, n) => `r${n}`);
    await store.commit(commitOf(1, { receipts: ["r7", "r7"] }));
    await store.commit(commitOf(2, { receipts: ["r7", "r39999"] }));
    assert.deepEqual((await store.received(KEY, many)).sort(), ["r39999", "r7"]);
  },

  async "any text comes back exactly, also after a restart"(rig) {
    const json = `{"z":${AWKWARD},"a":1.0,"big":"${"x".repeat(2_000_000)}"}`;
    await rig.store.commit(
      commitOf(1, {
        checkpoint: { kind: "base", json },
        messages: [{ position: 0, json }],
        receipts: [AWKWARD],
        openInterrupts: [interruptOf("a", json, [AWKWARD])],
        log: json,
        audit: [json],
        notifications: [json],
        flush: true,
      }),
    );
    await rig.reopen();
    assert.equal((await rig.store.read(KEY))?.base, json);
    assert.equal((await rig.store.messages(KEY))[0]?.json, json);
    assert.equal((await rig.store.interrupt("a"))?.json, json);
    assert.deepEqual(await rig.store.received(KEY, [AWKWARD]), [AWKWARD]);
    assert.equal((await rig.store.inbox({ ...ALL, tenant: KEY.tenant, audience: [AWKWARD] }))[0]?.json, json);
    assert.equal((await rig.store.history(KEY, ALL))[0]?.json, json);
    assert.equal((await rig.store.audit(KEY, ALL))[0]?.json, json);
    await rig.clock.advance(0);
    assert.equal(rig.notified[0], json);
  },
};
