import type { Store, StoreDump } from "@waystate/core";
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

    async setMarker(name, value) {
      await db.rows(
        `INSERT INTO ${schema}.markers VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET value = excluded.value`,
        [digest(name), JSON.stringify(name), JSON.stringify(value)],
      );
    },
  };
}

/** One that is here already stays. */
export async function importMarkers(db: Database, { markers: given = [] }: StoreDump): Promise<void> {
  await db.rows(
    `INSERT INTO ${db.schema}.markers SELECT * FROM unnest($1::uuid[], $2::text[], $3::text[]) ON CONFLICT DO NOTHING`,
    [
      given.map(({ name }) => digest(name)),
      given.map(({ name }) => JSON.stringify(name)),
      given.map(({ value }) => JSON.stringify(value)),
    ],
  );
}
