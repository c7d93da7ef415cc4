import { setImmediate as tick } from "node:timers/promises";
import { memoryStore, type Store } from "@waystate/core";
import { simulatedClock } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import type { Site } from "../crash/caller.js";
import { type Plan, PLAN_NAMES, play } from "../crash/customers.js";
import { judge } from "../crash/invariants.js";
import { moneyWorkflows } from "../crash/workflows.mjs";
import { memoryWorld } from "../crash/world.js";
import { gate } from "../support/gate.js";
import { intercept } from "../support/intercept.js";
import { seeded } from "../support/seeded.js";
import { serve } from "../support/serve.js";

const SEED = process.env.CRASH_SEED ?? 1;
const MAX_PAUSES = 30;
const OUTAGE_CALLS = 4;

interface Fault {
  /** Which commit fails, counting from 1. */
  commit: number;
  when: "before writing" | "after writing";
  /** In an outage, every use of the store fails for a while, or until the server restarts. */
  kind: "a blip" | "an outage" | "an outage and a restart";
}

function faultyStore(fault: Fault) {
  const inner = memoryStore();
  const state = { commits: 0, failures: 0, down: false };
  const lasting = gate();
  function fail(): never {
    state.down = fault.kind !== "a blip";
    if (++state.failures === OUTAGE_CALLS) {
      if (fault.kind === "an outage") state.down = false;
      else void lasting.pass();
    }
    throw new Error("The connection was reset");
  }
  const failing: Store = {
    ...inner,
    async commit(commit) {
      const isChosen = ++state.commits === fault.commit;
      if (isChosen && fault.when === "before writing") fail();
      await inner.commit(commit);
      if (isChosen) fail();
    },
  };
  const store = intercept(failing, (method) => state.down && method !== "close" && fail());
  return { store, state, lasts: lasting.reached };
}

/** Plays one thread on a simulated clock. The seed decides in which order parallel work ends. */
async function simulate(plan: Plan, fault: Fault) {
  const random = seeded(`${SEED}/${plan}`);
  const world = memoryWorld();
  const clock = simulatedClock();
  const { store, state, lasts } = faultyStore(fault);
  const workflows = moneyWorkflows({
    ...world,
    async delay() {
      for (let ticks = random.below(3); ticks > 0; ticks--) await tick();
    },
  });
  const server = await serve(workflows, {
    store,
    clock,
    keepOpenMs: 0,
    onInterrupt: ({ id, threadId }) => world.record({ type: "notified", threadId, id }),
    router: { operatorRole: "operator" },
  });

  let pauses = 0;
  let restarted: Promise<void> | undefined;
  const restart = () =>
    (restarted ??= server.engine
      .close({ runsMs: 0, effectsMs: 0 })
      .then(() => ((state.down = false), server.restart())));
  // A run keeps its outcome and waits for the store, so its customer would wait too.
  void lasts.then(restart);
  const site: Site = {
    world,
    base: () =>
      server.engine
        .idle()
        .then(() => restarted)
        .then(() => server.base),
    async pause() {
      if (++pauses > MAX_PAUSES) throw new Error(`Gave up waiting, with ${JSON.stringify(fault)}`);
      await server.engine.idle();
      if (state.down && fault.kind === "an outage and a restart") await restart();
      await restarted;
      state.down = false;
      await clock.advance(Math.min(50 * 2 ** pauses, 60_000), () => server.engine.idle());
    },
  };
  const thread = { plan, threadId: "thread" };
  await play(site, thread);
  const report = await judge(site, [thread]);
  await server.close();
  return { ...report, struck: state.commits >= fault.commit };
}

describe.each(PLAN_NAMES)("%s", (plan) => {
  test.each(["a blip", "an outage", "an outage and a restart"] as const)(
    "survives %s at each commit in turn, before and after it is written",
    { timeout: 300_000 },
    async (kind) => {
      for (const when of ["before writing", "after writing"] as const) {
        let commit = 0;
        for (let struck = true; struck;) {
          const report = await simulate(plan, { commit: ++commit, when, kind });
          expect(report.violations, `commit ${commit} failed ${when}`).toEqual([]);
          // While the process lives, nobody has to find out what became of a payment.
          const inDoubt = report.releases > 0 || "unknown" in report.ends;
          expect(inDoubt && kind !== "an outage and a restart", `commit ${commit} left a doubt`).toBe(false);
          struck = report.struck;
        }
        expect(commit).toBeGreaterThan(3);
      }
    },
  );
});
