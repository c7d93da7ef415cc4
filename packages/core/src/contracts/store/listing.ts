/** What a list shows of a thread, and what finds the thread there. */
export interface Listing {
  json: string;
  /** At most 65. Each is up to 1,500 characters of printable ASCII, and they compare byte by byte. */
  terms: string[];
}

/** The terms from `from` up to, but not including, `below`. A thread may have several of them. */
export interface TermRange {
  from: string;
  below: string;
}

/** How a thread appears in lists. A part that is absent stays as it was. */
export interface Appearance {
  /** The paths of the states that it stands in, each of which is any text. One that it had before keeps its `since`. */
  states?: string[];
  listing?: Listing;
}

/** What may change in a thread's lists with no commit. */
export interface Relisting extends Appearance {
  /** New deadlines for its open interrupts, which keep their cursors. Any other id is skipped. */
  deadlines?: { id: string; deadline: number }[];
}

/** A thread must stand in `state`, have each of `terms`, and have a term in each of `ranges`. */
export interface ThreadFilter {
  state?: string;
  terms?: string[];
  ranges?: TermRange[];
}
