import type { Appearance, Commit } from "@waystate/core";
import type { Database } from "better-sqlite3";
import { blockOf } from "./thread-sql.js";

type Show = (thread: number, when: Pick<Commit, "key" | "at">, appearance: Appearance) => void;

/** Prepares the write of how a thread appears in lists. It touches only the states and terms that change. */
export function prepareAppearances(db: Database): Show {
  function prepareSet(
    table: string,
    column: string,
  ): (thread: number, values: string[], ...rest: unknown[]) => void {
    const all = db.prepare<[number], string>(`SELECT ${column} FROM ${table} WHERE thread = ?`).pluck();
    const add = db.prepare(`INSERT INTO ${table} VALUES (?, ?, ?, ?, ?)`);
    const remove = db.prepare(`DELETE FROM ${table} WHERE thread = ? AND ${column} = ?`);
    return (thread, values, ...rest) => {
      const fresh = new Set(values);
      for (const value of all.all(thread)) if (!fresh.delete(value)) remove.run(thread, value);
      for (const value of fresh) add.run(thread, value, ...rest);
    };
  }
  const setStates = prepareSet("waystate_states", "state");
  const setTerms = prepareSet("waystate_terms", "term");
  const putListing = db.prepare(
    "INSERT INTO waystate_listings VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json",
  );

  return (thread, { key: { workflow, tenant }, at }, { states, listing }) => {
    const names = states?.map((state) => JSON.stringify(state));
    if (names) setStates(thread, names, workflow, tenant, at);
    if (!listing) return;
    putListing.run(thread, listing.json);
    setTerms(thread, listing.terms, workflow, tenant, blockOf(thread));
  };
}
