import { createEngine, memoryStore, type Store } from "@waystate/core";
import { expect, test, vi } from "vitest";

test.for([
  [undefined, /implements contract 1, .* needs contract 2\. Upgrade the store's package.*storeConformance/],
  ["2", /implements contract "2"/],
  [3, /implements contract 3, .* Upgrade Waystate\.$/],
] as const)("a store whose contract is %j is refused before it is opened", async ([contract, message]) => {
  const open = vi.fn();
  const store = { ...memoryStore(), contract, open } as unknown as Store;
  await expect(createEngine({ workflows: [], store })).rejects.toMatchObject({
    code: "STORE_INCOMPATIBLE",
    message: expect.stringMatching(message),
  });
  expect(open).not.toHaveBeenCalled();
});
