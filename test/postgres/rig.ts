import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Store, StoreHost, Workflow } from "@waystate/core";
import { postgres, type PostgresOptions } from "@waystate/postgres";
import { simulatedClock } from "@waystate/testing";
import pg from "pg";
import { onTestFinished } from "vitest";
import { serve } from "../support/serve.js";
import { tempDir } from "../support/temp-dir.js";
import { eventually as waitFor } from "../support/waiting.js";

const CLUSTER = fileURLToPath(new URL("../../scripts/postgres-cluster.sh", import.meta.url));

/** A schema name of the test's own on the server at `url`. What is made under it goes when the test ends. */
export function database(url = process.env.DATABASE_URL!) {
  const schema = `test_${randomUUID().replaceAll("-", "")}`;
  const pool = new pg.Pool({ connectionString: url }).on("error", () => {});
  // The last statement of a replica that was killed can still be running, and may deadlock with this one.
  const dropSchemas = (): Promise<unknown> =>
    pool
      .query(`DROP SCHEMA IF EXISTS ${schema}, ${schema}_jobs CASCADE`)
      .catch((error: pg.DatabaseError) => (error.code === "40P01" ? dropSchemas() : Promise.reject(error)));
  onTestFinished(async () => {
    await dropSchemas();
    await pool.end();
  });
  const rows = async (text: string, values?: unknown[]) => (await pool.query(text, values)).rows;
  return {
    url,
    schema,
    pool,
    rows,
    /** A store that is not open yet. Each is one replica's. */
    store: (options?: PostgresOptions) => postgres(url, { schema, ...options }),
    /** The jobs that pg-boss holds. */
    jobs: () => rows(`SELECT * FROM ${schema}_jobs.job ORDER BY created_on`),
  };
}

/** Opens a store for the workflow "flow", with the test in the engine's place. */
export async function opened(store: Store, host: Partial<StoreHost> = {}) {
  await store.open({
    clock: simulatedClock(),
    workflows: ["flow"],
    async wake() {},
    async notify() {},
    ...host,
  });
  onTestFinished(() => store.close());
  return store;
}

/** A server of the test's own, which it may crash. The one at DATABASE_URL is never stopped. */
export async function ownServer() {
  const dir = tempDir();
  const cluster = async (command: string) =>
    (await promisify(execFile)(CLUSTER, [command, dir])).stdout.trim();
  onTestFinished(async () => {
    await cluster("stop");
  });
  return { url: await cluster("create"), crash: () => cluster("stop"), start: () => cluster("start") };
}

/** Waits for what another process does in its own time. */
export function eventually<T>(check: () => T | Promise<T>) {
  return waitFor(check, 50);
}

/** Two engines on one schema, each with an HTTP server. A `url` leads to the same database another way. */
export function replicas(
  flow: Workflow,
  { url, ...options }: PostgresOptions & { url?: string } = {},
  db = database(),
) {
  const start = () => serve(flow, { store: postgres(url ?? db.url, { schema: db.schema, ...options }) });
  return Promise.all([start(), start()]);
}
