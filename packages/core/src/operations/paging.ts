import { type Json, jsonSize, WaystateError } from "../base/index.js";
import type { Footprint } from "../capacity/index.js";
import type { PageQuery } from "../contracts/index.js";
import { allRows } from "../thread/index.js";

/** Which page to read. */
export interface PageOptions {
  /** The `next` of the page before. */
  cursor?: string;
  /** From 1 to 500. Default 50. */
  limit?: number;
}

/** One page of a listing. */
export interface Page<Item> {
  items: Item[];
  /** The cursor of the next page. Absent on the last. */
  next?: string;
}

const MAX_LIMIT = 500;
/** A page ends with the item that takes it to this size. */
const MAX_BYTES = 4 * 1024 * 1024;

/** Reads one page. A row for which `toItem` returns nothing is passed over. Once `isSpent`, the page ends short. */
export async function readPage<Row extends { cursor: number }, Item>(
  { footprint }: { footprint?: Footprint },
  { cursor, limit = 50 }: PageOptions,
  read: (query: PageQuery) => Promise<Row[]>,
  toItem: (row: Row) => Item | undefined | Promise<Item | undefined>,
  isSpent: () => boolean = () => false,
): Promise<Page<Item>> {
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT) {
    throw new WaystateError("INVALID_REQUEST", `limit: expected a whole number from 1 to ${MAX_LIMIT}`);
  }
  if (cursor !== undefined && !/^\d{1,15}$/.test(cursor))
    throw new WaystateError("INVALID_REQUEST", "cursor: expected the next of an earlier page");

  const items: Item[] = [];
  const after = cursor === undefined ? undefined : Number(cursor);
  let [last, bytes] = [cursor, 0];
  for await (const row of allRows(read, { limit: limit + 1, after, footprint })) {
    if (bytes >= MAX_BYTES || isSpent()) return { items, next: last };
    const item = await toItem(row);
    if (item !== undefined && items.length === limit) return { items, next: last };
    if (item !== undefined) {
      footprint?.hold("response", (bytes += jsonSize(item as Json)));
      items.push(item);
    }
    last = String(row.cursor);
  }
  return { items };
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}
