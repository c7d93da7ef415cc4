import type { Logger } from "@waystate/core";
import { PROMPT } from "./connections/limits.js";

/** Time enough for every replica that is alive to send a heartbeat, once the database is back. */
const GRACE_MS = 4000;
/** An outage need not raise an error: a pooler or a network may just keep statements, and heartbeats, waiting. */
const STALL_MS = PROMPT.answer;
/** A smaller step of the database's clock makes no heartbeat look late. */
const STEP_MS = 1000;
const LOG_EVERY_MS = 30_000;

/** Remembers when the database was last away. For all that a new replica knows, it was until now. */
export class Outages {
  readonly #logger: Logger | undefined;
  #answeredAt = -Infinity;
  #endedAt = -Infinity;
  #loggedAt = -Infinity;
  /** The most that the database's clock can have been ahead of the monotonic one, when it was last read. */
  #lead = Infinity;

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

  /** The database's clock showed `time`, at some moment since `askedAt`. A step forward ages heartbeats as an outage does. */
  readClock(time: number, askedAt: number): void {
    if (time - performance.now() > this.#lead + STEP_MS) this.#endedAt = performance.now();
    this.#lead = time - askedAt;
  }

  get #away(): boolean {
    return performance.now() - this.#answeredAt > STALL_MS;
  }
}
