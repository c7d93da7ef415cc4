import type { Store } from "@waystate/core";
import type * as Postgres from "@waystate/postgres";
import { sqlite } from "@waystate/sqlite";
import { CliError, describeFailure } from "./failure.js";
import { manifest } from "./manifest.js";

/** The options `--db` and `--schema`. */
export interface Database {
  db: string;
  schema?: string;
}

/** The store that `--db` names. One that is `readonly` may be in use by a server, and wakes no thread. */
export async function storeAt({ db, schema }: Database, { readonly = false } = {}): Promise<Store> {
  if (isPostgres(db)) return (await importPostgres()).postgres(db, { schema, readonly });
  if (schema !== undefined) throw new CliError("USAGE", "--schema is for a postgres:// URL.");
  return sqlite(db, { readonly });
}

/** Otherwise `db` is a file. Its text is never quoted, since it may hold a password. */
export function isPostgres(db: string): boolean {
  if (/^postgres(ql)?:\/\//i.test(db)) return true;
  // Taken for a file, a mistyped URL would start an empty store, with its password for a name.
  if (!/^[a-z][a-z\d+.-]+:|:\/\/|^(host|dbname|user)=/i.test(db)) return false;
  throw new CliError("USAGE", "Give the path of a SQLite file, or a URL that starts with postgres://.");
}

export async function importPostgres(): Promise<typeof Postgres> {
  try {
    return await import("@waystate/postgres");
  } catch (error) {
    if (describeFailure(error).code !== "ERR_MODULE_NOT_FOUND") throw error;
    const missing = manifest.name === "waystate" ? "pg and pg-boss" : "@waystate/postgres";
    throw new CliError("MISSING_PACKAGE", `To use PostgreSQL, install ${missing}, on Node 22.12 or newer.`);
  }
}
