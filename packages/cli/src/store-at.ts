import type { Store } from "@waystate/core";
import type * as Postgres from "@waystate/postgres";
import { sqlite } from "@waystate/sqlite";
import { savedIn } from "./explore/saved-file.js";
import { CliError, installed } from "./failure.js";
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
  return sqlite(db, { readonly: readonly || savedIn(db) !== undefined });
}

/** Otherwise `db` is a file. Its text is never quoted, since it may hold a password. */
export function isPostgres(db: string): boolean {
  if (/^postgres(ql)?:\/\//i.test(db)) return true;
  // Taken for a file, a mistyped URL would start an empty store, with its password for a name.
  if (!/^[a-z][a-z\d+.-]+:|:\/\/|^(host|dbname|user)=/i.test(db)) return false;
  throw new CliError("USAGE", "Give the path of a SQLite file, or a URL that starts with postgres://.");
}

export function importPostgres(): Promise<typeof Postgres> {
  const missing = manifest.name === "waystate" ? "pg and pg-boss" : "@waystate/postgres";
  return installed(
    import("@waystate/postgres"),
    `To use PostgreSQL, install ${missing}, on Node 22.12 or newer.`,
  );
}
