import assert from "node:assert/strict";
import type { Commit, MessageRange, PageQuery } from "@waystate/core";
import { ALL, type Cases, commitOf, interruptOf, KEY, keyOf } from "./store-rig.js";

/** What keeps a large or a long thread from costing more than it must. */
export const sizeCases: Cases = {
  async "messages are read up to a position, and up to a size"({ store }) {
    const messages = [0, 1, 2, 3].map((position) => ({ position, json: `"${"x".repeat(98)}"` }));
    await store.commit(commitOf(1, { messages }));
    const read = async (range: MessageRange): Promise<number[]> =>
      (await store.messages(KEY, range)).map(({ position }) => position);
    assert.deepEqual(await read({ before: 2 }), [0, 1]);
    assert.deepEqual(await read({ maxBytes: 1 }), [3]);
    assert.deepEqual(await read({ maxBytes: 200 }), [2, 3]);
    assert.deepEqual(await read({ maxBytes: 150, before: 3 }), [1, 2]);
    assert.deepEqual(await read({ maxBytes: 1000, before: 3, last: 1 }), [2]);
  },

  async "a page of the history, the audit trail or an inbox ends with the row that takes it to a size"({
    store,
  }) {
    const json = `"${"x".repeat(98)}"`;
    for (const revision of [1, 2, 3, 4])
      await store.commit(
        commitOf(revision, { log: json, audit: [json], openInterrupts: [interruptOf(`i${revision}`, json)] }),
      );
    for (const read of [
      (page: PageQuery) => store.history(KEY, page),
      (page: PageQuery) => store.audit(KEY, page),
      (page: PageQuery) => store.inbox({ ...page, tenant: KEY.tenant, audience: ["all"] }),
    ]) {
      const all = await read(ALL);
      assert.equal(all.length, 4);
      assert.deepEqual(await read({ ...ALL, maxBytes: 1 }), all.slice(0, 1));
      assert.deepEqual(await read({ ...ALL, maxBytes: 200 }), all.slice(0, 2));
      assert.deepEqual(await read({ ...ALL, maxBytes: 150, after: all[0]?.cursor }), all.slice(1, 3));
      assert.deepEqual(await read({ limit: 1, maxBytes: 1000 }), all.slice(0, 1));
    }
  },

  async "an attachment is its thread's, is shared within one owner, and goes with its last thread"({
    store,
  }) {
    const [copy, late, foreign] = [keyOf("copy"), keyOf("late"), keyOf("t1", { user: "u2" })];
    await store.commit(commitOf(1, { attachments: [{ hash: "h", data: "picture" }] }));
    await store.commit(commitOf(2, { attachments: [{ hash: "h", data: "picture" }] }));
    await store.commit(commitOf(1, { key: late }));
    for (const key of [copy, foreign]) await store.commit(commitOf(1, { key, attachments: [{ hash: "h" }] }));
    const found = (): Promise<unknown[]> =>
      Promise.all([KEY, copy, late, foreign].map((key) => store.attachment(key, "h")));
    assert.deepEqual(await found(), ["picture", "picture", undefined, undefined]);
    await store.delete(commitOf(3));
    assert.deepEqual(await found(), [undefined, "picture", undefined, undefined]);
    await store.delete(commitOf(2, { key: copy }));
    await store.commit(commitOf(2, { key: late, attachments: [{ hash: "h" }] }));
    assert.deepEqual(await found(), [undefined, undefined, undefined, undefined]);
  },

  async "revisions are dropped from the middle of a history, and the others read as before"({ store }) {
    const base: Partial<Commit> = { checkpoint: { kind: "base", json: '"5"' } };
    for (const key of [KEY, keyOf("other")])
      for (const revision of [1, 2, 3, 4, 5, 6])
        await store.commit(commitOf(revision, { key, ...(revision === 5 && base) }));
    await store.commit(commitOf(7, { status: "running", dropRevisions: { after: 2, before: 5 } }));
    await store.commit(commitOf(8));
    const revisions = async (after?: number, key = KEY): Promise<number[]> =>
      (await store.history(key, { ...ALL, after })).map(({ cursor }) => cursor);
    assert.deepEqual(
      [await revisions(), await revisions(3), await revisions(0, keyOf("other"))],
      [
        [1, 2, 5, 6, 7, 8],
        [5, 6, 7, 8],
        [1, 2, 3, 4, 5, 6],
      ],
    );
    assert.deepEqual(
      [(await store.read(KEY, 2))?.patches, await store.read(KEY, 3), (await store.read(KEY, 6))?.patches],
      [['"2"'], undefined, ['"6"']],
    );
  },

  async "an inbox passes over what is not for its user"({ store }) {
    await store.commit(
      commitOf(1, { openInterrupts: [{ ...interruptOf("own"), notFor: "u1" }, interruptOf("other")] }),
    );
    const first = async (user?: string): Promise<string | undefined> =>
      (await store.inbox({ tenant: KEY.tenant, audience: ["all"], user, limit: 1 }))[0]?.id;
    assert.deepEqual([await first("u1"), await first("u2"), await first()], ["other", "own", "own"]);
    await store.commit(commitOf(2, { openInterrupts: [interruptOf("own")] }));
    assert.equal(await first("u1"), "own");
  },
};
