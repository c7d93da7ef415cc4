import type { Sql } from "../connections/connections.js";
import { Loop } from "../loop.js";
import type { Replica } from "../replica.js";

const HEARTBEAT_MS = 2000;
const RETRY_MS = 250;

/**
 * Calls `beat` over and over, on a connection of its own, since the pool may be busy or silent. That connection
 * stays open, as a server that is full would give no other. While it fails, the pool is tried as well.
 */
export function startHeartbeats({ db, outages }: Replica, beat: (sql: Sql) => Promise<void>): Loop {
  const connection = db.apart();
  let hasFailed = false;
  let throughPool: Promise<void> | undefined;

  async function step(): Promise<void> {
    try {
      await connection.rows("SELECT");
      await beat(connection);
      hasFailed = false;
    } catch (error) {
      hasFailed = true;
      outages.note(error);
      throughPool ??= beat(db)
        .catch(outages.note)
        .finally(() => (throughPool = undefined));
    }
  }
  return new Loop(step, () => (hasFailed ? RETRY_MS : HEARTBEAT_MS));
}
