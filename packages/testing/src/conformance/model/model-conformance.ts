import type { ConformanceCase } from "../store-conformance.js";
import { attachmentCases } from "./attachment-cases.js";
import { endingCases } from "./ending-cases.js";
import type { ModelRig } from "./model-rig.js";
import { replyCases } from "./reply-cases.js";

/**
 * The checks that every model must pass, for any test runner. `createRig` is called for each check.
 *
 * @example for (const { name, run } of modelConformance(() => myRig())) test(name, run);
 */
export function modelConformance(createRig: () => ModelRig | Promise<ModelRig>): ConformanceCase[] {
  return Object.entries({ ...replyCases, ...attachmentCases, ...endingCases }).map(([name, check]) => ({
    name,
    async run() {
      const rig = await createRig();
      try {
        await check(rig);
      } finally {
        await rig.close?.();
      }
    },
  }));
}
