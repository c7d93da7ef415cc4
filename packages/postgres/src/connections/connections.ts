import { WaystateError } from "@waystate/core";
import type pg from "pg";
import { type Limits, routineSettingsSql, settingsSql } from "./limits.js";
import { OwnPool } from "./own-pool.js";
import { sendAlone } from "./send-alone.js";

/** Runs SQL, inside a transaction or as one of its own. */
export interface Sql {
  rows<Row>(text: string, values?: unknown[]): Promise<Row[]>;
  /** The same connection, as pg-boss takes it. */
  executeSql(text: string, values?: unknown[]): Promise<pg.QueryResult>;
}

type Client = pg.Client & pg.PoolClient;

const ignore = (): void => {};

export function notOpen(): WaystateError {
  return new WaystateError("STORE_FAILED", "The store is not open.");
}

/** Runs SQL on a pool, and bounds every wait. Nothing here outlives a transaction, so a pooler may sit between. */
export class Connections implements Sql {
  readonly pool: pg.Pool;
  limits: Limits;
  /** What ends each wait that is under way. */
  readonly #waits = new Set<(error: Error) => void>();
  /** Once a connection has fallen silent, only those that were made since are used. The others may be silent too. */
  #trusted: WeakSet<pg.PoolClient> | undefined;
  readonly #trust = (client: pg.PoolClient): void => void this.#trusted?.add(client);
  #isClosed = false;

  constructor(pool: pg.Pool, limits: Limits) {
    this.pool = pool;
    this.limits = limits;
    // The pool drops an idle connection that breaks. With no listener, that would end the process.
    pool.on("error", ignore).on("connect", this.#trust);
  }

  executeSql(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    return this.#use((client) => this.#answer(sendAlone(client, settingsSql(this.limits), text, values)));
  }

  async rows<Row>(text: string, values?: unknown[]): Promise<Row[]> {
    return (await this.executeSql(text, values)).rows as Row[];
  }

  /** Runs a statement that only calls one of the `Routines`. */
  async call<Row>(text: string, values: unknown[]): Promise<Row[]> {
    const settings = routineSettingsSql(this.limits);
    return (await this.#use((client) => this.#answer(sendAlone(client, settings, text, values))))
      .rows as Row[];
  }

  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.#use(async (client) => {
      const executeSql: Sql["executeSql"] = (text, values) => this.#answer(client.query({ text, values }));
      await executeSql(`BEGIN ISOLATION LEVEL READ COMMITTED; ${settingsSql(this.limits)}`);
      const result = await work({
        executeSql,
        rows: async <Row>(text: string, values?: unknown[]) => (await executeSql(text, values)).rows as Row[],
      });
      await executeSql("COMMIT");
      return result;
    });
  }

  /** Fails what is under way. An application's own pool stays open. */
  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    for (const fail of this.#waits) fail(notOpen());
    if (this.pool instanceof OwnPool) await this.pool.destroy();
    else this.pool.off("error", ignore).off("connect", this.#trust);
  }

  async #use<T>(work: (client: Client) => Promise<T>): Promise<T> {
    const client = await this.#checkOut();
    try {
      const result = await work(client);
      giveBack(client);
      return result;
    } catch (error) {
      discard(client);
      throw error;
    }
  }

  async #checkOut(): Promise<Client> {
    if (this.#isClosed) throw notOpen();
    // With a promise, the client would have no listener for an error that comes in the same packet as its greeting.
    const arrival = new Promise<Client>((resolve, reject) =>
      this.pool.connect((error, client) =>
        client ? resolve(client.on("error", ignore) as Client) : reject(error),
      ),
    );
    const { connect } = this.limits;
    const client = await this.#bounded(
      arrival,
      connect,
      () => new Error(`No connection was to be had within ${connect} ms.`),
    ).catch((error: unknown) => {
      arrival.then(giveBack, ignore);
      throw error;
    });
    if (this.#trusted?.has(client) !== false) return client;
    discard(client);
    return this.#checkOut();
  }

  #answer(result: Promise<pg.QueryResult>): Promise<pg.QueryResult> {
    const { answer } = this.limits;
    return this.#bounded(result, answer, () => {
      this.#trusted = new WeakSet();
      return new Error(`The database did not answer within ${answer} ms.`);
    });
  }

  #bounded<T>(work: Promise<T>, ms: number, onLate: () => Error): Promise<T> {
    let fail: (error: Error) => void;
    const timer = ms > 0 ? setTimeout(() => fail(onLate()), ms) : undefined;
    return new Promise<T>((resolve, reject) => {
      this.#waits.add((fail = reject));
      work.then(resolve, reject);
      if (this.#isClosed) reject(notOpen());
    }).finally(() => {
      clearTimeout(timer);
      this.#waits.delete(fail);
    });
  }
}

function giveBack(client: Client): void {
  client.release();
  client.off("error", ignore);
}

/** Closing the connection rolls back, whatever state it is in. The pool would wait for the server to close it too. */
function discard(client: Client): void {
  client.release(true);
  client.connection.stream.destroy();
}
