import type { PageQuery } from "../contracts/index.js";

const PAGE = 500;

export async function* allRows<Row extends { cursor: number }>(
  read: (query: PageQuery) => Promise<Row[]>,
  limit = PAGE,
  after?: number,
): AsyncGenerator<Row> {
  for (let rows = await read({ after, limit }); ; rows = await read({ after: rows.at(-1)?.cursor, limit })) {
    yield* rows;
    if (rows.length < limit) return;
    await new Promise(setImmediate);
  }
}
