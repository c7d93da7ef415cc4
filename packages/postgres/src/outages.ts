import type { Logger } from "@waystate/core";

/** Time enough for every replica that is alive to send a heartbeat, once the database is back. */
const GRACE_MS = 4000;
const LOG_EVERY_MS = 30_000;

/** Remembers that background work has failed, which as a rule means that the database is away. */
export class Outages {
  readonly #logger: Logger | undefined;
  #failedAt = -Infinity;
  #loggedAt = -Infinity;
  #failing = false;

  constructor(logger: Logger | undefined) {
    this.#logger = logger;
  }

  /** While this holds, a replica's silence does not show that it has died. */
  get recent(): boolean {
    return this.#failing || performance.now() - this.#failedAt < GRACE_MS;
  }

  readonly note = (err: unknown): void => {
    this.#failing = true;
    if (performance.now() - this.#loggedAt < LOG_EVERY_MS) return;
    this.#loggedAt = performance.now();
    this.#logger?.error({ err }, "The database failed. Waystate keeps trying");
  };

  /** The database has answered. */
  end(): void {
    if (this.#failing) this.#failedAt = performance.now();
    this.#failing = false;
  }
}
