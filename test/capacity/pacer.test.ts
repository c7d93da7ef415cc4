import { expect, onTestFinished, test, vi } from "vitest";
import { heldTask, of, oneStep, rig } from "./rig.js";

const MB = 1_000_000;

/** An engine whose event loop can be made to seem held, with no real time passing. */
async function paced() {
  vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "clearInterval"] });
  let now = 0;
  const spy = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => void (spy.mockRestore(), vi.useRealTimers()));
  const { engine } = await rig(oneStep(heldTask().work), { rateLimit: false, maxMemoryBytes: 1000 * MB });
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
    /** How long the tenant's next request waits. */
    waitOf: async (tenant: string) => {
      const start = now;
      let isIn = false;
      void engine.admit({ identity: of(tenant) }).then(() => (isIn = true));
      for (let round = 0; round < 3; round++) await new Promise(setImmediate);
      while (!isIn) await pass(10);
      return now - start;
    },
  };
}

test("a tenant that has held the loop rests three times as long, less a second, and another does not", async () => {
  const { holdLoop, waitOf } = await paced();
  await waitOf("other");
  await holdLoop("heavy", 50 * MB, 1000);
  expect([await waitOf("other"), await waitOf("heavy")]).toEqual([0, 2000]);
});

test.for([
  ["one large upload", true, 15 * MB, 300],
  ["a tenant that is alone", false, 50 * MB, 1010],
  ["a small request while something else holds the loop", true, 20_000, 3000],
] as const)("%s causes no rest", async ([, isShared, bytes, ms]) => {
  const { holdLoop, waitOf } = await paced();
  if (isShared) await waitOf("other");
  await holdLoop("heavy", bytes, ms);
  expect(await waitOf("heavy")).toBe(0);
});
