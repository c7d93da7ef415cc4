import type { Logger } from "@waystate/core";

/** Time enough for every replica that is alive to send a heartbeat, once the database is back. */
const GRACE_MS = 4000;
/** An outage need not raise an error: a pooler or a network may just keep statements waiting. */
const STALL_MS = 5000;
const LOG_EVERY_MS = 30_000;

/** Remembers when the database was last away. For all that a new replica knows, it was until now. */
export class Outages {
  readonly #logger: Logger | undefined;
  #answeredAt = -Infinity;
  #endedAt = -Infinity;
  #loggedAt = -Infinity;

  constructor(logger: Logger | undefined) {
    this.#logger = logger;
  }

  /** While this holds, a replica's silence does not show that it has died. */
  get recent(): boolean {
    return this.#away || performance.now() - this.#endedAt < GRACE_MS;
  }

  /** Background work has failed, which as a rule means that the database is away. */
  readonly note = (err: unknown): void => {
    this.#answeredAt = -Infinity;
    if (performance.now() - this.#loggedAt < LOG_EVERY_MS) return;
    this.#loggedAt = performance.now();
    this.#logger?.error({ err }, "The database failed. Waystate keeps trying");
  };

  /** The database has answered a poll. */
  end(): void {
    if (this.#away) this.#endedAt = performance.now();
    this.#answeredAt = performance.now();
  }

  get #away(): boolean {
    return performance.now() - this.#answeredAt > STALL_MS;
  }
}
