import { tooNew } from "../statechart/restore.js";
import { FORMAT } from "./checkpoint.js";

/** A record as the text that a store keeps. Every one says which format it is in. */
export function toStored(record: object): string {
  return JSON.stringify({ format: FORMAT, ...record });
}

/** Throws `FORMAT_TOO_NEW` for a record that a later version wrote. */
export function fromStored<T>(json: string): T {
  const { format, ...record } = JSON.parse(json) as { format: number };
  if (format > FORMAT) throw tooNew("This thread");
  return record as T;
}
