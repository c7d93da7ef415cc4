import { WaystateError } from "@waystate/core";
import pg from "pg";
import type { PostgresOptions } from "./options.js";

/** Runs SQL, inside a transaction or as one of its own. */
export interface Sql {
  rows<Row>(text: string, values?: unknown[]): Promise<Row[]>;
  /** The same connection, as pg-boss takes it. */
  executeSql(text: string, values?: unknown[]): Promise<pg.QueryResult>;
}

const CONNECT_TIMEOUT_MS = 5000;
/** A server that has vanished sends nothing, not even a reset. */
const QUERY_TIMEOUT_MS = 15_000;
/** A replica that freezes inside a transaction must lose its locks before its threads are taken over. */
const BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = 8000";
/** pg-boss takes 50 characters, `_jobs` included. */
const SCHEMA_NAME = /^[a-z_][a-z\d_]{0,44}$/;

const ignore = (): void => {};

/** A pool, and the schemas that Waystate has in its database. Nothing here outlives a transaction, so a pooler may sit between. */
export class Database implements Sql {
  readonly pool: pg.Pool;
  /** Quoted for SQL. */
  readonly schema: string;
  readonly schemaName: string;
  readonly jobsSchemaName: string;
  /** Lifted while the schema is migrated, which may take long. */
  timesOut = true;
  readonly #owned: boolean;

  constructor(connection: string | pg.Pool, { schema = "waystate", maxConnections = 10 }: PostgresOptions) {
    if (!SCHEMA_NAME.test(schema))
      throw new WaystateError(
        "STORE_FAILED",
        `${JSON.stringify(schema)} cannot name the schema. Use up to 45 of a-z, 0-9 and _, with no digit first.`,
      );
    this.schemaName = schema;
    this.jobsSchemaName = `${schema}_jobs`;
    this.schema = `"${schema}"`;
    this.#owned = typeof connection === "string";
    this.pool = poolOf(connection, maxConnections);
    // The pool drops an idle connection that breaks. With no listener, that would end the process.
    this.pool.on("error", ignore);
  }

  executeSql(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    return this.pool.query(this.#query(text, values));
  }

  async rows<Row>(text: string, values?: unknown[]): Promise<Row[]> {
    return (await this.executeSql(text, values)).rows as Row[];
  }

  async transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    const client = await this.pool.connect();
    const executeSql: Sql["executeSql"] = (text, values) => client.query(this.#query(text, values));
    let committed = false;
    client.on("error", ignore);
    try {
      await executeSql(BEGIN);
      const result = await work({
        executeSql,
        rows: async <Row>(text: string, values?: unknown[]) => (await executeSql(text, values)).rows as Row[],
      });
      await executeSql("COMMIT");
      committed = true;
      return result;
    } finally {
      // Closing the connection rolls back, whatever state it is in.
      client.release(!committed);
      client.off("error", ignore);
    }
  }

  /** An application's own pool stays open. */
  async close(): Promise<void> {
    if (this.#owned) await this.pool.end();
    else this.pool.off("error", ignore);
  }

  #query(text: string, values: unknown[] | undefined): pg.QueryConfig & { query_timeout?: number } {
    return { text, values, query_timeout: this.timesOut ? QUERY_TIMEOUT_MS : undefined };
  }
}

/** The settings of a connection that Waystate makes from a URL. */
export function settingsOf(url: string): pg.ClientConfig {
  const connectionString = url.trim();
  if (!/^(postgres(ql)?:\/\/|socket:|\/)/i.test(connectionString)) throw noUrl();
  return {
    connectionString,
    fallback_application_name: "waystate",
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  };
}

function poolOf(connection: string | pg.Pool, max: number): pg.Pool {
  if (typeof connection === "string") return new pg.Pool({ ...settingsOf(connection), max });
  // An unset environment variable, or a single client, which cannot hold two transactions.
  if (typeof connection?.totalCount !== "number") throw noUrl();
  return connection;
}

function noUrl(): WaystateError {
  return new WaystateError(
    "STORE_FAILED",
    "PostgreSQL needs a URL such as postgres://user:password@host/database, or a pg.Pool.",
  );
}

/**
 * Whether the same statement may well succeed later: the link broke, the server is restarting or short of
 * something, or the statement lost a race or waited too long.
 */
export function isTransient(error: unknown): boolean {
  const { severity, code = "" } = error as Partial<pg.DatabaseError>;
  return severity === undefined || /^(08|25006|25P03|40|53|55P03|57|58)/.test(code);
}

/** For whoever starts the server, so it may name the host. */
export function cannotOpen(cause: unknown): WaystateError {
  // A host with several addresses fails with one error for each, and no message of its own.
  const first: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
  const reason = first instanceof Error ? first.message : String(first);
  const hint =
    (first as NodeJS.ErrnoException | undefined)?.code === "ERR_INVALID_URL"
      ? ". Check the port, and percent-encode any of # / ? in the password."
      : "";
  return WaystateError.from(cause, "STORE_FAILED", `Cannot open the PostgreSQL database: ${reason}${hint}`);
}
