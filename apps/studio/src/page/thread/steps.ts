import type { HistoryItem, Transition } from "@waystate/core";

/** The transitions that have led to the end of `history`. Those that a rewind has undone are left out. */
export function stepsOf(history: readonly HistoryItem[]): Transition[] {
  let standing: HistoryItem[] = [];
  for (const item of history) {
    const { rewoundTo } = item;
    if (rewoundTo !== undefined) standing = standing.filter(({ revision }) => revision <= rewoundTo);
    standing.push(item);
  }
  return standing.flatMap(({ transitions }) => transitions);
}
