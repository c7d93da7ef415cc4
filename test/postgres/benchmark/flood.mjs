import { randomUUID } from "node:crypto";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { keyDigest } from "../../../packages/postgres/dist/digest.js";
import { quantile, show } from "./figures.mjs";
import { run, saying } from "./site.mjs";

const COUNT = Number(process.env.FLOOD_TIMERS ?? 100_000);
const QUIET_MS = 20_000;
const PARTS = 5;
const FLOODER = { tenant: "flooder", user: "user" };

const setTimer = ({ base }, identity, dueAt, name) =>
  run(`${base}/timer`, { threadId: name, forwardedProps: { input: { dueAt, name } } }, { identity });

/** Has the engine set one timer, and copies its rows under other names. */
async function seed({ rows }, replica, dueAt) {
  await setTimer(replica, FLOODER, dueAt, "flood-0");
  const names = Array.from({ length: COUNT - 1 }, (_, n) => `flood-${n + 1}`);
  await rows(
    `CREATE TEMP TABLE copies AS SELECT *, n + 1000000 AS row, gen_random_uuid() AS job
     FROM unnest($1::text[], $2::uuid[]) WITH ORDINALITY c (name, key, n)`,
    [names, names.map((threadId) => keyDigest({ ...FLOODER, workflow: "timer", threadId }))],
  );
  // The checks of foreign keys are planned while the tables have one row, and would then scan them for each copy.
  await rows("SET enable_seqscan = off; DISCARD PLANS");
  for (const [table, changes] of [
    ["waystate.threads", "'id', c.row, 'key', c.key, 'job', c.job"],
    ["waystate.commits", "'thread', c.row"],
    ["waystate.receipts", "'thread', c.row"],
    ["waystate_jobs.job", "'id', c.job"],
  ])
    await rows(
      `INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT copy.* FROM ${table} original, copies c,
       jsonb_populate_record(NULL::${table},
         replace(to_jsonb(original)::text, 'flood-0', c.name)::jsonb || jsonb_build_object(${changes})) copy`,
    );
  await rows("RESET enable_seqscan");
  await rows("VACUUM ANALYZE");
}

/** One tenant's timers fall due together on three replicas, while another chats and sets timers. */
export async function flood(site) {
  const replicas = await Promise.all([site.launch(), site.launch(), site.launch()]);
  const fired = new Set();
  const other = { turns: [], timers: [], timersSet: 0, errors: 0 };
  let repeats = 0;
  for (const { child } of replicas)
    child.on("message", ({ name, id: dueAt, at }) => {
      if (fired.has(name)) repeats++;
      if (name.startsWith("flood")) fired.add(name);
      else other.timers.push({ at: dueAt, ms: at - dueAt });
    });

  const dueAt = Date.now() + QUIET_MS + 10_000 + COUNT * 0.6;
  await seed(site, replicas[0], dueAt);
  if (Date.now() > dueAt - QUIET_MS) throw new Error("Seeding took too long. Try on a quieter machine.");

  async function useMeanwhile() {
    for (let n = 0; fired.size < COUNT; n++) {
      const [replica, identity, at] = [replicas[n % 3], { tenant: "other", user: randomUUID() }, Date.now()];
      try {
        await run(`${replica.base}/chat`, saying("Hello"), { identity });
        other.turns.push({ at, ms: Date.now() - at });
        await setTimer(replica, identity, Date.now() + 2000, randomUUID());
        other.timersSet++;
      } catch {
        other.errors++;
      }
      await sleep(200);
    }
  }
  async function memory() {
    const all = await Promise.all(replicas.map(async ({ base }) => (await fetch(`${base}/memory`)).json()));
    return {
      heapMb: Math.max(...all.map(({ heapMb }) => heapMb)),
      rssMb: Math.max(...all.map(({ rssMb }) => rssMb)),
    };
  }

  const used = useMeanwhile();
  await sleep(dueAt - 1000 - Date.now());
  show("before the flood, the largest replica", await memory());
  await sleep(dueAt - Date.now());
  for (let part = 1; part <= PARTS; part++) {
    const before = { at: Date.now(), fired: fired.size, databaseMs: site.databaseMs() };
    while (fired.size < (COUNT * part) / PARTS) await sleep(50);
    const count = fired.size - before.fired;
    show(`  up to timer ${fired.size}`, {
      perSecond: (count / (Date.now() - before.at)) * 1000,
      databaseMsEach: (site.databaseMs() - before.databaseMs) / count,
      ...(await memory()),
      load: loadavg()[0],
    });
  }
  const seconds = (Date.now() - dueAt) / 1000;
  await used;
  await sleep(4000);
  const [{ finished }] = await site.rows(
    "SELECT count(*)::int AS finished FROM waystate.threads WHERE tenant = 'flooder' AND status = 'finished'",
  );
  show("flood", { seconds, fired: fired.size, repeats, finished });
  show("the other tenant", { errors: other.errors, timersNotFired: other.timersSet - other.timers.length });
  for (const [name, samples] of Object.entries({ turns: other.turns, "timers late": other.timers }))
    for (const [phase, from, to] of [
      ["before", dueAt - QUIET_MS + 2000, dueAt - 1500],
      ["during", dueAt, dueAt + seconds * 1000],
    ]) {
      const times = samples.filter(({ at }) => at >= from && at < to).map(({ ms }) => ms);
      const [median, p95, max] = [0.5, 0.95, 1].map((q) => quantile(times, q));
      show(`  ${name}, ${phase} (ms)`, { median, p95, max, of: times.length });
    }
}
