import { readdirSync } from "node:fs";
import { join } from "node:path";

export const FIXTURES = join(import.meta.dirname, "fixtures");

/** The schema in a PostgreSQL dump. A test restores it under a name of its own. */
export const DUMPED_SCHEMA = "waystate_fixture";

/** One folder for each release that has changed what is stored. */
export function releases() {
  return readdirSync(FIXTURES).map((name) => ({ name, folder: join(FIXTURES, name) }));
}
