import pg from "pg";
import { Loop } from "../loop.js";

const RECONNECT_MS = 1000;

export const channelOf = (replica: string): string => `waystate_${replica}`;

/** Calls `onSignal` with the payload of each NOTIFY on `channel`, and returns the function that stops. It may miss some: poll as well. */
export function listen(
  settings: pg.ClientConfig,
  channel: string,
  onSignal: (payload: string) => void,
): () => Promise<void> {
  let client: pg.Client | undefined;
  let stopped = false;

  async function listenUntilBroken(): Promise<void> {
    const current = new pg.Client(settings);
    const broken = new Promise<void>((resolve) => current.on("error", () => resolve()).on("end", resolve));
    current.on("notification", ({ payload = "" }) => onSignal(payload));
    try {
      client = await current.connect();
      await current.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
      if (!stopped) await broken;
    } finally {
      client = undefined;
      await current.end();
    }
  }

  // The pool reports an outage, and polling covers for this meanwhile.
  const loop = new Loop(
    () => listenUntilBroken().catch(() => {}),
    () => RECONNECT_MS,
  );
  return async () => {
    stopped = true;
    await Promise.all([loop.stop(), client?.end()]);
  };
}
