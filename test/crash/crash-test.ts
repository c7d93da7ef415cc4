import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { seeded } from "../support/seeded.js";
import { spawnServer } from "../support/server-process.js";
import { tempDir } from "../support/temp-dir.js";
import type { Site } from "./caller.js";
import { play } from "./customers.js";
import { judge } from "./invariants.js";
import { chooseKill, type DieAt, POINTS } from "./kills.js";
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
  const up = new Set<string>();
  const balancer = seeded(`${seed}/balancer`);
  const killed: Record<string, number> = {};
  const cases: Case[] = [];
  const stuck: string[] = [];
  const invoicesInPlay = new Set<number>();
  let mayFreeze = false;
  let rounds = 0;
  let startsThatFoundARun = 0;
  let planned = 0;
  let giveUpAt = Infinity;

  const site: Site = {
    world: fileWorld(worldFile),
    async base() {
      while (up.size === 0) await wait(10);
      return balancer.pick([...up]);
    },
    pause: () => wait(POLL_MS),
  };

  async function wait(ms: number) {
    if (Date.now() > giveUpAt) throw new Error("gave up waiting");
    await sleep(ms);
  }

  /** Starts a process, which opens the store only at its launch. */
  const standBy = () =>
    spawnServer(program.script, {
      ...program.env,
      SETTINGS: JSON.stringify({ store, worldFile, standBy: true }),
    });

  async function launch(server: ReturnType<typeof standBy>, dieAt?: DieAt) {
    // If it has died already, its exit says more than the failed write.
    server.stdin.on("error", () => {}).write(JSON.stringify({ dieAt }));
    const base = await server.listening;
    if (base) up.add(base);
    const signal = server.exited.then((exit) => {
      if (base) up.delete(base);
      return exit.signal;
    });
    return { ...server, base, signal };
  }

  async function keepKilling() {
    let last: string | undefined;
    let next = standBy();
    while (planned < kills) {
      const { dieAt, afterMs = longestLifeMs } = chooseKill(seed, planned++, { last, stretch });
      const launching = launch(next, dieAt);
      // It loads while this one waits for the disk and for timers.
      next = standBy();
      const server = await launching;
      await Promise.race([sleep(afterMs, undefined, { ref: false }), server.signal]);
      await server.kill();
      if ((await server.signal) !== "SIGKILL") throw new Error(`A server died by itself: ${server.stderr()}`);
      const where = /^SIGKILL (.*)$/m.exec(server.stderr())?.[1] ?? "at a random time";
      killed[where] = (killed[where] ?? 0) + 1;
      last = where;
      if (server.stderr().includes("FOUND A RUN")) startsThatFoundARun++;
    }
    const survivor = await launch(next);
    if (!survivor.base) throw new Error(`The last server did not start: ${survivor.stderr()}`);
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
  return { ...report, killed, startsThatFoundARun, violations: [...stuck, ...report.violations] };
}
