import { agent, chartOf, checkWorkflow, task, tool, workflow } from "@waystate/core";
import { concurrent, groupChat, handoff, magentic, mapEach, sequential } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { type AnyStateNode, createMachine, StateMachine } from "xstate";

const named = (name: string, options = {}) => agent({ name, model: scriptedModel([]), ...options });
const [a, b, c] = [named("a"), named("b"), named("c")];
const base = { name: "p", agents: [a, b] };
const machine = createMachine({ id: "m" });

const statesOf = (node: AnyStateNode): string[] =>
  Object.values(node.states).flatMap((state) =>
    Object.keys(state.states).length > 0 ? statesOf(state) : state.path.join("."),
  );

// Stored threads are in these states, so a change here needs a new format number.
test.each([
  [sequential({ ...base, review: ["a"] }), "a b"],
  [
    concurrent(base),
    "running.a.queued running.a.working running.a.done running.a.failed running.b.queued running.b.working running.b.done running.b.failed aggregating",
  ],
  [mapEach({ name: "p", agent: a }), "starting listing running aggregating"],
  [handoff(base), "a.routing a.working a.waiting b.routing b.working b.waiting"],
  [groupChat({ ...base, manager: c }), "choosing consulting a b"],
  [
    magentic({ ...base, manager: c, reviewPlan: true }),
    "planning reviewingPlan revising assessing routing replanning a b answering",
  ],
])("a pattern is an XState machine with readable states and guards (%#)", (pattern, states) => {
  expect(pattern).toBeInstanceOf(StateMachine);
  expect(statesOf(pattern.root).join(" ")).toBe(`${states} done declined`);
  const transitions = chartOf(workflow(pattern))
    .machines.filter(({ kind }) => kind === "machine")
    .flatMap((chart) => chart.transitions);
  expect(transitions.filter(({ guard, description }) => guard === "" && !description)).toEqual([]);
  expect(checkWorkflow(workflow(pattern))).toEqual([]);
});

test.each<[(options: never) => unknown, object, string]>([
  [sequential, { name: "" }, "A pattern needs a name."],
  [sequential, { agents: [] }, 'The pattern "p" needs a list of at least one participant in "agents".'],
  [sequential, { agents: [named("__proto__")] }, "Rename that participant."],
  [sequential, { agents: { a, b } }, "needs a list of at least one participant"],
  [
    sequential,
    { agents: [a, undefined] },
    "has a participant that is not an agent, a pattern or a workflow.",
  ],
  [sequential, { agents: [task({ run() {} })] }, "is not a machine. Invoke it from one."],
  [sequential, { agents: [createMachine({})] }, "without a name. Give that machine an id."],
  [
    sequential,
    { agents: [named("x y"), named("x.y")] },
    'cannot tell its participants "x y" and "x.y" apart.',
  ],
  [sequential, { agents: [named("done")] }, 'uses the name "done" itself.'],
  [sequential, { pass: "all" }, 'The option "pass" of the pattern "p" must be'],
  [sequential, { show: "last" }, 'has "last" in "show". Use one of "all", "result".'],
  [sequential, { show: ["z"] }, 'has "z" in "show". Use one of "a", "b".'],
  [sequential, { show: false }, 'The option "show" of the pattern "p" must be'],
  [sequential, { review: "a" }, 'The option "review" of the pattern "p" must be'],
  [sequential, { review: [a] }, 'The option "review" of the pattern "p" must be'],
  [sequential, { review: { after: ["z"] } }, 'has "z" in "review".'],
  [concurrent, { agents: [a, a] }, "cannot tell its participants"],
  [concurrent, { concurrency: 0 }, 'The option "concurrency" of the pattern "p" must be'],
  [concurrent, { onFailure: "ignore" }, 'The option "onFailure" of the pattern "p" must be'],
  [concurrent, { aggregate: "sum" }, 'The option "aggregate" of the pattern "p" must be'],
  [mapEach, { agents: undefined }, "is not an agent"],
  [mapEach, { agents: undefined, agent: a, concurrency: 1.5 }, "from 1 up, not 1.5."],
  [mapEach, { agents: undefined, agent: a, items: ["x"] }, 'The option "items" of the pattern "p" must be'],
  [handoff, { start: "z" }, 'has "z" in "start".'],
  [handoff, { maxTurns: NaN }, 'The option "maxTurns" of the pattern "p" must be'],
  [handoff, { handoffs: { z: ["a"] } }, 'has "z" in "handoffs".'],
  [handoff, { handoffs: { a: ["a"] } }, 'has "a" in "handoffs.a". Use one of "b", "done".'],
  [handoff, { handoffs: { a: "b" } }, 'needs a list of names in "handoffs.a".'],
  [handoff, { handoffs: { b: ["a"] } }, 'has no way from "a" to "b".'],
  [handoff, { agents: [machine, a, b], handoffs: { m: ["a", "b"] } }, "which only an agent can do."],
  [
    handoff,
    { agents: [named("a", { tools: { transfer_to_b: tool({ description: "", run() {} }) } }), b] },
    'already has a tool called "transfer_to_b".',
  ],
  [groupChat, { maxRounds: -1 }, 'The option "maxRounds" of the pattern "p" must be'],
  [groupChat, { next: "a" }, 'The option "next" of the pattern "p" must be'],
  [groupChat, { next: () => "a", manager: c }, 'has both "next" and "manager".'],
  [groupChat, { manager: machine }, 'needs an agent() as its "manager".'],
  [groupChat, { resultFrom: "z" }, 'has "z" in "resultFrom".'],
  [magentic, {}, 'needs an agent() as its "manager".'],
  [magentic, { manager: a }, "cannot tell its participants"],
  [magentic, { manager: c, agents: [named("planning")] }, 'uses the name "planning" itself.'],
  [magentic, { manager: c, maxStalls: 0 }, "from 1 up, not 0."],
  [magentic, { manager: c, maxReplans: -1 }, 'The option "maxReplans" of the pattern "p" must be'],
])("bad options are refused when the pattern is defined (%#)", (pattern, options, message) => {
  expect(() => pattern({ ...base, ...options } as never)).toThrow(
    expect.objectContaining({ code: "INVALID_WORKFLOW", message: expect.stringContaining(message) }),
  );
});
