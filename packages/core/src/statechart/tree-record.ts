import type { Json } from "../base/index.js";

// The stored form of an actor tree. Values that came from user code are in the dialect of
// `stored-values.ts`.

export type ActorRecord = {
  /** The invocation's id, for machines and leaves. */
  id?: string;
  /** `"machine"`, the kind of a leaf, or absent for other logic. */
  kind?: string;
  /** The version of one of Waystate's own machines. */
  format?: number;
  src?: string;
  systemId?: string;
  syncSnapshot?: true;
  /** What the logic persists. For a machine, its `status`, `output` and `error` only. */
  snapshot: Json;
  value?: Json;
  context?: Json;
  history?: Record<string, string[]>;
  children?: Record<string, ActorRecord>;
  /** Invoked actors of active states that the machine has stopped itself. */
  stopped?: string[];
  /** As in `origins.ts`. An `origin` is stored only where it does not follow from the parent's `births`. */
  births?: Record<string, number>;
  origin?: string;
  /** A state has invoked it. The first format did not say. */
  invoked?: true;
  /** As in `invokes.ts`. */
  hint?: [string, string];
};

export type TimerRecord = {
  /** Milliseconds since the epoch. */
  dueAt: number;
  id?: string;
  source: string[];
  /** Absent when the source sends to itself. */
  target?: string[];
  event: Json;
  /** For an `after`: the keys of its targets. */
  to?: string;
};

export type DelayRecord = Pick<TimerRecord, "id" | "source" | "to">;

export type TreeRecord = {
  root: ActorRecord;
  /** In the order in which they are due. */
  timers: TimerRecord[];
  /** The delays of active states that have no timer any more. The first format did not say. */
  fired?: DelayRecord[] | "unknown";
};

/** The tree of a machine that has been ended where it stood. */
export function stoppedTree({ root }: TreeRecord): TreeRecord {
  const { children: _, ...rest } = root;
  return { root: { ...rest, snapshot: { status: "stopped" } }, timers: [] };
}
