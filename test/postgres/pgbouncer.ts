import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { sparePort } from "../support/spare-port.js";
import { tempDir } from "../support/temp-dir.js";
import { eventually } from "./rig.js";

/** Starts a PgBouncer in transaction mode before the test database, and returns its URL. */
export async function pgBouncer(poolSize = 4) {
  const { host, port, user, password, database } = new pg.Client(process.env.DATABASE_URL);
  const dir = tempDir();
  const listenPort = await sparePort();
  chmodSync(dir, 0o755);
  writeFileSync(
    join(dir, "pgbouncer.ini"),
    `[databases]
pooled = host=${host} port=${port} dbname=${database} user=${user} ${password ? `password='${password}'` : ""}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${listenPort}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = ${poolSize}
`,
  );
  // It refuses to run as root, and Debian keeps it in /usr/sbin.
  const child = spawn("pgbouncer", [...(process.getuid?.() === 0 ? ["-u", "nobody"] : []), "pgbouncer.ini"], {
    cwd: dir,
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  let log = "";
  child.stderr.on("data", (chunk: Buffer) => (log += chunk.toString()));
  await once(child, "spawn");
  const exited = once(child, "close");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  await eventually(() => expect(log).toContain("process up"));
  return `postgres://anyone@127.0.0.1:${listenPort}/pooled`;
}
