import type { Authenticate } from "./authenticate.js";

/** The options of every way to serve an engine. */
export interface ServeOptions<Request> {
  /** Required. A thread id is never a credential: each user has their own threads. */
  authenticate: Authenticate<Request>;
  /** How long a stream may be silent before a comment is sent. `false` or 0 sends none. Default 15000. */
  keepAliveMs?: number | false;
  /** Default 16 MiB. */
  maxBodyBytes?: number;
  /** The role of those who may reach every thread of their tenant, and release held ones. Default: nobody. */
  operatorRole?: string;
  /** Cancels a run when the client that started it goes away. Default `false`: the run goes on. */
  cancelOnDisconnect?: boolean;
}

/** Fills in the defaults, and checks the limit at start-up. */
export function settingsOf({
  keepAliveMs = 15_000,
  maxBodyBytes = 16 * 2 ** 20,
  cancelOnDisconnect = false,
}: ServeOptions<never>): Required<Omit<ServeOptions<never>, "authenticate" | "operatorRole">> {
  if (typeof maxBodyBytes === "number" && maxBodyBytes > 0)
    return { keepAliveMs, maxBodyBytes, cancelOnDisconnect };
  throw new TypeError(`maxBodyBytes must be a number above 0, and is ${String(maxBodyBytes)}.`);
}
