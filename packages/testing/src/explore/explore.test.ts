import {
  agent,
  approval,
  ask,
  childThread,
  decide,
  task,
  tool,
  WaystateError,
  workflow,
} from "@waystate/core";
import { describe, expect, test } from "vitest";
import { assign, fromCallback, fromPromise, setup } from "xstate";
import { z } from "zod";
import { chart, DAY, forbidden, model, payments, search } from "./explore.fixture.js";
import { explore } from "./explore.js";
import type { ExploreOptions, ExploreProgress } from "./options.js";

describe("the report", () => {
  test("has the shortest steps to a broken invariant, in words", async () => {
    const { failure } = await explore({ setup: payments("resting"), start: "go" });
    expect(failure).toMatchObject({ kind: "invariant", error: { message: "The invariant does not hold." } });
    expect(failure?.steps).toEqual([
      'the owner writes: "go"',
      "the owner approves review",
      "pay acts, and then fails",
      "1 minute passes",
      "pay runs",
    ]);
  });

  test("lists the states and transitions that no run reached", async () => {
    expect(await explore({ setup: payments("#w.byHand"), runs: 40 })).toEqual({
      seed: 1,
      runs: 40,
      failure: undefined,
      unvisited: ["paying.resting"],
      untaken: ["paying.resting: after 1min → paying.trying"],
      notes: [],
    });
  });

  test("is the same for the same seed, and so is every run", async () => {
    async function runsOf(seed: number) {
      const seen: string[] = [];
      const child = workflow(
        chart(
          { review: approval() },
          { asking: { invoke: { src: "review", onDone: "done", onError: "done" } } },
          "child",
        ),
      );
      const actors = { child: childThread(child), writer: agent({ name: "writer", model }) };
      const machine = chart(actors, {
        working: {
          invoke: [{ src: "child" }, { src: "child" }, { src: "writer" }],
          after: { [DAY]: "done" },
        },
      });
      const report = await search(machine, { seed, runs: 15 }, ({ steps }) => void seen.push(steps.join()));
      return { report, seen };
    }
    const [first, again, other] = [await runsOf(7), await runsOf(7), await runsOf(8)];
    expect(again).toEqual(first);
    expect(other.seen).not.toEqual(first.seen);
  });

  test("lists none of an agent's own transitions", async () => {
    const report = await explore({
      runs: 10,
      setup: () => ({ workflow: workflow(agent({ name: "a", model })) }),
    });
    expect(report).toMatchObject({ failure: undefined, unvisited: [], untaken: [] });
  });

  test("names the states of a child thread and a nested machine by whose they are", async () => {
    const never = { first: { always: "done" }, never: {} };
    const actors = {
      child: childThread(workflow(chart({}, never, "child"))),
      inner: chart({}, never, "inner"),
    };
    const machine = chart(actors, {
      a: { invoke: { src: "child", onDone: "b" } },
      b: { invoke: { src: "inner", onDone: "done" } },
    });
    expect((await search(machine, { runs: 3 })).unvisited).toEqual(["inner/never", "child/never"]);
  });
});

describe("it chooses", () => {
  test("the people that a rule names, up to a quorum", async () => {
    const review = approval({ approvers: { roles: ["finance"], users: ["cfo"], count: 2 } });
    const machine = chart(
      { review },
      { asking: { invoke: { src: "review", onDone: "bad", onError: "done" } }, bad: {} },
    );
    const { failure } = await search(machine);
    expect(failure?.steps.slice(1)).toEqual(
      Array(2).fill(expect.stringMatching(/^(finance-\d|cfo) approves review$/)),
    );
  });

  test("edits that hit a guard's threshold", async () => {
    const review = approval({ data: z.object({ id: z.string(), amount: z.int() }), editable: ["amount"] });
    const machine = setup({ actors: { review } }).createMachine({
      id: "w",
      initial: "asking",
      states: {
        asking: {
          invoke: {
            src: "review",
            input: { id: "a", amount: 5 },
            onDone: [
              { guard: ({ event }) => event.output.data.amount < 7_319, target: "done" },
              { guard: ({ event }) => event.output.data.amount > 7_319, target: "done" },
            ],
            onError: "done",
          },
        },
        done: { type: "final" },
      },
    });
    expect((await search(machine)).failure?.steps.at(-1)).toBe(
      'the owner approves review with an edit: {"amount":7319}',
    );
  });

  test("answers, events and inputs from their schemas", async () => {
    const size = ask({
      message: "Which?",
      schema: z.object({ size: z.enum(["s", "m", "xl"]), mail: z.email() }),
    });
    const machine = setup({ types: { input: {} as { code: string } }, actors: { size } }).createMachine({
      id: "w",
      initial: "asking",
      states: {
        asking: {
          invoke: {
            src: "size",
            onDone: [{ guard: ({ event }) => event.output.size === "xl", target: "waiting" }, "done"],
            onError: "done",
          },
        },
        waiting: {
          on: { shipped: [{ guard: ({ event }) => event.parcels.length > 2, target: "bad" }, "done"] },
        },
        bad: {},
        done: { type: "final" },
      },
    });
    const served = workflow(machine, {
      input: z.object({ code: z.string().regex(/^[A-Z]{2}-\d{3}$/) }),
      events: { shipped: z.object({ parcels: z.array(z.object({ kg: z.number().min(1).max(30) })) }) },
    });
    const { failure } = await explore({ setup: () => ({ workflow: served }) });
    expect(failure?.steps).toEqual([
      expect.stringMatching(/^the thread starts: \{"input":\{"code":"[A-Z]{2}-\d{3}"\}\}$/),
      expect.stringMatching(/^the owner answers size: \{"size":"xl"/),
      expect.stringMatching(/^the event shipped arrives: /),
    ]);
  });

  test("messages with the words that a guard looks for, and edits of the state", async () => {
    const guard = ({ event }: { event: { text: string } }) => /cancel my order/i.test(event.text);
    const machine = chart(
      {},
      {
        talking: { on: { "user.message": { guard, target: "editing" } } },
        editing: {
          always: {
            guard: ({ context }: { context: { seats: number } }) => context.seats === 9,
            target: "bad",
          },
        },
        bad: {},
      },
    );
    const served = workflow(machine, { editable: { seats: z.int().min(1).max(9).default(1) } });
    const { failure } = await explore({ start: "Hello", setup: () => ({ workflow: served }) });
    expect(failure?.steps.slice(1)).toContain('the owner writes: "cancel my order"');
    expect(failure?.steps.slice(1)).toContain('the owner edits the state: {"seats":9}');
  });

  test("the events that only the application sends, once it has their schemas", async () => {
    const machine = chart({}, { waiting: { on: { settled: "bad" } }, bad: {} });
    expect(await search(machine, { runs: 5 })).toMatchObject({
      failure: undefined,
      notes: [expect.stringContaining('waits for the event "settled"')],
    });
    const { failure } = await search(machine, { events: { settled: z.object({}) } });
    expect(failure?.steps.at(-1)).toBe("the event settled arrives: {}");
  });

  test("the events that a child thread declares", async () => {
    const child = workflow(chart({}, { waiting: { on: { settled: "bad" } }, bad: {} }, "child"), {
      events: { settled: z.object({}) },
    });
    const { failure } = await search(
      chart({ child: childThread(child) }, { a: { invoke: { src: "child", onDone: "done" } } }),
    );
    expect(failure?.steps.slice(1)).toEqual(["the event settled arrives: {}"]);
  });

  test("a model's decisions, its tool calls and the client's results", async () => {
    const sent: string[] = [];
    const send = tool({
      description: "Send",
      input: z.object({ to: z.email() }),
      needsApproval: true,
      run: ({ input }) => sent.push(input.to),
    });
    const actors = {
      route: decide({ model, events: { HELP: "Help", DROP: "Drop" } }),
      helper: agent({ name: "helper", model, tools: { send } }),
    };
    const machine = chart(actors, {
      routing: { invoke: { src: "route" }, on: { HELP: "helping", DROP: "done" } },
      helping: { invoke: { src: "helper", onDone: "done" } },
    });
    const seen = new Set<string>();
    const frontendTools = [
      { name: "confetti", description: "Celebrate", parameters: { type: "object", properties: {} } },
    ];
    const report = await search(
      machine,
      { runs: 60, frontendTools },
      ({ steps }) => void seen.add(steps.at(-1)?.split(":")[0] ?? ""),
    );
    expect(report).toMatchObject({ failure: undefined, unvisited: [] });
    expect([...seen]).toEqual(
      expect.arrayContaining([
        "route chooses DROP",
        "the owner declines send",
        "send runs",
        "the client runs confetti",
        "the model of helper fails",
      ]),
    );
    expect(sent[0]).toMatch(/@example/);
  });

  test("the order in which effects end", async () => {
    const done: string[] = [];
    const step = (name: string) => task({ readOnly: true, run: () => void done.push(name) });
    const machine = chart(
      { reserve: step("reserve"), ship: step("ship") },
      { both: { invoke: [{ src: "reserve" }, { src: "ship" }], after: { [DAY]: "done" } } },
    );
    const { failure } = await explore({
      setup: () => (done.splice(0), { workflow: workflow(machine), invariant: () => done[0] !== "ship" }),
    });
    expect(failure?.steps.slice(1)).toEqual(["ship runs"]);
  });

  test("an operator's release of a held thread, true to what has happened", async () => {
    const seen = new Set<string>();
    const report = await explore({
      runs: 80,
      setup() {
        const { workflow: served, invariant } = payments(undefined)();
        return { workflow: served, invariant: ({ steps }) => (seen.add(steps.at(-1) ?? ""), invariant()) };
      },
    });
    expect(report.failure).toBeUndefined();
    expect([...seen]).toEqual(
      expect.arrayContaining([
        "an operator enters the result of pay",
        "an operator has pay run again",
        "an operator fails pay",
        "the server crashes and restarts",
      ]),
    );
  });

  test("enough laps of a loop to reach its limit", async () => {
    const poll = task({ readOnly: true, run: () => false });
    const machine = setup({ actors: { poll } }).createMachine({
      id: "w",
      context: { tries: 0 },
      initial: "polling",
      states: {
        polling: {
          entry: assign({ tries: ({ context }) => context.tries + 1 }),
          invoke: { src: "poll", onDone: "resting" },
        },
        resting: {
          after: { 5000: [{ guard: ({ context }) => context.tries < 10, target: "polling" }, "givenUp"] },
        },
        givenUp: {},
      },
    });
    expect((await search(machine)).failure?.steps).toHaveLength(21);
  });
});

describe("with stand-ins", () => {
  const Receipt = z.object({ status: z.enum(["paid", "pending"]) });

  test("nothing of the author's runs, and a result comes from its output schema", async () => {
    const actors = {
      helper: agent({
        name: "helper",
        model,
        tools: { send: tool({ description: "Send", run: forbidden, reconcile: forbidden }) },
      }),
      fetch: fromPromise(forbidden),
      listen: fromCallback(forbidden),
      pay: task({ output: Receipt, run: forbidden, reconcile: forbidden }),
    };
    const guard = ({ event }: { event: { output: z.infer<typeof Receipt> } }) =>
      event.output.status === "pending";
    const machine = chart(actors, {
      helping: { invoke: { src: "helper", onDone: "fetching" } },
      fetching: { invoke: [{ src: "fetch", onDone: "paying" }, { src: "listen" }] },
      paying: { invoke: { src: "pay", onDone: [{ guard, target: "pending" }, "done"] } },
      pending: { type: "final" },
    });
    expect(await search(machine, { standIns: true, runs: 100 })).toMatchObject({
      failure: undefined,
      unvisited: [],
      notes: [expect.stringContaining('"listen" is a callback')],
    });
    expect(forbidden).not.toHaveBeenCalled();
  });

  test("an error after a guessed result is a note, and no failure", async () => {
    const actions = assign({ total: ({ event }) => event.output.lines.items[0].price });
    const machine = chart(
      { load: task({ run: forbidden }) },
      { loading: { invoke: { src: "load", onDone: { target: "done", actions } } } },
    );
    const { failure, notes } = await search(machine, { standIns: true, runs: 20 });
    expect(failure).toBeUndefined();
    expect(notes).toEqual(
      expect.arrayContaining([
        expect.stringContaining('reads the result of "load", which has no output schema'),
        expect.stringContaining("were given up"),
      ]),
    );
  });

  test("an error after a result that nothing reads is a failure", async () => {
    const entry = () => JSON.parse("{");
    const machine = chart(
      { pay: task({ run: forbidden }) },
      { paying: { invoke: { src: "pay", onDone: "paid" } }, paid: { entry } },
    );
    expect((await search(machine, { standIns: true })).failure).toMatchObject({
      kind: "error",
      steps: [expect.any(String), "pay runs"],
    });
  });

  test("a second payment on one yes is found", async () => {
    const { failure } = await explore({ standIns: true, setup: payments("resting", { run: forbidden }) });
    expect(failure?.kind).toBe("repeat");
  });
});

describe("the search", () => {
  test("awaits setup, the invariant and cleanup, and reports its progress until it is aborted", async () => {
    const [controller, progress, calls] = [new AbortController(), [] as ExploreProgress[], [] as string[]];
    const { runs } = await explore({
      async setup() {
        calls.push("setup");
        return {
          ...payments("#w.byHand")(),
          invariant: async () => true,
          cleanup: async () => calls.push("cleanup"),
        };
      },
      signal: controller.signal,
      onProgress: (each) => (progress.push(each) === 2 ? controller.abort() : undefined),
    });
    expect(runs).toBe(2);
    expect(calls).toEqual(["setup", "cleanup", "setup", "cleanup"]);
    expect(progress[1]).toEqual({
      run: 2,
      runs: 500,
      states: 8,
      visited: expect.any(Number),
      shrinking: false,
    });
  });

  test("keeps what an invariant throws as the cause", async () => {
    const thrown = new Error("The books are off");
    const { failure } = await search(chart({}, {}), {}, () => Promise.reject(thrown));
    expect(failure?.error).toMatchObject({
      message: "The invariant does not hold: The books are off.",
      cause: thrown,
    });
  });

  test("goes on past a task that never returns, and waits for one that is slow", async () => {
    const slow = task({ run: () => new Promise((resolve) => setTimeout(resolve, 3)) });
    const machine = chart(
      { slow, hang: task({ run: () => new Promise(() => {}) }) },
      {
        first: { invoke: { src: "slow", onDone: "second", onError: "done" } },
        second: { invoke: { src: "hang", onDone: "never", onError: "done" } },
        never: {},
      },
    );
    expect(await search(machine, { runs: 40, patienceMs: 100 })).toMatchObject({
      failure: undefined,
      unvisited: ["never"],
      notes: [expect.stringContaining('"hang" did not return')],
    });
  });

  test("ends on a machine that works for ever", async () => {
    const machine = chart(
      { tick: task({ readOnly: true, run() {} }) },
      {
        ticking: { invoke: { src: "tick", onDone: "resting" } },
        resting: { after: { 1: "ticking" } },
      },
    );
    expect(await search(machine, { runs: 20 })).toMatchObject({ runs: 20, failure: undefined });
  });

  test("says which step it found no value for", async () => {
    const code = ask({
      message: "Code?",
      schema: z.string().refine((text) => text.length === 17, "Wrong code"),
    });
    const machine = chart(
      { code },
      { asking: { invoke: { src: "code", onDone: "open", onError: "done" } }, open: { type: "final" } },
    );
    expect((await search(machine, { runs: 10 })).notes).toEqual([
      expect.stringMatching(/"the owner answers code".*Wrong code/),
    ]);
    expect(await search(machine, { runs: 20, values: ["open-sesame-12345"] })).toMatchObject({
      notes: [],
      unvisited: [],
    });
  });

  const served = workflow(chart({}, {}), { input: z.object({ id: z.string() }) });
  test.each<[object, string]>([
    [{ setup: undefined }, 'The option "setup" of explore() must be a function'],
    [{ run: 5 }, 'Did you mean "runs"?'],
    [{ runs: 0 }, "whole number from 1 up"],
    [{ seed: 0.5 }, "must be a whole number"],
    [{ start: " " }, 'does not take the option "start" of explore(). message: expected a text'],
    [{ start: { input: { id: 7 } } }, 'does not take the option "start" of explore(). input.id'],
    [{ setup: () => served }, "setup() must return an object, such as { workflow, invariant }"],
    [{ setup: () => ({ workflow: served.machine }) }, "must be what workflow() returns"],
    [{ setup: () => ({ workflow: served, invarient: () => true }) }, 'Did you mean "invariant"?'],
    [{ setup: () => Promise.reject(new WaystateError("INTERNAL", "No database")) }, "No database"],
    [
      { setup: () => ({ workflow: workflow(chart({}, { paying: { tags: "needs-approval" } })) }) },
      "can act without approval",
    ],
  ])("refuses %j", async (options, message) => {
    await expect(
      explore({ setup: () => ({ workflow: served }), ...options } as ExploreOptions),
    ).rejects.toThrow(message);
  });
});
