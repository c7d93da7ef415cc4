import assert from "node:assert/strict";
import type { Store, ThreadFilter, ThreadQuery } from "@waystate/core";
import { ALL, type Cases, commitOf, KEY, keyOf, pagesOf } from "./store-rig.js";

const SCOPE = { workflow: KEY.workflow, tenant: KEY.tenant };

async function ids(store: Store, filter: ThreadFilter): Promise<string[]> {
  return (await store.threads({ ...ALL, ...SCOPE, ...filter })).map(({ key }) => key.threadId).reverse();
}

const amount = (n: number): string => `amount=${String(n).padStart(3, "0")}`;

export const filterCases: Cases = {
  async "terms compare byte by byte, and a range has its start and not its end"({ store }) {
    const terms = [" ", '"\\', "%", "A", "A ", "B", "NULL", "_", "a", "a,b", "{}", "~"];
    for (const term of terms)
      await store.commit(commitOf(1, { key: keyOf(term), listing: { json: "1", terms: [term, term] } }));
    for (const [index, term] of terms.entries()) {
      assert.deepEqual(await ids(store, { terms: [term] }), [term]);
      assert.deepEqual(await ids(store, { ranges: [{ from: "", below: term }] }), terms.slice(0, index));
      assert.deepEqual(await ids(store, { ranges: [{ from: term, below: "~~" }] }), terms.slice(index));
    }
    assert.deepEqual(await ids(store, { ranges: [{ from: "b", below: "A" }] }), []);
    assert.deepEqual(await ids(store, { terms: [], ranges: [] }), terms);
  },

  async "a thread can have 65 terms of 1,500 characters, and be asked for by all of them"({ store }) {
    let seed = 1;
    // Noise, which a store cannot compress to fit an index.
    const character = (): string => String.fromCharCode(32 + ((seed = (seed * 48_271) % 2_147_483_647) % 95));
    const terms = Array.from({ length: 65 }, () => Array.from({ length: 1500 }, character).join(""));
    await store.commit(commitOf(1, { listing: { json: "1", terms } }));
    assert.deepEqual(await ids(store, { terms }), [KEY.threadId]);
    assert.deepEqual(await ids(store, { terms: terms.map((term) => term.slice(0, -1)) }), []);
  },

  async "threads are found newest first and in pages, by any mix of conditions"({ store }) {
    const threads = Array.from({ length: 400 }, (_, n) => ({
      key: keyOf(`${n}`, {
        workflow: n % 17 ? "flow" : "other",
        tenant: n % 13 ? "acme" : "",
        user: n % 11 < 4 ? "ann" : "bob",
      }),
      status: n % 3 ? ("waiting" as const) : ("finished" as const),
      states: [n < 9 ? "rare" : "common", `side${n % 2}`],
      listing: {
        json: `${n}`,
        terms: [`vendor=${n % 7}`, `half=${n % 2}`, `id=${n}`, amount((n * 37) % 400)],
      },
    }));
    for (const thread of threads) await store.commit(commitOf(1, thread));

    const [wide, narrow] = [380, 40].map((n) => ({ from: amount(10), below: amount(n) }));
    assert.ok(wide && narrow);
    const filters: ThreadFilter[] = [
      { state: "rare" },
      { terms: ["vendor=3"] },
      { ranges: [wide] },
      { ranges: [narrow] },
      // A thread has two terms in the first of these, and some have two in the second.
      { ranges: [{ from: "half=", below: "id>" }] },
      { ranges: [{ from: "id=99", below: "vendor=1" }] },
      { ranges: [wide, { from: "vendor=5", below: "vendor>" }] },
      { terms: ["id=7"], ranges: [wide] },
      { terms: ["half=1"], ranges: [narrow] },
      { terms: ["half=1"], state: "rare" },
      { terms: ["half=1"], state: "side0" },
      { terms: ["half=1", "vendor=2"], state: "common", ranges: [wide] },
    ];
    const scopes: Pick<ThreadQuery, "user" | "status">[] = [
      {},
      { user: "ann" },
      { status: "finished" },
      { user: "bob", status: "waiting" },
    ];
    for (const query of filters.flatMap((filter) =>
      scopes.map((scope) => ({ ...SCOPE, ...filter, ...scope })),
    )) {
      const { state, terms = [], ranges = [] } = query;
      const expected = threads.filter(
        ({ key, status, states, listing }) =>
          key.workflow === "flow" &&
          key.tenant === "acme" &&
          key.user === (query.user ?? key.user) &&
          status === (query.status ?? status) &&
          (state === undefined || states.includes(state)) &&
          terms.every((term) => listing.terms.includes(term)) &&
          ranges.every(({ from, below }) => listing.terms.some((term) => term >= from && term < below)),
      );
      const pages = await pagesOf(20, (page) => store.threads({ ...page, ...query }));
      assert.deepEqual(
        { query, keys: pages.flat().map(({ key }) => key), pages: pages.length },
        { query, keys: expected.map(({ key }) => key).reverse(), pages: Math.ceil(expected.length / 20) },
      );
    }
  },

  async "a page of threads ends with the listing that takes it to its size"({ store }) {
    const listing = { json: JSON.stringify("x".repeat(98)), terms: [] };
    for (const id of ["a", "b", "c"]) await store.commit(commitOf(1, { key: keyOf(id), listing }));
    assert.equal((await store.threads({ ...ALL, ...SCOPE, maxBytes: 101 })).length, 2);
  },
};
