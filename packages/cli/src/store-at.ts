import type { Store } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { CliError } from "./failure.js";

/** The store that `--db` names. One that is `readonly` may be in use by a server, and wakes no thread. */
export async function storeAt(db: string, { readonly = false } = {}): Promise<Store> {
  const scheme = /^([a-z][a-z\d+.-]+):\/\//i.exec(db)?.[1];
  if (scheme === undefined) return sqlite(db, { readonly });
  throw new CliError("USAGE", `${scheme}:// is not supported. Give a SQLite file, or a postgres:// URL.`);
}
