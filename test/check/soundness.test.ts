import {
  approval,
  ask,
  type BypassStep,
  checkWorkflow,
  type Finding,
  WaystateError,
  workflow,
} from "@waystate/core";
import { harness } from "@waystate/testing";
import { beforeEach, expect, test, vi } from "vitest";
import type { AnyStateNode } from "xstate";
import { z } from "zod";
import { type Cast, EVENTS, randomChart, seeded } from "./random-chart.js";
import { overdraws, overrides, taggings, traces, YES } from "./random-runs.js";
import { replay, serveUnchecked } from "./replay.js";

const SEED = Number(process.env.SEED ?? 1);
const CHARTS = Number(process.env.CHARTS ?? 40);
const seeds = (count: number) => Array.from({ length: count }, (_, n) => SEED + n);

/** Few charts have a no that ends an earlier yes, or a bad run that is not refused. A short test adds these. */
const RARE = process.env.CHARTS ? [] : [231, 238, 366, 376];
/** In these, a run would enter a tagged state past a no if the engine let it. A short test takes only these. */
const PAST_A_NO = [14, 66];

const blocks = { approval: approval(), work: ask({ schema: z.string(), message: "Go on?" }) };
const silent: Cast = { ...blocks, coin: () => true, entered() {} };

const bypasses = (seed: number, tagged: string[], tag?: string) =>
  checkWorkflow(randomChart(seed, silent, tagged, tag).machine).filter(
    ({ code }) => code === "approval-bypass",
  );

/** Fails unless the steps of `finding` take the engine to its state, and it is held there. */
async function expectToArrive(seed: number, tagged: string[], finding: Finding) {
  let step: BypassStep;
  const coin = (name: string) => step.guards.some((guard) => guard.name === name && guard.passes);
  const { machine } = randomChart(seed, { ...silent, coin }, tagged);
  const { heldAt } = await replay(
    machine,
    { ...finding, message: `chart ${seed}, ${tagged.join()}, ${finding.message}` },
    (next) => (step = next),
  );
  const { state, message } = finding;
  expect.soft(heldAt, `Chart ${seed}: ${message}`).toBe(state.replace(/.*\/|\(root\)/g, ""));
}

/** Drives a chart that the engine accepts at random. Returns the yeses and entries, and whether a grant was missing. */
async function runInEngine(
  seed: number,
  tagged: string[],
  { tag = "needs-approval", round = 0, isSteady = true },
) {
  const random = seeded(~seed - round * 7919);
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const trace: string[] = [];
  const entered = (state: string) => {
    if (trace.push(state) > 500) throw new Error("Endless");
  };
  // The search takes it that a guard gives one result in one step.
  const flips = new Map<string, boolean>();
  function coin(name: string) {
    if (!isSteady || !flips.has(name)) flips.set(name, random() < 0.45);
    return flips.get(name)!;
  }
  const { machine } = randomChart(seed, { ...blocks, coin, entered }, tagged, tag);
  const events = Object.fromEntries(EVENTS.map((type) => [type, z.object({})]));
  const thread = await harness(workflow(machine, { events }));

  let run = await thread.send("go");
  for (let step = 0; step < 12 && !run.error; step++) {
    const interrupt = pick(run.interrupts);
    flips.clear();
    if (random() < 0.2) await thread.restart();
    if (random() < 0.2) run = await thread.run({ forwardedProps: { event: { type: pick(EVENTS) } } });
    else if (!interrupt || random() < 0.15) run = await thread.advance(60_000);
    else if (interrupt.reason === "input_required") run = await thread.answer("on", { interrupt });
    else if (random() < 0.4) run = await thread.decline({ interrupt });
    else {
      trace.push(YES);
      run = await thread.approve({ interrupt });
    }
  }
  await thread.close();
  return { trace, isHeld: thread.errors.some((error) => WaystateError.is(error, "APPROVAL_MISSING")) };
}

// XState warns of each timer that outlives a machine that has failed.
beforeEach(() => void vi.mocked(console.warn).mockImplementation(() => {}));

test(
  "the engine takes each refusal's steps, and holds the bad runs of a chart that is not refused",
  { timeout: CHARTS * 4000 },
  async () => {
    const verdicts = () => ({ refused: 0, warned: 0, accepted: 0 });
    const count = { unsafe: verdicts(), overriding: verdicts(), harmless: verdicts() };
    const engine = { replayed: 0, held: 0 };
    for (const seed of [...seeds(CHARTS), ...RARE]) {
      const runs = traces(seed, 60);
      // Only with one thing going on at a time does the order of a trace show which approval is the latest.
      const { sequential } = randomChart(seed, silent);
      for (const tagged of taggings(seed, runs)) {
        const found = bypasses(seed, tagged);
        const errors = found.filter(({ severity }) => severity === "error");
        const verdict = errors.length > 0 ? "refused" : found.length > 0 ? "warned" : "accepted";
        const isUnsafe = runs.some(
          (trace) => overdraws(trace, tagged) || (sequential && overrides(trace, tagged)),
        );
        const overrules = runs.some((trace) => overrides(trace, tagged));
        count[isUnsafe ? "unsafe" : overrules ? "overriding" : "harmless"][verdict]++;

        for (const finding of errors) await expectToArrive(seed, tagged, finding);
        engine.replayed += errors.length;
        for (let round = 0; isUnsafe && errors.length === 0 && round < 10; round++) {
          const isSteady = round % 2 === 0;
          const { trace, isHeld } = await runInEngine(seed, tagged, { round, isSteady });
          engine.held += Number(isHeld);
          expect.soft(overdraws(trace, tagged), `Chart ${seed}: ${tagged.join()}`).toBe(false);
          expect
            .soft(
              isHeld && isSteady && verdict === "accepted",
              `Chart ${seed}: ${tagged.join()} after ${trace.join(" ")}`,
            )
            .toBe(false);
        }
      }
    }
    if (process.env.CHARTS) console.log(count, engine);

    const { unsafe, harmless } = count;
    expect(unsafe.refused).toBeGreaterThan(10 * (unsafe.warned + unsafe.accepted));
    expect(harmless.accepted).toBeGreaterThan(2 * (harmless.refused + harmless.warned));
    expect(engine.held).toBeGreaterThan(0);
  },
);

test.each(["needs-approval", "needs-approval:approval"])(
  "the engine always finds a grant for a %s that has no finding",
  { timeout: CHARTS * 4000 },
  async (tag) => {
    let entries = 0;
    const held = [];
    for (const seed of seeds(Math.ceil(CHARTS * 0.75))) {
      const tagged: string[] = [];
      for (const state of randomChart(seed, silent).states)
        if (bypasses(seed, [...tagged, state], tag).length === 0) tagged.push(state);
      const { trace, isHeld } = await runInEngine(seed, tagged, { tag });

      expect(overdraws(trace, tagged)).toBe(false);
      if (isHeld) held.push({ seed, tagged, trace });
      entries += trace.filter((state) => tagged.includes(state)).length;
    }
    expect(held).toEqual([]);
    expect(entries).toBeGreaterThan(10);
  },
);

function areSideBySide(a: AnyStateNode, b: AnyStateNode) {
  const lineage = (state?: AnyStateNode): AnyStateNode[] => (state ? [state, ...lineage(state.parent)] : []);
  const shared = lineage(a).find((state) => lineage(b).includes(state));
  return shared !== a && shared !== b && shared?.type === "parallel";
}

/** Drives a chart at random, whatever the check says. Returns the noes that `tagged` was entered past, and the hold. */
async function runPastNoes(seed: number, tagged: string, round: number) {
  const random = seeded(~seed - round * 7919);
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const overruled: string[] = [];
  let noes: AnyStateNode[] = [];
  let entries = 0;
  function entered(id: string) {
    if (++entries > 500) throw new Error("Endless");
    if (id.startsWith("mc")) return;
    const state = machine.getStateNodeById(id);
    if (id === tagged) overruled.push(...noes.filter((no) => !areSideBySide(no, state)).map((no) => no.id));
    // A later question may take the place of a no, unless it is put in another region.
    const asks = [state, state.states.asking].some((each) => each?.invoke.some(({ src }) => src !== "work"));
    if (asks) noes = noes.filter((no) => areSideBySide(no, state));
  }
  const { machine } = randomChart(seed, { ...blocks, coin: () => random() < 0.45, entered }, [tagged]);
  const { thread, ref, take, missing, askerOf } = await serveUnchecked(machine);
  await take({ type: "start" });
  for (let step = 0; step < 12; step++) {
    const { status, states, interrupts } = await thread.engine.threads.get(ref).catch(() => ({}) as never);
    if (status !== "waiting") break;
    // This state asks too, is in no region, and does not tell of its entry.
    if (states.includes("gate.asking")) noes = [];
    const interrupt = pick(interrupts);
    if (!interrupt || random() < 0.2) await take({ type: "event", event: pick(EVENTS) }).catch(() => {});
    else if (interrupt.reason === "input_required") await thread.answer("on", { interrupt: interrupt.id });
    else if (step === 0 || random() < 0.6) await thread.approve({ interrupt: interrupt.id });
    else {
      noes.push(...[askerOf(interrupt.id) ?? []].flat());
      await thread.decline({ interrupt: interrupt.id });
    }
  }
  await thread.close();
  return { overruled, isOpposed: missing()?.message.includes("has not said yes") === true };
}

test(
  "no state that has a finding is entered past a no, also if the search had missed it",
  { timeout: CHARTS * 4000 },
  async () => {
    const count = { runs: 0, opposed: 0 };
    for (const seed of process.env.CHARTS ? seeds(CHARTS) : PAST_A_NO) {
      const { states, sequential } = randomChart(seed, silent);
      for (const state of sequential ? [] : states.filter((id) => !id.startsWith("mc"))) {
        const [finding] = bypasses(seed, [state]);
        // Few runs get as far as a no, where a thread is held before its first answer.
        if (!finding || finding.steps?.length === 1) continue;
        for (let round = 0; round < 4; round++) {
          const { overruled, isOpposed } = await runPastNoes(seed, state, round);
          expect.soft(overruled, `Chart ${seed}: ${state}`).toEqual([]);
          count.runs++;
          count.opposed += Number(isOpposed);
        }
      }
    }
    if (process.env.CHARTS) console.log(count);
    expect(count.opposed).toBeGreaterThan(0);
  },
);
