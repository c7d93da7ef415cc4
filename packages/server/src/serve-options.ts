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

export const KEEP_ALIVE_MS = 15_000;
export const MAX_BODY_BYTES = 16 * 2 ** 20;
