import { createApi } from "@waystate/client";
import { type Claim, memoryStore, type Store, task } from "@waystate/core";
import { expect, test } from "vitest";
import { createMachine } from "xstate";
import { connect } from "../support/client.js";
import { drive, published } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { asOperator, operator, own, requester } from "../support/organisation.js";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";

const ref = { identity: operator, effect: "pay", key: "invoice/7" };
const because = { ...ref, reason: "The bank has no record of it" };
const thread = { tenant: "", user: requester.user, workflow: "flow", threadId: "thread" };
const claim: Claim = { tenant: "", effect: "pay", key: ref.key, owner: "invocation", thread, at: 1000 };

async function claimed(store: Store = memoryStore()) {
  const driven = await drive(payment().flow, { store });
  await driven.send("Pay");
  await store.claim(claim);
  return driven;
}

test.each(["waits", "was deleted"])(
  "an operator reads and frees the claim of a thread that %s",
  async (fate) => {
    const { engine } = await claimed();
    if (fate === "was deleted") await engine.threads.delete(own);
    expect(await engine.claims.get(ref)).toEqual({
      effect: "pay",
      key: "invoice/7",
      workflow: "flow",
      threadId: "thread",
      user: "tester",
      at: "1970-01-01T00:00:01.000Z",
    });

    await engine.claims.free(because);

    await expect(engine.claims.get(ref)).rejects.toMatchObject({ code: "NOT_FOUND" });
    await expect(engine.claims.free(because)).rejects.toMatchObject({ code: "NOT_FOUND" });
    expect((await engine.threads.audit(asOperator)).items.filter(({ by }) => by === "ops")).toEqual([
      {
        action: "free-claim",
        by: "ops",
        effect: "pay",
        key: "invoice/7",
        reason: because.reason,
        at: expect.any(String),
      },
    ]);
  },
);

test.for([
  [{ identity: requester }, "FORBIDDEN"],
  [{ identity: { ...operator, tenant: "other" } }, "NOT_FOUND"],
  [{ effect: "refund" }, "NOT_FOUND"],
  [{ effect: undefined }, "INVALID_REQUEST"],
  [{ key: 7 }, "INVALID_REQUEST"],
] as const)("with %j, a claim is neither read nor freed", async ([fields, code]) => {
  const { engine, store } = await claimed();
  const given = { ...because, ...(fields as object) };
  await expect(engine.claims.get(given)).rejects.toMatchObject({ code });
  await expect(engine.claims.free(given)).rejects.toMatchObject({ code });
  expect(await store.readClaim(claim)).toEqual(claim);
});

test.each(["this engine", "another engine"])(
  "a claim is not freed while %s runs its effect",
  async (runner) => {
    const [bank, store] = [gate(), memoryStore()];
    const other = await drive(createMachine({}), { store });
    const src = task({ name: "pay", key: () => ref.key, once: true, run: bank.pass });
    const paying = await drive(createMachine({ invoke: { src } }), { store });
    const { claims } = (runner === "this engine" ? paying : other).engine;
    const pending = paying.send("Pay");
    await bank.reached;
    await store.claim({ ...claim, key: "an earlier invoice" });

    await expect(claims.free(because)).rejects.toMatchObject({ code: "CONFLICT" });
    await claims.free({ ...because, key: "an earlier invoice" });
    bank.open();
    expect((await pending).error).toBeUndefined();
    await claims.free(because);

    expect((await paying.engine.threads.audit(own)).items).toMatchObject([
      { key: "an earlier invoice" },
      { key: "invoice/7" },
    ]);
  },
);

test("a claim that changes hands under an operator stays with its new owner", async () => {
  const store = memoryStore();
  const next = { ...claim, owner: "another invocation" };
  const freeClaim: Store["freeClaim"] = async (...given) => {
    await store.freeClaim(claim, { at: 0, audit: "{}" });
    await store.claim(next);
    return store.freeClaim(...given);
  };
  const { engine } = await claimed({ ...store, freeClaim });
  await expect(engine.claims.free(because)).rejects.toMatchObject({ code: "CONFLICT" });
  expect(await store.readClaim(claim)).toEqual(next);
});

test.each([
  ["slashes", "../a/b?c=%2F#d"],
  ["nothing", ""],
  ["a NUL and half a pair", "\0 \ud800"],
  ["more than a URL may", "請".repeat(8000)],
])("the client reads and frees a key that holds %s", async (_, key) => {
  const options = { store: memoryStore(), router: { operatorRole: "operator" } };
  const { base, url, store } = await serve(published(createMachine({})), options);
  await connect(url).send("Hello");
  await store.claim({ ...claim, key, thread: { ...thread, user: "customer" } });
  const api = createApi({ url: base, headers: { "x-user": "ops", "x-roles": "operator" } });

  expect(await api.claims.get({ effect: "pay", key })).toMatchObject({ key, user: "customer" });
  await api.claims.free({ effect: "pay", key, reason: "Never paid" });

  await expect(api.claims.get({ effect: "pay", key })).rejects.toMatchObject({
    code: "NOT_FOUND",
    status: 404,
  });
  const { items } = await api.threads.audit({ workflow: "flow", threadId: "thread", user: "customer" });
  expect(items).toMatchObject([{ action: "free-claim", key }]);
});
