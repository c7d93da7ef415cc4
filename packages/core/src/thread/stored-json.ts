import { tooNew } from "../statechart/index.js";

/** The version of checkpoints, patches, messages and interrupts as they are stored. */
export const FORMAT = 2;

/** A record as the text that a store keeps. It says which format it is in. */
export function toStored(record: object): string {
  return JSON.stringify({ format: FORMAT, ...record });
}

/** Throws `FORMAT_TOO_NEW` for a record that a later version wrote. */
export function readStored<T>(json: string): { format: number; record: T } {
  const { format, ...record } = JSON.parse(json) as { format: number };
  if (format > FORMAT) throw tooNew("This thread");
  return { format, record: record as T };
}

/** For the records that are the same in every format so far, which is all but checkpoints and their patches. */
export function fromStored<T>(json: string): T {
  return readStored<T>(json).record;
}
