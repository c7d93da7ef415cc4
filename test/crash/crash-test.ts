import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { seeded } from "../support/seeded.js";
import { tempDir } from "../support/temp-dir.js";
import type { Site } from "./caller.js";
import { play } from "./customers.js";
import { fleet } from "./fleet.js";
import { judge } from "./invariants.js";
import { POINTS } from "./kills.js";
import { type Case, casesOf, paysInvoice, ROUNDS } from "./plans.js";
import { fileWorld } from "./world.js";

export const SERVER = fileURLToPath(new URL("server.mjs", import.meta.url));

const POLL_MS = 60;

export interface CrashOptions {
  /** Each server calls `(await import(module))[factory](...args)` for its store. */
  store: { module: string; factory: string; args: unknown[] };
  /** What to start in place of `server.mjs`. */
  program?: { script: string; env: Record<string, string> };
  /** Where the outside world keeps its record. Default: a temporary file. */
  worldFile?: string;
  kills: number;
  /** Fixes the plans and the kill points. How the processes interleave is still up to the machine. */
  seed: string | number;
  /** How many run at once. Each request goes to any of them. Default 1. */
  servers?: number;
  /** How many rounds are in play at once. Default 8. */
  customers?: number;
  /** Multiplies the length of each life. Default 1, which is some 20 commits. */
  stretch?: number;
  /** When a server whose point never comes is killed. Default 5000. */
  longestLifeMs?: number;
  /** How long the threads may take to end after the last kill. Default 60,000. */
  settleMs?: number;
  /** Does more harm after the last kill, while the customers go on. */
  afterKills?: (tools: { site: Site; freeze: Freeze }) => Promise<void>;
}

/** Adds a server that stops itself with SIGSTOP at `point`, and continues it once `meanwhile` has resolved. */
type Freeze = (point: keyof typeof POINTS, meanwhile: () => Promise<void>) => Promise<void>;

/** Kills real servers with SIGKILL while customers use them, lets every thread settle, and judges them all. */
export async function crashTest(options: CrashOptions) {
  const { store, kills, seed, servers = 1, customers = 8, longestLifeMs = 5000, settleMs = 60_000 } = options;
  const {
    stretch = 1,
    program = { script: SERVER, env: {} },
    worldFile = join(tempDir(), "world.jsonl"),
  } = options;
  const { up, pick, standBy, launch, keepKilling, tally } = fleet({
    program,
    settings: { store, worldFile },
    seed,
    stretch,
    longestLifeMs,
    wait,
  });
  const cases: Case[] = [];
  const stuck: string[] = [];
  const invoicesInPlay = new Set<number>();
  let mayFreeze = false;
  let rounds = 0;
  let giveUpAt = Infinity;

  const site: Site = {
    world: fileWorld(worldFile),
    base: pick,
    pause: () => wait(POLL_MS),
  };

  async function wait(ms: number) {
    if (Date.now() > giveUpAt) throw new Error("gave up waiting");
    await sleep(ms);
  }

  const freeze: Freeze = async (point, meanwhile) => {
    // A frozen server may yet send its payment, so no `reconcile` could truthfully say "absent" meanwhile.
    mayFreeze = true;
    while (invoicesInPlay.size > 0) await site.pause();
    const count = 1 + seeded(`${seed}/freeze/${point}`).below(POINTS[point] * stretch);
    const { base, kill, stderr } = await launch(standBy(), { point, count, signal: "SIGSTOP" });
    if (!base) throw new Error(`A server did not start: ${stderr()}`);
    while (!stderr().includes("SIGSTOP")) await site.pause();
    up.delete(base);
    site.frozen = true;
    await meanwhile().finally(() => void kill("SIGCONT"));
    await fetch(new URL("/idle", base));
    site.frozen = mayFreeze = false;
    up.add(base);
  };

  async function keepPlaying() {
    while (giveUpAt === Infinity) {
      const number = rounds++;
      const round = ROUNDS[number] ?? seeded(`${seed}/plan/${number}`).pick(ROUNDS);
      if (round.some(paysInvoice)) {
        if (mayFreeze) continue;
        invoicesInPlay.add(number);
      }
      await Promise.all(casesOf(round, number).map(playCase));
      invoicesInPlay.delete(number);
    }
  }

  async function playCase(each: Case) {
    cases.push(each);
    await play(site, each).catch((error: Error) =>
      stuck.push(`${each.threadId} (${each.plan}): ${error.message}`),
    );
  }

  const playing = Promise.all(Array.from({ length: customers }, keepPlaying));
  try {
    await Promise.all(
      Array.from({ length: servers }, () => keepKilling((planned) => planned < kills && giveUpAt > 0)),
    );
    await options.afterKills?.({ site, freeze });
    giveUpAt = Date.now() + settleMs;
  } catch (error) {
    giveUpAt = 0;
    throw error;
  } finally {
    await playing;
  }
  giveUpAt = Date.now() + settleMs;
  const report = await judge(site, cases);
  return { ...report, ...tally, violations: [...stuck, ...report.violations] };
}
