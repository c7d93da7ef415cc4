import assert from "node:assert/strict";
import type { InboxQuery, InterruptRow, Store } from "@waystate/core";
import { ALL, type Cases, commitOf, interruptOf, KEY, keyOf, pagesOf } from "./store-rig.js";

const INBOX = { ...ALL, tenant: KEY.tenant, audience: ["all"] };

async function ids(store: Store, query: Partial<InboxQuery>): Promise<string[]> {
  return (await store.inbox({ ...INBOX, ...query })).map(({ id }) => id);
}

export const inboxOrderCases: Cases = {
  async "an open interrupt takes a new deadline and a new notFor, or loses them, and keeps its cursor"({
    store,
  }) {
    const b = { ...interruptOf("b"), deadline: 20 };
    await store.commit(
      commitOf(1, { openInterrupts: [{ ...interruptOf("a"), deadline: 30, notFor: "ann" }, b] }),
    );
    const a = { id: "a", key: KEY, cursor: (await store.interrupt("a"))?.cursor };
    assert.deepEqual(await ids(store, { byDeadline: true }), ["b", "a"]);
    await store.commit(
      commitOf(2, { openInterrupts: [{ ...interruptOf("a", "2"), deadline: 0, notFor: "bob" }] }),
    );
    assert.deepEqual(await store.interrupt("a"), { ...a, json: "2", deadline: 0 });
    assert.deepEqual(await ids(store, { byDeadline: true, user: "ann" }), ["a", "b"]);
    assert.deepEqual(await ids(store, { user: "bob" }), ["b"]);
    await store.commit(commitOf(3, { openInterrupts: [interruptOf("a", "3")] }));
    assert.deepEqual(await store.interrupt("a"), { ...a, json: "3" });
    assert.deepEqual(await ids(store, { byDeadline: true, user: "bob" }), ["b", "a"]);
  },

  async "relist gives deadlines to its thread's open interrupts, unless the thread has moved on"({ store }) {
    await store.commit(commitOf(1, { key: keyOf("other"), openInterrupts: [interruptOf("foreign")] }));
    await store.commit(commitOf(1, { openInterrupts: [interruptOf("a"), interruptOf("b")] }));
    const before = await store.interrupt("b");
    const relist = (revision: number, ...given: string[]): Promise<void> =>
      store.relist(
        { key: KEY, incarnation: "first", revision },
        { deadlines: given.map((id) => ({ id, deadline: 7.5 })) },
      );
    await relist(1, "b", "foreign", "unknown");
    await relist(2, "a");
    assert.deepEqual(await store.interrupt("b"), { ...before, deadline: 7.5 });
    assert.deepEqual(await ids(store, { byDeadline: true }), ["b", "foreign", "a"]);
    assert.deepEqual(await ids(store, {}), ["foreign", "a", "b"]);
  },

  async "by deadline, a page starts after a row that is gone, and ends at its size"({ store }) {
    const deadlines = { none: undefined, late: 9e15, a: 5.5, b: 5.5, never: undefined, early: -1 };
    const openInterrupts = Object.entries(deadlines).map(([id, deadline]) => ({
      ...interruptOf(id, "12345"),
      deadline,
    }));
    await store.commit(commitOf(1, { openInterrupts }));
    const [a, none] = [await store.interrupt("a"), await store.interrupt("none")];
    assert.deepEqual(await ids(store, { byDeadline: true, maxBytes: 6 }), ["early", "a"]);
    await store.commit(commitOf(2, { closeInterrupts: ["a", "none"] }));
    assert.deepEqual(await ids(store, { byDeadline: true, after: a?.cursor, afterDeadline: 5.5 }), [
      "b",
      "late",
      "never",
    ]);
    assert.deepEqual(await ids(store, { byDeadline: true, after: none?.cursor }), ["never"]);
  },

  async "an inbox pages in either order, by workflow, and past any number of the user's own requests"({
    store,
  }) {
    const all = Array.from({ length: 900 }, (_, n) => ({
      ...interruptOf(`${n}`, "1", n % 4 ? ["all"] : n % 8 ? ["all", "few"] : ["few"]),
      notFor: n % 23 === 22 ? undefined : n % 19 === 18 ? "ann" : n > 840 ? "zoe" : "bob",
      deadline: n % 5 ? (n * 7) % 31 : undefined,
      workflow: Math.floor(n / 20) % 3 ? "flow" : "other",
    }));
    for (let n = 0; n < all.length; n += 20) {
      const key = keyOf(`${n}`, { workflow: all[n]?.workflow });
      await store.commit(commitOf(1, { key, openInterrupts: all.slice(n, n + 20) }));
    }
    for (const byDeadline of [false, true])
      for (const workflow of [undefined, "flow", "unknown"])
        for (const [user, limit] of [
          [undefined, 200],
          ["ann", 200],
          ["bob", 7],
        ] as const) {
          const query = { ...INBOX, audience: ["few", "all"], byDeadline, workflow, user };
          const expected = all
            .filter(
              (each) => each.workflow === (workflow ?? each.workflow) && (!user || each.notFor !== user),
            )
            .sort((a, b) => (byDeadline ? (a.deadline ?? 99) - (b.deadline ?? 99) : 0));
          let last: InterruptRow | undefined;
          const pages = await pagesOf(limit, async (page) => {
            const rows = await store.inbox({ ...query, ...page, afterDeadline: last?.deadline });
            last = rows.at(-1);
            return rows;
          });
          assert.deepEqual(
            { query, rows: pages.flat().map(({ id, deadline }) => [id, deadline]), pages: pages.length },
            {
              query,
              rows: expected.map(({ id, deadline }) => [id, deadline]),
              pages: Math.ceil(expected.length / limit),
            },
          );
        }
  },
};
