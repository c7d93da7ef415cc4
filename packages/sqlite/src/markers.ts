import type { Store, StoreDump } from "@waystate/core";
import type { Database } from "better-sqlite3";

export function prepareMarkers(db: Database): Pick<Store, "marker" | "setMarker"> {
  const select = db.prepare<[string], string>("SELECT value FROM waystate_markers WHERE name = ?").pluck();
  const put = db.prepare(
    "INSERT INTO waystate_markers VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value",
  );
  return {
    async marker(name) {
      const json = select.get(JSON.stringify(name));
      return json === undefined ? undefined : (JSON.parse(json) as string);
    },
    setMarker: async (name, value) => void put.run(JSON.stringify(name), JSON.stringify(value)),
  };
}

export function allMarkers(db: Database): StoreDump["markers"] {
  return db
    .prepare<[], { name: string; value: string }>("SELECT name, value FROM waystate_markers")
    .all()
    .map(({ name, value }) => ({ name: JSON.parse(name) as string, value: JSON.parse(value) as string }));
}
