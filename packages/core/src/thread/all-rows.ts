import { setImmediate } from "node:timers";
import type { Footprint } from "../capacity/index.js";
import type { PageQuery } from "../contracts/index.js";

const PAGE = 500;
/** Rows are parsed with no pause between them, so few are read at once. */
const MAX_BYTES = 1024 * 1024;

/** Reads a listing from past `after` to its end. The rows that it has in hand are on the account `footprint`. */
export async function* allRows<Row extends { cursor: number; json?: string }>(
  read: (query: PageQuery) => Promise<Row[]>,
  { limit = PAGE, after, footprint }: { limit?: number; after?: number; footprint?: Footprint } = {},
): AsyncGenerator<Row> {
  try {
    for (;;) {
      const rows = await read({ after, limit, maxBytes: MAX_BYTES });
      const bytes = rows.reduce((sum, { json = "" }) => sum + Buffer.byteLength(json), 0);
      footprint?.hold("rows", bytes);
      yield* rows;
      if (rows.length < limit && bytes < MAX_BYTES) return;
      after = rows.at(-1)?.cursor;
      await new Promise(setImmediate);
    }
  } finally {
    footprint?.hold("rows", 0);
  }
}
