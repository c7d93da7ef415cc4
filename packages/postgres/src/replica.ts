import type { StoreHost } from "@waystate/core";
import type { PgBoss } from "pg-boss";
import type { Database } from "./database.js";
import type { Outages } from "./outages.js";

/** What the parts of one open store share. */
export interface Replica {
  /** New each time that the store opens. */
  id: string;
  host: StoreHost;
  db: Database;
  boss: PgBoss;
  outages: Outages;
}
