import { task } from "@waystate/core";
import { mapEach } from "@waystate/patterns";
import { expect, test } from "vitest";
import { drive } from "../support/drive.js";

/** Maps `count` items to results of the size that `sizeOf` gives. */
async function map(count: number, sizeOf: (index: number) => number, maxStateBytes?: number) {
  let calls = 0;
  const work = task({ run: () => "x".repeat(sizeOf(calls++)) });
  const items = () => Array.from({ length: count }, (_, index) => index);
  const thread = await drive(mapEach({ name: "batch", agent: work, items, aggregate: () => "Done" }), {
    maxStateBytes,
  });
  const { error } = await thread.send("Go");
  return { calls, error };
}

test("a list with no room even for empty results runs no effect", async () => {
  expect(await map(10_000, () => 0, 150_000)).toMatchObject({ calls: 0, error: { code: "STATE_TOO_LARGE" } });
});

test.each([10_000, 100_000])("%i results of 1 KB are refused after the first few", async (count) => {
  const { calls, error } = await map(count, () => 1000);
  expect(calls).toBeLessThan(40);
  expect(error?.message).toMatch(/8388608 bytes \(maxStateBytes\).*"batch".*Split the list/);
});

test.each([
  ["alike", () => 1000],
  ["varied", (index: number) => (index * 7919) % 2000],
  ["large at first", (index: number) => (index < 3 ? 50_000 : 700)],
])("a list that only just fits is not refused, with results that are %s", async (_, sizeOf) => {
  expect(await map(500, sizeOf, 535_000)).toEqual({ calls: 500, error: undefined });
});
