import {
  approval,
  ask,
  type Chart,
  chartOf,
  type ChartState,
  type Transition,
  workflow,
} from "@waystate/core";
import { harness, type Harness, type RunResult } from "@waystate/testing";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { type AnyStateMachine, createMachine, spawnChild } from "xstate";
import { z } from "zod";
import { descentOf, invokesOf, type Listing } from "../../apps/studio/src/page/chart/descent.js";
import { movesOf, trailOf, valuesAfter } from "../../apps/studio/src/page/chart/trail.js";
import { EVENTS, randomChart, seeded } from "../check/random-chart.js";
import { drive } from "../support/drive.js";
import { machineOf, shapes } from "../support/random-machine.js";
import { witness } from "./witness.js";

const SEED = Number(process.env.SEED ?? 1);
const runs = (count: number) => ({ seed: SEED, numRuns: count * Number(process.env.RUNS ?? 1) });
const events = Object.fromEntries(EVENTS.map((type) => [type, z.object({})]));
const blocks = { approval: approval(), work: ask({ schema: z.string(), message: "Go on?" }) };

async function stepsOf({ engine }: Harness, threadId = "thread") {
  const ref = { workflow: "flow", threadId, identity: { user: "tester" } };
  const steps: Transition[] = [];
  for (let cursor: string | undefined, more = true; more; more = cursor !== undefined) {
    const { items, next } = await engine.threads.history({ ...ref, cursor });
    steps.push(...items.flatMap(({ transitions }) => transitions));
    cursor = next;
  }
  return steps;
}

/** What the Studio lights in every chart that can be opened, for each copy of a machine. */
function litIn(chart: Chart, steps: Transition[], path: Listing[] = []): [string, string[]][] {
  const descent = descentOf(chart, path);
  const { machine } = descent;
  const moves = movesOf(steps, descent);
  const starts = (state: ChartState): unknown[] => [state.initial, ...state.states.flatMap(starts)];
  const own = [...new Set(moves.map(({ place }) => place))].map((place): [string, string[]] => {
    const ofCopy = moves.filter((move) => move.place === place);
    const names = trailOf(machine, ofCopy).taken.flatMap(
      ({ description, source }) =>
        description ?? (starts(machine.root).includes(source) ? [] : `default of ${source}`),
    );
    return [place, names];
  });
  const children = [...invokesOf(machine.root), ...machine.spawns].filter(
    (actor) => actor.machine !== undefined,
  );
  return [...own, ...children.flatMap((actor) => litIn(chart, steps, [...path, actor]))];
}

const filled = (logs: Iterable<[string, string[]]>) =>
  Object.fromEntries([...logs].filter(([, log]) => log.length > 0));

/** Plays at random, with restarts and a fork, and compares after each turn. Returns how many transitions were lit. */
async function play(machine: AnyStateMachine, random: () => number) {
  const logs = witness(machine);
  const flow = workflow(machine, { name: "flow", events, budget: { transitions: 300 } });
  const chart = chartOf(flow);
  const thread = await harness(flow);
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  let threadId = "thread";
  let lit = 0;

  async function turn({ interrupts }: RunResult) {
    const interrupt = pick(interrupts);
    if (random() < 0.2) await thread.restart();
    if (threadId === "thread" && random() < 0.15) {
      // The original's timers would go on writing to the logs.
      const ref = { workflow: "flow", threadId, identity: { user: "tester" } };
      const forked = await thread.engine.threads.fork(ref).catch(() => undefined);
      if (forked) {
        await thread.engine.threads.delete(ref);
        ({ threadId } = forked);
        for (const log of logs.values()) log.length = 0;
        return thread.run({ threadId });
      }
    }
    if (interrupt && random() < 0.6) {
      const payload = interrupt.reason === "input_required" ? "on" : { approved: random() < 0.6 };
      return thread.run({ threadId, resume: [{ interruptId: interrupt.id, status: "resolved", payload }] });
    }
    if (random() < 0.7) return thread.run({ threadId, forwardedProps: { event: { type: pick(EVENTS) } } });
    await thread.clock.advance(300_000, () => thread.engine.idle());
    return thread.run({ threadId });
  }

  try {
    let run = await thread.send("go");
    // A move that fails is taken back, though its actions have run.
    for (let turns = 0; turns < 10 && thread.errors.length === 0; turns++) {
      const trails = filled(litIn(chart, await stepsOf(thread, threadId)));
      expect(trails).toEqual(filled(logs));
      lit = Math.max(lit, Object.values(trails).flat().length);
      if (run.state.$machine?.status === "done") break;
      run = await turn(run);
    }
  } finally {
    await thread.close();
  }
  return lit;
}

test("on tangled machines, spawned under any ids, the trail is the transitions whose actions ran", async () => {
  // XState warns of each timer that outlives a machine that has failed.
  vi.mocked(console.warn).mockImplementation(() => {});
  const id = fc.oneof(
    fc.constantFrom("a", "a/b", "a.b", "one", "two", "a/shared"),
    fc.string({ minLength: 1 }),
  );
  const spawns = fc.uniqueArray(fc.tuple(id, fc.constantFrom("one", "two")), {
    maxLength: 3,
    selector: ([key]) => key,
  });
  let lit = 0;
  const property = fc.asyncProperty(fc.nat(), fc.oneof(fc.constant([]), spawns), async (seed, spawns) => {
    const random = seeded(~seed);
    const chartFor = (n: number) =>
      randomChart(n, { ...blocks, coin: () => random() < 0.45, entered() {} }).machine;
    const entry = spawns.map(([id, src]) => spawnChild(src, { id }));
    const actors = { one: chartFor(seed), two: chartFor(seed + 1) };
    lit += await play(entry.length > 0 ? createMachine({ entry }, { actors }) : actors.one, random);
  });
  await fc.assert(property, runs(70));
  expect(lit).toBeGreaterThan(200);
});

test("so it is on machines of agents, tasks, timers and pauses", async () => {
  let lit = 0;
  const property = fc.asyncProperty(shapes, fc.nat(), async (shape, seed) => {
    lit += await play(machineOf(shape, { plain: false, effects: [] }), seeded(seed));
  });
  await fc.assert(property, runs(15));
  expect(lit).toBeGreaterThan(50);
});

test("a history state that its parent starts in reports its default until it has a record", async () => {
  const resumed = { initial: "back", states: { back: { type: "history", target: "a" }, a: {} } } as const;
  const thread = await drive(
    createMachine({
      initial: "one",
      states: {
        one: { ...resumed, on: { "user.message": "two" } },
        two: { ...resumed, on: { "user.message": "one" } },
      },
    }),
  );
  for (const text of ["start", "there", "back"]) await thread.send(text);
  expect((await stepsOf(thread)).flatMap(({ taken = [] }) => taken.map(({ from }) => from))).toEqual([
    "one.back",
    "one",
    "two.back",
    "two",
  ]);
});

test("history from the first format lights states and no arrow", () => {
  const machine = createMachine({ id: "m", initial: "a", states: { a: { on: { go: "b" } }, b: {}, c: {} } });
  const descent = descentOf(chartOf(workflow(machine)), []);
  const steps = [
    { event: "xstate.init", value: "a" },
    { machine: "child", event: "xstate.init", value: "c" },
    { event: "go", value: "b" },
  ];
  const trail = trailOf(descent.machine, movesOf(steps, descent));
  expect(trail).toEqual({ states: new Set(["", "a", "b"]), taken: [], latest: [] });
});

test("while moves are played, a copy is lit where it then stood, and not before it starts or after it ends", () => {
  const move = (place: string, value: string) => ({ place, value, event: "go" });
  const running = new Map(["behind", "unborn", "forked"].map((place) => [place, { value: `${place} now` }]));
  const shown = [move("behind", "behind then"), move("ended", "end"), move("ending", "ending then")];
  const pending = [move("behind", "behind now"), move("unborn", "unborn now"), move("ending", "end")];
  expect(valuesAfter(shown, pending, running)).toEqual(["behind then", "forked now", "ending then"]);
});
