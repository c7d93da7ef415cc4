import { approval, ask, checkWorkflow, WaystateError, workflow } from "@waystate/core";
import { harness } from "@waystate/testing";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { type Cast, randomChart, seeded } from "./random-chart.js";
import { overdraws, overrides, taggings, traces, YES } from "./random-runs.js";

const SEED = Number(process.env.SEED ?? 1);
const CHARTS = Number(process.env.CHARTS ?? 150);
const seeds = (count: number) => Array.from({ length: count }, (_, n) => SEED + n);

const blocks = { approval: approval(), work: ask({ schema: z.string(), message: "Go on?" }) };
const silent: Cast = { ...blocks, coin: () => true, entered() {} };

const isProved = (seed: number, tagged: string[], tag?: string) =>
  checkWorkflow(randomChart(seed, silent, tagged, tag).machine).every(
    ({ code }) => code !== "approval-bypass",
  );

test(
  "no run of a proved machine lacks a yes, and many safe machines are proved",
  { timeout: CHARTS * 1000 },
  () => {
    // XState warns of each timer that outlives a machine that has failed.
    vi.mocked(console.warn).mockImplementation(() => {});
    const count = { unsafe: 0, overriding: 0, proved: 0, refused: 0 };
    const unsound = [];
    for (const seed of seeds(CHARTS)) {
      const runs = traces(seed, 60);
      // Only with one thing going on at a time does the order of a trace show which approval is the latest.
      const { sequential } = randomChart(seed, silent);
      for (const tagged of taggings(seed, runs)) {
        const proved = isProved(seed, tagged);
        const witness = runs.find(
          (trace) => overdraws(trace, tagged) || (sequential && overrides(trace, tagged)),
        );
        if (proved && witness)
          unsound.push({ seed, tagged: tagged.join(), run: witness.slice(0, 40).join(" ") });
        if (witness) count.unsafe++;
        else if (runs.some((trace) => overrides(trace, tagged))) count.overriding++;
        else count[proved ? "proved" : "refused"]++;
      }
    }
    if (process.env.CHARTS) console.log(count);

    expect(unsound).toEqual([]);
    expect(count.unsafe).toBeGreaterThan(CHARTS);
    expect(count.proved).toBeGreaterThan(CHARTS / 2);
    // Some of the refused ones do have a bypass, which these few runs did not find.
    expect(count.proved).toBeGreaterThan(count.refused / 2);
  },
);

test.each(["needs-approval", "needs-approval:approval"])(
  "nor does a run in the engine, which always finds a grant for a proved %s",
  { timeout: CHARTS * 1000 },
  async (tag) => {
    vi.mocked(console.warn).mockImplementation(() => {});
    let entries = 0;
    const held = [];
    for (const seed of seeds(Math.ceil(CHARTS * 0.4))) {
      const tagged: string[] = [];
      for (const state of randomChart(seed, silent).states)
        if (isProved(seed, [...tagged, state], tag)) tagged.push(state);
      const random = seeded(~seed);
      const trace: string[] = [];
      const entered = (state: string) => {
        if (trace.push(state) > 500) throw new Error("Endless");
      };
      const { machine } = randomChart(seed, { ...blocks, coin: () => random() < 0.45, entered }, tagged, tag);
      const thread = await harness(workflow(machine));

      let run = await thread.send("go");
      for (let step = 0; step < 12 && !run.error; step++) {
        const interrupt = run.interrupts[Math.floor(random() * run.interrupts.length)];
        if (random() < 0.2) await thread.restart();
        if (!interrupt || random() < 0.15) run = await thread.advance(60_000);
        else if (interrupt.reason === "input_required") run = await thread.answer("on", { interrupt });
        else if (random() < 0.4) run = await thread.decline({ interrupt });
        else {
          trace.push(YES);
          run = await thread.approve({ interrupt });
        }
      }
      await thread.close();

      expect(overdraws(trace, tagged)).toBe(false);
      if (thread.errors.some((error) => WaystateError.is(error, "APPROVAL_MISSING")))
        held.push({ seed, tagged, trace });
      entries += trace.filter((state) => tagged.includes(state)).length;
    }
    expect(held).toEqual([]);
    expect(entries).toBeGreaterThan(10);
  },
);
