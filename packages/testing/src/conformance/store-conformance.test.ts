import { memoryStore, type Store } from "@waystate/core";
import { describe, expect, test } from "vitest";
import { storeConformance } from "./store-conformance.js";

describe("the memory store", () => {
  test.each(storeConformance(memoryStore))("$name", ({ run }) => expect(run()).resolves.toBeUndefined());
});

test("the suite fails a store that has no fence", async () => {
  function unfenced(): Store {
    const store = memoryStore();
    return {
      ...store,
      commit: async (commit) =>
        store.commit({ ...commit, revision: ((await store.read(commit.key))?.revision ?? 0) + 1 }),
    };
  }
  const fence = storeConformance(unfenced).find(({ name }) => name.includes("fenced off"));
  await expect(fence?.run()).rejects.toThrow(/Missing expected rejection/);
});
