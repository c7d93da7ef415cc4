import { setImmediate } from "node:timers";
import { Loop } from "../loop.js";
import type { Replica } from "../replica.js";
import { channelOf } from "./listener.js";

const IDLE_POLL_MS = 250;
const BUSY_POLL_MS = 25;
const SWEEP_MS = 60_000;

/** Whoever has letters to send and to read. */
export interface Correspondent<Letter> {
  receive(letter: Letter): void;
  /** Whether letters are expected. */
  isBusy(): boolean;
}

/**
 * Carries letters between replicas, in order and at most once. They travel in a table, since a NOTIFY holds only
 * 8 kB and does not pass a pooler. NOTIFY merely says when to look. Those sent meanwhile share a row and a signal.
 */
export class Mailbox<Letter> {
  readonly #replica: Replica;
  readonly #owner: Correspondent<Letter>;
  readonly #reader: Loop;
  #outgoing = new Map<string, Letter[]>();
  #sending: Promise<void> | undefined;
  #sweptAt = -Infinity;

  constructor(replica: Replica, owner: Correspondent<Letter>) {
    this.#replica = replica;
    this.#owner = owner;
    this.#reader = new Loop(
      () => this.#read().catch(replica.outages.note),
      () => (owner.isBusy() ? BUSY_POLL_MS : IDLE_POLL_MS),
    );
  }

  send(recipient: string, letter: Letter): void {
    const letters = this.#outgoing.get(recipient);
    if (letters) letters.push(letter);
    else this.#outgoing.set(recipient, [letter]);
    this.#sending ??= this.#sendAll();
  }

  /** Reads now, and so ends an idle pause. */
  hurry(): void {
    this.#reader.hurry();
  }

  async close(): Promise<void> {
    await this.#reader.stop();
    await this.#sending;
  }

  async #sendAll(): Promise<void> {
    const { db, outages } = this.#replica;
    await new Promise(setImmediate);
    while (this.#outgoing.size > 0) {
      const recipients = [...this.#outgoing.keys()];
      const batches = [...this.#outgoing.values()].map((letters) => JSON.stringify(letters));
      this.#outgoing = new Map();
      await db
        .rows(
          `WITH sent AS (INSERT INTO ${db.schema}.relay (recipient, json) SELECT * FROM unnest($1::uuid[], $2::text[]))
           SELECT pg_notify(channel, '') FROM unnest($3::text[]) channel`,
          [recipients, batches, recipients.map(channelOf)],
        )
        .catch(outages.note);
    }
    this.#sending = undefined;
  }

  async #read(): Promise<void> {
    const { id, db } = this.#replica;
    const rows = await db.rows<{ json: string }>(
      `WITH taken AS (DELETE FROM ${db.schema}.relay WHERE recipient = $1 RETURNING id, json)
       SELECT json FROM taken ORDER BY id`,
      [id],
    );
    for (const { json } of rows)
      for (const letter of JSON.parse(json) as Letter[]) this.#owner.receive(letter);
    if (performance.now() - this.#sweptAt < SWEEP_MS) return;
    this.#sweptAt = performance.now();
    // What was sent to replicas that have died.
    await db.rows(`DELETE FROM ${db.schema}.relay WHERE sent_at < now() - interval '1 minute'`);
  }
}
