import type { Store } from "@waystate/core";
import type { Database } from "./database.js";
import { digest } from "./digest.js";

export function markers(db: Database): Pick<Store, "marker" | "setMarker"> {
  const { schema } = db;
  return {
    async marker(name) {
      const [row] = await db.rows<{ value: string }>(`SELECT value FROM ${schema}.markers WHERE id = $1`, [
        digest(name),
      ]);
      return row && (JSON.parse(row.value) as string);
    },

    // In a transaction for its isolation level, under which replicas that start together do not fail each other.
    async setMarker(name, value) {
      await db.transaction((sql) =>
        sql.rows(
          `INSERT INTO ${schema}.markers VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET value = excluded.value`,
          [digest(name), JSON.stringify(name), JSON.stringify(value)],
        ),
      );
    },
  };
}
