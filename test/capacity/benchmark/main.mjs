// npm run bench:floods [-- ROW ...]
import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { quantile, show } from "../../postgres/benchmark/figures.mjs";
import { backlog } from "./backlog.mjs";
import { FLOODS } from "./floods.mjs";
import { post, saying } from "./post.mjs";

const SECONDS = Number(process.env.FLOOD_SECONDS ?? 30);
const TURNS_A_SECOND = 20;

/** Resolves with a child's next message, and rejects if it dies first. */
async function heard(child, question) {
  if (child.exitCode !== null || child.signalCode !== null) throw new Error("The process has died.");
  if (question) child.send(question);
  const done = new AbortController();
  const died = once(child, "exit", done).then(() => Promise.reject(new Error("The process has died.")));
  return (await Promise.race([once(child, "message"), died]).finally(() => done.abort()))[0];
}

async function launch(DB) {
  const execArgv = ["--max-old-space-size=512", "--expose-gc", ...process.execArgv];
  const child = fork(join(import.meta.dirname, "server.mjs"), { env: { DB }, execArgv });
  const base = `http://127.0.0.1:${await heard(child)}`;
  return {
    base,
    ask: (question = {}) => heard(child, question),
    stop: () => (child.connected && child.disconnect(), once(child, "exit")),
  };
}

/** The other tenant's turns start on a fixed beat, so a stall costs every turn that falls into it. */
async function otherTenant(base, isOver) {
  const [times, errors] = [{ chat: [], instant: [] }, []];
  const turns = [];
  for (let n = 0, next = performance.now(); !isOver(); n++) {
    await sleep(Math.max((next += 1000 / TURNS_A_SECOND) - performance.now(), 0));
    const [name, start] = [n % 2 ? "chat" : "instant", performance.now()];
    const turn = post(`${base}/${name}`, { tenant: "other", user: randomUUID() }, saying("Hello"));
    turns.push(
      turn.then((ending) =>
        ending === "finished" ? times[name].push(performance.now() - start) : errors.push(ending),
      ),
    );
  }
  await Promise.all(turns);
  return { errors, chat: quantile(times.chat, 0.95), instant: quantile(times.instant, 0.95) };
}

const forSeconds = (base, seconds) => {
  const end = performance.now() + seconds * 1000;
  return otherTenant(base, () => performance.now() > end);
};

async function flood(name, DB) {
  const server = await launch(DB);
  await forSeconds(server.base, 3);
  const quiet = await forSeconds(server.base, SECONDS / 3);
  const flooder = fork(join(import.meta.dirname, "flooder.mjs"), [name, server.base]);
  await heard(flooder);
  await server.ask();
  const during = await forSeconds(server.base, SECONDS);
  const [{ fired, peakHeapMb, peakResidentMb, longestHoldMs }, endings] = [
    await server.ask(),
    await heard(flooder, {}),
  ];
  flooder.kill();
  await server.stop();

  show(name, { ...endings, ...(fired > 0 && { fired }) });
  show("  the server", { peakHeapMb, peakResidentMb, longestHoldMs, load: loadavg()[0] });
  show("  the other tenant", { errors: quiet.errors.length + during.errors.length });
  for (const kind of ["chat", "instant"])
    show(`    ${kind} turn, 95th percentile (ms)`, {
      quiet: quiet[kind],
      during: during[kind],
      ratio: during[kind] / quiet[kind],
    });
}

const rows = [...Object.keys(FLOODS), "backlog"];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !rows.includes(name));
if (unknown) throw new Error(`There is no row "${unknown}". The rows are: ${rows.join(", ")}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of asked.length > 0 ? asked : rows) {
  const dir = mkdtempSync(join(tmpdir(), "waystate-"));
  try {
    await (name === "backlog"
      ? backlog(join(dir, "db"), { launch, otherTenant })
      : flood(name, join(dir, "db")));
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
