import { expect, test } from "vitest";
import { type Cursors, findThreads, type ThreadIndexes } from "./find-threads.js";
import type { ThreadQuery, ThreadRow } from "./store.js";

/** Each condition is named after the threads that meet it. */
const MEETS: Record<string, (cursor: number) => boolean> = {
  most: (cursor) => cursor % 10 > 0,
  even: (cursor) => cursor % 2 === 0,
  oldest30: (cursor) => cursor <= 30,
  oldest900: (cursor) => cursor <= 900,
};
const range = (name: string) => ({ from: name, below: name });

/** What a query finds among `threads`, and how many entries of indexes and rows it reads. */
async function search(threads: number, filter: Partial<ThreadQuery>) {
  const { user, state, terms = [], ranges = [] } = filter;
  const names = [user, state, ...terms, ...ranges.map(({ from }) => from)].filter(
    (name) => name !== undefined,
  );
  const all = Array.from({ length: threads }, (_, n) => threads - n);
  const meetsAll = (cursor: number) => names.every((name) => MEETS[name]!(cursor));
  let read = 0;
  const counted = (cursors: number[]) => ((read += cursors.length), cursors);
  const index =
    (name: string): Cursors =>
    (below, count) =>
      counted(all.filter((cursor) => cursor < below && MEETS[name]!(cursor)).slice(0, count));
  const indexes: ThreadIndexes = {
    scope: index(user!),
    state: index,
    term: index,
    sample: ({ from }, count) => counted(all.filter(MEETS[from]!).reverse().slice(0, count)),
    range: ({ from }) => index(from),
    rows: (cursors, limit) =>
      counted(cursors)
        .filter(meetsAll)
        .slice(0, limit)
        .map((cursor) => ({ cursor }) as ThreadRow),
  };
  const rows = await findThreads(
    { workflow: "flow", tenant: "", limit: 20, ...filter } as ThreadQuery,
    indexes,
  );
  expect(rows.map(({ cursor }) => cursor)).toEqual(all.filter(meetsAll).slice(0, 20));
  return read;
}

test.each<[string, Partial<ThreadQuery>]>([
  ["a rare term with a common range", { terms: ["oldest30"], ranges: [range("most")] }],
  ["a common term with a narrow range", { terms: ["most"], ranges: [range("oldest30")] }],
  ["a common term with a wide range of old threads", { terms: ["even"], ranges: [range("oldest900")] }],
  ["a common term with a rare state", { terms: ["most"], state: "oldest30" }],
  ["a common term of a user with few threads", { terms: ["even"], tenant: "", user: "oldest30" }],
  ["common conditions that meet often", { terms: ["most"], state: "even", ranges: [range("most")] }],
])("%s reads no more at 100 times the threads", async (_, filter) => {
  expect(await search(200_000, filter)).toBe(await search(2000, filter));
});
