/** What one sample measured, by name. Times are in microseconds, and sizes in bytes. */
export type Sample = Record<string, number>;

/** What the `open` of each module in this folder returns. It throws on a wrong result. */
export interface Trial {
  sample(): Promise<Sample>;
  close(): Promise<void>;
}

/** What every `open` is given, beside the settings of its row. */
export interface Place {
  /** A database file that does not exist yet, in a folder that is removed afterwards. */
  path: string;
  /** In a row on PostgreSQL, an empty database that is dropped afterwards. */
  url?: string;
  /** The seconds of CPU time for which a timed entrant warms up. */
  warm: number;
}

export const SAMPLE_MS = 400;
