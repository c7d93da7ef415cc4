import assert from "node:assert/strict";
import type { Store, ThreadCounts, ThreadFilter } from "@waystate/core";
import { ALL, AWKWARD, type Cases, commitOf, KEY, keyOf, LOST } from "./store-rig.js";

const SCOPE = { workflow: KEY.workflow, tenant: KEY.tenant };
const THREAD = { key: KEY, incarnation: "first" };

const listingOf = (term: string): { json: string; terms: string[] } => ({
  json: `"${term}"`,
  terms: [term, "kept"],
});

async function shown(store: Store): Promise<object[]> {
  return (await store.threads({ ...ALL, ...SCOPE })).map(({ states, json }) => ({ states, json }));
}

/** How many threads each filter finds. */
function found(store: Store, ...filters: ThreadFilter[]): Promise<number[]> {
  return Promise.all(
    filters.map(async (filter) => (await store.threads({ ...ALL, ...SCOPE, ...filter })).length),
  );
}

async function counts(store: Store, scope: { user?: string; tenant?: string } = {}): Promise<ThreadCounts> {
  const { statuses, states } = await store.counts({ ...SCOPE, ...scope });
  return { statuses, states: states.toSorted((a, b) => (a.state < b.state ? -1 : 1)) };
}

export const appearanceCases: Cases = {
  async "states and a listing stay until a commit replaces them, each by itself"({ store }) {
    const status = "running";
    await store.commit(commitOf(1, { status }));
    assert.deepEqual(await shown(store), [{ states: [], json: undefined }]);
    await store.commit(commitOf(2, { status, states: ["a", "b"] }));
    await store.commit(commitOf(3, { status, listing: listingOf("x") }));
    await store.commit(commitOf(4, { status }));
    assert.deepEqual(await shown(store), [{ states: ["a", "b"], json: '"x"' }]);
    await store.commit(commitOf(5, { states: ["c", "b"] }));
    await store.commit(commitOf(6, { listing: listingOf("y") }));
    assert.deepEqual(await shown(store), [{ states: ["b", "c"], json: '"y"' }]);
    assert.deepEqual(await found(store, { state: "a" }, { state: "b" }, { state: "c" }), [0, 1, 1]);
    assert.deepEqual(await found(store, { terms: ["x"] }, { terms: ["y"] }, { terms: ["kept"] }), [0, 1, 1]);
    await store.commit(commitOf(7, { states: [], listing: { json: "0", terms: [] } }));
    assert.deepEqual(await shown(store), [{ states: [], json: "0" }]);
    assert.deepEqual(await found(store, { state: "b" }, { terms: ["kept"] }), [0, 0]);
  },

  async "a state is any text, and states are listed once each, by their code units"({ store }) {
    const states = [
      "",
      "NULL",
      "a",
      "a\0",
      "a,b",
      "{\"\\'}",
      "~".repeat(9000),
      "\ud800",
      "\ud801",
      "😀",
      "\uffff",
    ];
    await store.commit(
      commitOf(1, { states: [...states, "a"].reverse(), listing: { json: AWKWARD, terms: [] } }),
    );
    assert.deepEqual(await shown(store), [{ states, json: AWKWARD }]);
    assert.deepEqual(await found(store, ...[...states, "A", "\ufffd"].map((state) => ({ state }))), [
      ...states.map(() => 1),
      0,
      0,
    ]);
    assert.deepEqual(
      (await counts(store)).states,
      states.map((state) => ({ state, count: 1, since: 1 })),
    );
  },

  async "a commit that is fenced off changes no list"({ store }) {
    await store.commit(commitOf(1, { states: ["a"], listing: listingOf("x") }));
    for (const revision of [1, 3])
      await assert.rejects(
        store.commit(commitOf(revision, { states: ["b"], listing: listingOf("y") })),
        LOST,
      );
    assert.deepEqual(await shown(store), [{ states: ["a"], json: '"x"' }]);
    assert.deepEqual(await found(store, { state: "b" }, { terms: ["y"] }), [0, 0]);
  },

  async "a deleted thread leaves every list, and the next with its key starts with nothing"({ store }) {
    await store.commit(commitOf(1, { states: ["a"], listing: listingOf("x") }));
    await store.delete(commitOf(2));
    assert.deepEqual(await counts(store), { statuses: {}, states: [] });
    await store.commit(commitOf(1, { incarnation: "second" }));
    assert.deepEqual(await shown(store), [{ states: [], json: undefined }]);
    assert.deepEqual(
      await found(store, { state: "a" }, { terms: ["x"] }, { ranges: [{ from: "a", below: "l" }] }),
      [0, 0, 0],
    );
  },

  async "counts are by status and by state, with the time of the longest stay"({ store }) {
    await store.commit(commitOf(1, { at: 10, states: ["open", "open.new"] }));
    await store.commit(commitOf(2, { at: 40, states: ["open", "open.seen"] }));
    const bobs = { at: 20.5, status: "held" as const, states: ["open", "open.seen"] };
    await store.commit(commitOf(1, { ...bobs, key: keyOf("bob's", { user: "bob" }) }));
    await store.commit(commitOf(1, { key: keyOf("in no state") }));
    for (const part of ["tenant", "workflow"])
      await store.commit(commitOf(1, { key: { ...KEY, [part]: "other" }, states: ["open"] }));
    const stays = (count: number, open: number, seen: number): object[] => [
      { state: "open", count, since: open },
      { state: "open.seen", count, since: seen },
    ];
    assert.deepEqual(await counts(store), { statuses: { waiting: 2, held: 1 }, states: stays(2, 10, 20.5) });
    assert.deepEqual(await counts(store, { user: KEY.user }), {
      statuses: { waiting: 2 },
      states: stays(1, 10, 40),
    });
    assert.deepEqual(await counts(store, { user: "" }), { statuses: {}, states: [] });
    assert.deepEqual(await counts(store, { tenant: "" }), { statuses: {}, states: [] });
    await store.commit(commitOf(3, { at: 50, states: [] }));
    await store.commit(commitOf(4, { at: 60, states: ["open", "open.seen"] }));
    assert.deepEqual((await counts(store, { user: KEY.user })).states, stays(1, 60, 60));
  },

  async "relist changes how a thread appears, and nothing else"(rig) {
    const { store } = rig;
    await store.commit(commitOf(1, { at: 10, states: ["a", "b"], listing: listingOf("x") }));
    await store.commit(commitOf(2, { at: 20 }));
    const before = await store.read(KEY);
    await store.relist({ ...THREAD, revision: 2 }, { states: ["b", "c"] });
    assert.deepEqual(await shown(store), [{ states: ["b", "c"], json: '"x"' }]);
    await store.relist({ ...THREAD, revision: 2 }, { listing: listingOf("y") });
    await rig.reopen();
    assert.deepEqual((await counts(store)).states, [
      { state: "b", count: 1, since: 10 },
      { state: "c", count: 1, since: 20 },
    ]);
    assert.deepEqual(
      await found(store, { terms: ["x"] }, { state: "a" }, { terms: ["y"], state: "c" }),
      [0, 0, 1],
    );
    assert.deepEqual(await store.read(KEY), before);
    assert.equal((await store.threads({ ...ALL, ...SCOPE }))[0]?.updatedAt, 20);
    await store.commit(commitOf(3));
  },

  async "relist does nothing to a thread that has moved on, is another, or is gone"({ store }) {
    await store.commit(commitOf(1));
    await store.commit(commitOf(2));
    for (const other of [{ revision: 1 }, { revision: 3 }, { incarnation: "second" }, { key: keyOf("gone") }])
      await store.relist({ ...THREAD, revision: 2, ...other }, { states: ["a"], listing: listingOf("x") });
    assert.deepEqual(await shown(store), [{ states: [], json: undefined }]);
  },
};
