import { createLive, type LiveOptions, type LiveSnapshot } from "@waystate/client";
import { useLive } from "@waystate/react";
import { useServer } from "../server.js";
import { useKept } from "./use-kept.js";

/** What `read` gives, now and whenever one of the user's lists may have changed. `key` holds all that `read` depends on. */
export function useLiveRead<Value>(
  key: unknown,
  read: LiveOptions<Value>["read"],
): LiveSnapshot<Value> & { refresh: () => void } {
  const { endpoint } = useServer();
  const [live, renew] = useKept(key, () => createLive({ ...endpoint, read }));
  const snapshot = useLive(live);
  return { ...snapshot, refresh: snapshot.connection === "refused" ? renew : live.refresh };
}
