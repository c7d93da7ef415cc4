import { type Claim, type Commit, createEngine, type Store } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import { expect, onTestFinished, test } from "vitest";
import { database } from "./rig.js";

const thread = { tenant: "", user: "u", workflow: "flow", threadId: "t" };
const claim: Claim = { tenant: "", effect: "pay", key: "7", owner: "invocation", thread, at: 1 };
const entry = { at: 2, audit: "{}" };
const freeClaims = [{ effect: claim.effect, key: claim.key, owner: claim.owner }];

function commitOf(revision: number, fields: Partial<Commit> = {}): Commit {
  return {
    key: thread,
    incarnation: "i",
    revision,
    at: 0,
    status: "running",
    checkpoint: { kind: "base", json: "{}" },
    log: "{}",
    audit: [],
    notifications: [],
    messages: [],
    receipts: [],
    openInterrupts: [],
    closeInterrupts: [],
    flush: true,
    ...fields,
  };
}

async function opened(store: Store) {
  const engine = await createEngine({ workflows: [], store });
  onTestFinished(() => engine.close());
  return store;
}

test.each(["read committed", "serializable"])(
  "replicas that claim and free one key hold it one at a time, when the default isolation is %s",
  async (isolation) => {
    const db = database();
    const url = new URL(db.url);
    url.searchParams.set("options", `-c default_transaction_isolation=${isolation.replace(" ", "\\ ")}`);
    await opened(db.store());
    const stores = await Promise.all([1, 2, 3].map(() => opened(postgres(url.href, { schema: db.schema }))));
    let won = 0;

    await Promise.all(
      [...stores, ...stores, ...stores].map(async (store, rival) => {
        for (let round = 0; round < 40; round++) {
          const mine = { ...claim, owner: `${rival} ${round}` };
          if ((await store.claim(mine)).owner !== mine.owner) continue;
          won++;
          expect(await store.readClaim(claim)).toEqual(mine);
          expect(await store.freeClaim(mine, entry)).toBe(true);
        }
      }),
    );

    expect(won).toBeGreaterThan(0);
    expect(await stores[0]!.audit(thread, { limit: 1000 })).toHaveLength(won);
  },
);

test("a write that cannot free its claim writes nothing, and a free that cannot be audited frees nothing", async () => {
  const db = database();
  const store = await opened(db.store());
  await store.commit(commitOf(1));
  await store.claim(claim);
  await db.rows(`ALTER TABLE ${db.schema}.audit ADD CHECK (false)`);
  await expect(store.freeClaim(claim, entry)).rejects.toThrow(/check constraint/);

  await db.rows(`CREATE TABLE ${db.schema}.pins AS SELECT id FROM ${db.schema}.claims;
    ALTER TABLE ${db.schema}.pins ADD FOREIGN KEY (id) REFERENCES ${db.schema}.claims`);
  await expect(store.commit(commitOf(2, { freeClaims }))).rejects.toThrow(/foreign key/);
  await expect(store.delete(commitOf(2, { freeClaims }))).rejects.toThrow(/foreign key/);
  expect([(await store.read(thread))?.revision, await store.readClaim(claim)]).toEqual([1, claim]);
});

test("a reader reads claims and changes none, and finds none in the first schema", async () => {
  const db = database();
  await (await opened(db.store())).claim(claim);
  const reader = await opened(db.store({ readonly: true }));
  for (const write of [
    () => reader.claim(claim),
    () => reader.freeClaim(claim, entry),
    () => reader.setMarker("a", "b"),
  ])
    await expect(write()).rejects.toThrow(/readonly/);
  expect(await reader.readClaim(claim)).toEqual(claim);

  await db.rows(`DROP TABLE ${db.schema}.claims, ${db.schema}.markers;
    DELETE FROM ${db.schema}.waystate_migrations WHERE version > 1`);
  const early = await opened(db.store({ readonly: true }));
  expect([await early.readClaim(claim), await early.marker("a")]).toEqual([undefined, undefined]);
});
