import type { QueueLimits } from "@waystate/core";
import type { Sql } from "../database.js";
import { Loop } from "../loop.js";
import type { Replica } from "../replica.js";
import { type Place, settle } from "./settle.js";

const HEARTBEAT_MS = 2000;
const POLL_MS = 250;
/** With no `LISTEN`, only a poll finds what another replica has granted. */
const DEAF_POLL_MS = 25;
/** By the time that an answer this late is read, the replica may have been taken for dead. */
const STALE_MS = 8000;

/**
 * This replica's part in one queue. It tells the database all that it has, and never a change, so a statement that
 * fails or loses its answer is simply sent again.
 */
export class Queue {
  readonly #replica: Replica;
  readonly #sql: Sql;
  readonly #id: string;
  readonly #pollMs: number;
  readonly #loop: Loop;
  readonly #places = new Map<number, Place>();
  /** What starts each place that waits. */
  readonly #waiting = new Map<number, () => void>();
  #limits: QueueLimits = {};
  #version = 0;
  #settledVersion = 0;
  #pauseMs = HEARTBEAT_MS;

  constructor(replica: Replica, sql: Sql, id: string, listens: boolean) {
    this.#replica = replica;
    this.#sql = sql;
    this.#id = id;
    this.#pollMs = listens ? POLL_MS : DEAF_POLL_MS;
    this.#loop = new Loop(
      () => this.#settle().catch(replica.outages.note),
      () => this.#pauseMs,
    );
  }

  place(tenant: string, limits: QueueLimits, signal: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const place: Place = { id: this.#version, tenant, state: "waiting" };
      const abort = (): void => {
        this.#waiting.delete(place.id);
        this.#places.delete(place.id);
        this.#changed();
        reject(signal.reason);
      };
      signal.addEventListener("abort", abort, { once: true });
      this.#limits = limits;
      this.#places.set(place.id, place);
      this.#waiting.set(place.id, () => {
        signal.removeEventListener("abort", abort);
        this.#waiting.delete(place.id);
        place.state = "started";
        // Only a rate needs to know when.
        if (limits.rate) this.#changed();
        resolve(() => this.#end(place));
      });
      this.#changed();
    });
  }

  hurry(): void {
    this.#loop.hurry();
  }

  /** Gives every place back. Should that fail, the replica's silence frees them. */
  async close(): Promise<void> {
    this.#waiting.clear();
    await this.#loop.stop();
    for (const place of this.#places.values()) {
      if (place.state === "waiting") this.#places.delete(place.id);
      this.#end(place);
    }
    await this.#settle().catch(this.#replica.outages.note);
  }

  #end(place: Place): void {
    if (place.state === "ended") return;
    place.state = "ended";
    this.#changed();
  }

  #changed(): void {
    this.#version++;
    this.hurry();
  }

  async #settle(): Promise<void> {
    const version = this.#version;
    if (this.#places.size === 0 && version === this.#settledVersion) return;
    const { db, id: replica } = this.#replica;
    const places = [...this.#places.values()];
    const ended = places.filter(({ state }) => state === "ended");
    const sentAt = performance.now();
    this.#pauseMs = POLL_MS;
    const { granted, wait_ms } = await settle(this.#sql, db.schema, {
      ...this.#limits,
      queue: this.#id,
      replica,
      version,
      places,
    });
    this.#settledVersion = version;
    for (const { id } of ended) this.#places.delete(id);
    if (performance.now() - sentAt > STALE_MS) return this.hurry();
    for (const id of granted ?? []) this.#waiting.get(id)?.();
    this.#pauseMs =
      this.#waiting.size > 0 ? Math.min(this.#pollMs, Math.ceil(wait_ms ?? Infinity)) : HEARTBEAT_MS;
  }
}
