import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

/** Resolves with a child's next message, and rejects if it dies first. */
export async function heard(child, question) {
  if (child.exitCode !== null || child.signalCode !== null) throw new Error("The process has died.");
  if (question) child.send(question);
  const done = new AbortController();
  const died = once(child, "exit", done).then(() => Promise.reject(new Error("The process has died.")));
  return (await Promise.race([once(child, "message"), died]).finally(() => done.abort()))[0];
}

/** Starts a server on the SQLite file `DB`. It gets this process's flags, such as `--cpu-prof`. */
export async function launch(DB, file = "server.mjs") {
  const execArgv = ["--max-old-space-size=512", "--expose-gc", ...process.execArgv];
  const child = fork(join(import.meta.dirname, file), { env: { DB }, execArgv });
  const base = `http://127.0.0.1:${await heard(child)}`;
  return {
    base,
    ask: (question = {}) => heard(child, question),
    stop: () => (child.connected && child.disconnect(), once(child, "exit")),
  };
}

/** Runs the rows that the command line names, or all. Each gets the path of a database of its own. */
export async function runRows(rows, run) {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !rows.includes(name));
  if (unknown) throw new Error(`There is no row "${unknown}". The rows are: ${rows.join(", ")}.`);

  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
  for (const name of asked.length > 0 ? asked : rows) {
    const dir = mkdtempSync(join(tmpdir(), "waystate-"));
    try {
      await run(name, join(dir, "db"));
    } finally {
      rmSync(dir, { recursive: true, force: true });
    }
  }
}
