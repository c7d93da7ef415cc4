import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import type { ThreadKey } from "@waystate/core";
import { keyDigest } from "../digest.js";
import { KEY } from "../key-sql.js";
import { Loop } from "../loop.js";
import type { Replica } from "../replica.js";
import { Mailbox } from "./mailbox.js";

/** Replicas of two releases exchange these during a deploy. `sent` counts the replies so far, so a gap shows. */
type Letter = { link: string; from: string } & (
  | { type: "call"; json: string }
  | { type: "reply"; json: string; sent: number }
  | { type: "ping" }
  | { type: "pong"; sent: number }
  | { type: "end" }
);

interface Link {
  peer: string;
  replies: number;
  heardAt: number;
}

const CHECK_MS = 500;
const PING_MS = 1000;
/** A runner that answers no ping for this long may have lost its thread. */
const SUSPECT_MS = 2000;
/** A caller that sends no ping for this long has died. */
const ABANDONED_MS = 30_000;

/** Calls between replicas: one asks the runner of a thread, and gets a stream of replies. */
export class Relay {
  readonly #replica: Replica;
  readonly #mailbox: Mailbox<Letter>;
  readonly #watch: Loop;
  readonly #calling = new Map<string, Link & { key: ThreadKey; pingedAt: number; stream: PassThrough }>();
  readonly #serving = new Map<string, Link & { left: AbortController }>();

  constructor(replica: Replica) {
    this.#replica = replica;
    this.#mailbox = new Mailbox<Letter>(replica, {
      receive: (letter) => this.#receive(letter),
      isBusy: () => this.#calling.size > 0,
    });
    this.#watch = new Loop(
      () => this.#check(),
      () => CHECK_MS,
    );
  }

  async *call(runner: string, key: ThreadKey, json: string, signal?: AbortSignal): AsyncIterable<string> {
    const link = randomUUID();
    const now = performance.now();
    const stream = new PassThrough({ objectMode: true });
    const hangUp = (): void => this.#hangUp(link);
    this.#calling.set(link, { peer: runner, key, stream, replies: 0, heardAt: now, pingedAt: now });
    this.#mailbox.send(runner, { type: "call", link, from: this.#replica.id, json });
    this.#mailbox.hurry();
    signal?.addEventListener("abort", hangUp);
    try {
      yield* stream as AsyncIterable<string>;
    } finally {
      signal?.removeEventListener("abort", hangUp);
      hangUp();
    }
  }

  runners(tenant: string): Promise<{ runner: string; key: ThreadKey }[]> {
    const { db, id, host } = this.#replica;
    return db.rows(
      `SELECT DISTINCT ON (runner) runner, ${KEY} FROM ${db.schema}.threads t
       WHERE workflow = ANY($1) AND tenant = $2 AND status = 'running' AND runner <> $3`,
      [host.workflows, tenant, id],
    );
  }

  /** Looks for letters now, without waiting for the next poll. */
  hurry(): void {
    this.#mailbox.hurry();
  }

  async close(): Promise<void> {
    await this.#watch.stop();
    for (const link of [...this.#calling.keys(), ...this.#serving.keys()]) this.#hangUp(link);
    await this.#mailbox.close();
  }

  #receive(letter: Letter): void {
    const { link, from } = letter;
    if (letter.type === "call") return void this.#serve(letter);
    if (letter.type === "end") return void this.#drop(link);
    const [calling, serving] = [this.#calling.get(link), this.#serving.get(link)];
    const known = calling ?? serving;
    if (!known) return this.#mailbox.send(from, { type: "end", link, from: this.#replica.id });
    known.heardAt = performance.now();
    if (letter.type === "ping")
      return this.#mailbox.send(from, { type: "pong", link, from: this.#replica.id, sent: known.replies });
    if (letter.type === "reply") known.replies++;
    if (letter.sent !== known.replies) this.#hangUp(link);
    else if (letter.type === "reply") calling?.stream.write(letter.json);
  }

  async #serve({ link, from: peer, json: call }: Letter & { type: "call" }): Promise<void> {
    const { id: from, host } = this.#replica;
    const serving = { peer, replies: 0, heardAt: performance.now(), left: new AbortController() };
    this.#serving.set(link, serving);
    try {
      for await (const json of host.serve?.(call, serving.left.signal) ?? []) {
        if (serving.left.signal.aborted) break;
        this.#mailbox.send(peer, { type: "reply", link, from, json, sent: ++serving.replies });
      }
    } catch (err) {
      host.logger?.error({ err }, "A call from another replica failed");
    }
    this.#hangUp(link);
  }

  async #check(): Promise<void> {
    const now = performance.now();
    for (const [link, { heardAt }] of this.#serving) if (now - heardAt > ABANDONED_MS) this.#hangUp(link);
    for (const [link, calling] of this.#calling) {
      if (now - calling.pingedAt < PING_MS) continue;
      calling.pingedAt = now;
      this.#mailbox.send(calling.peer, { type: "ping", link, from: this.#replica.id });
    }
    const silent = [...this.#calling].filter(([, { heardAt }]) => now - heardAt > SUSPECT_MS);
    if (silent.length === 0) return;
    const runners = await this.#runnersOf(silent.map(([, { key }]) => key));
    for (const [link, { key, peer }] of silent) if (runners.get(keyDigest(key)) !== peer) this.#hangUp(link);
  }

  /** With the database away there are none, and the callers find out why when they try again. */
  async #runnersOf(keys: ThreadKey[]): Promise<Map<string, string>> {
    const { db, outages } = this.#replica;
    const rows = await db
      .rows<{ key: string; runner: string }>(
        `SELECT replace(key::text, '-', '') AS key, runner FROM ${db.schema}.threads WHERE key = ANY($1::uuid[])`,
        [keys.map(keyDigest)],
      )
      .catch(outages.note);
    return new Map(rows?.map(({ key, runner }) => [key, runner]));
  }

  #hangUp(link: string): void {
    const peer = this.#drop(link);
    if (peer) this.#mailbox.send(peer, { type: "end", link, from: this.#replica.id });
  }

  /** Ends this side of a link, and returns who is on the other. */
  #drop(link: string): string | undefined {
    const [calling, serving] = [this.#calling.get(link), this.#serving.get(link)];
    this.#calling.delete(link);
    this.#serving.delete(link);
    calling?.stream.end();
    serving?.left.abort();
    return (calling ?? serving)?.peer;
  }
}
