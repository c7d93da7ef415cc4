export type Unit = "time" | "bytes" | "count";

/** The median of a measure, for the entrant with this label. */
export type Median = (entrant: string, measure: string) => number;

/** A figure that is worked out from a row's medians, with the bound that it is to keep, if it has one. */
export interface Ratio {
  name: string;
  of: (median: Median) => number;
  /** Default: a plain factor. */
  unit?: Unit;
  atLeast?: number;
  atMost?: number;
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
  ratios: Ratio[];
  /** How many samples each entrant gives, unless the command line says otherwise. */
  rounds: number;
  /** Whether each sample needs a process of its own. */
  fresh?: boolean;
}
