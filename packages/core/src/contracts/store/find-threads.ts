import { setImmediate } from "node:timers";
import type { TermRange } from "./listing.js";
import type { ThreadQuery, ThreadRow } from "./store.js";
import { upToSize } from "./up-to-size.js";

type Soon<Value> = Value | Promise<Value>;

/** Gives the highest `count` cursors under `below` that meet one condition, highest first, from an index alone. Some may repeat. */
export type Cursors = (below: number, count: number) => Soon<number[]>;

/** A store's indexes, as one query sees them. */
export interface ThreadIndexes {
  /** The threads of the query's workflow, tenant, user and status. */
  scope: Cursors;
  state(state: string): Cursors;
  term(term: string): Cursors;
  /** Any `count` cursors that have a term in the range, in any order. */
  sample(range: TermRange, count: number): Soon<number[]>;
  /** For a range that is too wide to sort whole. */
  range(range: TermRange): Cursors;
  /** The first `limit` of these threads that meet all of the query, in the order given. */
  rows(cursors: number[], limit: number): Soon<ThreadRow[]>;
}

/** A range with fewer threads than this is read whole. */
const NARROW = 256;
/** Bounds the work between two turns of the event loop. */
const LONGEST_ROUND = 4096;

/**
 * Answers a query with no statistics. Each round reads the same number of cursors for each condition, and the one that
 * gets furthest with them supplies the candidates. So the cost follows the rarest condition, wherever the page is.
 */
export async function findThreads(query: ThreadQuery, indexes: ThreadIndexes): Promise<ThreadRow[]> {
  const { limit, maxBytes, after = Number.MAX_SAFE_INTEGER } = query;
  const conditions = conditionsOf(query, indexes);
  const found: ThreadRow[] = [];
  for (let below = after, count = limit; found.length < limit;) {
    const lists: number[][] = [];
    for (const cursors of conditions) {
      const list = await cursors(below, count);
      lists.push(list);
      if (list.length < count) break;
    }
    const reachOf = (list: number[]): number => (list.length < count ? 0 : (list.at(-1) ?? 0));
    const [furthest = [], ...others] = lists.sort((a, b) => reachOf(a) - reachOf(b));
    const candidates = others.reduce(
      (left, list) => {
        const [has, reach] = [new Set(list), reachOf(list)];
        return left.filter((cursor) => cursor < reach || has.has(cursor));
      },
      [...new Set(furthest)],
    );
    if (candidates.length > 0) found.push(...(await indexes.rows(candidates, limit - found.length)));
    below = reachOf(furthest);
    if (below === 0) break;
    count = Math.min(count * 4, LONGEST_ROUND);
    if (found.length < limit) await new Promise(setImmediate);
  }
  return upToSize(found, maxBytes);
}

/** The cheapest to read come first, since one that runs out spares the rest. */
function conditionsOf(query: ThreadQuery, indexes: ThreadIndexes): Cursors[] {
  const { user, status, state, terms = [], ranges = [] } = query;
  const isFiltered = state !== undefined || terms.length + ranges.length > 0;
  return [
    ...terms.map((term) => indexes.term(term)),
    ...(state === undefined ? [] : [indexes.state(state)]),
    ...(isFiltered && (user ?? status) === undefined ? [] : [indexes.scope]),
    ...ranges.map((range) => inRange(range, indexes)),
  ];
}

function inRange(range: TermRange, indexes: ThreadIndexes): Cursors {
  let sample: number[] | undefined;
  return async (below, count) => {
    sample ??= await indexes.sample(range, NARROW);
    if (sample.length === NARROW) return indexes.range(range)(below, count);
    return sample
      .filter((cursor) => cursor < below)
      .sort((a, b) => b - a)
      .slice(0, count);
  };
}
