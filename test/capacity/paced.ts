import type { EngineOptions, Workflow } from "@waystate/core";
import { onTestFinished, vi } from "vitest";
import { heldTask, of, oneStep, rig } from "./rig.js";

export const MB = 1_000_000;

/** An engine whose event loop can be made to seem held, with no real time passing. */
export async function paced(
  served: Workflow = oneStep(heldTask().work),
  options: Partial<EngineOptions> = {},
) {
  vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "clearInterval"] });
  let now = 0;
  const spy = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => void (spy.mockRestore(), vi.useRealTimers()));
  const { engine, ref } = await rig(served, { rateLimit: false, maxMemoryBytes: 1000 * MB, ...options });
  async function pass(ms: number) {
    for (let left = ms; left > 0; left -= 10) {
      now += 10;
      vi.advanceTimersByTime(10);
      await new Promise(setImmediate);
    }
  }
  return {
    /** A request of `tenant` reads a body, and the loop is then late by `ms`. */
    holdLoop: async (tenant: string, bytes: number, ms: number) => {
      const ticket = await engine.admit({ identity: of(tenant) });
      ticket.hold("body", bytes);
      ticket.end();
      now += ms - 10;
      await pass(10);
    },
    engine,
    ref,
    /** A large step of `tenant` takes `ms`. Resolves with how long it had to wait. */
    largeStep: async (tenant: string, ms: number) => {
      const ticket = await engine.admit({ identity: of(tenant) });
      ticket.hold("body", 3 * MB);
      const start = now;
      let waited: number | undefined;
      void ticket.turn()?.then(() => ((waited = now - start), (now += ms)));
      await roundsPass(3);
      while (waited === undefined) await pass(10);
      ticket.end();
      await pass(10);
      return waited;
    },
    /** How long the tenant's next request waits. */
    waitOf: async (tenant: string) => {
      const start = now;
      let isIn = false;
      void engine.admit({ identity: of(tenant) }).then(() => (isIn = true));
      await roundsPass(3);
      while (!isIn) await pass(10);
      return now - start;
    },
  };
}

export async function roundsPass(count: number) {
  for (let round = 0; round < count; round++) await new Promise(setImmediate);
}
