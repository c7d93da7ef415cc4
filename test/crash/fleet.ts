import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "../support/seeded.js";
import { spawnServer } from "../support/server-process.js";
import { chooseKill, type DieAt } from "./kills.js";

export interface FleetOptions {
  program: { script: string; env: Record<string, string> };
  /** What each server finds in `SETTINGS`. */
  settings: object;
  seed: string | number;
  stretch: number;
  longestLifeMs: number;
  /** Passes the time while no server is up. */
  wait: (ms: number) => Promise<void>;
}

/** Servers behind a load balancer. Each call of `keepKilling` keeps one more going. */
export function fleet({ program, settings, seed, stretch, longestLifeMs, wait }: FleetOptions) {
  const up = new Set<string>();
  const balancer = seeded(`${seed}/balancer`);
  const tally = { killed: {} as Record<string, number>, startsThatFoundARun: 0 };
  let planned = 0;

  async function pick() {
    while (up.size === 0) await wait(10);
    return balancer.pick([...up]);
  }

  /** Starts a process, which opens the store only at its launch. */
  const standBy = () =>
    spawnServer(program.script, {
      ...program.env,
      SETTINGS: JSON.stringify({ ...settings, standBy: true }),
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

  /**
   * `goesOn` is told how many kills have been planned. After the last, a server is left running. A life ends at
   * `cutShort` at the latest.
   */
  async function keepKilling(
    goesOn: (planned: number) => boolean,
    cutShort = new Promise<unknown>(() => {}),
  ) {
    let last: string | undefined;
    let next = standBy();
    while (goesOn(planned)) {
      const { dieAt, afterMs = longestLifeMs } = chooseKill(seed, planned++, { last, stretch });
      const launching = launch(next, dieAt);
      // It loads while this one waits for the disk and for timers.
      next = standBy();
      const server = await launching;
      await Promise.race([sleep(afterMs, undefined, { ref: false }), server.signal, cutShort]);
      await server.kill();
      if ((await server.signal) !== "SIGKILL") throw new Error(`A server died by itself: ${server.stderr()}`);
      const where = /^SIGKILL (.*)$/m.exec(server.stderr())?.[1] ?? "at a random time";
      tally.killed[where] = (tally.killed[where] ?? 0) + 1;
      last = where;
      if (server.stderr().includes("FOUND A RUN")) tally.startsThatFoundARun++;
    }
    const survivor = await launch(next);
    if (!survivor.base) throw new Error(`The last server did not start: ${survivor.stderr()}`);
  }

  return { up, pick, standBy, launch, keepKilling, tally };
}
