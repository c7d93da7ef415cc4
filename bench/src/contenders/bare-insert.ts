import { randomUUID } from "node:crypto";
import pg from "pg";
import { type Contender, POOL_SIZE, type Settings } from "./contender.js";

/** No engine: one prepared INSERT a step on PostgreSQL, each a transaction of its own, into a table with no index. */
export async function open({ url, steps }: Settings): Promise<Contender> {
  const pool = new pg.Pool({ connectionString: url, max: POOL_SIZE });
  await pool.query("CREATE TABLE steps (thread text, count integer)");
  const insert = { name: "step", text: "INSERT INTO steps VALUES ($1, $2) RETURNING count" };

  return {
    async loop(items) {
      const thread = randomUUID();
      const counts: number[] = [];
      for (let count = 1; count <= steps; count++) {
        const { rows } = await pool.query<{ count: number }>({ ...insert, values: [thread, count] });
        counts.push(rows[0]?.count ?? NaN);
      }
      return { counts, items: items.length };
    },
    pauseAndResume: () => Promise.reject(new Error("The floor cannot resume.")),
    close: () => pool.end(),
  };
}
