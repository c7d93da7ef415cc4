import type { QueueLimits } from "@waystate/core";
import pg from "pg";
import type { Sql } from "../database.js";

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

export async function settle(sql: Sql, schema: string, report: Report): Promise<Settled> {
  // With no parameters it is READ COMMITTED. A stricter default would hide what was granted while it waited for the lock.
  const [settled] = await sql.rows<Settled>(
    `SELECT * FROM ${schema}.settle_places(${pg.escapeLiteral(JSON.stringify(report))})`,
  );
  return settled as Settled;
}
