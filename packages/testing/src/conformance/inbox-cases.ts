import assert from "node:assert/strict";
import type { Store } from "@waystate/core";
import { ALL, type Cases, commitOf, interruptOf, KEY, keyOf, pagesOf } from "./store-rig.js";

async function inbox(
  store: Store,
  audience: string[],
  tenant = KEY.tenant,
  after?: number,
): Promise<string[]> {
  return (await store.inbox({ ...ALL, tenant, audience, after })).map(({ id }) => id);
}

export const inboxCases: Cases = {
  async "interrupts open, change in place and close"({ store }) {
    await store.commit(commitOf(1, { openInterrupts: ["a", "b", "c"].map((id) => interruptOf(id)) }));
    const cursor = (await store.interrupt("b"))?.cursor;
    await store.commit(
      commitOf(2, { openInterrupts: [interruptOf("b", "2")], closeInterrupts: ["a", "unknown"] }),
    );
    const changed = { id: "b", json: "2", key: KEY, cursor };
    assert.equal(await store.interrupt("a"), undefined);
    assert.deepEqual(await store.interrupt("b"), changed);
    assert.deepEqual(await store.inbox({ tenant: KEY.tenant, audience: ["all"], limit: 1 }), [changed]);
    assert.deepEqual(await inbox(store, ["all"]), ["b", "c"]);
  },

  async "an open interrupt takes a new audience, and keeps its place"({ store }) {
    await store.commit(
      commitOf(1, { openInterrupts: [interruptOf("a", "1", ["x", "y"]), interruptOf("b", "1", ["z"])] }),
    );
    await store.commit(commitOf(2, { openInterrupts: [interruptOf("a", "2", ["y", "z"])] }));
    assert.deepEqual(
      [await inbox(store, ["x"]), await inbox(store, ["y"]), await inbox(store, ["z"])],
      [[], ["a"], ["a", "b"]],
    );
  },

  async "a closed interrupt can open again"({ store }) {
    await store.commit(commitOf(1, { openInterrupts: [interruptOf("a")] }));
    await store.commit(commitOf(2, { closeInterrupts: ["a"] }));
    await store.commit(commitOf(3, { openInterrupts: [interruptOf("a", "1", ["few"])] }));
    assert.deepEqual(await inbox(store, ["all"]), []);
    assert.deepEqual(await inbox(store, ["few"]), ["a"]);
  },

  async "a thread closes only its own interrupts"({ store }) {
    await store.commit(commitOf(1, { openInterrupts: [interruptOf("a")] }));
    await store.commit(commitOf(1, { key: keyOf("other"), closeInterrupts: ["a"] }));
    assert.deepEqual(await inbox(store, ["all"]), ["a"]);
  },

  async "an inbox holds the tenant's interrupts for any of its audiences, once each"({ store }) {
    const audiences = { z: ["x"], y: ["x", "y", "y"], x: ["y"], w: ["X"], v: [] };
    for (const [id, audience] of Object.entries(audiences)) {
      await store.commit(
        commitOf(1, {
          key: keyOf(id, { user: id, workflow: id }),
          openInterrupts: [interruptOf(id, "1", audience)],
        }),
      );
    }
    await store.commit(
      commitOf(1, { key: { ...KEY, tenant: "" }, openInterrupts: [interruptOf("foreign", "1", ["x"])] }),
    );
    assert.deepEqual(await inbox(store, ["x"]), ["z", "y"]);
    assert.deepEqual(await inbox(store, ["y", "x", "x", "other"]), ["z", "y", "x"]);
    assert.deepEqual(await inbox(store, []), []);
    assert.deepEqual(await inbox(store, ["x"], ""), ["foreign"]);
    const pages = await pagesOf(2, (page) =>
      store.inbox({ ...page, tenant: KEY.tenant, audience: ["X", "y", "x"] }),
    );
    assert.deepEqual(
      pages.map((rows) => rows.map(({ id }) => id)),
      [
        ["z", "y"],
        ["x", "w"],
      ],
    );
  },

  async "the cursor of a closed interrupt still leads on to newer ones"({ store }) {
    await store.commit(commitOf(1, { openInterrupts: [interruptOf("old")] }));
    const cursor = (await store.interrupt("old"))?.cursor;
    await store.commit(commitOf(2, { closeInterrupts: ["old"], openInterrupts: [interruptOf("new")] }));
    assert.deepEqual(await inbox(store, ["all"], KEY.tenant, cursor), ["new"]);
    assert.deepEqual(await inbox(store, ["all"], KEY.tenant, Number.MAX_SAFE_INTEGER), []);
  },
};
