import type { Api } from "@waystate/client";
import type { AuditItem, HistoryItem } from "@waystate/core";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { StoryReader } from "./story-reader.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A thread whose every line names its commit, behind a server with pages of `size`. */
function stored(size: number) {
  const [history, audit, told] = [[] as HistoryItem[], [] as AuditItem[], [] as string[]];
  const counts = { requests: 0, items: 0 };
  function page<Item>(all: Item[], cursor = "0") {
    const items = all.slice(Number(cursor), Number(cursor) + size);
    const last = String(Number(cursor) + items.length);
    counts.requests++;
    counts.items += items.length;
    return Promise.resolve({ items, last, next: Number(last) < all.length ? last : undefined });
  }
  const threads = {
    get: () => Promise.resolve({}),
    history: ({ cursor }: { cursor?: string }) => page(history, cursor),
    audit: ({ cursor }: { cursor?: string }) => page(audit, cursor),
  };
  const reader = new StoryReader({ threads } as unknown as Api, { workflow: "flow", threadId: "t" });
  reader.subscribe(() => {});
  function commit({ calls, answers }: { calls: boolean; answers: boolean }) {
    const revision = history.length + 1;
    const at = new Date(revision).toISOString();
    const modelCalls = calls ? [{ agent: `call ${revision}`, provider: "", model: "", durationMs: 0 }] : [];
    history.push({ revision, at, runId: "", status: "running", transitions: [], modelCalls });
    if (answers) audit.push({ action: "answer", by: `answer ${revision}`, at });
    told.push(...(calls ? [`call ${revision}`] : []), ...(answers ? [`answer ${revision}`] : []));
  }
  const shown = () =>
    reader.view.moments?.flatMap((moment) =>
      moment.type === "call" ? moment.call.agent : moment.type === "entry" ? moment.entry.by : [],
    );
  async function after(act: () => unknown) {
    act();
    await vi.runAllTimersAsync();
  }
  return { reader, commit, told, shown, after, counts, size: () => history.length + audit.length };
}

test("however a thread grows and is paged, its story is in order, and nothing is read twice", async () => {
  const commits = fc.array(fc.record({ calls: fc.boolean(), answers: fc.boolean() }), {
    minLength: 1,
    maxLength: 300,
    size: "max",
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(commits, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(3, 50, 500),
      async (bursts, pageSize) => {
        const { reader, commit, told, shown, after, counts, size } = stored(pageSize);
        for (const burst of bursts) {
          burst.forEach(commit);
          await after(reader.catchUp);
          expect(shown()).toEqual(told.slice(0, shown()!.length));
        }
        while (reader.view.hasMore) await after(reader.showMore);
        expect([shown(), counts.items]).toEqual([told, size()]);
      },
    ),
    { seed: 21, numRuns: 30 },
  );
});

test("many moves at once make few reads, and a long silence is read a part at a time", async () => {
  const { reader, commit, after, counts } = stored(10);
  commit({ calls: true, answers: false });
  await after(() => Array.from({ length: 50 }, reader.catchUp));
  expect([counts.requests, reader.view.hasMore]).toEqual([4, false]);
  for (let count = 0; count < 1000; count++) commit({ calls: false, answers: false });
  await after(reader.catchUp);
  expect([counts.requests, reader.view.hasMore]).toEqual([24, true]);
});
