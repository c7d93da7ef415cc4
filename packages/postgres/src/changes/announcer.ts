import { setTimeout as sleep } from "node:timers/promises";
import { type Change, type ThreadKey, threadName } from "@waystate/core";
import type { Database } from "../database.js";
import { Loop } from "../loop.js";
import type { Replica } from "../replica.js";

/** The least time between two batches of one replica, and between two of its reads. */
export const GAP_MS = 50;
/** With nothing to tell, it sends an empty batch, so that its silence means something. */
const SIGN_OF_LIFE_MS = 3000;
const SWEEP_MS = 20_000;

export const changesChannel = ({ schemaName }: Database): string => `waystate_changes_${schemaName}`;

/**
 * Tells the other replicas what this one has written, in batches and outside its commits, where a NOTIFY would make
 * them take turns. A batch goes in a table: a NOTIFY holds only 8 kB, does not pass a pooler, and any role can hear it.
 */
export class Announcer {
  readonly #replica: Replica;
  readonly #loop: Loop;
  #pending = new Map<string, { key: ThreadKey; inboxes: Set<string> }>();
  #sweptAt = -Infinity;
  #isClosing = false;

  constructor(replica: Replica) {
    this.#replica = replica;
    this.#loop = new Loop(
      async () => {
        await this.#send();
        if (!this.#isClosing) await sleep(GAP_MS);
      },
      () => (this.#pending.size > 0 ? 10 * GAP_MS : SIGN_OF_LIFE_MS),
    );
  }

  /** Announces a write once it has ended. One that failed may have been made all the same. */
  async after(change: Change, write: Promise<void>): Promise<void> {
    try {
      await write;
    } finally {
      this.#add(change);
      this.#loop.hurry();
    }
  }

  /** Without this, the others would have to assume that something was left untold. */
  async close(): Promise<void> {
    this.#isClosing = true;
    await this.#loop.stop();
    if (this.#pending.size > 0) await this.#send();
    if (this.#pending.size === 0) await post(this.#replica, null).catch(this.#replica.outages.note);
  }

  #add({ key, inboxes = [] }: { key: ThreadKey; inboxes?: Iterable<string> }): void {
    const earlier = this.#pending.get(threadName(key))?.inboxes ?? [];
    this.#pending.set(threadName(key), { key, inboxes: new Set([...earlier, ...inboxes]) });
  }

  async #send(): Promise<void> {
    const { db, outages } = this.#replica;
    const batch = [...this.#pending.values()];
    this.#pending = new Map();
    try {
      await post(
        this.#replica,
        batch.map(({ key, inboxes }) => ({ key, ...(inboxes.size > 0 && { inboxes: [...inboxes] }) })),
      );
    } catch (error) {
      for (const change of batch) this.#add(change);
      return outages.note(error);
    }
    if (performance.now() - this.#sweptAt < SWEEP_MS) return;
    this.#sweptAt = performance.now();
    // By id, so that a row never goes before an earlier one, whatever the clock does.
    await db
      .rows(
        `DELETE FROM ${db.schema}.changes
         WHERE id <= (SELECT max(id) FROM ${db.schema}.changes WHERE sent_at < now() - interval '40 seconds')`,
      )
      .catch(outages.note);
  }
}

/** The lock makes rows appear in the order of their ids, so that a reader need only remember the last. */
export async function post({ id, db }: Replica, batch: Change[] | null): Promise<void> {
  await db.rows(
    `WITH turn AS MATERIALIZED (SELECT pg_advisory_xact_lock(hashtext('waystate changes'), hashtext($1))),
       sent AS (INSERT INTO ${db.schema}.changes (sender, json) SELECT $2::uuid, $3 FROM turn RETURNING id)
     SELECT pg_notify($1, $2::text) FROM sent WHERE $3 <> '[]'`,
    [changesChannel(db), id, batch && JSON.stringify(batch)],
  );
}
