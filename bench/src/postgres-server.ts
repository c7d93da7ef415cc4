import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import pg from "pg";

const CLUSTER = fileURLToPath(new URL("../../scripts/postgres-cluster.sh", import.meta.url));

const NEEDED = `The rows on PostgreSQL need a server. Set DATABASE_URL to one on which you may create databases, or install
PostgreSQL's server programs (initdb and pg_ctl) for a throwaway one. Rows that you name run without the others.`;

/** The one server that all entrants of a run share. */
export interface PostgresServer {
  version: string;
  /** Makes an empty database, and returns its URL. */
  createDatabase(): Promise<string>;
  /** Drops the databases that were made so far, so that no row pays for the vacuuming of another's. */
  dropDatabases(): Promise<void>;
  close(): Promise<void>;
}

/** A cluster with PostgreSQL's default settings, which ends with this process. */
function startCluster(): string {
  const folder = mkdtempSync(join(tmpdir(), "waystate-bench-"));
  process.once("exit", () => {
    execFileSync(CLUSTER, ["stop", folder]);
    rmSync(folder, { recursive: true });
  });
  return execFileSync(CLUSTER, ["create", folder], { encoding: "utf8", stdio: "pipe" }).trim();
}

/** Connects to `DATABASE_URL`, or else to a new cluster. Throws, and says what is needed, if neither will do. */
export async function openPostgresServer(): Promise<PostgresServer> {
  try {
    const server = await connect(process.env.DATABASE_URL || startCluster());
    await server.createDatabase();
    await server.dropDatabases();
    return server;
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`${NEEDED}\n\n${message || code}`, { cause: error });
  }
}

async function connect(url: string): Promise<PostgresServer> {
  const client = await new pg.Client(url).connect();
  const { rows } = await client.query<{ server_version: string }>("SHOW server_version");
  const made: string[] = [];
  async function dropDatabases(): Promise<void> {
    for (const name of made.splice(0)) await client.query(`DROP DATABASE ${name} WITH (FORCE)`);
  }
  return {
    version: rows[0]?.server_version.split(" ")[0] ?? "",
    async createDatabase() {
      const name = `waystate_bench_${randomUUID().slice(0, 8)}`;
      await client.query(`CREATE DATABASE ${name}`);
      made.push(name);
      return Object.assign(new URL(url), { pathname: name }).href;
    },
    dropDatabases,
    close: () => dropDatabases().then(() => client.end()),
  };
}
