import type { Entry, MessageRecord } from "../contracts/index.js";
import { fromStored } from "./stored-json.js";

/** One read of a transcript ends with the message that takes it to this size. No model's window is as large. */
export const MAX_READ_BYTES = 16 * 1024 * 1024;

/** Stored messages, with none missing between them. Runs share them, so they are frozen. */
export interface MessagePage {
  entries: readonly Entry[];
  /** It has all from this position on. */
  from: number;
  bytes: number;
}

export function parseEntry({ position, revision, json }: MessageRecord & { revision: number }): Entry {
  // A spread would give each entry a shape of its own, and make every pass over a transcript ten times as slow.
  return freeze(
    Object.assign({}, fromStored<Entry>(json), { position, revision, bytes: Buffer.byteLength(json) }),
  );
}

/** Of all the `entries` from a position on, as many from the end as one read returns. */
export function pageOf(entries: readonly Entry[], from: number, maxBytes = MAX_READ_BYTES): MessagePage {
  let [first, bytes] = [entries.length, 0];
  while (first > 0 && bytes < maxBytes) bytes += entries[--first]?.bytes ?? 0;
  if (bytes < maxBytes) return { entries, from, bytes };
  return { entries: entries.slice(first), from: entries[first]?.position ?? from, bytes };
}

function freeze<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  for (const key in value) freeze(value[key]);
  return Object.freeze(value);
}
