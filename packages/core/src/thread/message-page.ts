import type { Entry, MessageRecord } from "../contracts/index.js";
import { fromStored } from "./stored-json.js";

/** One read of a transcript ends with the message that takes it to this size. No model's window is as large. */
export const MAX_READ_BYTES = 16 * 1024 * 1024;

/** An object or a member of one takes up to twice this on the heap, where no two objects have the same keys. */
const PART_BYTES = 48;

/** Stored messages, with none missing between them. Runs share them, so they are frozen. */
export interface MessagePage {
  entries: readonly Entry[];
  /** It has all from this position on. */
  from: number;
  bytes: number;
}

export function parseEntry({ position, revision, json }: MessageRecord & { revision: number }): Entry {
  const stored = fromStored<Entry>(json);
  // A message of a million empty objects is short as text.
  const bytes = Math.max(Buffer.byteLength(json), freeze(stored) * PART_BYTES);
  // A spread would give each entry a shape of its own, and make every pass over a transcript ten times as slow.
  return Object.freeze(Object.assign({}, stored, { position, revision, bytes }));
}

/** Parses as many of `records` from the end as one read returns. */
export function parsePage(
  records: Parameters<typeof parseEntry>[0][],
  from: number,
  maxBytes: number,
): MessagePage {
  const entries: Entry[] = [];
  let bytes = 0;
  for (const record of records.toReversed()) {
    const entry = parseEntry(record);
    entries.push(entry);
    if ((bytes += entry.bytes ?? 0) >= maxBytes) break;
  }
  return pageOf(entries.reverse(), from, maxBytes);
}

/** Of all the `entries` from a position on, as many from the end as one read returns. */
export function pageOf(entries: readonly Entry[], from: number, maxBytes = MAX_READ_BYTES): MessagePage {
  let [first, bytes] = [entries.length, 0];
  while (first > 0 && bytes < maxBytes) bytes += entries[--first]?.bytes ?? 0;
  if (bytes < maxBytes) return { entries, from, bytes };
  return { entries: entries.slice(first), from: entries[first]?.position ?? from, bytes };
}

/** Returns how many objects, arrays and members of objects it has. */
function freeze(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  let count = 1;
  if (Array.isArray(value)) for (const item of value) count += freeze(item);
  else for (const key in value) count += 1 + freeze((value as Record<string, unknown>)[key]);
  Object.freeze(value);
  return count;
}
