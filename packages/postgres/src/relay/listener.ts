import pg from "pg";
import { changesChannel } from "../changes/announcer.js";
import { Loop } from "../loop.js";
import type { Replica } from "../replica.js";

const CHECK_MS = 2000;

export const channelOf = (replica: string): string => `waystate_${replica}`;

/**
 * Calls `on.signal` with the payload of each NOTIFY for this replica, and `on.changes` when another has announced some.
 * It returns the function that stops. It may miss some: poll as well.
 * The LISTEN is repeated, which finds a connection that has fallen silent, and sets up the next.
 */
export function listen(
  { id, db, host }: Replica,
  url: string | undefined,
  on: { signal(payload: string): void; changes(): void },
): () => Promise<void> {
  const connection = db.apart(url);
  connection.pool.on("connect", (client) =>
    client.on("notification", ({ channel, payload = "" }) => {
      if (channel === channelOf(id)) on.signal(payload);
      else if (payload !== id) on.changes();
    }),
  );
  const channels = [channelOf(id), changesChannel(db)];
  let isQuiet = false;

  async function check(): Promise<void> {
    try {
      await connection.executeSql(channels.map((name) => `LISTEN ${pg.escapeIdentifier(name)}`).join("; "));
      isQuiet = false;
    } catch (err) {
      if (!isQuiet)
        host.logger?.warn({ err }, "The LISTEN connection failed. Waystate polls until it is back");
      isQuiet = true;
    }
  }

  const loop = new Loop(check, () => CHECK_MS);
  return async () => {
    isQuiet = true;
    await Promise.all([loop.stop(), connection.close()]);
  };
}
