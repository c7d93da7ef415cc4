import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { seeded } from "../support/seeded.js";
import { spawnServer } from "../support/server-process.js";
import { tempDir } from "../support/temp-dir.js";
import type { Site } from "./caller.js";
import { type Case, PLAN_NAMES, play } from "./customers.js";
import { judge } from "./invariants.js";
import { fileWorld } from "./world.js";

export const SERVER = fileURLToPath(new URL("server.mjs", import.meta.url));

export interface CrashOptions {
  /** Each server calls `(await import(module))[factory](...args)` for its store. */
  store: { module: string; factory: string; args: unknown[] };
  kills: number;
  /** Fixes the plans and the kill points. How the processes interleave is still up to the machine. */
  seed: string | number;
  /** How many run at once. Each request goes to any of them. Default 1. */
  servers?: number;
  /** How many threads are in play at once. Default 8. */
  customers?: number;
  /** When a server whose point never comes is killed. Default 5000. */
  longestLifeMs?: number;
  /** How long the threads may take to end after the last kill. Default 60,000. */
  settleMs?: number;
  /** Does more harm after the last kill, while the customers go on. */
  afterKills?: (tools: { site: Site; freeze: Freeze }) => Promise<void>;
}

/** Adds a server that stops itself with SIGSTOP at `point`, and continues it once `meanwhile` has resolved. */
type Freeze = (point: keyof typeof POINTS, meanwhile: () => Promise<void>) => Promise<void>;

/** Where a server kills itself, and on which pass at the latest. */
const POINTS = { "before a commit": 60, "after a commit": 60, "before a payment": 4, "after a payment": 4 };
const LONGEST_TIMED_LIFE_MS = 600;

/** Kills real servers with SIGKILL while customers use them, lets every thread settle, and judges them all. */
export async function crashTest(options: CrashOptions) {
  const { store, kills, seed, servers = 1, customers = 8, longestLifeMs = 5000, settleMs = 60_000 } = options;
  const worldFile = join(tempDir(), "world.jsonl");
  const up = new Set<string>();
  const balancer = seeded(`${seed}/balancer`);
  const killed: Record<string, number> = {};
  const cases: Case[] = [];
  const stuck: string[] = [];
  let planned = 0;
  let giveUpAt = Infinity;

  const site: Site = {
    world: fileWorld(worldFile),
    async base() {
      while (up.size === 0) await site.pause();
      return balancer.pick([...up]);
    },
    async pause() {
      if (Date.now() > giveUpAt) throw new Error("gave up waiting");
      await sleep(25);
    },
  };

  async function launch(dieAt?: { point: string; count: number; signal?: string }) {
    const server = spawnServer(SERVER, { SETTINGS: JSON.stringify({ store, worldFile, dieAt }) });
    const base = await server.listening;
    if (base) up.add(base);
    const signal = server.exited.then((exit) => {
      if (base) up.delete(base);
      return exit.signal;
    });
    return { ...server, base, signal };
  }

  async function keepKilling() {
    while (planned < kills) {
      const random = seeded(`${seed}/kill/${planned++}`);
      const [point, latest] = random.pick(Object.entries(POINTS));
      const timed = random.below(3) === 0;
      const server = await launch(timed ? undefined : { point, count: 1 + random.below(latest) });
      const life = sleep(timed ? random.below(LONGEST_TIMED_LIFE_MS) : longestLifeMs, "at a random time", {
        ref: false,
      });
      const where = await Promise.race([life, server.signal.then(() => point)]);
      await server.kill();
      if ((await server.signal) !== "SIGKILL") throw new Error(`A server died by itself: ${server.stderr()}`);
      killed[where] = (killed[where] ?? 0) + 1;
    }
    const survivor = await launch();
    if (!survivor.base) throw new Error(`The last server did not start: ${survivor.stderr()}`);
  }

  const freeze: Freeze = async (point, meanwhile) => {
    const count = 1 + seeded(`${seed}/freeze/${point}`).below(POINTS[point]);
    const { base, kill, stderr } = await launch({ point, count, signal: "SIGSTOP" });
    if (!base) throw new Error(`A server did not start: ${stderr()}`);
    while (!stderr().includes("SIGSTOP")) await site.pause();
    up.delete(base);
    site.frozen = true;
    await meanwhile().finally(() => void kill("SIGCONT"));
    await fetch(new URL("/idle", base));
    site.frozen = false;
    up.add(base);
  };

  async function keepPlaying() {
    while (giveUpAt === Infinity) {
      const number = cases.length;
      const plan = PLAN_NAMES[number] ?? seeded(`${seed}/plan/${number}`).pick(PLAN_NAMES);
      const each = { plan, threadId: `thread-${number}` };
      cases.push(each);
      await play(site, each).catch((error: Error) =>
        stuck.push(`${each.threadId} (${plan}): ${error.message}`),
      );
    }
  }

  const playing = Promise.all(Array.from({ length: customers }, keepPlaying));
  try {
    await Promise.all(Array.from({ length: servers }, keepKilling));
    await options.afterKills?.({ site, freeze });
    giveUpAt = Date.now() + settleMs;
  } catch (error) {
    [planned, giveUpAt] = [kills, 0];
    throw error;
  } finally {
    await playing;
  }
  giveUpAt = Date.now() + settleMs;
  const report = await judge(site, cases);
  return { ...report, killed, violations: [...stuck, ...report.violations] };
}
