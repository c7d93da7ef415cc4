import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Site } from "../crash/caller.js";
import type { CrashOptions } from "../crash/crash-test.js";
import { fleet } from "../crash/fleet.js";
import { fileWorld, ofType } from "../crash/world.js";
import { tempDir } from "../support/temp-dir.js";
import { type Evidence, gather, judge } from "./judge.js";
import { OWNER, playPeople, SECRET } from "./people.js";
import { BLOCKED_VENDOR, byMonth, planInvoices, threadsOf } from "./plans.js";

const SERVER = fileURLToPath(new URL("server.mjs", import.meta.url));

export interface InvoiceOptions extends Pick<CrashOptions, "store" | "seed" | "servers"> {
  count: number;
  /** How many children each month-end has. */
  perMonth: number;
  /** Multiplies the length of each life. */
  stretch: number;
  /** Default: servers are killed until the last thread has ended. */
  kills?: number;
  /** When an approval is escalated. Reminders come four times as far apart. */
  escalateAfterMs: number;
  pollMs: number;
  /** It gives up once no thread has ended for this long. */
  patienceMs: number;
  /** Breaks the server on purpose. */
  fault?: string;
  onProgress?: (ended: number, total: number) => void;
}

export const onSqlite = () => ({
  module: "@waystate/sqlite",
  factory: "sqlite",
  args: [join(tempDir(), "threads.db")],
});

/** Puts invoices through the accounts payable example while its servers are killed, and judges what became of them. */
export async function runInvoices(options: InvoiceOptions) {
  const { store, seed, servers = 1, count, perMonth, stretch, kills = Infinity, fault } = options;
  const { escalateAfterMs, pollMs, patienceMs, onProgress } = options;
  const dir = tempDir();
  const [worldFile, portalFile] = [join(dir, "world.jsonl"), join(dir, "portal.json")];
  const invoices = planInvoices(count, perMonth, seed);
  const months = [...byMonth(invoices)].map(([month, children]) => [month, children.map(({ text }) => text)]);
  writeFileSync(portalFile, JSON.stringify(Object.fromEntries(months)));
  const total = invoices.reduce((sum, each) => sum + threadsOf(each), months.length);

  const world = fileWorld(worldFile);
  const ended = new Set<string>();
  let read = 0;
  let giveUpAt = Date.now() + patienceMs;
  function isOver() {
    const facts = world.facts();
    const before = ended.size;
    for (const { threadId } of ofType(facts.slice(read), "booked")) ended.add(threadId);
    read = facts.length;
    if (ended.size > before) {
      giveUpAt = Date.now() + patienceMs;
      onProgress?.(ended.size, total);
    }
    return ended.size >= total;
  }
  async function wait(ms: number) {
    if (Date.now() > giveUpAt) throw new Error(`Only ${ended.size} of ${total} threads have ended`);
    await sleep(ms);
  }

  const policy = { escalateAfterMs, remindEveryMs: 4 * escalateAfterMs };
  const { pick, keepKilling, tally } = fleet({
    program: { script: SERVER, env: {} },
    settings: {
      store,
      worldFile,
      portalFile,
      policy,
      fault,
      owner: OWNER,
      secret: SECRET,
      blockedVendor: BLOCKED_VENDOR,
    },
    seed,
    stretch,
    longestLifeMs: 10 * patienceMs,
    wait,
  });
  const site: Site = { world, base: pick, pause: () => wait(pollMs) };

  const started = Date.now();
  const stuck: string[] = [];
  let seconds: number | undefined;
  const playing = playPeople(site, invoices, () => seconds !== undefined || isOver())
    .catch((error: Error) => stuck.push(error.message))
    .finally(() => (seconds = Math.round((Date.now() - started) / 1000)));
  const goesOn = (planned: number) => planned < kills && seconds === undefined;
  await Promise.all([playing, ...Array.from({ length: servers }, () => keepKilling(goesOn, playing))]);
  giveUpAt = Date.now() + patienceMs;
  const evidence = await gather(site);
  const report = { invoices: count, ...figuresOf(evidence), kills: sum(tally.killed), ...tally, seconds };
  return { violations: [...stuck, ...judge(invoices, evidence)], report, invoices, evidence };
}

const sum = (counts: Record<string, number>) => Object.values(counts).reduce((all, each) => all + each, 0);

function counted(names: string[]) {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

function figuresOf({ facts, threads, closed }: Evidence) {
  const bookings = ofType(facts, "booked");
  return {
    threads: counted(threads.flatMap(({ states }) => states)),
    monthEnds: Object.keys(closed).length,
    children: Object.values(closed).flat().length,
    payments: ofType(facts, "payment").length,
    yeses: counted(ofType(facts, "yes").map(({ by }) => by)),
    reconciled: counted(ofType(facts, "reconciled").map(({ status }) => status)),
    repeatedOnCompleted: bookings.length - new Set(bookings.map(({ threadId }) => threadId)).size,
  };
}
