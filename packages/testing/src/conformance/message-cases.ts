import assert from "node:assert/strict";
import type { MessageRange, MessageRecord } from "@waystate/core";
import { type Cases, commitOf, KEY, keyOf } from "./store-rig.js";

function at(...positions: number[]): MessageRecord[] {
  return positions.map((position) => ({ position, json: `${position}` }));
}

export const messageCases: Cases = {
  async "messages come back in order and by range"({ store }) {
    const positions = async (range?: MessageRange): Promise<number[]> =>
      (await store.messages(KEY, range)).map(({ position }) => position);
    await store.commit(commitOf(1, { messages: at(10, 0) }));
    await store.commit(commitOf(2, { messages: at(2, 11) }));
    assert.deepEqual(await positions(), [0, 2, 10, 11]);
    assert.deepEqual(await positions({ from: 3 }), [10, 11]);
    assert.deepEqual(await positions({ last: 3 }), [2, 10, 11]);
    assert.deepEqual(await positions({ last: 0 }), []);
    assert.deepEqual(await positions({ from: 11, last: 3 }), [11]);
    assert.deepEqual(
      await positions({ from: undefined, last: undefined, revision: undefined }),
      [0, 2, 10, 11],
    );
  },

  async "a replaced message keeps the revision that added it"({ store }) {
    await store.commit(commitOf(1, { messages: at(0) }));
    await store.commit(commitOf(2, { messages: [...at(1), { position: 0, json: '"new"' }] }));
    assert.deepEqual(await store.messages(KEY), [
      { position: 0, json: '"new"', revision: 1 },
      { position: 1, json: "1", revision: 2 },
    ]);
  },

  async "dropped messages stay in earlier revisions, and in other threads"({ store }) {
    const positions = async (range: MessageRange, key = KEY): Promise<number[]> =>
      (await store.messages(key, range)).map(({ position }) => position);
    await store.commit(commitOf(1, { key: keyOf("other"), messages: at(0, 1, 2) }));
    await store.commit(commitOf(1, { messages: at(0, 1) }));
    await store.commit(commitOf(2, { messages: at(2, 3) }));
    await store.commit(commitOf(3, { dropMessagesFrom: 2, messages: at(4) }));
    assert.deepEqual(await positions({ last: 2 }), [1, 4]);
    await store.commit(commitOf(4, { dropMessagesFrom: 0 }));

    assert.deepEqual(await positions({}), []);
    assert.deepEqual(await positions({ revision: 1 }), [0, 1]);
    assert.deepEqual(await positions({ revision: 2 }), [0, 1, 2, 3]);
    assert.deepEqual(await positions({ revision: 2, from: 1, last: 2 }), [2, 3]);
    assert.deepEqual(await positions({ revision: 3 }), [0, 1, 4]);
    assert.deepEqual(await positions({ revision: 4 }), []);
    assert.deepEqual(await positions({}, keyOf("other")), [0, 1, 2]);
  },
};
