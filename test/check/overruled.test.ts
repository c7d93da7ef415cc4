import { agent, approval, task, tool, workflow, type Workflow } from "@waystate/core";
import { mapEach } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test, vi } from "vitest";
import { type AnyStateMachine, assign, spawnChild } from "xstate";
import { drive } from "../support/drive.js";
import { own } from "../support/organisation.js";
import { chart, final, findings, nest, parallel, paying, tags } from "./chart.js";

const HELD = { paid: 0, code: "APPROVAL_MISSING" };
const PAID = { paid: 1, code: undefined };

/** Each is listed under its name, and asks it as its question. */
const [legal, money, appeal] = ["legal", "money", "appeal"].map((message) => approval({ message }));
const run = vi.fn();
const actors = { legal, money, pay: task({ run }) };
const ask = (src: string, onDone: unknown, onError: unknown = onDone) => ({
  invoke: { src, onDone, onError },
});
const region = (src: string, rest = {}) => nest({ asking: { ...ask(src, "over"), ...rest }, over: final });
const both = parallel({ legal: region("legal"), money: region("money") }, { onDone: "gate" });

// No search can know that this lets a thread through. So the chart is served, and only the engine can stop a thread.
const context = ({ input }) => ({ isUrgent: input.text === "urgent" });
const isUrgent = ({ context }) => context.isUrgent;
const gate = { always: [{ guard: isUrgent, target: "#paying" }, "#declined"] };
const desk = (states: object, more = {}, last: object = paying) =>
  chart({ ...states, gate, paying: last }, { context }, { ...actors, ...more });
const child = (states: object) => chart(states, {}, actors);

/** Takes steps such as "legal:no". Any other is a message. */
async function play(
  machine: AnyStateMachine,
  steps: string,
  { restarts = false, onServed = (): unknown => undefined, next = undefined as Workflow | undefined } = {},
) {
  run.mockClear();
  const thread = await drive(workflow(machine, { name: "flow" }));
  onServed();
  let last = await thread.send("urgent");
  for (const step of steps.split(" ")) {
    if (restarts) await thread.restart();
    const [name, answer] = step.split(":");
    const interrupt = last.interrupts.find(({ message }) => message?.includes(name));
    if (answer) last = await thread[answer === "yes" ? "approve" : "decline"]({ interrupt });
    else if (step === "wait") last = await thread.advance(1000);
    else if (step === "deploy") {
      await thread.restart(next);
      last = await thread.run();
    } else {
      await thread.engine.send({ ...own, event: { type: step } });
      await thread.engine.idle();
      last = await thread.run();
    }
  }
  const { error } = await thread.engine.threads.get(own);
  return { thread, last, end: { paid: run.mock.calls.length, code: error?.code } };
}

const again = nest({
  asking: ask("legal", "answered"),
  answered: { on: { AGAIN: "asking", GO: "over" } },
  over: final,
});
const escalating = nest({ first: ask("legal", "second"), second: ask("money", "over"), over: final });
const acting = nest({ idle: { on: { GO: "gate" } }, gate, paying });
const SIDE_BY_SIDE = {
  held: ["legal:yes money:no", "money:no legal:yes", "legal:no money:yes"],
  paid: ["legal:yes money:yes", "money:yes legal:yes"],
};
const anyOf = { pay: task({ approvedBy: { anyOf: [legal, money] }, run }) };

const CHARTS: Record<string, { machine: AnyStateMachine; held: string[]; paid: string[] }> = {
  "two regions": { machine: desk({ both }), ...SIDE_BY_SIDE },
  "two regions before an approvedBy task": {
    machine: desk({ both }, anyOf, { ...paying, tags: [] }),
    ...SIDE_BY_SIDE,
  },
  "two regions in a child": {
    machine: desk({ first: ask("child", "gate") }, { child: child({ both, gate: final }) }),
    ...SIDE_BY_SIDE,
  },
  "a child in each region": {
    machine: desk(
      { both: parallel({ a: region("a"), b: region("b") }, { onDone: "gate" }) },
      { a: child({ asking: ask("legal", "#paid") }), b: child({ asking: ask("money", "#paid") }) },
    ),
    ...SIDE_BY_SIDE,
  },
  "a region with a deadline": {
    machine: desk({
      both: { ...both, states: { ...both.states, money: region("money", { after: { 1000: "over" } }) } },
    }),
    held: ["legal:yes wait", "wait legal:yes"],
    paid: ["legal:yes money:yes"],
  },
  "an approval that expires": {
    machine: desk({ both }, { money: approval({ message: "money", expiresInMs: 1000 }) }),
    held: ["legal:yes wait", "wait legal:yes"],
    paid: ["legal:yes money:yes"],
  },
  "a third region that acts": {
    machine: chart({ all: parallel({ ...both.states, third: acting }) }, { context }, actors),
    held: ["legal:yes money:no GO", "money:no legal:yes GO", "legal:yes GO"],
    paid: ["legal:yes money:yes GO"],
  },
  "a region that acts on the yes of a state around it": {
    machine: chart(
      { all: parallel({ money: region("money"), third: acting }, ask("legal", {})) },
      { context },
      actors,
    ),
    held: ["legal:yes money:no GO"],
    paid: ["legal:yes money:yes GO"],
  },
  "two approvals of one state": {
    machine: desk({
      first: { invoke: ["legal", "money"].map((src) => ask(src, {}).invoke), on: { GO: "gate" } },
    }),
    held: ["legal:yes money:no GO", "money:no legal:yes GO"],
    paid: ["legal:yes money:yes GO"],
  },
  "a region that asks again": {
    machine: desk({ both: { ...both, states: { ...both.states, legal: again } } }),
    held: ["money:yes legal:yes AGAIN legal:no GO", "money:no legal:no AGAIN legal:yes GO"],
    paid: ["money:yes legal:no AGAIN legal:yes GO"],
  },
  "a region that escalates": {
    machine: desk({
      only: parallel({ escalating }, { onDone: "gate" }),
    }),
    held: ["legal:yes money:no"],
    paid: ["legal:no money:yes"],
  },
  "regions that are asked again": {
    machine: desk({ both: { ...both, onDone: "resting" }, resting: { on: { AGAIN: "both", GO: "gate" } } }),
    held: ["legal:yes money:no AGAIN legal:no money:yes GO"],
    paid: ["legal:yes money:no AGAIN legal:yes money:yes GO"],
  },
  "an appeal after the regions": {
    machine: desk({ both: { ...both, onDone: "appeal" }, appeal: ask("legal", "gate") }),
    held: ["legal:yes money:yes legal:no"],
    paid: ["legal:no money:no legal:yes"],
  },
  "regions, and then one that acts beside one that asks again": {
    machine: chart(
      { both: { ...both, onDone: "next" }, next: parallel({ money: region("money"), third: acting }) },
      { context },
      actors,
    ),
    held: ["legal:yes money:no GO", "legal:yes money:no money:no GO"],
    paid: ["legal:yes money:no money:yes GO", "legal:yes money:yes money:no GO"],
  },
  "regions, and then one that acts beside an appeal": {
    machine: chart(
      { both: { ...both, onDone: "next" }, next: parallel({ appeal: region("appeal"), third: acting }) },
      { context },
      { ...actors, appeal },
    ),
    held: ["legal:yes money:no GO", "legal:yes money:no appeal:no GO"],
    paid: ["legal:yes money:no appeal:yes GO"],
  },
  "regions, and then an approval that the approvedBy task does not name": {
    machine: desk(
      { both: { ...both, onDone: "last" }, last: ask("appeal", "gate") },
      { ...anyOf, appeal },
      { ...paying, tags: [] },
    ),
    held: ["legal:yes money:no appeal:no", "legal:yes money:no appeal:yes"],
    paid: ["legal:yes money:yes appeal:yes"],
  },
  "a region that escalates, before an approvedBy task": {
    machine: desk(
      { only: parallel({ escalating }, { onDone: "last" }), last: ask("appeal", "gate") },
      { ...anyOf, appeal },
      { ...paying, tags: [] },
    ),
    held: ["legal:yes money:no appeal:yes"],
    paid: ["legal:no money:yes appeal:yes", "legal:no money:yes appeal:no"],
  },
  "two approvals of one state, before a tag and its approvedBy task": {
    machine: desk(
      { first: { invoke: ["legal", "money"].map((src) => ask(src, {}).invoke), on: { GO: "gate" } } },
      anyOf,
      { ...paying, tags: "needs-approval:legal" },
    ),
    held: ["legal:yes money:no GO"],
    paid: ["legal:yes money:yes GO"],
  },
  "a yes, and then a child": {
    machine: desk(
      { first: ask("legal", "second"), second: ask("child", "gate") },
      { child: child({ asking: { invoke: { src: "money", onDone: "#paid" } } }) },
    ),
    held: ["legal:yes money:no"],
    paid: ["legal:yes money:yes", "legal:no money:yes"],
  },
  "the child that the tag names": {
    machine: desk(
      { first: ask("child", "gate") },
      { child: child({ first: ask("legal", "second"), second: ask("money", "#paid") }) },
      { ...paying, tags: "needs-approval:child" },
    ),
    held: ["legal:yes money:no"],
    paid: ["legal:no money:yes"],
  },
  "a named tag, whose approval another has followed": {
    machine: desk(
      { only: parallel({ again }, { onDone: "last" }), last: ask("money", "gate") },
      {},
      { ...paying, tags: "needs-approval:legal" },
    ),
    held: ["legal:yes AGAIN legal:no GO money:yes"],
    paid: ["legal:no AGAIN legal:yes GO money:no"],
  },
  "a spawned child": {
    machine: desk(
      {
        first: { ...ask("legal", "idle"), entry: spawnChild("child", { id: "aside" }) },
        idle: { on: { GO: "gate" } },
      },
      { child: child({ asking: ask("money", "#paid") }) },
    ),
    held: ["legal:yes money:no GO", "money:yes legal:no GO"],
    paid: ["legal:yes money:yes GO"],
  },
  "one child twice, of which the second asks after the first has had its no": {
    machine: desk(
      { first: { invoke: [ask("child", {}).invoke, ask("child", {}).invoke], on: { GO: "gate" } } },
      { child: child({ idle: { on: { NEXT: "asking" } }, asking: ask("legal", "#paid") }) },
    ),
    held: ["NEXT legal:no NEXT legal:yes GO"],
    paid: ["NEXT legal:yes NEXT legal:yes GO"],
  },
};

describe.each(Object.entries(CHARTS))("a guard that lets a no through: %s", (_, { machine, held, paid }) => {
  test("gets a warning", () => {
    expect(findings("approval-bypass", machine)).toMatchObject([{ severity: "warning" }]);
  });

  const cases = [
    ...held.map((steps) => [steps, HELD] as const),
    ...paid.map((steps) => [steps, PAID] as const),
  ];
  test.each(cases)("%s, with and without restarts, ends as %j", async (steps, end) => {
    for (const restarts of [false, true]) expect((await play(machine, steps, { restarts })).end).toEqual(end);
  });
});

test("the error names the approval", async () => {
  expect((await play(desk({ both }), "legal:no money:yes")).last.error?.message).toContain(
    'The state "paying" needs a yes, and the approval in "both.legal.asking" has not said yes.',
  );
});

test("the error names a child that was spawned", async () => {
  const { thread } = await play(CHARTS["a spawned child"].machine, "legal:yes money:no GO");
  expect((await thread.engine.threads.get(own)).error?.message).toContain(
    'the approval "child" has not said yes.',
  );
});

test("a fork keeps the no", async () => {
  const { thread } = await play(desk({ both }), "legal:no");
  const copy = await thread.engine.threads.fork(own);
  const [interrupt] = (await thread.run(copy)).interrupts;
  const resume = [{ interruptId: interrupt.id, status: "resolved", payload: { approved: true } }];
  expect((await thread.run({ ...copy, resume })).error?.code).toBe("APPROVAL_MISSING");
});

test("a no that a proved chart has taken counts under the next, which is not proved", async () => {
  const strict = nest({ asking: ask("legal", "yes", "over"), over: {}, yes: final });
  const before = desk({
    both: { ...both, states: { legal: strict, money: region("money", ask("money", "over", "#declined")) } },
  });
  expect(findings("approval-bypass", before)).toEqual([]);
  const { thread } = await play(before, "legal:no");
  await thread.restart(workflow(desk({ both }), { name: "flow" }));
  const [interrupt] = (await thread.run()).interrupts;
  expect((await thread.approve({ interrupt })).error?.code).toBe("APPROVAL_MISSING");
});

test("a no to an approvedBy task counts after a deploy has renamed its approval", async () => {
  const named = (name: string) =>
    chart(
      {
        both: { ...both, states: { ...both.states, legal: region(name) } },
        gate,
        paying: { ...paying, tags: [] },
      },
      { context },
      { [name]: legal, money, ...anyOf },
    );
  const next = workflow(named("counsel"), { name: "flow" });
  expect((await play(named("legal"), "legal:no deploy money:yes", { next })).end).toEqual(HELD);
});

test.each([
  ["no", HELD],
  ["yes", PAID],
])("a migration that drops a child after its %s ends as %j", async (answer, end) => {
  const machine = desk(
    { first: ask("legal", "second"), second: ask("child", "idle"), idle: { on: { GO: "gate" } } },
    { child: child({ asking: ask("money", "after"), after: { on: { END: "#paid" } } }) },
  );
  const next = workflow(machine, { name: "flow", version: 2, migrate: () => ({ value: "idle" }) });
  expect((await play(machine, `legal:yes money:${answer} deploy GO`, { next })).end).toEqual(end);
});

const askingAgain = { ...both, states: { ...both.states, legal: again } };
const threeRegions = parallel({ ...both.states, third: acting });
test.each([
  ["legal:no deploy money:yes GO", HELD, (name) => desk({ [name]: askingAgain })],
  ["legal:no deploy money:yes AGAIN legal:yes GO", PAID, (name) => desk({ [name]: askingAgain })],
  ["legal:yes money:no deploy GO", HELD, (name) => chart({ [name]: threeRegions }, { context }, actors)],
  ["legal:yes money:yes deploy GO", PAID, (name) => chart({ [name]: threeRegions }, { context }, actors)],
])("where a migration renames the parallel state, %s ends as %j", async (steps, end, named) => {
  const next = workflow(named("reviews"), {
    name: "flow",
    version: 2,
    migrate: ({ value }) => ({ value: { reviews: (value as { both: object }).both } }) as never,
  });
  expect((await play(named("both"), steps, { next })).end).toEqual(end);
});

test.each([
  ["a tag", {}, paying],
  ["an approvedBy task", anyOf, { ...paying, tags: [] }],
])(
  "where the search can see the way past a no to %s, it refuses the chart and shows it",
  async (_, more, last) => {
    let needed = 1;
    const counting = { target: "over", actions: assign({ yeses: ({ context }) => context.yeses + 1 }) };
    const voting = (src: string) => region(src, ask(src, counting, "over"));
    const machine = chart(
      {
        both: parallel({ legal: voting("legal"), money: voting("money") }, { onDone: "gate" }),
        gate: { always: [{ guard: ({ context }) => context.yeses >= needed, target: "paying" }, "declined"] },
        paying: last,
      },
      { context: { yeses: 0 } },
      { ...actors, ...more },
    );
    const [finding] = findings("approval-bypass", machine);
    expect(finding).toMatchObject({
      severity: "error",
      message: expect.stringContaining("has not said yes"),
    });
    expect(finding.steps.map(({ type }) => type).sort()).toEqual(["no", "start", "yes"]);
    await expect(drive(machine)).rejects.toThrow("The steps: ");

    // Under this setting the search finds nothing, and the engine starts.
    needed = 2;
    expect(findings("approval-bypass", machine)).toEqual([]);
    const steps = finding.steps.slice(1).map(({ type, text }) => `${/"(\w+)"/.exec(text)[1]}:${type}`);
    expect((await play(machine, steps.join(" "), { onServed: () => (needed = 1) })).end).toEqual(HELD);
  },
);

test("regions that note their answers in a flag, which keeps every no out, have no finding", async () => {
  const noting = (src: string) =>
    region(src, ask(src, "over", { target: "over", actions: assign({ isRefused: true }) }));
  const machine = chart(
    {
      both: parallel({ legal: noting("legal"), money: noting("money") }, { onDone: "gate" }),
      gate: { always: [{ guard: ({ context }) => !context.isRefused, target: "paying" }, "declined"] },
      paying,
    },
    { context: { isRefused: false } },
    actors,
  );
  expect(findings("approval-bypass", machine)).toEqual([]);
  expect((await play(machine, "legal:yes money:yes")).end).toEqual(PAID);
});

describe("a no does not stand against", () => {
  const either = parallel({
    legal: nest({ asking: ask("legal", "cleared", "over"), cleared: { on: { GO: "#paying" } }, over: {} }),
    money: nest({ asking: ask("money", "#paying", "over"), over: {} }),
  });
  const ownFate = (src: string) =>
    nest({
      asking: ask(src, "gate"),
      gate: { on: { [src]: { guard: isUrgent, target: "paying" } } },
      paying: { tags, invoke: { src: "pay" } },
    });
  const clerk = () =>
    agent({
      name: "clerk",
      model: scriptedModel([{ toolCalls: [{ name: "money", args: {} }] }, "Declined."]),
      tools: { money: tool({ description: "Mails", needsApproval: true, run() {} }) },
    });
  const between = (src: unknown) => ({
    first: ask("legal", "second"),
    second: { invoke: { src, input: ["item"], onDone: "gate", onError: "gate" } },
  });

  test.each(
    Object.entries({
      "a proved chart in which one of two approvers is enough": [
        chart({ either, paying }, {}, actors),
        "legal:yes money:no GO",
      ],
      "a proved chart that goes on after a child's no": [
        desk(
          { ...between("child"), first: ask("legal", "second", "#declined") },
          { child: child({ asking: ask("money", "#paid") }) },
        ),
        "legal:yes money:no",
      ],
      "the yes of a child that is proved to end with one": [
        desk(
          { first: ask("child", "gate") },
          { child: child({ either, paying: { id: "paying", ...final } }) },
        ),
        "legal:no money:yes",
      ],
      "a region that acts on a yes of its own": [
        chart({ all: parallel({ a: ownFate("legal"), b: ownFate("money") }) }, { context }, actors),
        "legal:yes money:no legal",
      ],
      "the yes before an agent, whose call was declined": [
        desk({ ...between("clerk"), second: ask("clerk", "gate") }, { clerk: clerk() }),
        "legal:yes money:no",
      ],
      "the yes before a mapEach, whose item was declined": [
        desk(between("each"), {
          each: mapEach({ name: "each", agent: child({ asking: ask("money", "#paid") }) }),
        }),
        "legal:yes money:no",
      ],
      "an approvedBy task whose yes was followed by a no to something else": [
        desk({ first: ask("legal", "second"), second: ask("money", "gate") }, anyOf, { ...paying, tags: [] }),
        "legal:yes money:no",
      ],
    } satisfies Record<string, [AnyStateMachine, string]>),
  )("%s", async (_, [machine, steps]) => expect((await play(machine, steps)).end).toEqual(PAID));
});
