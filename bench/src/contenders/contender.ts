import type { Place } from "../trials/trial.js";

export const STEPS = 200;

/** The most connections that an engine's pool may open. It is the default of all three on PostgreSQL. */
export const POOL_SIZE = 10;

/** One line of the state that a loop carries, unchanged, beside its counter. */
export interface Item {
  id: number;
  title: string;
  note: string;
}

/** What a caller saw of a loop. */
export interface LoopResult {
  /** The counter's values, in the order in which the stream reported them. */
  counts: number[];
  /** How many items the last step saw. */
  items: number;
}

/** One engine on one database. Each call takes a new thread, and reads every event. */
export interface Contender {
  /** Raises a counter to the number of `steps`, by one durable step each. */
  loop(items: Item[]): Promise<LoopResult>;
  /** Runs to a question, answers yes from what is stored, and returns the result: the amount that was approved. */
  pauseAndResume(amount: number): Promise<unknown>;
  close(): Promise<void>;
}

/** Which module of this folder to open, and which of its configurations. */
export interface Choice {
  engine: "waystate" | "langgraph" | "mastra" | "dbos" | "floor" | "bare-insert";
  variant?: string;
  /** The length of a loop. Default {@link STEPS}. */
  steps?: number;
}

/** What the `open` of each contender is given. It keeps its data at `url` if there is one, or else at `path`. */
export type Settings = Place & Choice & { steps: number };

/** Loads only that engine, so that a process holds no other. */
export async function openContender(settings: Place & Choice): Promise<Contender> {
  const { open } = (await import(`./${settings.engine}.js`)) as {
    open: (settings: Settings) => Promise<Contender>;
  };
  return open({ steps: STEPS, ...settings });
}

/** About that many bytes as JSON, in records of 100. */
export function itemsOf(bytes: number): Item[] {
  const items = Array.from({ length: bytes / 100 }, (_, index) => ({
    id: 100_000 + index,
    title: `Item ${index}`.padEnd(16, "."),
    note: `A note on item ${index}`.padEnd(50, "."),
  }));
  // As if it had come in a request.
  return JSON.parse(JSON.stringify(items)) as Item[];
}
