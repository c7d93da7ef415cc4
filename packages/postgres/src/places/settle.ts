import type { QueueLimits } from "@waystate/core";
import pg from "pg";
import type { Database } from "../database.js";

/** One request for a place. A later one has a higher `id`. */
export interface Place {
  id: number;
  tenant: string;
  state: "waiting" | "started" | "ended";
}

/** All that one replica has in one queue. It holds only numbers and digests. */
export interface Report extends QueueLimits {
  queue: string;
  replica: string;
  /** Rises with each change to `places`. */
  version: number;
  places: Place[];
}

export interface Settled {
  /** The replica's places that may start, oldest first. */
  granted: number[] | null;
  /** With a rate: how long until the oldest start counts no more. */
  wait_ms: number | null;
}

/** One round trip, so that a replica that freezes holds no lock. */
export async function settle(db: Database, report: Report): Promise<Settled> {
  // A stricter default would hide what was granted while this waited for the lock. Two statements take no parameters.
  const results = await db.executeSql(
    `SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
     SELECT * FROM ${db.schema}.settle_places(${pg.escapeLiteral(JSON.stringify(report))})`,
  );
  const [, { rows }] = results as unknown as [unknown, { rows: [Settled] }];
  return rows[0];
}
