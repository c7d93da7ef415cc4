import type { Appearance, Store } from "@waystate/core";
import type { Database } from "./database.js";
import { keyDigest } from "./digest.js";

/** An appearance as the schema's functions take it. Each list is the text of an array, which they read with no query. */
export function appearanceOf({ states, listing }: Appearance): object {
  return {
    states: states && arrayOf(states.map((state) => JSON.stringify(state))),
    listing: listing && { json: listing.json, terms: arrayOf(listing.terms) },
  };
}

/** JSON and an array's text escape alike, since no item has a control character. */
function arrayOf(items: string[]): string {
  return `{${JSON.stringify([...new Set(items)]).slice(1, -1)}}`;
}

export async function relist(
  db: Database,
  ...[{ key, incarnation, revision }, appearance]: Parameters<Store["relist"]>
): Promise<void> {
  // A commit that comes first makes this do nothing.
  await db.rows(
    `SELECT ${db.schema}.relist(head, $4) FROM (
         SELECT t AS head FROM ${db.schema}.threads t WHERE key = $1 AND incarnation = $2 AND revision = $3 FOR NO KEY UPDATE
       ) locked`,
    [
      keyDigest(key),
      incarnation,
      revision,
      JSON.stringify({ ...appearanceOf(appearance), deadlines: appearance.deadlines }),
    ],
  );
}
