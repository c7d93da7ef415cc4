import { execFileSync, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import pg from "pg";

const CLUSTER = fileURLToPath(new URL("../../../scripts/postgres-cluster.sh", import.meta.url));
const MS_PER_TICK = 10;

/** Calls `measure` with a new database server, which has PostgreSQL's default settings. */
export async function withSite(measure) {
  const dir = mkdtempSync(join(tmpdir(), "waystate-bench-"));
  const url = execFileSync(CLUSTER, ["create", dir], { encoding: "utf8" }).trim();
  const client = await new pg.Client(url).connect();
  const children = [];

  async function launch(args = [url]) {
    const child = fork(new URL("replica.mjs", import.meta.url), args, {
      execArgv: ["--max-old-space-size=512", "--expose-gc"],
    });
    children.push(child);
    const [{ base }] = await once(child, "message");
    return { child, base };
  }

  /** The CPU time of all of the server's processes so far, from Linux's /proc. */
  function databaseMs() {
    const [main] = readFileSync(join(dir, "data/postmaster.pid"), "utf8").split("\n");
    const workers = readFileSync(`/proc/${main}/task/${main}/children`, "utf8").trim().split(" ");
    const times = (pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 15);
    return [main, ...workers].flatMap(times).reduce((sum, ticks) => sum + ticks * MS_PER_TICK, 0);
  }

  try {
    return await measure({
      url,
      launch,
      databaseMs,
      rows: async (sql, values) => (await client.query(sql, values)).rows,
    });
  } finally {
    for (const child of children) child.kill("SIGKILL");
    await client.end();
    execFileSync(CLUSTER, ["stop", dir]);
    rmSync(dir, { recursive: true });
  }
}

export const saying = (content) => ({ messages: [{ id: randomUUID(), role: "user", content }] });

/** Sends one request. With `leave`, it hangs up at the first token. */
export async function run(url, input, { leave = false, identity } = {}) {
  const start = performance.now();
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...(identity && { identity: JSON.stringify(identity) }) },
    body: JSON.stringify({ threadId: randomUUID(), runId: randomUUID(), messages: [], ...input }),
  });
  let text = "";
  let firstTokenMs;
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (text.includes("TEXT_MESSAGE_CONTENT")) firstTokenMs ??= performance.now() - start;
    if (leave && firstTokenMs) return { firstTokenMs };
  }
  if (!text.includes("RUN_FINISHED")) throw new Error(`A run failed: ${text}`);
  return { firstTokenMs, end: JSON.parse(text.trim().split("data: ").at(-1)) };
}

/** Resolves once `replicas` have told of `count` different things of one type, with the first report of each. */
export function reports(replicas, type, count) {
  const found = new Map();
  return new Promise((resolve) => {
    for (const { child } of replicas)
      child.on("message", (fact) => {
        if (fact.type === type && !found.has(fact.id)) found.set(fact.id, fact);
        if (found.size === count) resolve([...found.values()]);
      });
  });
}
