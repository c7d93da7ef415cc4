import { WaystateError } from "@waystate/core";
import type pg from "pg";
import { Connections } from "./connections/connections.js";
import { PATIENT, PROMPT, USUAL } from "./connections/limits.js";
import { OwnPool } from "./connections/own-pool.js";
import type { PostgresOptions } from "./options.js";

export type { Sql } from "./connections/connections.js";

/** pg-boss takes 50 characters, `_jobs` included. */
const SCHEMA_NAME = /^[a-z_][a-z\d_]{0,44}$/;

/** A pool, the connections that are kept apart from it, and the schemas that Waystate has in its database. */
export class Database extends Connections {
  /** Quoted for SQL. */
  readonly schema: string;
  readonly schemaName: string;
  readonly jobsSchemaName: string;
  readonly #apart = new Set<Connections>();

  constructor(connection: string | pg.Pool, { schema = "waystate", maxConnections = 10 }: PostgresOptions) {
    if (!SCHEMA_NAME.test(schema))
      throw new WaystateError(
        "STORE_FAILED",
        `${JSON.stringify(schema)} cannot name the schema. Use up to 45 of a-z, 0-9 and _, with no digit first.`,
      );
    super(poolOf(connection, maxConnections), USUAL);
    this.schemaName = schema;
    this.jobsSchemaName = `${schema}_jobs`;
    this.schema = `"${schema}"`;
  }

  /** One more connection, made like the pool's unless it has a `url`. It opens at its first use, and closes with the pool. */
  apart(url?: string): Connections {
    const { options } = this.pool;
    const pool = new OwnPool({
      // The pool hides its password from a copy.
      ...(url === undefined ? { ...options, password: options.password } : settingsOf(url)),
      max: 1,
      idleTimeoutMillis: 0,
      connectionTimeoutMillis: PROMPT.connect,
    });
    // An application may prepare each connection there, as with SET ROLE.
    if (url === undefined) pool.on("connect", (client) => this.pool.emit("connect", client));
    const connection = new Connections(pool, PROMPT);
    this.#apart.add(connection);
    return connection;
  }

  /** Runs statements that may take long, one by one, on a connection that no other work waits for. */
  async atLeisure(...statements: string[]): Promise<void> {
    const connection = Object.assign(this.apart(), { limits: PATIENT });
    try {
      for (const text of statements) await connection.rows(text);
    } finally {
      this.#apart.delete(connection);
      await connection.close();
    }
  }

  /** Lifts the limits for a step of the start, when no other work is under way. It may have to wait for another replica's. */
  async unhurried<T>(work: () => Promise<T>): Promise<T> {
    this.limits = PATIENT;
    try {
      return await work();
    } finally {
      this.limits = USUAL;
    }
  }

  override async close(): Promise<void> {
    await Promise.all([super.close(), ...[...this.#apart].map((connection) => connection.close())]);
  }
}

/** The settings of a connection that Waystate makes from a URL. */
export function settingsOf(url: string): pg.ClientConfig {
  const connectionString = url.trim();
  if (!/^(postgres(ql)?:\/\/|socket:|\/)/i.test(connectionString)) throw noUrl();
  return { connectionString, fallback_application_name: "waystate", connectionTimeoutMillis: USUAL.connect };
}

function poolOf(connection: string | pg.Pool, max: number): pg.Pool {
  if (typeof connection === "string") return new OwnPool({ ...settingsOf(connection), max });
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
  return severity === undefined || /^(08|25006|25P0[34]|40|53|55P03|57|58)/.test(code);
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
