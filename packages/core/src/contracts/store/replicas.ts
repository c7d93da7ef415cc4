import type { Rate } from "../../base/index.js";
import type { ThreadKey } from "./thread-key.js";

/** The bounds of one queue, for all replicas together. Each is unbounded by default. */
export interface QueueLimits {
  /** How many calls run at once. */
  concurrency?: number;
  /** How many of those may be one tenant's. */
  perTenant?: number;
  /** How many may start within any `perMs`. */
  rate?: Rate;
}

/**
 * What a store adds when several engines share it. A commit with the status `running` makes its engine the
 * thread's **runner**, until a commit has another status, the engine releases it, or the engine falls silent.
 * In the last two cases the store wakes the thread on some engine. The fence alone decides who may commit.
 */
export interface Replicas {
  /**
   * Has the engine `runner` serve `json`, and yields its replies. It ends early, and with no error, when
   * `signal` aborts, when the link breaks, or when that engine is silent and no longer runs the thread.
   */
  call(runner: string, key: ThreadKey, json: string, signal?: AbortSignal): AsyncIterable<string>;
  /** Each other engine that runs threads of the tenant, with one of those. Without it, `queues.list` sees one engine's calls. */
  runners?(tenant: string): Promise<{ runner: string; key: ThreadKey }[]>;
  /** This engine's run has ended, and may have left the thread as running. Wake it on some engine. */
  release(key: ThreadKey): void;
  /**
   * Resolves once a call may start, with the function that gives its place back. Of the requests that `limits` allow, the
   * oldest goes first. An engine has one request pending for each queue and tenant, which makes tenants take turns.
   * It rejects only when `signal` aborts, and then holds no place. The places of an engine that falls silent are freed.
   */
  place?(
    request: { queue: string; tenant: string; limits: QueueLimits },
    signal: AbortSignal,
  ): Promise<() => void>;
  /** This engine is closing, so threads are to be woken on the others. */
  retire(): void;
}
