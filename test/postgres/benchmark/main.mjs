// npm run bench:postgres [-- ROW ...]. Needs Linux and PostgreSQL's server programs.
import { randomUUID } from "node:crypto";
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { commits } from "./commits.mjs";
import { quantile, show, spread } from "./figures.mjs";
import { flood } from "./flood.mjs";
import { handOver } from "./hand-over.mjs";
import { reports, run, saying, withSite } from "./site.mjs";

async function firstToken({ launch }) {
  const [memory, a, b] = await Promise.all([launch([]), launch(), launch()]);
  const times = { "new thread": [[], []], "next turn, on another replica": [[], []] };
  for (let n = -100; n < 300; n++) {
    for (const [side, pair] of [
      [memory, memory],
      [a, b],
    ].entries()) {
      const threadId = randomUUID();
      for (const [turn, sides] of Object.values(times).entries()) {
        const { firstTokenMs } = await run(`${pair[turn].base}/chat`, { threadId, ...saying("Hello") });
        if (n >= 0) sides[side].push(firstTokenMs);
      }
    }
  }
  for (const [name, sides] of Object.entries(times)) {
    const [inMemory, onPostgres] = sides.map((values) => quantile(values, 0.5));
    show(`first token, ${name} (median ms)`, { inMemory, onPostgres, added: onPostgres - inMemory });
  }
  const rejoins = [];
  for (let n = 0; n < 100; n++) {
    const threadId = randomUUID();
    await run(`${a.base}/chat`, { threadId, ...saying("hold") }, { leave: true });
    rejoins.push((await run(`${b.base}/chat`, { threadId }, { leave: true })).firstTokenMs);
  }
  show("first token, rejoining through another replica (ms)", spread(rejoins));
}

/** The runs are from 0 to 5 seconds old when their replica stops, so some have had a heartbeat. */
async function takeOver({ launch }) {
  const survivors = await Promise.all([launch(), launch()]);
  for (const signal of ["SIGKILL", "SIGSTOP"]) {
    const seconds = [];
    for (let round = 0; round < 3; round++) {
      const victim = await launch();
      const continued = reports(survivors, "holding", 20);
      for (let n = 0; n < 20; n++) {
        await sleep(250);
        await run(`${victim.base}/chat`, saying(`hold ${randomUUID()}`), { leave: true });
      }
      const stoppedAt = Date.now();
      victim.child.kill(signal);
      seconds.push(...(await continued).map(({ at }) => (at - stoppedAt) / 1000));
    }
    show(`take-over after ${signal} (s)`, spread(seconds));
  }
}

/** Twenty timers come due each second, first alone and then among many that are far off. */
async function timers(site) {
  const replicas = await Promise.all([site.launch(), site.launch()]);
  for (const sleeping of [0, 100_000]) {
    await site.rows(
      `INSERT INTO waystate_jobs.job (name, data, start_after, keep_until)
       SELECT 'threads', '{}', now() + interval '1 day', 'infinity' FROM generate_series(1, ${sleeping})`,
    );
    await site.rows("VACUUM ANALYZE");
    const fired = reports(replicas, "fired", 200);
    const first = Date.now() + 15_000;
    for (let n = 0; n < 200; n++)
      await run(`${replicas[0].base}/timer`, { forwardedProps: { input: { dueAt: first + n * 50 } } });
    show(`timers late, among ${sleeping} others (ms)`, spread((await fired).map(({ id, at }) => at - id)));
    const { statements, databaseMs } = await idleRates(site, replicas);
    show("  idle, each replica each second", { statements: statements / 2, databaseMs: databaseMs / 2 });
  }
}

async function usage({ rows, databaseMs }, replicas) {
  const [sizes] = await rows(
    `SELECT (pg_current_wal_insert_lsn() - '0/0')::float8 AS "walBytes", sum(pg_total_relation_size(oid))::float8 AS "keptBytes",
       (SELECT count(*) FROM waystate.commits)::float8 AS commits
     FROM pg_class WHERE relnamespace = 'waystate'::regnamespace AND relkind = 'r'`,
  );
  const total = {
    seconds: performance.now() / 1000,
    ...sizes,
    databaseMs: databaseMs(),
    statements: 0,
    replicaMs: 0,
  };
  for (const { base } of replicas)
    for (const [key, value] of Object.entries(await (await fetch(`${base}/usage`)).json()))
      total[key] += value;
  return total;
}

const each = (figures, change) => Object.fromEntries(Object.keys(figures).map((key) => [key, change(key)]));

async function spentOn(site, replicas, work) {
  const before = await usage(site, replicas);
  await work();
  const after = await usage(site, replicas);
  return each(after, (key) => after[key] - before[key]);
}

async function idleRates(site, replicas) {
  const spent = await spentOn(site, replicas, () => sleep(10_000));
  return each(spent, (key) => spent[key] / spent.seconds);
}

/** What one conversation costs, the replicas' polling included, with 16 clients on two replicas. */
async function cost(site) {
  const replicas = await Promise.all([site.launch(), site.launch()]);
  const conversations = {
    "chat turn (1 run)": (n) => run(`${replicas[n % 2].base}/chat`, saying("Hello")),
    async "refund (2 runs)"(n) {
      const threadId = randomUUID();
      const { end } = await run(`${replicas[n % 2].base}/refund`, { threadId, ...saying("Refund me") });
      const yes = {
        interruptId: end.outcome.interrupts[0].id,
        status: "resolved",
        payload: { approved: true },
      };
      await run(`${replicas[(n + 1) % 2].base}/refund`, { threadId, resume: [yes] });
    },
  };
  for (const [name, converse] of Object.entries(conversations)) {
    const repeat = (count) =>
      Promise.all(
        Array.from({ length: 16 }, async () => {
          while (count-- > 0) await converse(count);
        }),
      );
    await repeat(300);
    const { seconds, ...spent } = await spentOn(site, replicas, () => repeat(2000));
    show(`each ${name}`, { ...each(spent, (key) => spent[key] / 2000), perSecond: 2000 / seconds });
  }
}

const ROWS = {
  "first-token": firstToken,
  "take-over": takeOver,
  timers,
  cost,
  commits,
  "hand-over": handOver,
  flood,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS);
if (wanted.some((name) => !(name in ROWS))) throw new Error(`The rows are: ${Object.keys(ROWS).join(", ")}.`);
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const name of wanted) {
  await withSite(ROWS[name]);
  console.log(`  (load average ${loadavg()[0].toFixed(1)})`);
}
