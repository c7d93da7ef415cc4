export type Unit = "time" | "bytes" | "count";

/** The median of a measure, for the entrant with this label. */
export type Median = (entrant: string, measure: string) => number;

/** A factor that is worked out from a row's medians. */
export interface Ratio {
  name: string;
  of: (median: Median) => number;
}

/** A line of the table that ends a run: one measure of the entrant "Waystate", beside the best of some others. */
export interface Headline {
  work: string;
  measure: string;
  against: string[];
  /** `"speed"` divides their time by ours. `"share"` and `"multiple"` divide our figure by theirs. */
  ratio: "speed" | "share" | "multiple";
}

/** One comparison. */
export interface Row {
  /** Selects it on the command line. */
  name: string;
  title: string;
  /** The module in `trials/`. */
  trial: string;
  /** The settings of each, by label. */
  entrants: Record<string, object>;
  measures: Record<string, Unit>;
  ratios?: Ratio[];
  headlines?: Headline[];
  /** How many samples each entrant gives, unless the command line says otherwise. */
  rounds: number;
  /** Whether each sample needs a process of its own. */
  fresh?: boolean;
  /** Whether each entrant needs a database on PostgreSQL. */
  postgres?: boolean;
}

export const TIMED = { measures: { time: "time", cpu: "time" }, rounds: 9 } as const;

/** The same entrants, each with these settings too. */
export function withSettings(settings: object, entrants: Row["entrants"]): Row["entrants"] {
  return Object.fromEntries(Object.entries(entrants).map(([label, own]) => [label, { ...own, ...settings }]));
}

/** How many times as fast as the fastest of `peers` the entrant is. */
export function lead(entrant: string, peers: Row["entrants"]): Ratio {
  return {
    name: `Fastest peer ÷ ${entrant}`,
    of: (median) =>
      Math.min(...Object.keys(peers).map((peer) => median(peer, "time"))) / median(entrant, "time"),
  };
}

export function speedAgainst(peers: Row["entrants"], work: string): Headline {
  return { work, measure: "time", against: Object.keys(peers), ratio: "speed" };
}
