import { setTimeout as sleep } from "node:timers/promises";
import type { Change } from "@waystate/core";
import { SILENCE_SECONDS } from "../jobs/job.js";
import { Loop } from "../loop.js";
import type { Replica } from "../replica.js";
import { GAP_MS, post } from "./announcer.js";

const POLL_MS = 500;
const ROWS_AT_ONCE = 200;

/** A row of the feed. After a crash its id can be used again, so its time is part of its name. */
interface Place {
  id: string;
  stamp: string;
}

const PLACE = "id::text, extract(epoch FROM sent_at)::text AS stamp";

/**
 * Passes what the other replicas announce to the host. It reads on from the last row that it has seen, so a broken
 * link loses nothing. It says that changes may have been missed only if that row is gone, or a replica has fallen silent.
 */
export class Follower {
  readonly #replica: Replica;
  /** When each of the other replicas was last heard of. */
  readonly #heardAt = new Map<string, number>();
  #place: Place | undefined;
  #loop: Loop | undefined;

  constructor(replica: Replica) {
    this.#replica = replica;
  }

  /** Whatever is announced once this has resolved reaches the host. */
  async start(): Promise<void> {
    await this.#join();
    this.#loop = new Loop(
      async () => {
        await this.#read().catch(this.#replica.outages.note);
        if (this.#loop) await sleep(GAP_MS);
      },
      () => POLL_MS,
    );
  }

  /** Reads soon, without waiting for the next poll. */
  hurry(): void {
    this.#loop?.hurry();
  }

  async close(): Promise<void> {
    const stopped = this.#loop?.stop();
    this.#loop = undefined;
    await stopped;
  }

  /** Goes to the end of the feed, having made sure that it has one. */
  async #join(): Promise<void> {
    const { db } = this.#replica;
    await post(this.#replica, []);
    const lasts = await db.rows<Place & { sender: string; hasLeft: boolean }>(
      `SELECT ${PLACE}, sender, json IS NULL AS "hasLeft" FROM ${db.schema}.changes c
       WHERE id IN (SELECT max(id) FROM ${db.schema}.changes GROUP BY sender) ORDER BY c.id`,
    );
    for (const { sender, hasLeft } of lasts) this.#hear(sender, hasLeft);
    this.#place = lasts.at(-1);
  }

  async #read(): Promise<void> {
    const { id: self, db, host } = this.#replica;
    const [known, ...rows] = await db.rows<Place & { sender: string; json: string | null }>(
      `SELECT ${PLACE}, sender, CASE WHEN id > $1 AND sender <> $2 THEN json END AS json
       FROM ${db.schema}.changes c WHERE id >= $1 ORDER BY c.id LIMIT ${ROWS_AT_ONCE + 1}`,
      [this.#place?.id, self],
    );
    if (!known || known.id !== this.#place?.id || known.stamp !== this.#place.stamp) {
      await this.#join();
      return host.changed?.();
    }
    for (const { sender, json, ...place } of rows) {
      this.#place = place;
      this.#hear(sender, json === null);
      for (const change of JSON.parse(json ?? "[]") as Change[]) host.changed?.(change);
    }
    if (rows.length === ROWS_AT_ONCE) return this.hurry();
    // A replica that was killed may have committed what it never announced.
    const silent = [...this.#heardAt].filter(([, at]) => performance.now() - at > SILENCE_SECONDS * 1000);
    for (const [sender] of silent) this.#heardAt.delete(sender);
    if (silent.length > 0) host.changed?.();
  }

  #hear(sender: string, hasLeft: boolean): void {
    if (hasLeft || sender === this.#replica.id) this.#heardAt.delete(sender);
    else this.#heardAt.set(sender, performance.now());
  }
}
