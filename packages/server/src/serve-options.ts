import { is, type Rules } from "@waystate/core/extend";
import type { Authenticate } from "./authenticate.js";

/** The options of every way to serve an engine. */
export interface ServeOptions<Request> {
  /** Required. A thread id is never a credential: each user has their own threads. */
  authenticate: Authenticate<Request>;
  /** How long a stream may be silent before a comment is sent. `false` or 0 sends none. Default 15000. */
  keepAliveMs?: number | false;
  /** How long a watch may last before it is ended, so that its client is authenticated again. Default 300000. */
  maxWatchMs?: number;
  /** Default 16 MiB. */
  maxBodyBytes?: number;
  /** The role of those who may reach every thread of their tenant, and release held ones. Default: nobody. */
  operatorRole?: string;
  /** Cancels a run when the client that started it goes away. Default `false`: the run goes on. */
  cancelOnDisconnect?: boolean;
}

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const SERVE_OPTIONS: Rules<ServeOptions<never>> = {
  authenticate: is.checkedLater,
  keepAliveMs: is.either(is.nonNegative, is.oneOf(false)),
  maxWatchMs: is.finite(is.positive),
  maxBodyBytes: is.positive,
  operatorRole: is.string,
  cancelOnDisconnect: is.boolean,
};

export type Settings = Required<Omit<ServeOptions<never>, "authenticate" | "operatorRole">>;

/** Fills in the defaults. */
export function settingsOf({
  keepAliveMs = 15_000,
  maxWatchMs = 300_000,
  maxBodyBytes = 16 * 2 ** 20,
  cancelOnDisconnect = false,
}: ServeOptions<never>): Settings {
  return {
    keepAliveMs: keepAliveMs && Math.min(keepAliveMs, LONGEST_TIMER_MS),
    maxWatchMs: Math.min(maxWatchMs, LONGEST_TIMER_MS),
    maxBodyBytes,
    cancelOnDisconnect,
  };
}
