import { seeded } from "../support/seeded.js";

/** Where a server kills itself, and on which pass at the latest. */
export const POINTS = {
  "before a commit": 15,
  "after a commit": 15,
  "before a payment": 1,
  "after a payment": 1,
  "before a claim": 1,
  "after a claim": 1,
  "before an invoice is paid": 1,
  "after an invoice is paid": 1,
};
const LONGEST_TIMED_LIFE_MS = 100;
const LONG_LIFE_COMMITS = 25;

/** After a kill at one of these, the next server has an outcome to reconcile. */
const LEAVE_A_DOUBT = ["before an invoice is paid", "after an invoice is paid", "during a reconcile"];

export interface DieAt {
  point: string;
  count: number;
  signal?: string;
  /** If the point has not come by this commit, it dies after that. */
  lastCommit?: number;
}

/**
 * How a server is to die: by its own hand at a point, or from outside some time after it listens. `last` is where the
 * one before it died, and `stretch` multiplies the length of its life.
 */
export function chooseKill(
  seed: string | number,
  number: number,
  { last = "", stretch = 1 },
): { dieAt?: DieAt; afterMs?: number } {
  const random = seeded(`${seed}/kill/${number}`);
  const lastCommit = LONG_LIFE_COMMITS * stretch;
  // By design, the engine holds a thread that 5 servers in a row have failed to move. So some must live to move most.
  if (number % 5 === 4) return { dieAt: { point: "before a commit", count: lastCommit + random.below(10) } };
  if (LEAVE_A_DOUBT.includes(last) && random.below(2) === 0)
    return { dieAt: { point: "during a reconcile", count: 1, lastCommit } };
  if (random.below(4) === 0) return { afterMs: random.below(LONGEST_TIMED_LIFE_MS * stretch) };
  const [point, latest] = random.pick(Object.entries(POINTS));
  return { dieAt: { point, count: 1 + random.below(latest * stretch), lastCommit } };
}
