import assert from "node:assert/strict";
import { THREAD_STATUSES } from "@waystate/core";
import { ALL, type Cases, commitOf, KEY, keyOf, pagesOf } from "./store-rig.js";

export const listingCases: Cases = {
  async "a listed thread has its latest status and time, and keeps its place"({ store }) {
    await store.commit(commitOf(1, { at: 100 }));
    await store.commit(commitOf(1, { key: keyOf("newer"), at: 50 }));
    await store.commit(commitOf(2, { at: 300, status: "held" }));
    const rows = await store.threads({ ...ALL, workflow: KEY.workflow });
    assert.deepEqual(
      rows.map(({ key, status, createdAt, updatedAt }) => ({ key, status, createdAt, updatedAt })),
      [
        { key: keyOf("newer"), status: "waiting", createdAt: 50, updatedAt: 50 },
        { key: KEY, status: "held", createdAt: 100, updatedAt: 300 },
      ],
    );
    assert.deepEqual(
      await store.threads({ ...ALL, workflow: KEY.workflow, status: "waiting" }),
      rows.slice(0, 1),
    );
  },

  async "threads are listed newest first and in pages, under every filter"({ store }) {
    const threads = Array.from({ length: 70 }, (_, n) => ({
      key: {
        workflow: n % 7 ? "flow" : "other",
        tenant: n % 5 < 2 ? "" : "acme",
        user: n % 11 < 4 ? "ann" : "bob",
        threadId: `${n}`,
      },
      status: THREAD_STATUSES[n % 6] ?? "waiting",
    }));
    for (const thread of threads) await store.commit(commitOf(1, thread));

    for (const scope of [
      {},
      { tenant: "" },
      { tenant: "acme" },
      { tenant: "", user: "ann" },
      { tenant: "acme", user: "bob" },
      { tenant: "acme", user: "" },
    ] as const) {
      for (const status of [undefined, ...THREAD_STATUSES]) {
        const expected = threads
          .filter(
            ({ key }) =>
              key.workflow === "flow" &&
              key.tenant === (scope.tenant ?? key.tenant) &&
              key.user === (scope.user ?? key.user),
          )
          .filter((thread) => thread.status === (status ?? thread.status));
        const pages = await pagesOf(4, (page) =>
          store.threads({ ...page, ...scope, workflow: "flow", status }),
        );
        assert.deepEqual(
          pages.flat().map(({ key }) => key),
          expected.map(({ key }) => key).reverse(),
        );
        assert.equal(pages.length, Math.ceil(expected.length / 4));
      }
    }
  },

  async "history has each commit's log, in pages"({ store }) {
    await store.commit(commitOf(1, { key: keyOf("other") }));
    for (const revision of [1, 2, 3]) await store.commit(commitOf(revision, { at: revision * 10 }));
    assert.deepEqual(await pagesOf(2, (page) => store.history(KEY, page)), [
      [
        { cursor: 1, at: 10, json: '"log 1"' },
        { cursor: 2, at: 20, json: '"log 2"' },
      ],
      [{ cursor: 3, at: 30, json: '"log 3"' }],
    ]);
    assert.deepEqual(await store.history(KEY, { ...ALL, after: Number.MAX_SAFE_INTEGER }), []);
  },

  async "the audit trail has each thread's entries, in order and in pages"({ store }) {
    await store.commit(commitOf(1, { audit: ["9", "8"] }));
    for (const part of ["tenant", "user", "workflow", "threadId"]) {
      await store.commit(commitOf(1, { key: { ...KEY, [part]: "other" }, audit: ["0"] }));
    }
    await store.commit(commitOf(2));
    await store.commit(commitOf(3, { audit: ["7", "7"] }));
    const pages = await pagesOf(3, (page) => store.audit(KEY, page));
    assert.deepEqual(
      pages.map((rows) => rows.map(({ at, json }) => `${json} at ${at}`)),
      [["9 at 1", "8 at 1", "7 at 3"], ["7 at 3"]],
    );
  },
};
