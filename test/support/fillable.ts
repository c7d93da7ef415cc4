import { join } from "node:path";
import { sqlite } from "@waystate/sqlite";
import Database from "better-sqlite3";
import { vi } from "vitest";
import { tempDir } from "./temp-dir.js";

/** A SQLite store whose file can be kept from growing, which gives the error of a full disk. */
export function fillable() {
  const file = join(tempDir(), "threads.db");
  const pragma = vi.spyOn(Database.prototype, "pragma");
  const limit = (pages: number) => {
    const call = pragma.mock.calls.findLastIndex(([source]) => source === "journal_mode = WAL");
    (pragma.mock.contexts[call] as Database.Database).pragma(`max_page_count = ${pages}`);
  };
  return { file, store: sqlite(file), fill: () => limit(1), free: () => limit(1e6) };
}
