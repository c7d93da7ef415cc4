import { dumpSqlite } from "@waystate/sqlite";
import { CliError, EXIT } from "./failure.js";
import type { Output } from "./output.js";
import { type Database, importPostgres, isPostgres } from "./store-at.js";
import { count, describeThread } from "./wording.js";

/** Copies every thread and claim of the SQLite store in `file` to PostgreSQL. */
export async function move(file: string, { db, schema }: Database, output: Output): Promise<void> {
  if (isPostgres(file) || !isPostgres(db))
    throw new CliError(
      "USAGE",
      "Threads move from SQLite to PostgreSQL: waystate move FILE --db postgres://…",
    );
  const { importDump } = await importPostgres();
  const report = await importDump(dumpSqlite(file), db, {
    schema,
    onProgress({ done, total }) {
      if (process.stderr.isTTY) process.stderr.write(`${done} of ${total}${done < total ? "\r" : "\n"}`);
    },
  });

  const { imported, skipped, conflicts, claimConflicts } = report;
  const problems = conflicts.length + claimConflicts.length;
  const lines = [
    ...conflicts.map(
      (key) => `conflict in ${describeThread(key)}\n  PostgreSQL has another thread there, and keeps it.`,
    ),
    ...claimConflicts.map(
      ({ effect, thread }) =>
        `conflict in ${describeThread(thread)}\n  PostgreSQL has another claim on its business key for ${JSON.stringify(effect)}, and keeps it. The effect may have run in both stores.`,
    ),
    `Moved ${count(imported, "thread")}: ${skipped} there already, ${count(problems, "conflict")}.`,
    `Do not serve ${file} again, or its timers and effects will run in both stores.`,
  ];
  output.report({ ok: problems === 0, ...report }, lines.join("\n"));
  if (problems > 0) process.exitCode = EXIT.failed;
}
