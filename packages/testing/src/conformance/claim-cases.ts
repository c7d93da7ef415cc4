import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import type { Claim, Store } from "@waystate/core";
import { ALL, AWKWARD, type Cases, commitOf, KEY, keyOf, LOST } from "./store-rig.js";

const ENTRY = { at: 7, audit: AWKWARD };

/** It does not compress, and is more than an entry of an index may hold. */
const LONG = createHash("shake256", { outputLength: 6000 }).update("long").digest("base64");

/** Texts that a store might cut short, repair or fold into each other. */
const LOOKALIKES = [
  ["", " ", "a", "A", "a ", "1", "01", "\u00e9", "e\u0301", "😀", "'\"\\%_/"],
  ["\0", "a\0", "a\0b", "\\u0000", "\ud800", "\udc00", "\ufffd", `${LONG}a`, `${LONG}b`],
].flat();

function claimOf(fields: Partial<Claim> = {}): Claim {
  return { tenant: KEY.tenant, effect: "pay", key: "k", owner: "first", thread: KEY, at: 1.5, ...fields };
}

function freeing(...claims: Claim[]): { freeClaims: Pick<Claim, "effect" | "key" | "owner">[] } {
  return { freeClaims: claims.map(({ effect, key, owner }) => ({ effect, key, owner })) };
}

/** Those of `claims` that are held, as they are held. */
async function held(store: Store, ...claims: Claim[]): Promise<Claim[]> {
  const found = claims.map(({ tenant, effect, key }) => store.readClaim({ tenant, effect, key }));
  return (await Promise.all(found)).filter((claim) => claim !== undefined);
}

function rivals(count: number): Claim[] {
  return Array.from({ length: count }, (_, n) => claimOf({ owner: `rival ${n}`, thread: keyOf(`t${n}`) }));
}

export const claimCases: Cases = {
  async "the store says that it implements contract 2"({ store }) {
    assert.equal(store.contract, 2);
  },

  async "a claim stays with whoever took it first, also after a restart"(rig) {
    const { store } = rig;
    assert.deepEqual(await held(store, claimOf()), []);
    assert.deepEqual(await store.claim(claimOf()), claimOf());
    await rig.reopen();
    for (const owner of ["first", "second"])
      assert.deepEqual(await store.claim(claimOf({ owner, thread: keyOf("other"), at: 2 })), claimOf());
    assert.deepEqual(await held(store, claimOf()), [claimOf()]);
  },

  async "of claims made at once, exactly one holds"({ store }) {
    const results = await Promise.all(rivals(20).map((claim) => store.claim(claim)));
    const [winner] = await held(store, claimOf());
    assert.ok(winner, "Somebody holds the claim.");
    for (const result of results) assert.deepEqual(result, winner);
  },

  async "a claim that races with frees always has one holder"({ store }) {
    const attempts = rivals(8).map(async (rival) => {
      for (let round = 0; round < 10; round++) {
        const mine = { ...rival, owner: `${rival.owner}, round ${round}` };
        const holder = await store.claim(mine);
        assert.ok(holder, "A claim always resolves with a holder.");
        assert.equal(await store.freeClaim(mine, ENTRY), holder.owner === mine.owner);
      }
    });
    for (const attempt of await Promise.allSettled(attempts))
      if (attempt.status === "rejected") throw attempt.reason;
    assert.deepEqual(await held(store, claimOf()), []);
  },

  async "any text names a claim of its own, and comes back as it went in"({ store }) {
    const names = [
      ...LOOKALIKES.flatMap((text) => [{ tenant: text }, { effect: text }, { key: text }]),
      ...["", "\0", ":", "/", '","'].flatMap((joint) => [
        { effect: `x${joint}y`, key: "z" },
        { effect: "x", key: `y${joint}z` },
        { tenant: `x${joint}y`, effect: "z" },
        { tenant: "x", effect: `y${joint}z` },
      ]),
    ];
    const claims = names.map((name, n) => claimOf({ ...name, owner: `${n} \0 \ud800` }));
    for (const claim of claims) assert.deepEqual(await store.claim(claim), claim);
    assert.deepEqual(await held(store, ...claims), claims);

    const foreign = claims.filter(({ tenant }) => tenant !== KEY.tenant);
    await store.commit(commitOf(1, freeing(...claims)));
    assert.deepEqual(await held(store, ...claims), foreign);
    for (const claim of foreign) assert.equal(await store.freeClaim(claim, ENTRY), true);
  },

  async "a claim outlives its thread"({ store }) {
    await store.commit(commitOf(1));
    await store.claim(claimOf());
    await store.delete(commitOf(2));
    assert.deepEqual(await held(store, claimOf()), [claimOf()]);
  },

  async "a commit or a delete frees the claims that it names, if that owner holds them in its tenant"({
    store,
  }) {
    const kept = [
      claimOf({ key: "unnamed" }),
      claimOf({ key: "taken", owner: "second" }),
      claimOf({ tenant: "other" }),
    ];
    for (const claim of kept) await store.claim(claim);
    const frees = freeing(claimOf({ key: "taken" }), claimOf({ key: "unknown" }), claimOf());
    const writes = [
      () => store.commit(commitOf(1, { ...frees, status: "running" })),
      () => store.commit(commitOf(2, { ...frees, status: "running" })),
      () => store.commit(commitOf(3, frees)),
      () => store.delete(commitOf(4, frees)),
    ];
    for (const [at, write] of writes.entries()) {
      assert.deepEqual(await store.claim(claimOf({ at })), claimOf({ at }));
      await write();
      assert.deepEqual(await held(store, claimOf(), ...kept), kept);
    }
  },

  async "a write that is refused frees no claim"({ store }) {
    await store.commit(commitOf(1));
    await store.claim(claimOf());
    for (const stale of [commitOf(1), commitOf(3), commitOf(2, { incarnation: "second" })]) {
      await assert.rejects(store.commit({ ...stale, ...freeing(claimOf()) }), LOST);
      await assert.rejects(store.delete({ ...stale, ...freeing(claimOf()) }), LOST);
    }
    assert.deepEqual(await held(store, claimOf()), [claimOf()]);
  },

  async "freeing a claim takes its owner, and is audited once, also in a deleted thread"({ store }) {
    const gone = keyOf("gone");
    for (const key of [KEY, gone]) await store.commit(commitOf(1, { key, audit: ['"made"'] }));
    await store.delete(commitOf(2, { key: gone }));
    for (const thread of [KEY, gone]) {
      const claim = claimOf({ thread });
      const { tenant, effect, key, owner } = await store.claim(claim);
      assert.equal(await store.freeClaim({ tenant, effect, key, owner: "second" }, ENTRY), false);
      assert.deepEqual(await held(store, claim), [claim]);
      const frees = [1, 2, 3].map(() => store.freeClaim({ tenant, effect, key, owner }, ENTRY));
      assert.deepEqual((await Promise.all(frees)).filter(Boolean), [true]);
      assert.deepEqual(await held(store, claim), []);
      assert.deepEqual(
        (await store.audit(thread, ALL)).map(({ at, json }) => [at, json]),
        [
          [1, '"made"'],
          [ENTRY.at, ENTRY.audit],
        ],
      );
    }
    // The thread's writer has not lost it.
    await store.commit(commitOf(2));
  },

  async "a marker keeps its latest text, also after a restart"(rig) {
    const { store } = rig;
    assert.equal(await store.marker("a"), undefined);
    for (const name of LOOKALIKES) await store.setMarker(name, "earlier");
    for (const name of LOOKALIKES) await store.setMarker(name, name);
    await rig.reopen();
    for (const name of LOOKALIKES) assert.equal(await store.marker(name), name);
  },
};
