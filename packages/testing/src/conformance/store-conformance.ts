import type { Store } from "@waystate/core";
import { appearanceCases } from "./appearance-cases.js";
import { claimCases } from "./claim-cases.js";
import { commitCases } from "./commit-cases.js";
import { deleteCases } from "./delete-cases.js";
import { erasureCases } from "./erasure-cases.js";
import { filterCases } from "./filter-cases.js";
import { inboxCases } from "./inbox-cases.js";
import { inboxOrderCases } from "./inbox-order-cases.js";
import { listingCases } from "./listing-cases.js";
import { messageCases } from "./message-cases.js";
import { sizeCases } from "./size-cases.js";
import { StoreRig } from "./store-rig.js";
import { wakeCases } from "./wake-cases.js";

/** One check. `run` rejects when the store fails it. */
export interface ConformanceCase {
  name: string;
  run: () => Promise<void>;
}

/**
 * The checks that every store must pass, for any test runner. `createStore` gives an empty store that
 * is not open yet.
 *
 * @example for (const { name, run } of storeConformance(() => myStore())) test(name, run);
 */
export function storeConformance(createStore: () => Store | Promise<Store>): ConformanceCase[] {
  return Object.entries({
    ...commitCases,
    ...messageCases,
    ...inboxCases,
    ...inboxOrderCases,
    ...listingCases,
    ...appearanceCases,
    ...filterCases,
    ...deleteCases,
    ...erasureCases,
    ...claimCases,
    ...sizeCases,
    ...wakeCases,
  }).map(([name, check]) => ({
    name,
    async run() {
      const rig = new StoreRig(await createStore());
      await rig.open();
      try {
        await check(rig);
      } finally {
        await rig.store.close();
      }
    },
  }));
}
