import { type ClaimKey, claimName, type Fence, memoryStore, type Store } from "@waystate/core";
import { expect, test } from "vitest";
import { storeConformance } from "./store-conformance.js";

type Break = (store: Store) => Partial<Store>;

/** A store that looks a claim up by what `change` leaves of its name. */
const renaming =
  (change: (key: ClaimKey) => Partial<ClaimKey>): Break =>
  (store) => {
    const given = new Map<string, ClaimKey>();
    const first = <Key extends ClaimKey>(key: Key): Key => {
      const name = claimName({ ...key, ...change(key) });
      if (!given.has(name)) given.set(name, { tenant: key.tenant, effect: key.effect, key: key.key });
      return { ...key, ...given.get(name) };
    };
    return { claim: (claim) => store.claim(first(claim)), readClaim: (key) => store.readClaim(first(key)) };
  };

/** Frees a claim, whoever holds it. */
async function force(store: Store, key: ClaimKey, entry = { at: 0, audit: "0" }): Promise<boolean> {
  const held = await store.readClaim(key);
  return held !== undefined && store.freeClaim(held, entry);
}

async function freeAll(store: Store, { key, freeClaims = [] }: Fence): Promise<void> {
  for (const claim of freeClaims) await force(store, { ...claim, tenant: key.tenant });
}

const BROKEN: [fault: string, failingCase: string, broken: Break][] = [
  ["has no contract", "contract 2", () => ({ contract: undefined })],
  [
    "lets the last claim win",
    "took it first",
    (store) => ({ claim: (claim) => force(store, claim).then(() => store.claim(claim)) }),
  ],
  [
    "reads and then writes",
    "exactly one holds",
    (store) => ({
      claim: async (claim) => (await store.readClaim(claim)) ?? store.claim(claim).then(() => claim),
    }),
  ],
  [
    "writes and then reads",
    "races with frees",
    (store) => ({
      async claim(claim) {
        if ((await store.claim(claim)).owner === claim.owner) return claim;
        await new Promise(setImmediate);
        return (await store.readClaim(claim))!;
      },
    }),
  ],
  ["folds case", "any text names", renaming(({ key }) => ({ key: key.toLowerCase() }))],
  ["normalises Unicode", "any text names", renaming(({ effect }) => ({ effect: effect.normalize() }))],
  ["repairs surrogates", "any text names", renaming(({ key }) => ({ key: Buffer.from(key).toString() }))],
  ["cuts long keys", "any text names", renaming(({ key }) => ({ key: key.slice(0, 2000) }))],
  [
    "joins parts with a NUL",
    "any text names",
    renaming(({ effect, key }) => ({ effect: "", key: `${effect}\0${key}` })),
  ],
  ["ignores the tenant", "any text names", renaming(() => ({ tenant: "" }))],
  [
    "deletes claims with their thread",
    "outlives",
    (store) => ({
      readClaim: (key) =>
        store.readClaim(key).then(async (held) => held && (await store.read(held.thread)) && held),
    }),
  ],
  [
    "frees nothing in a commit",
    "that it names",
    (store) => ({ commit: (commit) => store.commit({ ...commit, freeClaims: [] }) }),
  ],
  [
    "frees nothing in a delete",
    "that it names",
    (store) => ({ delete: (fence) => store.delete({ ...fence, freeClaims: [] }) }),
  ],
  [
    "lets a commit free anybody's claim",
    "that it names",
    (store) => ({ commit: (commit) => store.commit(commit).then(() => freeAll(store, commit)) }),
  ],
  [
    "frees ahead of the fence",
    "frees no claim",
    (store) => ({ commit: (commit) => freeAll(store, commit).then(() => store.commit(commit)) }),
  ],
  [
    "frees for any owner",
    "takes its owner",
    (store) => ({ freeClaim: (claim, entry) => force(store, claim, entry) }),
  ],
  [
    "audits a free at the wrong time",
    "is audited",
    (store) => ({ freeClaim: (claim, entry) => store.freeClaim(claim, { ...entry, at: 0 }) }),
  ],
  [
    "keeps a marker's first text",
    "a marker",
    (store) => ({
      setMarker: async (name, value) => store.setMarker(name, (await store.marker(name)) ?? value),
    }),
  ],
];

test.for(BROKEN)("the suite fails a store that %s", async ([, failingCase, broken]) => {
  const store = memoryStore();
  const cases = storeConformance(() => ({ ...store, ...broken(store) }));
  const matching = cases.filter(({ name }) => name.includes(failingCase));
  expect(matching).toHaveLength(1);
  await expect(matching[0]?.run()).rejects.toMatchObject({ code: "ERR_ASSERTION" });
});
