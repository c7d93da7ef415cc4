import { createEngine, type Store } from "@waystate/core";
import { expect } from "vitest";

/** Opens a fixture with no workflow to wake, and reads each kind of list. */
export async function listsOf(store: Store) {
  const engine = await createEngine({ workflows: [], store });
  try {
    const inbox = { tenant: "shop", audience: ['user "customer"'], user: "customer", limit: 100 };
    const asked = await store.inbox(inbox);
    const scope = { tenant: "shop", workflow: asked[0]!.key.workflow, limit: 100 };
    const full = [
      asked,
      await store.inbox({ ...inbox, workflow: scope.workflow, byDeadline: true }),
      await store.threads(scope),
      await store.keysOf(inbox),
      Object.entries((await store.counts(scope)).statuses),
    ];
    expect(full.filter((rows) => rows.length === 0)).toEqual([]);
    for (const filter of [{ state: "none" }, { terms: ["none"] }, { ranges: [{ from: "a", below: "b" }] }])
      expect(await store.threads({ ...scope, ...filter })).toEqual([]);
    return full;
  } finally {
    await engine.close();
  }
}
