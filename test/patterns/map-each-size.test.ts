import { agent, task, tool } from "@waystate/core";
import { mapEach } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { drive } from "../support/drive.js";
import { meteredStore } from "../support/metered-store.js";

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

test("the workers of a list still share their commits once the run holds much memory", async () => {
  const model = scriptedModel(({ messages }) =>
    messages.at(-1)?.role === "user" ? { toolCalls: [{ name: "look", args: {} }] } : "Done",
  );
  const look = tool({ description: "Look", input: z.object({}), run: () => "Seen" });
  const items = () => Array.from({ length: 80 }, () => "x".repeat(10_000));
  const { store, commits } = meteredStore();
  const worker = agent({ name: "worker", model, tools: { look } });
  const thread = await drive(mapEach({ name: "batch", agent: worker, items }), { store });
  expect((await thread.send("Go")).value).toBe("done");
  expect(commits.length).toBeLessThan(80);
});
